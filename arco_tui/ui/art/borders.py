"""A style's border, stretched to the size of a card or a die."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import TypeVar

from arco_tui.ui.art.canvas import Canvas

T = TypeVar("T")


def paint_border(canvas: Canvas, box: Sequence[str], style: str, top: bool = True) -> Canvas:
    """Returns the canvas inside it. Without `top`, the first row gets only its corners."""
    for y, row in enumerate(_stretched(box, canvas.height)):
        if y == canvas.height - 1 or (top and not y):
            canvas.put(0, y, "".join(_stretched(row, canvas.width)), style)
        else:
            canvas.put(0, y, row[0], style)
            canvas.put(canvas.width - 1, y, row[-1], style)
    return canvas.inset(1, 1)


def _stretched(parts: Sequence[T], length: int) -> list[T]:
    return [parts[0], *islice(cycle(parts[1:-1]), max(0, length - 2)), parts[-1]]
