"""A row of names, of which one is open."""

from collections.abc import Callable, Sequence
from functools import partial

from arco_tui.ui.legacy.canvas import Canvas


def paint_tabs(
    canvas: Canvas, names: Sequence[str], chosen: int, choose: Callable[[int], object]
) -> int:
    """Returns the x after the last."""
    canvas.fill("on panel")
    x = 0
    for index, name in enumerate(names):
        style = "focus on select" if index == chosen else "dim"
        end = canvas.text(x, 0, f"{'▸' if index == chosen else ' '}{name} ", style)
        canvas.part(x, 0, end - x).hot(partial(choose, index))
        x = end
    return x
