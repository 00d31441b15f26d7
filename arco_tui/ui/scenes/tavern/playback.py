"""A step as a row of beats: the computer's turn, or the rest of a deal, move by move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arco_tui.engine.game import Event
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern.view import TavernView
from arco_tui.ui.scenes.snapshot import Snapshot

TURN, FINISHER, DEAL = 0.45, 0.9, 1.2
LONGEST = 7.0


class Beat(NamedTuple):
    view: TavernView
    """The table after one move."""
    events: Sequence[Event]
    shown: int
    """How many of the step's events have been shown by then."""
    seconds: float


def beats_of(snapshot: Snapshot, earlier: Snapshot) -> list[Beat]:
    events, moves = snapshot.events, list(_moves(snapshot.events))
    views = snapshot.views_after([end for _, end in moves], earlier) if moves else {}
    beats = []
    for start, end in moves if views else ():
        move = events[start:end]
        fires = any(isinstance(event, ev.FinisherFired) for event in move)
        ends_deal = end < len(events) and isinstance(events[end], ev.DealBegan)
        seconds = DEAL if ends_deal else FINISHER if fires else TURN
        beats.append(Beat(views[end], move, end, seconds))
    return beats


def _moves(events: Sequence[Event]) -> Iterator[tuple[int, int]]:
    """Where the events of each move start and end."""
    start, moved = 0, False
    for at, event in enumerate(events):
        if moved and isinstance(event, ev.TurnBegan | ev.DealBegan):
            yield start, at
            start, moved = at, False
        moved |= isinstance(event, ev.Played | ev.Discarded | ev.Passed)
    if moved:
        yield start, len(events)
