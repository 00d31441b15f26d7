"""The geometry of a ruin: steps, paths and sight. Cells are (column, row), counted from 1."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

Cell = tuple[int, int]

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
        self._next_to = cache(self._neighbours) if len(flat) < 2500 else self._neighbours

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.width and 1 <= cell[1] <= self.height

    def is_ground(self, cell: Cell) -> bool:
        return self.holds(cell) and self._open[self._index(cell)]

    def ground(self) -> Iterator[Cell]:
        return (self._cell(index) for index, free in enumerate(self._open) if free)

    def _reach(self, start: Cell, steps: int) -> dict[Cell, int]:
        """The cells that so many steps can get to, nearest first, with the steps to each."""
        found = {self._index(start): 0}
        edge, step = list(found), 0
        while edge and step < steps:
            step += 1
            ahead = {to: step for at in edge for to in self._next_to(at) if to not in found}
            found |= ahead
            edge = list(ahead)
        stride = self._stride
        return {(index % stride, index // stride): count for index, count in found.items()}

    def _distances(self, *goals: Cell) -> Distances:
        steps = [FAR] * len(self._open)
        queue = [self._index(goal) for goal in goals]
        for index in queue:
            steps[index] = 0
        for index in queue:
            step = steps[index] + 1
            for to in self._next_to(index):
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
            around = map(self._cell, self._next_to(self._index(way[-1])))
            nearer = [cell for cell in around if far(cell) == left]
            way.append(min(nearer, key=lambda cell: squared(start, cell)))
        return tuple(reversed(way))

    def _sees(self, a: Cell, b: Cell) -> bool:
        """Whether the line between two centres touches no wall, not even at a corner."""
        return self.is_ground(a) and self.is_ground(b) and self.faces(a, b)

    def covered(self, origin: Cell, cells: Iterable[Cell], distance: int) -> set[Cell]:
        """Those of the cells that are in range and in sight. Sight is the same both ways."""
        (x, y), most = origin, distance * abs(distance)
        near = [(i, j) for i, j in cells if (i - x) * (i - x) + (j - y) * (j - y) <= most]
        return {cell for cell in near if self.sees(origin, cell)}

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

    def _index(self, cell: Cell) -> int:
        return cell[1] * self._stride + cell[0]

    def _cell(self, index: int) -> Cell:
        return index % self._stride, index // self._stride


@lru_cache(maxsize=16)
def grid_of(rows: tuple[str, ...]) -> Grid:
    return Grid(rows)
