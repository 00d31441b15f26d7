"""What one seat is told after a step."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.engine.game import Event, Result
from arco_tui.games.side import SideGame
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import Terms
from arco_tui.journal.session import Session
from arco_tui.matches import series

Events = tuple[Event, ...]


class Update(Struct, frozen=True, kw_only=True):
    """Nothing in it depends on what is hidden from its seat."""

    seat: int
    terms: Terms
    log: str
    """The log's path; or, of a match on a server, the name that it will have in the history.

    It is empty if the game is not saved.
    """
    step: int
    game: AnyTable
    """A side game is `masked`, and is only for viewing, wording and previewing."""
    events: Events
    moves: tuple[str, ...]
    """Empty unless this seat may move."""
    can_undo: bool = False
    story: tuple[Events, ...] | None = None
    """Unless this simply follows on the last update: the latest steps that stand, this one too."""
    midway: dict[int, AnyTable] = {}
    """The masked game at each of its `pauses`."""

    @property
    def number(self) -> int:
        """Which game of the match it is, from 1."""
        return len(self.terms.earlier) + 1

    @property
    def wins(self) -> tuple[int, int]:
        return series.wins((*self.terms.earlier, self.game.result))

    @property
    def outcome(self) -> Result | None:
        """Of the whole match. Like a game's result, it speaks for seat 0."""
        return outcome_of(self.terms, self.game)


def next_to_move(updates: Sequence[Update]) -> Update:
    """Of one step's updates for the people at one keyboard, that of the one who should have it."""
    return next((each for each in updates if each.seat == each.game.seat), updates[0])


def outcome_of(terms: Terms, game: AnyTable) -> Result | None:
    forfeited = isinstance(game, SideGame) and game.state.conceded == "forfeit"
    return series.outcome(terms, game.result, forfeited)


def update_for(seat: int, session: Session, before: AnyTable | None = None) -> Update:
    """`before` is the game as it stood before the last step, if the seat has seen that."""
    game, terms = session.game, session.header.terms
    shown, story, midway = game, None, {}  # a run has one player, and nobody to hide from
    if isinstance(game, SideGame):
        shown = game.masked(seat)
        if isinstance(before, SideGame) and session.events:
            midway = _midway(before, session.events, seat)
        else:
            story = tuple(_seen(step.events, seat) for step in session.position.trail)
    return Update(
        seat=seat,
        terms=public(terms),
        log=session.file.name if terms.players else str(session.file) * session.saved,
        step=session.step,
        game=shown,
        events=_seen(session.events, seat),
        moves=tuple(_moves(seat, session, shown)),
        can_undo=session.can_undo and not terms.players,
        story=story,
        midway=midway,
    )


def public(terms: Terms) -> Terms:
    """Without what only the server may know."""
    return replace(terms, room="", accounts=None)


def _moves(seat: int, session: Session, shown: AnyTable) -> list[str]:
    if shown.result or shown.seat != seat:
        return []
    return session.moves() if session.game.seat == seat else list(map(str, shown.legal_moves()))


def _seen(events: Sequence[Event], seat: int) -> Events:
    return tuple(event.seen_by(seat) for event in events)


def _midway(before: SideGame[Any], events: Sequence[Event], seat: int) -> dict[int, AnyTable]:
    pauses, game, found = before.pauses(events), before.clone(), dict[int, AnyTable]()
    for count, event in enumerate(events[: max(pauses, default=0)], 1):
        game.apply(event)
        if count in pauses:
            found[count] = game.masked(seat)
    return found
