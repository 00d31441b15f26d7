"""An act as a sea chart, with a cursor to look about it."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from textual.message import Message

from arco_tui.content.lore import Lore
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart import islands, routes
from arco_tui.ui.art.chart.emblems import emblem_of
from arco_tui.ui.art.chart.layout import ChartLayout, Course, Place
from arco_tui.ui.art.colours import Look, mix
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind, bind_picks
from arco_tui.ui.widgets.moving_picture import MovingPicture
from arco_tui.ui.widgets.picture import Picture

_SWELL = ("  ", " ~", "~~", "~ ")


class ChartFace(NamedTuple):
    course: Course
    aim: Place
    sailed: float = 0
    """How far the ship has come towards the aim, from 0 to 1."""
    unrolled: float = 1
    """The share of the chart that shows, from the left."""


class SeaChart(MovingPicture[ChartFace], can_focus=True):
    TAP_TWICE = True
    BINDINGS = [
        bind("up", "turn(-1)"),
        bind("down", "turn(1)"),
        bind("left", "look(-1)"),
        bind("right", "look(1)"),
        bind("confirm"),
        *bind_picks(),
    ]

    @dataclass
    class Aimed(Message):
        """The cursor should go to this room."""

        place: Place

    @dataclass
    class Picked(Message):
        """By a click, or the confirm key."""

        place: Place

    def draw(self, canvas: Canvas, face: ChartFace) -> None:
        course, catalog, look = face.course, self.app.catalog, self.app.look
        layout, still = _still_picture(course, canvas.width, canvas.height, catalog, look)
        canvas.copy_from(still)
        ahead = course.reach(course.here)
        routes.paint_routes(
            canvas, [(_pen(face, ahead, *link), layout.route(*link)) for link in course.links()]
        )
        keys = {place: self.app.keymap.pick_label(n) for n, place in enumerate(course.open)}
        for place in course.places():
            _paint_marks(canvas, layout, place, keys.get(place, ""), place in ahead, face.aim)
        start, end = layout.points[course.here], layout.points[face.aim]
        x, y = (round(a + (b - a) * face.sailed) for a, b in zip(start, end, strict=True))
        islands.paint_ship(canvas, (x, y), catalog, look, layout.large)
        _paint_swell(canvas, self.beat)
        if face.unrolled < 1:
            islands.paint_sea(canvas.part(round(canvas.width * face.unrolled), 0))

    def action_confirm(self) -> None:
        if self.value:
            self.post_message(self.Picked(self.value.aim))

    def action_pick(self, index: int) -> None:
        if self.value and index < len(rooms := self.value.course.open):
            self.post_message(self.Aimed(rooms[index]))

    def action_turn(self, by: int) -> None:
        if self.value and (rooms := _stops(self.value.course, self.value.aim[0])):
            at = rooms.index(self.value.aim) + by if self.value.aim in rooms else 0
            self.post_message(self.Aimed(rooms[at % len(rooms)]))

    def action_look(self, floors: int) -> None:
        if not self.value:
            return
        course, aim = self.value.course, self.value.aim

        def distance(place: Place) -> tuple[bool, int]:
            early, late = sorted((place, aim))
            return late not in course.onward(early), abs(place[1] - aim[1])

        rooms = _stops(course, aim[0] + floors)
        self.post_message(self.Aimed(min(rooms, key=distance, default=aim)))

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        self.post_message(self.Picked(event.tag))

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        event.stop()
        if event.tag:
            self.post_message(self.Aimed(event.tag))


def _stops(course: Course, floor: int) -> list[Place]:
    """The rooms that the cursor stops at: within reach or, on a floor behind, the one visited."""
    ahead = course.reach(course.here)
    on_floor = (place for place in course.places() if place[0] == floor)
    return [place for place in on_floor if place in ahead or course.visited(place)]


@lru_cache(maxsize=2)
def _still_picture(
    course: Course, width: int, height: int, catalog: Lore, look: Look
) -> tuple[ChartLayout, Canvas]:
    """The water and the islands, which stay as they are until the ship arrives somewhere."""
    layout, canvas = ChartLayout(course, width, height), Canvas(width, height, look.solid)
    islands.paint_sea(canvas)
    ahead = course.reach(course.here)
    for place in course.places():
        if place != course.here:
            at, spot, faded = layout.points[place], course.spot(place), place not in ahead
            islands.paint_island(canvas, at, spot, catalog, look, layout.large, faded)
    return layout, canvas


def _pen(face: ChartFace, ahead: set[Place], start: Place, end: Place) -> routes.Pen:
    course = face.course
    if course.visited(start) and course.visited(end):
        return routes.SAILED
    if start not in ahead:
        return routes.LOST
    planned = face.aim != course.boss and face.aim in course.reach(end)
    return routes.PLANNED if planned else routes.AHEAD


def _paint_marks(
    canvas: Canvas, layout: ChartLayout, place: Place, key: str, ahead: bool, aim: Place
) -> None:
    """An island's key or tick, its name if there is room, and the cursor."""
    spot, (x, y) = layout.course.spot(place), layout.points[place]
    radius = layout.scale.radius + 2 * (place == layout.course.boss)
    down = 1 + layout.large
    canvas.part(x - radius - 1, y - down, 2 * radius + 3, 2 * down + 1).tag(place)
    if place == layout.course.here:
        return
    badge = (key, "pip bold on focus") if key else ("✓" * spot.visited, "gold bold")
    if layout.large:
        sign, role = emblem_of(spot.kind, spot.name)
        style = "title" if key else "ink" if ahead else "faint"
        label: Words = [
            badge if badge[0] else (sign, role if ahead else "faint"),
            " ",
            (spot.name, "title on select" if place == aim else style),
        ]
        canvas.part(x - 5, y + 2, 11, 1).text(0, 0, label, align="centre", cut=True)
    else:
        canvas.put(x - radius, y, *badge)
    if place == aim:
        canvas.put(x - radius - 1, y, "▶", "focus")
        canvas.put(x + radius + 1, y, "◀", "focus")


def _paint_swell(canvas: Canvas, beat: int) -> None:
    """Waves, where they have clear water about them. Each beat moves a third of them."""
    glyphs = canvas.sheet.glyphs
    for y in range(1, canvas.height - 1):
        scatter = Random(y)
        for start in range(0, canvas.width - 4, 18):
            x, phase = start + scatter.randrange(15), 3 * scatter.randrange(4) + y % 3
            if all(row[x : x + 4] == [" "] * 4 for row in glyphs[y - 1 : y + 2]):
                swell = _SWELL[(beat + phase) // 3 % len(_SWELL)]
                canvas.put(x + 1, y, swell, mix("sea", "wave", 0.5))
