"""A widget that keeps its picture, and draws it again only when its value or size changes."""

from typing import Generic, TypeVar

from arco_tui.ui.legacy.canvas import Canvas

V = TypeVar("V")


class Piece(Generic[V]):
    """Keep a fixed pool of these for what is costly to draw and seldom changes."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._picture = Canvas(0, 0)

    def draw(self, canvas: Canvas, value: V) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas, value: V) -> None:
        wanted = (value, canvas.width, canvas.height, canvas.solid)
        if wanted != self._drawn:
            self._drawn, self._picture = wanted, Canvas(*wanted[1:])
            self.draw(self._picture, value)
        canvas.paste(self._picture)
