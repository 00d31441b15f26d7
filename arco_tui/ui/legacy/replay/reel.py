"""A replay as a row of shots: what is seen after each step, and the words that go with it."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import ONLOOKER, Ended
from arco_tui.games.table import AnyTable
from arco_tui.journal.replay import Replay
from arco_tui.journal.seats import people, viewer
from arco_tui.ui.legacy.sight import Sight, last_sight

STEPS_TOLD = 120
"""How far back a scene's log of sentences goes, so that no seek is slow."""


class Shot(NamedTuple):
    step: int
    ending: bool = False
    """A step that ends a fight is shown twice: the last blow, and then where it led."""


class Reel:
    """With `discreet`, for a game still being played, nothing is shown that a rival could use."""

    def __init__(self, replay: Replay, discreet: bool = False) -> None:
        self.replay, self.discreet = replay, discreet
        self.shared = len(people(replay.game_at(0))) > 1
        self._told: dict[tuple[int, int], list[str]] = {}

    @property
    def end(self) -> Shot:
        return Shot(self.replay.path[-1])

    def standing(self, step: int) -> Shot:
        """That step or, if it was taken back, the nearest before it."""
        return Shot(self.replay.path[max(0, bisect_right(self.replay.path, step) - 1)])

    def after(self, shot: Shot) -> Shot:
        step = shot.step if shot.ending else self.replay.after(shot.step)
        return Shot(step, step != shot.step and self._last_blow(step) is not None)

    def before(self, shot: Shot) -> Shot:
        if not shot.ending and self._last_blow(shot.step):
            return Shot(shot.step, True)
        return Shot(self.replay.before(shot.step))

    def sight(self, shot: Shot) -> Sight:
        blow = self._last_blow(shot.step)
        if blow and shot.ending:
            return blow
        game = self.replay.game_at(shot.step)
        events = self.replay.steps[shot.step].events[len(blow.step) if blow else 0 :]
        return Sight(game, events, ONLOOKER if self.discreet and self.shared else viewer(game))

    def log(self, shot: Shot, sight: Sight) -> list[str]:
        """All that the sight's seat has been told in this scene."""
        replay, steps = self.replay, list[int]()
        place = bisect_left(replay.path, shot.step)
        for step in reversed(replay.path[max(0, place - STEPS_TOLD) : place]):
            if replay.moment_at(step).scene != sight.scene:
                break
            steps.insert(0, step)
        game: AnyTable | None = None
        for step in steps:
            if (step, sight.seat) in self._told:
                game = None
                continue
            events = replay.steps[step].events
            if game and step - 1 in steps:
                for event in events:
                    game.apply(event)
            else:
                game = replay.game_at(step)
            self._told[step, sight.seat] = Sight(game, events, sight.seat).told
        return [*(line for step in steps for line in self._told[step, sight.seat]), *sight.told]

    def next_move(self, shot: Shot, sight: Sight) -> tuple[str, str]:
        """The move made from here, as logged and in words. Both are empty if there is none."""
        step = self.replay.after(shot.step)
        secret = self.discreet and (self.shared or sight.scene == "duel")
        if shot.ending or step == shot.step or secret:
            return "", ""
        move = self.replay.steps[step].move
        try:
            return move, sight.outer.label(sight.outer.read(move))
        except IllegalMove:  # abandoned here, or played under other rules
            return "", move.capitalize()

    def _last_blow(self, step: int) -> Sight | None:
        events = self.replay.steps[step].events
        if not step or not any(isinstance(event, Ended) for event in events):
            return None
        try:
            return last_sight(self.replay.game_at(step - 1), events)
        except Exception:  # a stranger's step may make sense only as a whole
            return None
