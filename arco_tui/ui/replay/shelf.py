"""What history and the demos share: a table of logs, and a look at the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.errors import LogError
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.clock import Motion
from arco_tui.ui.page import Page
from arco_tui.ui.widgets.choices import Choice, Choices
from arco_tui.ui.words import Span, Words, joined, shortened, width_of

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

Painter = Callable[[Canvas], object]

SETTLE = 0.15
"""Seconds for which a log stays chosen before it is read whole."""
TALL = 32

_FATES = {
    "won": ("★ won", "gold bold"),
    "lost": ("† lost", "bad"),
    "drawn": ("= drawn", "ink"),
    "abandoned": ("× abandoned", "dim"),
    None: ("▸ unfinished", "guard"),
}


class Column(NamedTuple):
    name: str
    width: int
    """At 80 columns; all grow with the window. A negative width aligns right."""
    wide: bool = False
    """Whether it is left out of a narrow window."""


class Row(NamedTuple):
    log: Summary
    cells: Callable[[], Sequence[Span]]
    """Called only for the rows on screen."""


class Table(Choices):
    def __init__(self, choose: Callable[[], object]) -> None:
        super().__init__()
        self.columns: Sequence[Column] = ()
        self._choose = choose

    def show(self, columns: Sequence[Column], rows: Sequence[Row]) -> None:
        self.columns = columns
        self.set([Choice("", self._choose, value=row) for row in rows])

    def paint(self, canvas: Canvas, focused: bool = True) -> None:
        heading, body = canvas.rows(1, None)
        names = [(column.name, "dim") for column in self.columns]
        heading.text(2, 0, self._line(names, canvas.width - (len(self.items) > body.height)))
        super().paint(body, focused)

    def _paint_row(self, row: Canvas, index: int, focused: bool) -> None:
        super()._paint_row(row, index, focused)
        row.text(2, 0, self._line(self.items[index].value.cells(), row.width))

    def _line(self, cells: Sequence[Span], width: int) -> list[Span]:
        pairs = zip(cells, self.columns, strict=True)
        shown = [(cell, column.width) for cell, column in pairs if width >= 116 or not column.wide]
        scale = (width - 3 - 2 * (len(shown) - 1)) / sum(abs(least) for _, least in shown)
        texts = []
        for cell, least in shown:
            room = int(abs(least) * scale)
            text = shortened([cell], room)
            gap = (" " * (room - width_of(text)), "")
            texts.append([gap, *text] if least < 0 else [*text, gap])
        return joined(texts, "  ")


class Shelf(Page):
    scope = "history"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.focus = self.table = Table(self.choose)
        self._asked: Summary | None = None
        self._glance: tuple[Summary, Painter] | None = None
        self._alarm = Motion()

    @property
    def chosen(self) -> Summary | None:
        return self.table.current.value.log if self.table.current else None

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
        seed: Words = daily or [("seed ", "dim"), (log.seed, "")]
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
    from arco_tui.ui.replay.panels import glance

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


def who(log: Summary) -> str:
    if log.hero:
        return f"{log.name} the {archetype(log)}".removeprefix(" the ")
    return f"The {log.game.title()}" if log.game else "Unreadable file"


def archetype(log: Summary) -> str:
    return log.hero.partition(":")[0].replace("_", " ").title()


def callings(log: Summary) -> str:
    return "/".join(log.hero.split(":")[1:])


def fate(log: Summary) -> Span:
    return ("! damaged", "warn") if log.problem else _FATES[log.result]


def reached(log: Summary) -> Span:
    return f"{log.act}-{log.floor}" * bool(log.act), "ink"


def score(log: Summary) -> Span:
    return f"{log.score:,}" * bool(log.hero), "hype"


def when(log: Summary) -> Span:
    return log.played.astimezone().strftime("%Y-%m-%d %H:%M"), "dim"
