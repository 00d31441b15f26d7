"""Loading what a run needs while the player reads the menu, so that it opens at once."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from arco_tui.ui.legacy.clock import Clock

PAUSE = 0.03
"""Seconds between two loads, in which keys are answered."""

_MODULES = (
    *("content.loader", "journal.session", "run.game", "games.arena.rules"),
    *("ui.legacy.resuming", "ui.legacy.play", "ui.legacy.arena.stage", "ui.legacy.voyage.map"),
)


def warm_up(clock: Clock) -> None:
    imports = [partial(import_module, f"arco_tui.{name}") for name in _MODULES]
    _one_by_one(clock, [*imports, _prepare_reader])


def _one_by_one(clock: Clock, loads: Sequence[Callable[[], object]]) -> None:
    def first() -> None:
        loads[0]()
        _one_by_one(clock, loads[1:])

    if loads:
        clock.after(PAUSE, first)


def _prepare_reader() -> None:
    from arco_tui.journal.games import RUN
    from arco_tui.journal.reader import prepare

    prepare(RUN)
