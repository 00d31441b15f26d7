"""What the rules say that each move would bring, asked once for each position."""

from arco_tui.engine.game import Move
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.view import ArenaView, Preview
from arco_tui.ui.legacy.arena.selection import Picking, Selection


class Previews:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._known: dict[Move | tuple[int, ...], Preview] = {}

    def of(self, move: Move) -> Preview:
        if move not in self._known:
            self._known[move] = self._arena.preview(move)
        return self._known[move]

    def of_picks(self, picking: Picking) -> Preview | None:
        """Only a wind-up has one, once it has cards enough."""
        if not picking.opening or picking.wanting:
            return None
        if (picks := tuple(picking.picks)) not in self._known:
            self._known[picks] = self._arena.preview_wind_up(picks)
        return self._known[picks]

    def look_ahead(self, view: ArenaView) -> None:
        """Preview each card while the player reads, so that picking one has only to paint."""
        for place in range(1, len(view.hand) + 1):
            likeliest = Selection(view, view.aim)
            likeliest.take_card(place)
            if move := likeliest.move:
                self.of(move)
