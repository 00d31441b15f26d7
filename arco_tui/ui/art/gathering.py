"""Those who have come to a room, on the sand, in the taproom or at sea."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.duel.figure import Figure, paint_figure
from arco_tui.ui.art.pixels import Pixels
from arco_tui.ui.art.stands import SHIRTS, Backdrop, Crowd, paint_backdrop, scatter
from arco_tui.ui.art.tavern.room import Rival, paint_room
from arco_tui.ui.art.words import Span, Words, joined, width_of

_SHIP = ("....s....", "...ssr...", "..sssrr..", ".ssssrrr.", "#...#...#", ".#######.")
_PLAIN_SHIP = ("    |>", "  (_|_)", "\\___|___/")
_ABREAST = 4


class Seat(NamedTuple):
    name: Words
    state: Span
    figure: Figure
    taken: bool = True


class Gathering(NamedTuple):
    game: str
    seats: Sequence[Seat]


def paint_gathering(canvas: Canvas, gathering: Gathering, catalog: Lore) -> None:
    game, seats = gathering
    if game == "race":
        _paint_fleet(canvas, seats)
        return
    scene, plates = canvas.rows(None, 1)
    if game == "tavern":
        paint_room(scene, Rival(), catalog)
    else:
        crowd = Crowd(sum(seat.taken for seat in seats), 6)
        act = 3 if game == "ruins" else 1
        paint_backdrop(scene, Backdrop(scene.width, scene.height, 0, act, crowd), 0)
    shares = [None] * len(seats)
    places = zip(
        seats, scene.columns(*shares), plates.fill("on sand").columns(*shares), strict=True
    )
    for n, (seat, ground, plate) in enumerate(places):
        figure = seat.figure._replace(facing=-1 if n else 1)
        paint_figure(ground.part(0, ground.height // 4), ground.width // 2, figure, catalog)
        label = joined([seat.name, [seat.state]])
        fits = width_of(label) <= plate.width
        plate.text(0, 0, label if fits else seat.name, align="centre", cut=True)


def _paint_fleet(canvas: Canvas, seats: Sequence[Seat]) -> None:
    lanes = canvas.rows(*[None] * -(-len(seats) // _ABREAST))
    berths = [
        each.centred(each.width, 5) for lane in lanes for each in lane.columns(*[None] * _ABREAST)
    ]
    canvas.fill("on sea")
    for y in range(canvas.height):
        for x in range(canvas.width):
            if scatter(x, y) % 29 == 0:
                canvas.put(x, y, "~", mix("sea", "wave", 0.6))
    for n, (seat, berth) in enumerate(zip(seats, berths, strict=True)):
        _paint_ship(berth.part(berth.width // 2 - 4, 0, 9, 3), n, seat.taken)
        words = berth.part(0, 3).fill("on sea")
        words.text(0, 0, seat.name, align="centre", cut=True)
        words.text(0, 1, [seat.state], align="centre", cut=True)


def _paint_ship(canvas: Canvas, n: int, taken: bool) -> None:
    colour = SHIRTS[n % len(SHIRTS)] if taken else "faint"
    if not canvas.solid:
        canvas.fill().art(0, 0, _PLAIN_SHIP, colour)
        return
    roles = {"#": "stone", "s": "ink", "r": colour}
    pixels = Pixels(canvas)
    pixels.box(0, 0, pixels.width, pixels.height, "sea")
    pixels.sprite(0, 0, _SHIP, roles if taken else dict.fromkeys(roles, mix("sea", "wave", 0.25)))
    pixels.show()
