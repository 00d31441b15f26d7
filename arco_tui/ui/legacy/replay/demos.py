"""The recorded games that come with Arco."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.engine.places import bundled
from arco_tui.journal import history
from arco_tui.journal.folders import logs_in
from arco_tui.journal.history import Summary
from arco_tui.ui.legacy import captions
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.replay.shelf import Shelf
from arco_tui.ui.legacy.widgets.table import Column
from arco_tui.ui.legacy.words import Span

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_COLUMNS = (
    Column("Demo", 22),
    Column("Hero", 21),
    Column("Callings", 16, wide=True),
    Column("Result", 12),
    Column("Floor", -5),
    Column("SP", -7),
)


class DemosPage(Shelf):
    """Each is called after its file: `a-narrow-win.arco` is "A narrow win"."""

    def __init__(self, ui: "Shell", folder: Path | None = None) -> None:
        super().__init__(ui)
        logs = map(history.summary, logs_in(folder or bundled("saves")))
        self.table.show(_COLUMNS, logs, _cells)

    def paint(self, canvas: Canvas) -> None:
        top, body = canvas.rows(1, None)
        line = top.fill("on panel").inset(1)
        line.text(0, 0, "Demos", "accent bold")
        line.text(0, 0, "Watch a recorded game, and take over when you like", "dim", align="right")
        self.paint_shelf(body, "No demos came with this copy of Arco.")

    def hints(self) -> Sequence[Hint]:
        keys: list[Hint] = [
            (("up", "down"), "choose"),
            ("confirm", "watch"),
            ("summary", "summary"),
        ]
        return [*keys * bool(self.chosen), ("back", "back")]

    def do_watch(self) -> None:
        if self.chosen:
            self.open_chosen("replay", playing=True, title=_title(self.chosen))

    def choose(self) -> None:
        self.do_watch()


def _title(log: Summary) -> str:
    words = log.file.name.partition(".")[0].replace("-", " ").replace("_", " ")
    words = words.lstrip("0123456789 ") or words
    return words[:1].upper() + words[1:]


def _cells(log: Summary) -> list[Span]:
    return [
        (_title(log), "title"),
        (captions.who(log), "ink"),
        (captions.callings(log), "ink"),
        captions.fate(log),
        captions.reached(log),
        captions.score(log),
    ]
