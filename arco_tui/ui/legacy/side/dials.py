"""A list whose rows may hold a value, turned with left and right or by a click on its arrows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.words import Words, spans, width_of

T = TypeVar("T")
Turn = Callable[[int], object]


def dial(label: Words, shown: Words, turn: Turn) -> Choice:
    note = [("◂ ", "key"), *spans(shown, "title"), (" ▸", "key")]
    return Choice(label, partial(turn, 1), note, value=turn)


@dataclass
class Wheel(Generic[T]):
    """A dial that goes round a list of named values."""

    label: str
    options: list[tuple[str, T]]
    index: int = 0

    @property
    def value(self) -> T:
        return self.options[self.index][1]

    def turn(self, then: Callable[[], object], step: int) -> None:
        self.index = (self.index + step) % len(self.options)
        then()

    def row(self, then: Callable[[], object]) -> Choice:
        return dial(self.label, self.options[self.index][0], partial(self.turn, then))


class Dials(Choices):
    def do_left(self) -> None:
        self._turn(self.index, -1)

    def do_right(self) -> None:
        self._turn(self.index, 1)

    def _turn(self, index: int, step: int) -> None:
        self.move_to(index)
        if self.current and self.current.value:
            self.current.value(step)

    def paint(self, canvas: Canvas, focused: bool = True) -> None:
        self._arrows: list[tuple[Canvas, int]] = []
        super().paint(canvas, focused)
        for arrow, index in self._arrows:  # last, to lie on top of their rows
            arrow.hot(partial(self._turn, index, -1))

    def _paint_row(self, row: Canvas, index: int, focused: bool) -> None:
        super()._paint_row(row, index, focused)
        if (item := self.items[index]).value:
            self._arrows.append((row.part(row.width - width_of(item.note) - 2, 0, 3), index))
