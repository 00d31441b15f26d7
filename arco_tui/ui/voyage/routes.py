"""Lines at any angle, in Braille dots or else in ASCII."""

from typing import NamedTuple

from arco_tui.ui.canvas import Canvas

Point = tuple[int, int]

_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""The bit of each dot in a cell, by column and row."""


class Pen(NamedTuple):
    style: str
    thickness: int = 1
    dotted: bool = False


def paint_route(canvas: Canvas, start: Point, end: Point, pen: Pen, ascii: bool) -> None:
    """From the middle of one cell to the middle of another."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    if ascii:
        steps = max(abs(across), abs(down), 1)
        slope = "-" if abs(down) * 4 < across else "\\" if down > 0 else "/"
        steps = abs(down) if slope != "-" else steps
        glyph = "." if pen.dotted else "#" if pen.thickness > 1 else slope
        for n in range(1, steps):
            canvas.put(x + round(across * n / steps), y + round(down * n / steps), glyph, pen.style)
        return
    cells: dict[Point, int] = {}
    steps = max(2 * abs(across), 4 * abs(down), 1)
    steep = 2 * abs(down) > abs(across)
    for n in range(0, steps, 3 if pen.dotted else 1):
        for beside in range(pen.thickness):
            column, left = divmod(2 * x + round(2 * across * n / steps) + beside * steep, 2)
            row, top = divmod(4 * y + 1 + round(4 * down * n / steps) + beside * (not steep), 4)
            cells[column, row] = cells.get((column, row), 0) | _DOTS[left][top]
    for (column, row), dots in cells.items():
        canvas.put(column, row, chr(0x2800 + dots), pen.style)
