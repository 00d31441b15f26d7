"""Which part of a map is on show, and how large."""

from collections.abc import Iterator
from typing import NamedTuple

from arco_tui.content.grid import Cell, Grid
from arco_tui.content.schemas.sprites import Size
from arco_tui.ui.art.canvas import Canvas

# A square, in the screen's cells. The two largest hold a sprite and a column for its health.
SQUARES = LARGE, MEDIUM, SMALL, TINY = Size(7, 3), Size(5, 2), Size(4, 2), Size(2, 1)
_ENOUGH = Size(13, 8)
"""So many squares show a fighter's reach and most of its range."""


class Focus(NamedTuple):
    """What the camera should show. With no centre, it moves no further than it must."""

    centre: Cell | None = None
    keep: tuple[Cell, ...] = ()
    """If they do not all fit, the last matters most."""


class Camera(NamedTuple):
    corner: Cell = (1, 1)
    square: Size = TINY
    span: Size = Size(1, 1)
    """How many whole squares are on show."""

    def fitted(self, grid: Grid, room: Size, whole: bool) -> "Camera":
        """Close up, or as large as shows the `whole` map. A vast one scrolls even so."""

        def shows(square: Size, width: int, height: int) -> bool:
            return width * square.width <= room.width and height * square.height <= room.height

        if whole:
            square = next((each for each in SQUARES if shows(each, grid.width, grid.height)), TINY)
        else:
            wanted = min(grid.width, _ENOUGH.width), min(grid.height, _ENOUGH.height)
            square = LARGE if shows(LARGE, *wanted) else MEDIUM
        across, down = max(1, room.width // square.width), max(1, room.height // square.height)
        return Camera(self.corner, square, Size(min(grid.width, across), min(grid.height, down)))

    def following(self, focus: Focus) -> "Camera":
        def start(axis: int) -> int:
            span = self.span[axis]
            at = focus.centre[axis] - span // 2 if focus.centre else self.corner[axis]
            margin = min(2, (span - 1) // 4)
            kept = [cell[axis] for cell in focus.keep]
            for each in kept:
                at = max(min(at, each - margin), each + margin - span + 1)
            if kept and max(kept) - min(kept) < span:  # no margin pushes another out of sight
                at = max(min(at, *kept), max(kept) - span + 1)
            return at

        return self._replace(corner=(start(0), start(1)))

    def panned(self, across: int, down: int) -> "Camera":
        return self._replace(corner=(self.corner[0] + across, self.corner[1] + down))

    def kept_on(self, grid: Grid) -> "Camera":
        x = max(1, min(self.corner[0], grid.width - self.span.width + 1))
        y = max(1, min(self.corner[1], grid.height - self.span.height + 1))
        return self._replace(corner=(x, y))

    def cells(self) -> Iterator[Cell]:
        (left, top), (across, down) = self.corner, self.span
        return ((x, y) for y in range(top, top + down) for x in range(left, left + across))

    def shows(self, cell: Cell) -> bool:
        return all(0 <= cell[axis] - self.corner[axis] < self.span[axis] for axis in (0, 1))

    def window(self, canvas: Canvas) -> Canvas:
        """The part of a canvas that the squares cover. `place` and `tile` count from it."""
        (across, down), (width, height) = self.span, self.square
        return canvas.centred(across * width, down * height)

    def place(self, cell: Cell) -> tuple[int, int]:
        (left, top), (width, height) = self.corner, self.square
        return (cell[0] - left) * width, (cell[1] - top) * height

    def middle(self, cell: Cell) -> tuple[int, int]:
        x, y = self.place(cell)
        return x + (self.square.width - 1) // 2, y + (self.square.height - 1) // 2

    def tile(self, window: Canvas, cell: Cell) -> Canvas:
        return window.part(*self.place(cell), *self.square)
