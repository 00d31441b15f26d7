"""A bot of the player's own: a function in a Python file, from a view and the moves to a move.

Only `arco sim` comes here, and the file's code runs only in its workers.
"""

import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from arco_tui.bots.players import Bot
from arco_tui.engine.errors import ArcoError, IllegalMove
from arco_tui.engine.game import Move, View
from arco_tui.engine.text import quoted, unknown
from arco_tui.games.table import AnyTable

MOST_FRAMES = 20


class BotFile(Struct, frozen=True):
    file: Path
    name: str

    def __str__(self) -> str:
        return f"{self.file}:{self.name}"


class BotFault(ArcoError):
    """The bot failed in the middle of a run."""

    def __init__(self, did: str, seed: str, step: int, detail: str) -> None:
        super().__init__(did, seed, step, detail)  # all of them, so that it can be pickled
        self.did, self.seed, self.step, self.detail = did, seed, step, detail

    def __str__(self) -> str:
        where = f"{self.did} at step {self.step} of the run with the seed '{self.seed}'"
        return f"{where}:\n{self.detail}"


class MoveText(str):
    """A move's text, with its fields too: `play 2 1 1` has a `card`, `dice` and a `target`."""

    @classmethod
    def of(cls, move: Move) -> "MoveText":
        text = cls(move)
        vars(text).update(asdict(move))
        return text


class OwnBot(Bot):
    def __init__(self, source: BotFile, seed: str, on_step: Callable[[int], None]) -> None:
        """`on_step` is told each step before the function is asked for its move."""
        super().__init__(seed)
        self._play, self._seed, self._on_step = load(source), seed, on_step
        self._step = -1
        random.seed(seed)  # so that a bot which uses `random` repeats, in whichever worker

    def choose(self, game: AnyTable) -> Move:
        self._step += 1
        self._on_step(self._step)
        view, moves = game.view(), [MoveText.of(move) for move in game.legal_moves()]
        with _strangers_code(lambda trace: self._fault("raised an error", trace)):
            answer = self._play(view, moves)
        if not isinstance(answer, str | Move):
            kind = "None" if answer is None else f"a value of type {type(answer).__name__}"
            raise self._fault("gave no move", f"It returned {kind}, not one of the moves.")
        try:
            return game.read(str(answer))
        except IllegalMove as refusal:
            raise self._fault("played an illegal move", str(refusal)) from None

    def _fault(self, did: str, detail: str) -> BotFault:
        return BotFault(did, self._seed, self._step, detail)


@cache
def load(source: BotFile) -> Callable[[View, list[MoveText]], Any]:
    """As for a script, the file's folder is searched first for what it imports."""
    try:
        code, file = source.file.read_bytes(), source.file.resolve()
    except OSError as error:
        raise ArcoError(f"{source.file} cannot be read: {error.strerror}") from None
    module = sys.modules["own_bot"] = ModuleType("own_bot")
    module.__file__ = str(file)
    sys.path.insert(0, str(file.parent))
    with _strangers_code(lambda trace: ArcoError(f"{source.file} cannot be loaded:\n{trace}")):
        exec(compile(code, file, "exec"), vars(module))
    if source.name not in vars(module):
        functions = [name for name, each in vars(module).items() if callable(each)]
        raise ArcoError(f"{source.file}: {unknown('function', source.name, functions)}")
    play: Callable[[View, list[MoveText]], Any] = vars(module)[source.name]
    if isinstance(play, type) or not callable(play):
        raise ArcoError(f"{source.file}: {quoted(source.name)} must be a function (view, moves)")
    return play


@contextmanager
def _strangers_code(fault: Callable[[str], ArcoError]) -> Iterator[None]:
    """What it prints stays out of the report, and whatever it raises is told with its own lines."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except BaseException as error:  # `sys.exit` too, which would end the worker without a word
        trace = traceback.TracebackException.from_exception(error)
        trace.stack[:] = [each for each in trace.stack if each.filename != __file__][-MOST_FRAMES:]
        raise fault("".join(trace.format()).rstrip().expandtabs()) from None
