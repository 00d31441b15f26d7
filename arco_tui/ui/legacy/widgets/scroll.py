"""Paragraphs that wrap and scroll."""

from collections.abc import Sequence

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Control
from arco_tui.ui.legacy.words import Span, Words, wrapped


class Scroll(Control):
    def __init__(self, paragraphs: Sequence[Words] = ()) -> None:
        self.paragraphs = paragraphs
        self.top = 0
        self.overflows = False
        self._height = 1

    def lines(self, width: int) -> list[tuple[Span, ...]]:
        return [line for words in self.paragraphs for line in wrapped(words, width)]

    def scroll(self, rows: int) -> None:
        self.top = max(0, self.top + rows)

    def do_up(self) -> None:
        self.scroll(-1)

    def do_down(self) -> None:
        self.scroll(1)

    def do_page_up(self) -> None:
        self.scroll(1 - self._height)

    def do_page_down(self) -> None:
        self.scroll(self._height - 1)

    def do_first(self) -> None:
        self.top = 0

    def do_last(self) -> None:
        self.top = 1 << 30

    def paint(self, canvas: Canvas) -> None:
        lines = self.lines(canvas.width)
        if len(lines) > canvas.height:
            lines = self.lines(canvas.width - 2)
        self._height, self.overflows = canvas.height, len(lines) > canvas.height
        self.top = max(0, min(self.top, len(lines) - canvas.height))
        for y, line in enumerate(lines[self.top : self.top + canvas.height]):
            canvas.text(0, y, line)
        if self.overflows:
            paint_scrollbar(canvas.part(canvas.width - 1, 0), self.top, len(lines))
        canvas.hot(scroll=lambda rows: self.scroll(3 * rows))


def paint_scrollbar(canvas: Canvas, top: int, total: int) -> None:
    size = max(1, canvas.height**2 // total)
    start = round(top * (canvas.height - size) / max(1, total - canvas.height))
    canvas.fill("faint", "│")
    canvas.part(0, start, 1, size).fill("accent", "┃")
