"""A log as something to watch. It only folds, so it needs neither content nor today's rules."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Event, Result
from arco_tui.engine.text import plain
from arco_tui.games.table import AnyTable
from arco_tui.journal import history, venue
from arco_tui.journal.errors import Damaged
from arco_tui.journal.format import (
    TAKEN_OVER,
    UNRANKED,
    UNRANKED_ON_A_SERVER,
    Header,
    Step,
    marks_of,
)
from arco_tui.journal.games import RUN
from arco_tui.journal.moments import Moment, moment
from arco_tui.journal.position import NO_SENSE, Position
from arco_tui.journal.reader import Log
from arco_tui.journal.session import Session, branch

Stride = Literal["move", "turn", "room"]

_KEYFRAME_EVENTS = 400
"""No seek folds many more events than this."""


class _Frame:
    """What is kept of each step: enough to reach its game quickly."""

    __slots__ = ("distance", "game", "moment", "parent")

    def __init__(self, parent: int, distance: int, moment: Moment, game: AnyTable | None) -> None:
        self.parent, self.distance, self.moment, self.game = parent, distance, moment, game


class Replay:
    """A damaged log opens as far as it is sound, with `damage` set."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.path: list[int] = []
        """The steps that stand, in order: the opening, and each move that was not taken back."""
        self._log = Log(file)
        if refusal := venue.current.why_no_watching(file, self.header.setup.seed, self._daily):
            raise ArcoError(refusal)
        self._frames: list[_Frame] = []
        self._end = Position(self.header).catch_up(self._log, self._keep)
        self._forget_condemned()

    @property
    def header(self) -> Header[Any]:
        return self._log.header

    @property
    def steps(self) -> list[Step[Event]]:
        """All of them by number, undone ones too. Show their events through `seen_by`."""
        return self._log.steps

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def damage(self) -> Damaged | None:
        return self._log.damage

    @property
    def marks(self) -> frozenset[str]:
        return frozenset((*marks_of(self.header), *self._end.marks))

    @property
    def result(self) -> Result | None:
        return self._end.game.result

    @property
    def seed(self) -> str | None:
        """For showing. It is None while it is a server's secret."""
        seed: str = self.header.setup.seed
        return None if venue.current.hides_seed(seed, self._daily, self.may_yet_rank) else seed

    @property
    def why_withheld(self) -> str:
        """Why it cannot be stepped through yet, though its summary may be shown."""
        return venue.current.why_withheld(self.header.setup.seed)

    @property
    def why_no_taking_over(self) -> str:
        if refusal := venue.current.why_no_taking_over or self.why_withheld:
            return refusal
        if self._daily_goes_on and TAKEN_OVER not in self.marks:
            return "A daily run cannot be taken over before it ends."
        if self.may_yet_rank and (self.seed is None or self._is_players_own):
            return "A ranked run cannot be taken over before it ends."
        return ""

    @property
    def may_yet_rank(self) -> bool:
        """Whether it is a run that can still earn a place on a server's leaderboards."""
        going_on = self.header.game == RUN and not self._end.game.result
        return going_on and UNRANKED_ON_A_SERVER.isdisjoint(self.marks)

    @property
    def why_no_review(self) -> str:
        if self.header.game != RUN:
            return "This is a side game, and the coach reviews only runs."
        if self._daily_goes_on and UNRANKED.isdisjoint(self.marks):
            return "The coach keeps quiet until a ranked daily run has ended."
        return self.why_withheld

    @property
    def moments(self) -> list[Moment]:
        """One for each step of `path`."""
        return [self._frames[step].moment for step in self.path]

    def path_to(self, step: int) -> list[int]:
        """What `path` was after an earlier step."""
        path: list[int] = []
        for each in self.steps[: self._checked(step) + 1]:
            _walk(path, each)
        return path

    def moment_at(self, step: int) -> Moment:
        return self._frames[self._checked(step)].moment

    def game_at(self, step: int) -> AnyTable:
        """The game as it stood after a step. It is the caller's own."""
        trail, step = [], self._checked(step)
        while (keyframe := self._frames[step].game) is None:
            trail.append(step)
            step = self._frames[step].parent
        game = keyframe.clone()
        for step in reversed(trail):
            for event in self.steps[step].events:
                game.apply(event)
        return game

    def position_at(self, step: int) -> Position:
        """The game with its way back too, as a session had it. This folds from the start."""
        if self._checked(step) == self.last:
            return self._end
        position = Position(self.header)
        for each in self.steps[: step + 1]:
            position.fold(each)
        if not position.makes_sense():
            raise Damaged(self.file, self._log.line_of(step), NO_SENSE, step - 1)
        return position

    def after(self, step: int, by: Stride = "move") -> int:
        """The next standing step, or the first of the next turn or room; at most the last."""
        here = self._stretch(step, by)
        later = self.path[bisect_right(self.path, step) :]
        return next((each for each in later if self._stretch(each, by) != here), self.path[-1])

    def before(self, step: int, by: Stride = "move") -> int:
        """The last standing step before this one that begins a move, a turn or a room."""
        place = max(0, bisect_left(self.path, step) - 1)
        here = self._stretch(self.path[place], by)
        while place and self._stretch(self.path[place - 1], by) == here:
            place -= 1
        return self.path[place]

    def follow(self) -> bool:
        """Take in what has been played since. An undo can make `path` shorter."""
        known = self.last
        self._log.read_on()
        self._end = self._end.catch_up(self._log, self._keep)
        self._forget_condemned()
        return self.last != known

    def take_over(self, step: int, catalog: Catalog) -> Session:
        """Go on from any step in a new, unranked log. This one is not touched."""
        if self.position_at(step).game.result:
            raise ArcoError("the game is over here; take over from an earlier step")
        if refusal := self.why_no_taking_over:
            raise ArcoError(refusal)
        return Session.resume(branch(self._log, step, TAKEN_OVER), catalog)

    @property
    def _daily(self) -> str:
        return getattr(self.header.setup, "daily", "")

    @property
    def _daily_goes_on(self) -> bool:
        return bool(self._daily) and not self.result

    @cached_property
    def _is_players_own(self) -> bool:
        """Whether this, or what it is a copy of, is a run of the player's that still counts."""
        return any(
            run.started == self.header.started and run.unfinished and run.opens_tiers
            for run in history.summaries()
        )

    def _checked(self, step: int) -> int:
        if not 0 <= step <= self.last:
            name = plain(str(self.file))
            raise ArcoError(f"{name} has no step {step}: its steps are 0 to {self.last}")
        return step

    def _stretch(self, step: int, by: Stride) -> int:
        return step if by == "move" else int(getattr(self.moment_at(step), by))

    def _keep(self, position: Position) -> None:
        step = self.steps[position.step]
        parent = step.step - 1 if step.back is None else step.back
        before = self._frames[parent] if step.step else None
        distance = before.distance + 1 + len(step.events) if before else _KEYFRAME_EVENTS
        now = moment(position.game, step, before.moment if before else None)
        if distance >= _KEYFRAME_EVENTS:
            self._frames.append(_Frame(parent, 0, now, position.game.clone()))
        else:
            self._frames.append(_Frame(parent, distance, now, None))
        _walk(self.path, step)

    def _forget_condemned(self) -> None:
        if len(self._frames) > len(self.steps):
            del self._frames[len(self.steps) :]
            self.path = self.path_to(self.last)


def standing_steps(steps: Iterable[Step[Event]]) -> list[int]:
    """The opening, and each move that was not taken back."""
    path: list[int] = []
    for step in steps:
        _walk(path, step)
    return path


def _walk(path: list[int], step: Step[Event]) -> None:
    if step.back is not None:
        del path[bisect_right(path, step.back) :]
    elif step.move or not step.step:
        path.append(step.step)
