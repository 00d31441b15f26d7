"""The lines between islands. Each kind has its own glyphs, so that none needs colour."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart.layout import Point

_SIDES = {(-1, 0): 1, (1, 0): 2, (0, -1): 4, (0, 1): 8}


class Pen(NamedTuple):
    layer: int
    """Where routes share a cell, the higher shows."""
    style: str
    joints: str
    """By the sum of the `_SIDES` that lines leave a cell at."""
    slopes: str


LOST = Pen(0, "wave", "·" * 16, "··")
AHEAD = Pen(1, "ink", " ───│╯╰┴│╮╭┬│┤├┼", "╱╲")
SAILED = Pen(2, "gold", "•" * 16, "••")
PLANNED = Pen(3, "focus", " ━━━┃┛┗┻┃┓┏┳┃┫┣╋", "╱╲")


def paint_routes(canvas: Canvas, routes: Iterable[tuple[Pen, Sequence[Point]]]) -> None:
    sides: dict[Point, int] = {}
    for pen, cells in sorted(route for route in routes if route[1]):  # islands may touch
        (first_x, first_y), (last_x, last_y) = cells[0], cells[-1]
        slanting = len({y for _, y in cells}) == len(cells) > 1
        path = [(first_x - 1, first_y), *cells, (last_x + 1, last_y)]
        for before, (x, y), after in zip(path, cells, path[2:], strict=False):
            if slanting:
                canvas.put(x, y, pen.slopes[last_y > first_y], pen.style)
                continue
            own = sum(_SIDES.get((to_x - x, to_y - y), 0) for to_x, to_y in (before, after))
            sides[x, y] = sides.get((x, y), 0) | own * (pen is not LOST)
            canvas.put(x, y, pen.joints[sides[x, y]], pen.style)
