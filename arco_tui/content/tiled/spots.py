"""Fair spots for whatever a map's maker did not place."""

from collections.abc import Sequence

from arco_tui.content.grid import FAR, Cell, Grid
from arco_tui.content.schemas.ruins import Lair

WAY = 30
"""The most steps from the start to a chosen exit, so that a large map is no long march."""
_DETOUR = 12
_CACHES = 3
_PEACE = 5
"""No mob is put nearer than this to the start, where there is room."""


def doors(
    grid: Grid, starts: Sequence[Cell], exits: Sequence[Cell], others: Sequence[Cell]
) -> tuple[Cell, Cell]:
    """The start and the exit, well apart and on the same stretch of ground as the rest."""
    if starts:
        start = starts[0]
    elif exits:
        start = _away(grid, exits[0], WAY)
    else:
        start = _away(grid, others[0] if others else _middle(grid), WAY // 2)
    return start, exits[0] if exits else _away(grid, start, WAY)


def caches(grid: Grid, start: Cell, exit: Cell) -> list[Cell]:
    """Each as far as can be from the doors and the others, within a short detour of the way."""
    come, go = grid.distances(start), grid.distances(exit)
    longest = min(FAR - 1, come[exit] + _DETOUR)
    near = [cell for cell in grid.ground() if come[cell] + go[cell] <= longest]
    found: list[Cell] = []
    while near and len(found) < _CACHES:
        apart = grid.distances(start, exit, *found)
        best = max(near, key=apart.__getitem__)
        if not apart[best]:
            break
        found.append(best)
    return found


def lairs(grid: Grid, start: Cell, exit: Cell, hoards: Sequence[Cell]) -> list[Lair]:
    """A guardian by the cache furthest off the way, and a mob by the exit and each other cache."""
    come, go = grid.distances(start), grid.distances(exit)
    posts = sorted(hoards, key=lambda cell: -come[cell] - go[cell])
    found: dict[Cell, Lair] = {}
    for post in [*posts, exit]:
        around = [c for c in grid.reach(post, 2) if c not in (start, exit, *hoards, *found)]
        if around:
            at = max(around, key=lambda cell: min(come[cell], _PEACE))
            found[at] = Lair(at, guardian=post != exit and not found)
    return list(found.values()) or [Lair(exit)]


def _away(grid: Grid, origin: Cell, steps: int) -> Cell:
    return next(reversed(grid.reach(origin, steps)))


def _middle(grid: Grid) -> Cell:
    """The most central cell of the largest stretch of ground.

    A stretch that runs all round the map's edge counts for little: it is the waste outside the
    walls of a building.
    """
    corners = {(1, 1), (1, grid.height), (grid.width, 1), (grid.width, grid.height)}
    seen: set[Cell] = set()
    stretches = []
    for cell in grid.ground():
        if cell not in seen:
            stretches.append(stretch := grid.reach(cell, FAR))
            seen.update(stretch)
    largest = max(stretches, key=lambda s: (len(s) >= WAY and not corners <= s.keys(), len(s)))
    return min(largest, key=lambda c: abs(2 * c[0] - grid.width) + abs(2 * c[1] - grid.height))
