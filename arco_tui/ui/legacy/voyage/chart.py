"""An act as a sea chart: islands, routes, the ship and the water."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from arco_tui.run.view import RunView, SpotView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.voyage import islands, routes
from arco_tui.ui.legacy.voyage.routes import Point, Route
from arco_tui.ui.legacy.widgets.piece import Piece
from arco_tui.ui.legacy.words import joined

Place = tuple[int, int]
"""A floor, from 1, and a room of it, from 0."""
Chart = tuple[tuple[SpotView, ...], ...]

PORT: Place = (0, 0)
"""Where the ship lies before an act's first room."""

_SWELL = ("  ", " ~", "~~", "~ ")


class Bearings(NamedTuple):
    """All that the still picture depends on."""

    chart: Chart
    here: Place
    aim: Place
    keys: tuple[str, ...]
    """The key of each open room, in order."""

    def spot(self, place: Place) -> SpotView:
        return self.chart[place[0] - 1][place[1]]

    def onward(self, place: Place) -> list[Place]:
        rooms = self.spot(place).links if place[0] else range(len(self.chart[0]))
        return [(place[0] + 1, room) for room in rooms]

    def reach(self, start: Place) -> set[Place]:
        found, edge = {start}, {start}
        while edge := {after for place in edge for after in self.onward(place)}:
            found |= edge
        return found

    def places(self) -> Iterator[Place]:
        for floor, spots in enumerate(self.chart, 1):
            yield from ((floor, room) for room in range(len(spots)))


def whereabouts(view: RunView) -> Place:
    return (view.floor, view.room) if view.floor else PORT


class SeaChart(Piece[Bearings]):
    """The land is drawn once; only the swell and the ship are painted each time."""

    points: dict[Place, Point]
    _large: bool
    _waves: list[tuple[int, int, int]]

    def draw(self, canvas: Canvas, value: Bearings) -> None:
        self._large = canvas.width >= 120 and canvas.height >= 23
        self.points = _lay_out(value.chart, canvas.width, canvas.height, self._large)
        canvas.fill("on sea")
        ahead = value.reach(value.here)
        shown = [place for place in value.places() if place != value.here]
        for place in shown if canvas.solid and not self._large else ():
            islands.paint_surf(canvas, *self.points[place])
        routes.paint_routes(canvas, self.routes(value, ahead))
        for place in shown:
            self._draw_island(canvas, value, place, place in ahead)
        keys = iter(value.keys)
        for place in shown:
            key = next(keys, "") if value.spot(place).open else ""
            self._mark(canvas, value, place, key, place in ahead)
        self._waves = _open_water(canvas)

    def paint_afloat(self, canvas: Canvas, bearings: Bearings, beat: int, sailed: float) -> None:
        """`sailed` is how far the ship has come towards the aim, from 0 to 1."""
        self.paint(canvas, bearings)
        for x, y, phase in self._waves:
            canvas.put(x, y, _SWELL[(beat + phase) // 3 % len(_SWELL)], mix("sea", "wave", 0.55))
        start, end = self.points[bearings.here], self.points[bearings.aim]
        x, y = (round(a + (b - a) * sailed) for a, b in zip(start, end, strict=True))
        ship = islands.LARGE_SHIP if self._large else islands.SMALL_SHIP
        top = max(0, y - len(ship) // 2)
        canvas.art(x - len(ship[0]) // 2, top, ship[:-1], "title on sea")
        canvas.art(x - len(ship[0]) // 2, top + len(ship) - 1, ship[-1:], "accent bold on sea")

    def attach(
        self, canvas: Canvas, point: Callable[[Place], object], click: Callable[[Place], object]
    ) -> None:
        across, down = (4, 2) if self._large else (2, 1)
        for place, (x, y) in self.points.items():
            if place != PORT:
                island = canvas.part(x - across, y - down, 2 * across + 1, 2 * down + 1)
                island.hot(partial(click, place), hover=partial(point, place))

    def routes(self, bearings: Bearings, ahead: set[Place]) -> Iterator[Route]:
        def been(place: Place) -> bool:
            return place == PORT or bearings.spot(place).visited

        boss = len(bearings.chart)
        for start in (PORT, *bearings.places()):
            for end in bearings.onward(start):
                if been(start) and been(end):
                    pen = routes.SAILED
                elif start not in ahead:
                    pen = routes.LOST
                elif bearings.aim[0] < boss and bearings.aim in bearings.reach(end):
                    pen = routes.PLANNED
                else:
                    pen = routes.AHEAD
                one, other = self.points[start], self.points[end]
                level = abs(one[1] - other[1]) <= 2 + self._large
                yield Route(pen, one, other, level or start == PORT or end[0] == boss)

    def _draw_island(self, canvas: Canvas, bearings: Bearings, place: Place, ahead: bool) -> None:
        spot, (x, y) = bearings.spot(place), self.points[place]
        emblem, large = islands.emblem(spot), self._large
        art: tuple[str, ...] = (emblem.art if large else ()) or (emblem.sign,)
        across, down = 4.0, 1.55
        if spot.kind == "boss":
            art = islands.LARGE_KEEP if large else islands.SMALL_KEEP
            across, down = (6.6, 3.1) if large else (3.6, 2.3)
        top = y - len(art) // 2
        if canvas.solid:
            land = mix("land", emblem.role, 0.75) if ahead else mix("sea", "land", 0.25)
            shape = 7 * place[0] + 3 * place[1]
            if large or len(art) > 1:
                islands.paint_land(canvas, x + 0.5, top + len(art) / 2, across, down, land, shape)
            else:
                islands.paint_islet(canvas, x, y, land, shape)
            style = f"{'pip bold' if ahead else 'dim'} on {land}"
        else:
            style = f"{emblem.role} bold" if ahead else "faint"
            art = art if len(art) > 1 else (f"({art[0]})" if ahead else f" {art[0]} ",)
        for row, line in enumerate(art, top):
            canvas.put(x - len(line) // 2, row, line, style)

    def _mark(
        self, canvas: Canvas, bearings: Bearings, place: Place, key: str, ahead: bool
    ) -> None:
        spot, (x, y) = bearings.spot(place), self.points[place]
        boss, aimed = spot.kind == "boss", place == bearings.aim
        badge = (key, "pip bold on focus") if key else ("✓" * spot.visited, "gold bold")
        if self._large:
            style = "title" if key else "dim" if ahead or spot.visited else "faint"
            name = (spot.name, "title on select" if aimed else style)
            label = canvas.part(x - 6, y + (3 if boss else 2), 13, 1)
            label.text(
                0, 0, joined([[badge] * bool(badge[0]), [name]], " "), align="centre", cut=True
            )
        else:
            canvas.put(x - (3 if boss else 2 if key else 1), y, *badge)
        if aimed:
            reach = (7 if boss else 5) if self._large else (4 if boss else 3)
            canvas.put(x - reach, y, "▶", "focus on sea")
            canvas.put(x + reach, y, "◀", "focus on sea")


def _lay_out(chart: Chart, width: int, height: int, large: bool) -> dict[Place, Point]:
    """Floors run from left to right. A nudge never brings two islands together."""
    port, first, boss = (4, 16, width - 8) if large else (2, 9, width - 5)
    last = boss - (16 if large else 10)
    top, bottom, apart = (2, height - 3, 6) if large else (1, height - 2, 4)
    points = {PORT: (port, height // 2), (len(chart), 0): (boss, height // 2)}
    pitch, lane = (last - first) / (len(chart) - 2), (bottom - top) / 3
    for floor, spots in enumerate(chart[:-1], 1):
        step = lane * (1.15 if len(spots) == 3 else 1)
        middle = (top + bottom) / 2
        rows = [round(middle + step * (n - (len(spots) - 1) / 2)) for n in range(len(spots))]
        for room, spot in enumerate(spots):
            across, down = spot.nudge
            others = rows[:room] + rows[room + 1 :]
            y = rows[room] + down
            if top <= y <= bottom and all(abs(y - other) >= apart for other in others):
                rows[room] = y
            x = first + pitch * (floor - 1) + across * min(2, pitch / 16)
            points[floor, room] = (round(x), rows[room])
    return points


def _open_water(canvas: Canvas) -> list[tuple[int, int, int]]:
    """Where a wave has clear sea about it, and when it rises."""
    glyphs, papers, waves = canvas.sheet.glyphs, canvas.sheet.papers, []
    for y in range(canvas.height):
        scatter = Random(y)
        for start in range(0, canvas.width - 4, 14):
            x, phase = start + scatter.randrange(11), 3 * scatter.randrange(4) + y % 3
            if glyphs[y][x : x + 4] == [" "] * 4 and papers[y][x : x + 4] == ["sea"] * 4:
                waves.append((x + 1, y, phase))
    return waves
