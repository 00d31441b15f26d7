"""The recorded games that come with Arco."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from arco_tui.journal import history
from arco_tui.journal.folders import demo_logs, demo_title, logs_in
from arco_tui.journal.history import Summary
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.history.base import LogListScreen
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.lists import Column

_COLUMNS = (
    Column("Demo", 22),
    Column("Hero", 22),
    Column("Callings", 18, wide=True),
    Column("Result", 12),
    Column("Floor", -5),
    Column("SP", -7),
)


class DemosScreen(LogListScreen):
    DEFAULT_CSS = (
        "DemosScreen #title { width: auto; padding: 0 1; color: $accent; text-style: bold; }"
    )

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self._logs = [
            history.summary(file) for file in (logs_in(folder) if folder else demo_logs())
        ]

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static("Demos", id="title")
            yield Static("Watch a recorded game, and take over when you like", id="corner")
        yield from super().compose()

    def on_mount(self) -> None:
        self.show(_COLUMNS, self._logs, _cells, "No demos came with this copy of Arco.")

    def hints(self) -> Sequence[Hint]:
        keys: list[Hint] = [
            (("up", "down"), "choose"),
            ("confirm", "watch"),
            ("summary", "summary"),
        ]
        return [*keys * bool(self.chosen), ("back", "back")]

    def action_watch(self) -> None:
        if self.chosen:
            self.open_chosen("replay", playing=True, title=demo_title(self.chosen.file))

    def on_data_table_row_selected(self) -> None:
        self.action_watch()


def _cells(log: Summary) -> list[Words]:
    return [
        [(demo_title(log.file), "title")],
        captions.who(log),
        captions.callings(log),
        [captions.fate(log)],
        [captions.reached(log)],
        [captions.score(log)],
    ]
