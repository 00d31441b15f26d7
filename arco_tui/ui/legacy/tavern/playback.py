"""A step as a row of beats: the computer's turn, or the rest of a deal, move by move."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.engine.game import Event
from arco_tui.games.table import AnyTable
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern.view import TavernView, view_of
from arco_tui.ui.legacy.clock import Clock, Motion
from arco_tui.ui.legacy.side.playback import in_turn

TURN, FINISHER, DEAL = 0.45, 0.9, 1.2
LONGEST = 7.0


class Beat(NamedTuple):
    view: TavernView
    """The table after one move."""
    events: Sequence[Event]
    motion: Motion


def play_back(before: AnyTable, step: Sequence[Event], now: TavernView, clock: Clock) -> list[Beat]:
    """Fold the step again, pausing after each move. Nothing, if it does not follow on `before`."""
    state, stops = before.state.clone(), []
    move: list[Event] = []
    try:
        for event in step:
            if isinstance(event, ev.TurnBegan | ev.DealBegan) and _has_move(move):
                pause = DEAL if isinstance(event, ev.DealBegan) else _pause(move)
                stops.append((view_of(state, now.viewer), move, pause))
                move = []
            if isinstance(event, ev.TavernEvent):
                event.fold(state)
                move.append(event.seen_by(now.viewer))
    except (KeyError, ValueError):
        return []
    if view_of(state, now.viewer).players != now.players:
        return []
    if _has_move(move):
        stops.append((now, move, _pause(move)))
    motions = in_turn(clock, [pause for *_, pause in stops], LONGEST)
    return [
        Beat(view, move, motion) for (view, move, _), motion in zip(stops, motions, strict=True)
    ]


def _has_move(events: Sequence[Event]) -> bool:
    return any(isinstance(event, ev.Played | ev.Discarded | ev.Passed) for event in events)


def _pause(events: Sequence[Event]) -> float:
    return FINISHER if any(isinstance(event, ev.FinisherFired) for event in events) else TURN
