"""What history and the demos share: a table of logs, and a look at the chosen one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.errors import LogError
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary
from arco_tui.journal.records import Record
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.captions import callings, who
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.page import Page
from arco_tui.ui.legacy.widgets.table import Table
from arco_tui.ui.legacy.words import Words, joined, shortened, width_of

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

Painter = Callable[[Canvas], object]

SETTLE = 0.15
"""Seconds for which a log stays chosen before it is read whole."""
TALL = 32


class Shelf(Page):
    scope = "history"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.focus = self.table = Table[Any](self.choose)
        self._asked: Summary | None = None
        self._glance: tuple[Summary, Painter] | None = None
        self._alarm = Motion()

    @property
    def chosen(self) -> Summary | None:
        row: Summary | Record | None = self.table.chosen
        return row.best if isinstance(row, Record) else row

    def choose(self) -> None:
        """Enter, or a click on a row."""
        raise NotImplementedError

    def closed(self) -> None:
        self._alarm.cancel()

    def do_watch(self) -> None:
        self.open_chosen("replay", playing=True)

    def do_summary(self) -> None:
        self.open_chosen("summary")

    def do_tip(self) -> None:
        self.open_chosen("replay", review=True)

    def open_chosen(self, page: str, **options: object) -> None:
        if self.chosen and not self.chosen.game:
            raise ArcoError(f"This file {self.chosen.problem}.")
        if self.chosen:
            self.ui.open(page, self.chosen.file, **options)

    def paint_shelf(self, canvas: Canvas, empty: str) -> None:
        if not (log := self.chosen):
            canvas.centred(60, 3).wrap(empty, "dim", align="centre", cut=True)
            return
        spare = canvas.height - len(self.table.items) - 2
        wanted = 14 if canvas.height >= TALL else 4
        table, below = canvas.rows(None, min(22, spare) if spare >= max(10, wanted) else wanted)
        self.table.paint(table)
        name = shortened(log.file.name * self.ui.options.host_files, canvas.width - 6)
        inside = below.frame(who(log), foot=name if width_of(name) else "").inset(1)
        y = inside.part(0, 0, None, 2).wrap(self._particulars(log), "ink", cut=True)
        if inside.height >= 8 and not log.problem:
            self._paint_glance(inside.part(0, y + (inside.height >= 12)), log)

    def _particulars(self, log: Summary) -> Words:
        if log.problem:
            return [(f"This file {log.problem}.", "warn")]
        marks = [[(mark.replace("-", " "), "warn")] for mark in log.marks]
        rank = ("ranked" if log.ranked else "unranked") * (log.game == RUN)
        daily = f"daily run of {log.daily}" * bool(log.daily)
        hidden = "seed hidden until the run ends" * log.seed_hidden
        seed: Words = daily or hidden or [("seed ", "dim"), (log.seed, "")]
        return joined([callings(log), seed, rank, *marks, counted(log.step, "step")])

    def _paint_glance(self, canvas: Canvas, log: Summary) -> None:
        if self._glance and self._glance[0] == log:
            self._glance[1](canvas)
        elif self._asked != log:
            self._asked = log
            self._alarm.cancel()
            read = partial(self.ui.work, partial(_glance, log.file), partial(self._glanced, log))
            self._alarm = self.ui.clock.after(SETTLE, read)

    def _glanced(self, log: Summary, painter: Painter) -> None:
        if log == self._asked:
            self._glance, self._asked = (log, painter), None


def _glance(file: Path) -> Painter:
    """A list reads only the ends of a log, so this may be the first to find damage."""
    from arco_tui.journal.replay import Replay
    from arco_tui.ui.legacy.replay.panels import glance

    try:
        replay = Replay(file)
        if not replay.damage:
            return glance(replay)
        problem = f"{replay.damage.cause}. It can be watched up to step {replay.last}"
    except LogError as error:
        problem = error.cause
    except Exception:  # a stranger's events can fold, and yet add up to nothing
        problem = "makes no sense"
    return lambda canvas: canvas.wrap(f"This file {problem}.", "warn", cut=True)
