"""A replay as a row of frames: what is seen after each step, and the words that go with it."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from arco_tui.bots import counsel
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import ONLOOKER, Ended
from arco_tui.games.duel.events import Committed
from arco_tui.games.side import Conceded
from arco_tui.games.table import AnyTable
from arco_tui.journal.replay import Replay
from arco_tui.journal.seats import people, viewer
from arco_tui.matches.seating import seating_of
from arco_tui.run.game import Run
from arco_tui.ui.scenes.snapshot import Snapshot, at_hosted_end

STEPS_TOLD = 120
"""How far back a scene's transcript goes, so that no seek is slow."""

_CONCESSIONS = {"resign": "Resign", "timeout": "Run out of time", "forfeit": "Leave the table"}


class Frame(NamedTuple):
    step: int
    last_blow: bool = False
    """A step that ends a fight is shown twice: the last blow, and then where it led."""


class Frames:
    """Of a game that is `live`, nothing is shown that a rival could use."""

    def __init__(self, replay: Replay, live: bool = False) -> None:
        self.replay, self._live = replay, live
        self.two_people = len(people(replay.game_at(0))) > 1
        self.seating = seating_of(replay.game_at(0), replay.header.terms)
        self._told: dict[tuple[int, int], list[str]] = {}

    @property
    def end(self) -> Frame:
        return Frame(self.replay.path[-1])

    def at(self, step: int) -> Frame:
        """That step or, if it was taken back, the nearest before it."""
        return Frame(self.replay.path[max(0, bisect_right(self.replay.path, step) - 1)])

    def after(self, frame: Frame) -> Frame:
        step = frame.step if frame.last_blow else self.replay.after(frame.step)
        return Frame(step, step != frame.step and self._last_blow(step) is not None)

    def before(self, frame: Frame) -> Frame:
        if not frame.last_blow and self._last_blow(frame.step):
            return Frame(frame.step, True)
        return Frame(self.replay.before(frame.step))

    def snapshot(self, frame: Frame) -> Snapshot:
        events, ending = self.replay.steps[frame.step].events, self._last_blow(frame.step)
        if ending and frame.last_blow:
            return Snapshot(ending[0], events[: ending[1]])
        game = self.replay.game_at(frame.step)
        seat = viewer(game) if self.seating.you is None else self.seating.you
        seat = ONLOOKER if self._live and self.two_people else seat
        snapshot = Snapshot(game, events[ending[1] if ending else 0 :], seat, seating=self.seating)
        snapshot.open_hands = self.two_people and not self._live
        return snapshot

    def next_mover(self, frame: Frame) -> int:
        """Who made the move from here, which need not be the seat whose turn it was."""
        for event in self.replay.steps[self.replay.after(frame.step)].events:
            if isinstance(event, Conceded | Committed):
                return event.seat
        return self.replay.game_at(frame.step).seat

    def transcript(self, frame: Frame, snapshot: Snapshot) -> list[str]:
        """All that the snapshot's seat has been told in this scene."""
        replay, seat, steps = self.replay, snapshot.seat, list[int]()
        place = bisect_left(replay.path, frame.step)
        for step in reversed(replay.path[max(0, place - STEPS_TOLD) : place]):
            if replay.moment_at(step).scene != snapshot.scene:
                break
            steps.insert(0, step)
        game: AnyTable | None = None
        for step in steps:
            if (step, seat) in self._told:
                game = None
                continue
            events = replay.steps[step].events
            if game and step - 1 in steps:
                for event in events:
                    game.apply(event)
            else:
                game = replay.game_at(step)
            self._told[step, seat] = Snapshot(game, events, seat).told
        return [*(line for step in steps for line in self._told[step, seat]), *snapshot.told]

    def next_move(self, frame: Frame, snapshot: Snapshot) -> tuple[str, str]:
        """The move made from here, as logged and in words. Both are empty if there is none."""
        step = self.replay.after(frame.step)
        secret = self._live and (self.two_people or snapshot.scene == "duel")
        if frame.last_blow or step == frame.step or secret:
            return "", ""
        move = self.replay.steps[step].move
        if move in _CONCESSIONS:
            return "", _CONCESSIONS[move]
        try:
            if move.startswith("go ") and isinstance(run := self.replay.game_at(frame.step), Run):
                return move, counsel.label(run, run.read(move))  # numbered as the chart is
            shown = not self.two_people or snapshot.seat == self.next_mover(frame)
            return move * shown, snapshot.label(move)
        except IllegalMove:  # abandoned here, or played under other rules
            return "", move.capitalize()

    def _last_blow(self, step: int) -> tuple[AnyTable, int] | None:
        events = self.replay.steps[step].events
        if not step or not any(isinstance(event, Ended) for event in events):
            return None
        try:
            return at_hosted_end(self.replay.game_at(step - 1), events)
        except Exception:  # a stranger's step may make sense only as a whole
            return None
