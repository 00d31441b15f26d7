"""What history and the demos share: a table of logs, over a preview of the chosen one."""

from collections.abc import Callable, Sequence
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.history import Summary
from arco_tui.journal.records import Record
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind
from arco_tui.ui.screens.history.preview import LogPreview
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Column, Table


class LogListScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    LogListScreen #top { height: 1; background: $panel; }
    LogListScreen #corner {
        width: 1fr; padding: 0 1; color: $dim;
        text-align: right; text-wrap: nowrap; text-overflow: ellipsis;
    }
    LogListScreen Table { height: 1fr; }
    LogListScreen #empty {
        height: 1fr; padding: 0 8; color: $dim; content-align: center middle; text-align: center;
    }
    """
    AUTO_FOCUS = "Table"
    BINDINGS = [bind("watch"), bind("summary"), bind("tip", "review")]

    def __init__(self) -> None:
        super().__init__()
        self.table = Table[Any]()
        self._preview, self._empty = LogPreview(), Static(id="empty")

    @property
    def chosen(self) -> Summary | None:
        row: Summary | Record | None = self.table.chosen
        return row.best if isinstance(row, Record) else row

    def compose(self) -> ComposeResult:
        """A subclass yields its `#top` row first."""
        yield from (self.table, self._empty, self._preview, KeyLine())

    def show(
        self,
        columns: Sequence[Column],
        rows: Sequence[Any],
        cells: Callable[[Any], Sequence[Words]],
        empty: str,
    ) -> None:
        self.table.show(columns, rows, cells)
        self.table.display = self._preview.display = bool(rows)
        self._empty.display = not rows
        self._empty.update(content(empty))
        self._preview.chosen = self.chosen
        self._share_height()

    def on_resize(self) -> None:
        self._share_height()

    def on_data_table_row_highlighted(self) -> None:
        self._preview.chosen = self.chosen

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """The cursor follows the mouse, so that one click opens a row."""
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.table.move_cursor(row=row, scroll=False)

    def action_watch(self) -> None:
        self.open_chosen("replay", playing=True)

    def action_summary(self) -> None:
        self.open_chosen("summary")

    def action_review(self) -> None:
        self.open_chosen("replay", review=True)

    def open_chosen(self, place: str, **options: object) -> None:
        if log := self.chosen:
            if not log.game:
                raise ArcoError(f"This file {log.problem}.")
            self.post_message(Open(place, {"log": log.file, **options}))

    def rescue(self) -> bool:
        """A stranger's figures can break a chart."""
        if self.is_active and self._preview.charted:
            self._preview.call_later(self._preview.complain, "makes no sense")
            return True
        return False

    def _share_height(self) -> None:
        """The preview takes the rows that a short list leaves."""
        least = 14 if self.app.size.height >= 34 else 4
        spare = self.app.size.height - len(self.table.things) - 4
        self._preview.styles.height = min(22, spare) if spare >= max(10, least) else least
