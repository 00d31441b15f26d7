"""The geometry of a ruin: steps, paths and sight. Cells are (column, row), counted from 1."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial

Cell = tuple[int, int]
Reach = dict[Cell, int]
"""Cells, nearest first, with the steps to each."""

WALL = "#"
LARGEST = 256
FAR = LARGEST * LARGEST
"""More steps than any path has."""


def squared(a: Cell, b: Cell) -> int:
    """The square of the straight-line distance, which stays a whole number."""
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down


def within(a: Cell, b: Cell, distance: int) -> bool:
    """Whether two cells lie this near in a straight line."""
    return distance >= 0 and squared(a, b) <= distance * distance


def spot(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


class Distances:
    """The steps from every cell to the nearest of some goals; `FAR` where there is no way."""

    def __init__(self, steps: Sequence[int], stride: int) -> None:
        self._steps, self._stride = steps, stride

    def __getitem__(self, cell: Cell) -> int:
        return self._steps[cell[1] * self._stride + cell[0]]

    def of(self, cells: Collection[Cell]) -> list[int]:
        steps, stride = self._steps, self._stride
        return [steps[y * stride + x] for x, y in cells]


class Grid:
    """Get one from `grid_of`, so that what it has worked out is shared."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        # A flat list with a rim of wall, so that the searches need no bounds checks.
        self._stride = self.width + 2
        rim = WALL * self._stride
        flat = "".join([rim, *(WALL + row + WALL for row in rows), rim])
        self._open = [mark != WALL for mark in flat]
        self.distances = lru_cache(maxsize=max(8, 200_000 // len(flat)))(self._distances)
        self.reach = lru_cache(maxsize=256)(self._reach)
        self.sees = lru_cache(maxsize=4096)(self._sees)
        self._small = len(flat) < 2500
        self._next_to = cache(self._neighbours) if self._small else self._neighbours
        self._around = cache(self._cells_around) if self._small else self._cells_around

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.width and 1 <= cell[1] <= self.height

    def is_ground(self, cell: Cell) -> bool:
        x, y = cell
        return 0 < x <= self.width and 0 < y <= self.height and self._open[y * self._stride + x]

    def ground(self) -> Iterator[Cell]:
        return (self._cell(index) for index, free in enumerate(self._open) if free)

    def _reach(self, start: Cell, steps: int) -> Reach:
        """The cells that so many steps can get to."""
        found, edge, step = {start: 0}, [start], 0
        while edge and step < steps:
            step += 1
            behind, edge = edge, []
            for cell in behind:
                for to in self._around(cell):
                    if to not in found:
                        found[to] = step
                        edge.append(to)
        return found

    def steps_to(self, start: Cell, cells: Collection[Cell], most: int) -> list[int]:
        """The steps to each cell; `FAR` beyond `most`. Only a small map is searched whole."""
        if self._small:
            return [far if far <= most else FAR for far in self.distances(start).of(cells)]
        reach = self.reach(start, most)
        return [reach.get(cell, FAR) for cell in cells]

    def _distances(self, *goals: Cell) -> Distances:
        steps = [FAR] * len(self._open)
        queue = [self._index(goal) for goal in goals]
        for index in queue:
            steps[index] = 0
        next_to = self._next_to
        for index in queue:
            step = steps[index] + 1
            for to in next_to(index):
                if steps[to] == FAR:
                    steps[to] = step
                    queue.append(to)
        return Distances(steps, self._stride)

    def path(self, start: Cell, end: Cell, steps: int = FAR) -> tuple[Cell, ...]:
        """A shortest way, without its start. Empty if so many steps cannot get there."""
        if steps == FAR:
            far = self.distances(start).__getitem__
        else:
            reach = self.reach(start, steps)

            def far(cell: Cell) -> int:
                return reach.get(cell, FAR)

        if end == start or not self.holds(end) or far(end) == FAR:
            return ()
        way = [end]
        for left in range(far(end) - 1, 0, -1):
            nearer = [cell for cell in self._around(way[-1]) if far(cell) == left]
            way.append(min(nearer, key=partial(squared, start)))
        return tuple(reversed(way))

    def _sees(self, a: Cell, b: Cell) -> bool:
        """Whether the line between two centres touches no wall, not even at a corner."""
        return self.holds(a) and self.is_ground(b) and self.faces(a, b)

    def covered(self, origin: Cell, cells: Collection[Cell], distance: int) -> set[Cell]:
        """Which of these ground cells are in range and in sight. Sight is the same both ways."""
        if not distance:
            return {origin} if origin in cells else set()
        (x, y), most = origin, distance * abs(distance)
        sees = self.sees
        return {
            (i, j)
            for i, j in cells
            if (i - x) * (i - x) + (j - y) * (j - y) <= most and sees(origin, (i, j))
        }

    def faces(self, a: Cell, b: Cell) -> bool:
        """Like `sees`, but `b` itself may be a wall. Both cells must be on the map."""
        free, at = self._open, self._index(a)
        wide, high = abs(b[0] - a[0]), abs(b[1] - a[1])
        across = 1 if b[0] > a[0] else -1
        down = self._stride if b[1] > a[1] else -self._stride
        end, lean = self._index(b), wide - high
        while at != end:
            if not free[at]:
                return False
            if lean > 0:
                at, lean = at + across, lean - 2 * high
            elif lean < 0:
                at, lean = at + down, lean + 2 * wide
            elif free[at + across] and free[at + down]:
                at, lean = at + across + down, 2 * (wide - high)
            else:
                return False
        return True

    def _neighbours(self, at: int) -> list[int]:
        """One step in eight directions. A diagonal needs both cells beside it to be free."""
        free, near = self._open, []
        west, east = free[at - 1], free[at + 1]
        if west:
            near.append(at - 1)
        if east:
            near.append(at + 1)
        for row in (at - self._stride, at + self._stride):
            if free[row]:
                near.append(row)
                if west and free[row - 1]:
                    near.append(row - 1)
                if east and free[row + 1]:
                    near.append(row + 1)
        return near

    def _cells_around(self, cell: Cell) -> list[Cell]:
        stride = self._stride
        return [(at % stride, at // stride) for at in self._next_to(self._index(cell))]

    def _index(self, cell: Cell) -> int:
        return cell[1] * self._stride + cell[0]

    def _cell(self, index: int) -> Cell:
        return index % self._stride, index // self._stride


@lru_cache(maxsize=16)
def grid_of(rows: tuple[str, ...]) -> Grid:
    return Grid(rows)
