"""A step as a row of beats: the computer's turn, or the rest of a deal, move by move."""

from collections.abc import Sequence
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
    events, beats, start = snapshot.events, [], 0
    for end, view in snapshot.views_midway(earlier).items():
        move, start = events[start:end], end
        fires = any(isinstance(event, ev.FinisherFired) for event in move)
        ends_deal = end < len(events) and isinstance(events[end], ev.DealBegan)
        seconds = DEAL if ends_deal else FINISHER if fires else TURN
        beats.append(Beat(view, move, end, seconds))
    return beats
