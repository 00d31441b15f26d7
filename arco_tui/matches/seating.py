"""Who sits at a side game, and whose side a screen takes."""

from typing import NamedTuple

from arco_tui.engine.game import Result
from arco_tui.games.side import SEATS
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import Terms, for_seat
from arco_tui.journal.seats import people


class Seating(NamedTuple):
    names: tuple[str, str]
    you: int | None
    """None for a watcher, and where both players share the screen."""
    online: bool = False
    """Whether they met on a server, where there is no undo and no coach."""

    def called(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def yours(self, result: Result) -> Result:
        return for_seat(result, self.you or 0)


def seating_of(game: AnyTable, terms: Terms | None = None, seat: int | None = None) -> Seating:
    """`seat` is the viewer's, in a match that is on. A finished one's terms say whose it is."""
    if terms and terms.players:
        return Seating(terms.players, seat if seat in SEATS else terms.seat, online=True)
    you, *friend = people(game)
    if friend:
        return Seating(("Player 1", "Player 2"), None)
    return Seating(("Rival", "You") if you else ("You", "Rival"), you)
