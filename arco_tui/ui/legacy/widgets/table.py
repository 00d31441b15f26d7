"""A list to choose from, in columns under a heading."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.words import Span, joined, shortened, width_of

T = TypeVar("T")
WIDE = 116


class Column(NamedTuple):
    name: str
    width: int
    """At 80 columns; all grow with the window. A negative width aligns right."""
    wide: bool = False
    """Whether it is left out of a narrow window."""


class Table(Choices, Generic[T]):
    """A row for each thing. `cells` is called only for the rows on screen."""

    def __init__(self, choose: Callable[[], object], gap: int = 2) -> None:
        super().__init__()
        self._choose, self._gap = choose, gap
        self._columns: Sequence[Column] = ()
        self._cells: Callable[[T], Sequence[Span]] = lambda _: ()

    @property
    def chosen(self) -> T | None:
        return self.current.value if self.current else None

    def show(
        self, columns: Sequence[Column], things: Iterable[T], cells: Callable[[T], Sequence[Span]]
    ) -> None:
        self._columns, self._cells = columns, cells
        self.set([Choice("", self._choose, value=thing) for thing in things])

    def paint(self, canvas: Canvas, focused: bool = True) -> None:
        heading, body = canvas.rows(1, None)
        names = [(column.name, "dim") for column in self._columns]
        heading.text(2, 0, self._line(names, canvas.width - (len(self.items) > body.height)))
        super().paint(body, focused)

    def _paint_row(self, row: Canvas, index: int, focused: bool) -> None:
        super()._paint_row(row, index, focused)
        row.text(2, 0, self._line(self._cells(self.items[index].value), row.width))

    def _line(self, cells: Sequence[Span], width: int) -> list[Span]:
        pairs = zip(cells, self._columns, strict=True)
        shown = [(cell, column.width) for cell, column in pairs if width >= WIDE or not column.wide]
        scale = (width - 3 - self._gap * (len(shown) - 1)) / sum(abs(least) for _, least in shown)
        texts = []
        for cell, least in shown:
            room = int(abs(least) * scale)
            text = shortened([cell], room)
            padding = (" " * (room - width_of(text)), "")
            texts.append([padding, *text] if least < 0 else [*text, padding])
        return joined(texts, " " * self._gap)
