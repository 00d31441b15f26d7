"""Where a log stands after some of its steps: the game, and the way back from it."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from arco_tui.engine.game import Event
from arco_tui.games.table import AnyTable, Defined
from arco_tui.journal.errors import BadLine
from arco_tui.journal.format import CANCEL, MODDED, Header, Step
from arco_tui.journal.games import game_type
from arco_tui.journal.limits import (
    LARGEST_STATE,
    MOST_DEFINITIONS,
    MOST_MARKS,
    MOST_PURPOSES,
    MOST_UNDOS,
)
from arco_tui.journal.reader import Log

NO_SENSE = "its events make no sense here"

_EVENTS_BETWEEN_WEIGHINGS = 1000
_TRAIL = 200


class Position:
    def __init__(self, header: Header[Any]) -> None:
        self.game: AnyTable = game_type(header.game)()
        self.step = -1
        self.events: Sequence[Event] = ()
        self.rules = header.rules
        self.marks: tuple[str, ...] = ()
        """Those that steps have added to the header's."""
        self.earlier: deque[tuple[int, AnyTable]] = deque(maxlen=MOST_UNDOS)
        """The steps that an undo may go back to, each with its game; the nearest is last."""
        self.trail: deque[Step[Event]] = deque(maxlen=_TRAIL)
        """The latest steps that stand, for telling how things came to be as they are."""
        self._definitions = self._folded = 0

    @classmethod
    def at_end(cls, log: Log) -> "Position":
        return cls(log.header).catch_up(log)

    def catch_up(self, log: Log, visit: Callable[["Position"], None] | None = None) -> "Position":
        """The position after the log's last step. One that does not fold is damage."""
        steps = log.steps[self.step + 1 :]
        settled = set() if visit else _never_undone(steps)
        for step in steps:
            try:
                self.fold(step, in_place=step.step in settled)
                if visit:
                    visit(self)
            except Exception as error:  # a stranger's events can break a fold in any way at all
                log.condemn(step.step, str(error) if isinstance(error, BadLine) else NO_SENSE)
                return self.at_end(log)
        if not steps or self.makes_sense():
            return self
        # Views cost too much to try after every step, until one is known to fail.
        again = Position(log.header)
        for step in log.steps:
            again.fold(step)
            if not again.makes_sense():
                break
        log.condemn(again.step, NO_SENSE)
        return self.at_end(log)

    def makes_sense(self) -> bool:
        """Whether it can be shown and played: events that fold may still name an undefined card."""
        try:
            self.game.view(self.game.seat)
            self.game.tell_all(self.events)
            return bool(self.moves() or self.game.result)
        except Exception:
            return False

    def fold(self, step: Step[Event], *, in_place: bool = False) -> None:
        game = self.game.clone() if step.undoable and not in_place else self.game
        if step.events and (game.result or step.back is not None or step.mark):
            raise BadLine("no events can stand here")
        checks = game.checks
        for event in step.events:
            game.apply(event)
            if type(event) in checks and (
                fault := next(checks[type(event)](game.state, event), "")
            ):
                raise BadLine(fault)
            if type(event) is Defined:
                self._definitions += len(event.definitions)
                self._folded += len(event.definitions)
            self._folded += 1
            if self._folded >= _EVENTS_BETWEEN_WEIGHINGS:
                self._folded = 0
                self._weigh(game)
        self.advance(step, game)

    def advance(self, step: Step[Event], game: AnyTable) -> None:
        """Take a step whose events have already made this game."""
        if step.back is not None:
            game = self._go_back(step.back)
        elif step.undoable:
            self.earlier.append((self.step, self.game))
        elif not step.mark:
            self.earlier.clear()
        while step.back is not None and self.trail and self.trail[-1].step > step.back:
            self.trail.pop()
        if step.events and not step.rules:
            self.trail.append(step)
        self.marks = self.marks_after(step)
        self.game, self.step, self.events = game, step.step, step.events
        self.rules = step.rules or self.rules

    def marks_after(self, step: Step[Event]) -> tuple[str, ...]:
        mark = MODDED if step.mods else step.mark
        if not mark or mark in self.marks:
            return self.marks
        if len(self.marks) >= MOST_MARKS:
            raise BadLine(f"a log holds {MOST_MARKS} marks at most")
        return (*self.marks, mark)

    def before_prompt(self) -> int | None:
        """The step that `cancel` goes back to, if the game is asking and has no cancel itself."""
        if not self.game.asking or any(str(move) == CANCEL for move in self.game.legal_moves()):
            return None
        return next((step for step, game in reversed(self.earlier) if not game.asking), None)

    def moves(self) -> list[str]:
        if self.game.result:
            return []
        moves = [str(move) for move in self.game.legal_moves()]
        # A bot that takes the last move of an event would go back and forth for ever.
        unlisted = self.before_prompt() is None or any(m.startswith("choose") for m in moves)
        return moves if unlisted else [*moves, CANCEL]

    def _go_back(self, wanted: int) -> AnyTable:
        while self.earlier:
            step, game = self.earlier.pop()
            if step == wanted:
                game.catalog = self.game.catalog
                return game
        raise BadLine(f"there is no going back to step {wanted}")

    def _weigh(self, game: AnyTable) -> None:
        """Folds copy what they add to, so a state that only grows would take for ever."""
        if self._definitions > MOST_DEFINITIONS:
            raise BadLine(f"a log holds {MOST_DEFINITIONS:,} definitions at most")
        size = len(msgspec.msgpack.encode(game.state, enc_hook=lambda lore: None))
        if size > LARGEST_STATE or len(game.state.rolls) > MOST_PURPOSES:
            raise BadLine("the game has grown absurdly large")


def _never_undone(steps: Sequence[Step[Event]]) -> set[int]:
    """The steps that a later one makes final before any goes back, and so need no copy kept."""
    settled, final = set(), False
    for step in reversed(steps):
        if step.back is not None:
            final = False
        elif not (step.undoable or step.mark):
            final = True
        elif final:
            settled.add(step.step)
    return settled
