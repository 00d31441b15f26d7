"""The lines between islands. Level ones bend and fork; steep ones run as diagonals."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from arco_tui.ui.legacy.canvas import Canvas

Point = tuple[int, int]

# By the sides of a cell that lines leave: 1 left, 2 right, 4 up, 8 down.
_SIDES = {(-1, 0): 1, (1, 0): 2, (0, -1): 4, (0, 1): 8}
_LIGHT, _HEAVY, _DOTTED = " ───│╯╰┴│╮╭┬│┤├┼", " ━━━┃┛┗┻┃┓┏┳┃┫┣╋", "·" * 16


class Pen(NamedTuple):
    layer: int
    """Where routes share a cell, the higher shows."""
    style: str
    joints: str = _LIGHT
    slopes: str = "╱╲"


LOST = Pen(0, "wave", _DOTTED, "··")
AHEAD = Pen(1, "dim")
SAILED = Pen(2, "gold", _HEAVY, "••")
PLANNED = Pen(3, "focus", _HEAVY)


class Route(NamedTuple):
    pen: Pen
    start: Point
    end: Point
    square: bool
    """Whether it bends at right angles."""


def untangled(routes: Iterable[Route]) -> Iterator[Route]:
    """Square routes that touch read as one, so they slant unless they all share an island."""
    knots: list[tuple[list[Route], set[Point]]] = []
    for route in routes:
        if not route.square:
            yield route
            continue
        tied, covered = [route], set(cells(route)) - {route.start, route.end}
        for knot in [knot for knot in knots if knot[1] & covered]:
            knots.remove(knot)
            tied, covered = knot[0] + tied, knot[1] | covered
        knots.append((tied, covered))
    for tied, _ in knots:
        fan = len({route.start for route in tied}) == 1 or len({route.end for route in tied}) == 1
        yield from (route._replace(square=fan) for route in tied)


def paint_routes(canvas: Canvas, routes: Iterable[Route]) -> None:
    sides: dict[Point, int] = {}
    for route in sorted(untangled(routes)):
        pen, path = route.pen, list(cells(route))
        for (x, y), (to_x, to_y) in pairwise(path):
            if side := _SIDES.get((to_x - x, to_y - y)):
                back = _SIDES[x - to_x, y - to_y]
                for cell, leaves in (((x, y), side), ((to_x, to_y), back)):
                    sides[cell] = sides.get(cell, 0) | leaves * (pen is not LOST)
                    canvas.put(*cell, pen.joints[sides[cell]], pen.style)
            else:
                canvas.put(to_x, to_y, pen.slopes[to_y > y], pen.style)


def cells(route: Route) -> Iterator[Point]:
    (x, y), (end_x, end_y) = route.start, route.end
    rows, down = abs(end_y - y), 1 if end_y > y else -1
    run = 0 if route.square else min(rows, end_x - x)
    bend = x + (end_x - x - run + 1) // 2
    yield from ((column, y) for column in range(x, bend))
    yield from ((bend + round(run * n / (rows or 1)), y + n * down) for n in range(rows + 1))
    yield from ((column, end_y) for column in range(bend + run + 1, end_x + 1))
