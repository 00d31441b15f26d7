"""Pictures finer than a cell."""

from collections.abc import Sequence
from itertools import groupby

from arco_tui.ui.art.canvas import Canvas


class Pixels:
    """Two square pixels to a cell, each a colour's role. It needs a `solid` canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.width, self.height = canvas.width, canvas.height * 2
        self.rows = [["base"] * self.width for _ in range(self.height)]

    def box(self, x: int, y: int, width: int, height: int, role: str) -> None:
        start, end = max(0, x), min(self.width, x + width)
        for row in self.rows[max(0, y) : max(0, y + height)] if start < end else ():
            row[start:end] = [role] * (end - start)

    def disc(self, x: int, y: int, radius: int, role: str) -> None:
        for down in range(-radius, radius):
            reach = round((radius**2 - (down + 0.5) ** 2) ** 0.5)
            self.box(x - reach, y + down, 2 * reach, 1, role)

    def sprite(
        self, x: int, y: int, rows: Sequence[str], roles: dict[str, str], scale: int = 1
    ) -> None:
        """Each character that `roles` names is a pixel; any other is clear."""
        for down, row in enumerate(rows):
            for across, mark in enumerate(row):
                if mark in roles:
                    self.box(x + across * scale, y + down * scale, scale, scale, roles[mark])

    def paste(self, x: int, y: int, picture: Sequence[Sequence[str | None]]) -> None:
        """Rows of roles, such as a drawing's. None is clear."""
        for down, row in enumerate(picture, y):
            for across, role in enumerate(row, x):
                if role:
                    self.box(across, down, 1, 1, role)

    def show(self) -> None:
        for y in range(self.canvas.height):
            x = 0
            for (upper, lower), run in groupby(zip(*self.rows[2 * y : 2 * y + 2], strict=True)):
                glyph = " " if upper == lower else "▀"
                x = self.canvas.put(x, y, glyph * len(list(run)), f"{upper} on {lower}")


def in_halves(rows: Sequence[str]) -> list[str]:
    """In one colour, for any canvas: two rows of pixels to a row of text. `#` is set."""
    rows = [*rows, "." * len(rows[0])]
    return [
        "".join(" ▄▀█"[2 * (a == "#") + (b == "#")] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
