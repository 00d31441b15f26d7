"""A list to choose from, by arrows, digits or mouse. It scrolls when it must."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS, Keymap
from arco_tui.ui.legacy.page import Control
from arco_tui.ui.legacy.widgets.scroll import paint_scrollbar
from arco_tui.ui.legacy.words import Words, spans, width_of


class Choice(NamedTuple):
    label: Words
    choose: Callable[[], object] | None = None
    note: Words = ""
    """Shown at the right: a price, a value, a date."""
    refusal: str = ""
    """Why it cannot be chosen. It is greyed, and choosing it says this."""
    value: Any = None


class Choices(Control):
    """Given a keymap, its rows are numbered, and a digit moves to its row."""

    def __init__(self, items: Sequence[Choice] = (), keymap: Keymap | None = None) -> None:
        self.items = list(items)
        self.keymap = keymap
        self.index = 0
        self._top = 0
        self._height = 1

    @property
    def current(self) -> Choice | None:
        return self.items[self.index] if self.items else None

    def set(self, items: Sequence[Choice]) -> None:
        """New rows, with the highlight kept where it was."""
        self.items = list(items)
        self.move_to(self.index)

    def move_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.items) - 1))

    def do_up(self) -> None:
        self.move_to((self.index - 1) % max(1, len(self.items)))

    def do_down(self) -> None:
        self.move_to((self.index + 1) % max(1, len(self.items)))

    def do_page_up(self) -> None:
        self.move_to(self.index - self._height)

    def do_page_down(self) -> None:
        self.move_to(self.index + self._height)

    def do_first(self) -> None:
        self.move_to(0)

    def do_last(self) -> None:
        self.move_to(len(self.items))

    def do_pick(self, index: int) -> None:
        if self.keymap and index < len(self.items):
            self.index = index

    def do_confirm(self) -> None:
        if self.current and self.current.refusal:
            raise ArcoError(self.current.refusal)
        if self.current and self.current.choose:
            self.current.choose()

    def paint(self, canvas: Canvas, focused: bool = True) -> None:
        self._height = height = max(1, canvas.height)
        count = len(self.items)
        self._top = max(0, min(self._top, self.index, count - height), self.index - height + 1)
        canvas.hot(scroll=lambda rows: self.move_to(self.index + rows))
        if count > height:
            canvas, bar = canvas.columns(None, 1)
            paint_scrollbar(bar, self._top, count)
        for y, index in enumerate(range(self._top, min(count, self._top + height))):
            row = canvas.part(0, y, None, 1)
            self._paint_row(row, index, focused)
            row.hot(partial(self._click, index), hover=partial(self.move_to, index))

    def note_room(self, index: int, width: int) -> int:
        """The most cells that this row's note gets in a list so wide."""
        return max(width // 2, width - self._indent(index) - width_of(self.items[index].label) - 3)

    def _number(self, index: int) -> str:
        if not self.keymap:
            return ""
        return self.keymap.label(PICKS[index]) if index < len(PICKS) else " "

    def _indent(self, index: int) -> int:
        return 3 + width_of(self._number(index)) if self.keymap else 2

    def _paint_row(self, row: Canvas, index: int, focused: bool) -> None:
        item, chosen = self.items[index], index == self.index
        if chosen:
            row.fill("on select" if focused else "on raised")
            row.put(0, 0, "▸", "focus" if focused else "dim")
        row.put(2, 0, self._number(index), "key")
        x, note = self._indent(index), min(width_of(item.note), self.note_room(index, row.width))
        label, right = row.part(x, 0, row.width - x - 1).columns(None, note, gap=bool(note))
        label.text(0, 0, spans(item.label), "title" if chosen else "ink", cut=True)
        right.text(0, 0, item.note, "dim", cut=True)
        if item.refusal:
            label.tint("dim" if chosen else "faint")

    def _click(self, index: int) -> None:
        self.move_to(index)
        self.do_confirm()
