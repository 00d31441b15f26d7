"""Where an act's islands lie on the chart, and the cells of the routes between them.

Islands stand in four lanes, and a route keeps to its lane or slants into the next. So no two routes
share a cell, except those that all leave the port or all reach the boss.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from arco_tui.run.view import RunView, SpotView

Place = tuple[int, int]
"""A floor, from 1, and a room of it, from 0."""
Point = tuple[int, int]

PORT: Place = (0, 0)
"""Where the ship lies before an act's first room."""
LANES = 4


class Course(NamedTuple):
    """An act's rooms, and the ship's place among them."""

    floors: tuple[tuple[SpotView, ...], ...]
    here: Place

    @classmethod
    def of(cls, view: RunView) -> "Course":
        return cls(view.chart, (view.floor, view.room) if view.floor else PORT)

    @property
    def boss(self) -> Place:
        return len(self.floors), 0

    @property
    def open(self) -> list[Place]:
        return [place for place in self.places() if self.spot(place).open]

    def spot(self, place: Place) -> SpotView:
        return self.floors[place[0] - 1][place[1]]

    def visited(self, place: Place) -> bool:
        return place == PORT or self.spot(place).visited

    def onward(self, place: Place) -> list[Place]:
        rooms = self.spot(place).links if place[0] else range(len(self.floors[0]))
        return [(place[0] + 1, room) for room in rooms]

    def reach(self, start: Place) -> set[Place]:
        found, edge = {start}, {start}
        while edge := {after for place in edge for after in self.onward(place)}:
            found |= edge
        return found

    def places(self) -> Iterator[Place]:
        for floor, spots in enumerate(self.floors, 1):
            yield from ((floor, room) for room in range(len(spots)))

    def links(self) -> list[tuple[Place, Place]]:
        return [(start, end) for start in (PORT, *self.places()) for end in self.onward(start)]


class Scale(NamedTuple):
    radius: int
    """The columns that an island covers on each side of its middle."""
    above: int
    below: int
    left: int
    """The columns before the first floor, for the port."""
    right: int
    """The columns after the last floor but one, for the boss."""
    least_run: int
    """By how much the columns between floors must outnumber the rows between lanes."""


SMALL = Scale(radius=1, above=1, below=1, left=8, right=14, least_run=2)
LARGE = Scale(radius=4, above=2, below=2, left=16, right=20, least_run=7)


class ChartLayout:
    def __init__(self, course: Course, width: int, height: int) -> None:
        self.course, self.large = course, width >= 132 and height >= 20
        self.scale = scale = LARGE if self.large else SMALL
        steps, rows = max(1, len(course.floors) - 2), height - scale.above - scale.below
        pitch = (width - scale.left - scale.right) // steps
        lane = min((rows - 1) // (LANES - 1), pitch - scale.least_run)
        pitch = min(pitch, lane + scale.least_run + 2 - self.large)
        first = scale.left + (width - scale.left - scale.right - pitch * steps) // 2
        top = scale.above + (rows - 1 - lane * (LANES - 1)) // 2
        middle = top + lane * (LANES - 1) // 2
        self.points: dict[Place, Point] = {
            (floor, room): (first + pitch * (floor - 1), top + lane * (skipped + room))
            for floor, skipped in enumerate(_skipped_lanes(course), 1)
            for room in range(len(course.floors[floor - 1]))
        }
        self.points[PORT] = first - scale.left * 3 // 4, middle
        self.points[course.boss] = first + pitch * steps + (13 if self.large else 10), middle

    def route(self, start: Place, end: Place) -> list[Point]:
        """From the shore of one island to the shore of the other."""
        (x, y), (to_x, to_y) = self.points[start], self.points[end]
        shore, down = self.scale.radius + 1, 1 if to_y > y else -1
        to_x -= 2 * (end == self.course.boss)  # whose island is wider
        if y == to_y:
            return [(column, y) for column in range(x + shore, to_x - shore + 1)]
        if start == PORT or end == self.course.boss:
            bend = to_x - shore - 1 if start == PORT else x + shore + 1
            return [
                *((column, y) for column in range(x + shore, bend)),
                *((bend, row) for row in range(y, to_y, down)),
                *((column, to_y) for column in range(bend, to_x - shore + 1)),
            ]
        rows = range(y + down, to_y, down)
        run = min(len(rows), to_x - x - 3)
        first = x + (to_x - x - run + 1 + (down > 0)) // 2
        return [(first + n * run // len(rows), row) for n, row in enumerate(rows)]


def _skipped_lanes(course: Course) -> list[int]:
    """For each floor, the empty lanes above it that keep the routes to it most level."""
    skipped = [0]
    for spots, after in pairwise(course.floors):
        drops = [to - room - skipped[-1] for room, spot in enumerate(spots) for to in spot.links]
        slopes = {
            lanes: sorted((abs(drop + lanes) for drop in drops), reverse=True)
            for lanes in range(LANES - len(after) + 1)
        }
        skipped.append(min(slopes, key=slopes.__getitem__))
    return skipped
