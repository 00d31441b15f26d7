"""Drawing a skeleton: in pixels of half a cell, or as a stick figure where those would not show."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.duel import Avatar
from arco_tui.ui.art.avatar import MIRROR
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.drawings import line_art_of
from arco_tui.ui.art.duel import poses as at
from arco_tui.ui.art.duel.poses import TALL, Point, Skeleton, blended
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.sprites import Pixels

Stroke = tuple[Point, Point, float, str]
"""From, to, how thick to each side, and its colour."""


# A light theme's roles are dark enough to read as text, which would make these muddy.
_SKIN, _DARK_SKIN, _EYE, _BLOND, _STRAW = "#f0a878", "#b87c58", "#221c18", "#f2c230", "#dca838"


class Costume(NamedTuple):
    title: str
    colour: str
    sign: str
    """The hat of the stick figure."""
    hat: tuple[Stroke, ...]
    """Measured from the middle of the head. A stroke with no colour takes the costume's."""


COSTUMES: dict[Avatar, Costume] = {
    "warrior": Costume(
        "Warrior", "hp", "~", ((-1 + 1j, 1 + 1j, 0.55, ""), (-1 + 1j, -3.5 + 0j, 0.5, ""))
    ),
    "fire": Costume(
        "Fire mage",
        "burn",
        "w",
        (
            (1 + 1.2j, -2 + 2.2j, 0.7, _BLOND),
            (-1 + 0.5j, -3 + 1j, 0.6, _BLOND),
            (1.5j, 2.8j, 0.5, ""),
        ),
    ),
    "protector": Costume(
        "Protector",
        "guard",
        "=",
        (
            (-1 - 0.7j, -1 + 1j, 0.7, "dim"),
            (-1 + 1.2j, 1 + 1.2j, 0.6, "dim"),
            (1 + 2j, -2 + 2j, 0.5, ""),
        ),
    ),
    "healer": Costume(
        "Healer", "good", "_", ((-3 + 1j, 3 + 1j, 0.5, _STRAW), (-1 + 1.8j, 1 + 1.8j, 0.55, _STRAW))
    ),
    "ice": Costume(
        "Ice mage", "freeze", "^", ((-2 + 1j, 2 + 1j, 0.5, ""), (1.6j, -1 + 2.8j, 0.7, ""))
    ),
    "assassin": Costume(
        "Assassin",
        "magic",
        "n",
        ((-1 + 1j, 1 + 1j, 0.6, ""), (-1 + 1j, -1 - 1j, 0.7, ""), (1 - 1j, -4.5 - 1j, 0.55, "")),
    ),
}

_SPINE = 4
"""The column that a stick figure stands on."""


class Figure(NamedTuple):
    avatar: Avatar
    pose: str = "stance"
    facing: int = 1
    """1 is right and -1 left."""
    colour: str = ""
    """In place of the costume's."""
    leaving: str = "stance"
    share: float = 1
    """How far it has come from the pose that it is leaving."""
    shadow: bool = False
    """All in its `colour`, for one who is yet to be known."""

    @property
    def skeleton(self) -> Skeleton:
        return blended(self.leaving, self.pose, self.share)


def scale_of(canvas: Canvas) -> float:
    """Columns to a skeleton's unit, for a figure that fills this canvas's height."""
    return 2 * canvas.height / TALL if canvas.solid else 0.8


def paint_figure(canvas: Canvas, x: int, figure: Figure, catalog: Lore) -> None:
    """Standing at column x on the canvas's bottom edge."""
    if canvas.solid:
        stepped = figure._replace(share=round(figure.share * 4) / 4)  # so that drawings are reused
        left, pixels = _pixels(stepped, scale_of(canvas))
        paint_sprite(canvas, x + left, canvas.height, pixels)
        return
    costume = COSTUMES[figure.avatar]
    pose = figure.pose if figure.share >= 0.5 else figure.leaving
    hat = "?" if figure.shadow else costume.sign
    rows = [row.replace("#", hat) for row in line_art_of(catalog, "duel_fighter", pose)]
    left = _SPINE
    if figure.facing < 0:
        left, rows = len(rows[0]) - 1 - _SPINE, [row[::-1].translate(MIRROR) for row in rows]
    canvas.art(x - left, canvas.height - len(rows), rows, figure.colour or costume.colour)


def _strokes(figure: Figure, fine: bool) -> Iterator[Stroke]:
    """From the back to the front."""
    joint, costume = figure.skeleton, COSTUMES[figure.avatar]
    colour = figure.colour or costume.colour
    shade = mix(colour, "base", 0.35)
    yield joint[at.NECK], joint[at.FAR_ELBOW], 0.65, shade
    yield joint[at.FAR_ELBOW], joint[at.FAR_HAND], 0.6, _DARK_SKIN
    yield joint[at.HIP], joint[at.FAR_KNEE], 0.85, shade
    yield joint[at.FAR_KNEE], joint[at.FAR_FOOT], 0.7, shade
    yield joint[at.FAR_FOOT], joint[at.FAR_FOOT] + 0.7, 0.55, _DARK_SKIN
    yield joint[at.NECK] * 0.85 + joint[at.HIP] * 0.15, joint[at.HIP], 1.3, colour
    yield joint[at.HIP], joint[at.KNEE], 0.85, colour
    yield joint[at.KNEE], joint[at.FOOT], 0.7, colour
    yield joint[at.FOOT], joint[at.FOOT] + 0.7, 0.55, _SKIN
    yield joint[at.HIP] - 1 + 0.4j, joint[at.HIP] + 1 + 0.4j, 0.45, "title"
    yield joint[at.HEAD], joint[at.HEAD], 1.55, _SKIN
    for start, end, radius, role in costume.hat:
        yield joint[at.HEAD] + start, joint[at.HEAD] + end, radius, role or colour
    if fine:
        yield joint[at.HEAD] + 0.7, joint[at.HEAD] + 0.7 - 0.1j, 0.3, _EYE
    yield joint[at.NECK] - 0.5j, joint[at.ELBOW], 0.65, mix(colour, "title", 0.25)
    yield joint[at.ELBOW], joint[at.HAND], 0.6, _SKIN
    yield joint[at.HAND], joint[at.HAND], 0.85, _SKIN


def _distance(point: Point, start: Point, end: Point) -> float:
    along = ((point - start) / (end - start)).real if end != start else 0
    return abs(point - start - (end - start) * min(1, max(0, along)))


@lru_cache(maxsize=256)
def _pixels(figure: Figure, scale: float) -> tuple[int, Pixels]:
    """With the column of their left edge, counted from the fighter's spot."""
    pixels: dict[tuple[int, int], str] = {}
    for start, end, radius, role in _strokes(figure, fine=scale > 1.6):
        start, end, radius = start * scale, end * scale, radius * scale
        radius = max(radius, 0.5) if start != end else radius  # or a thin limb would have gaps
        (left, right), (low, high) = sorted((start.real, end.real)), sorted((start.imag, end.imag))
        for x in range(floor(left - radius), ceil(right + radius) + 1):
            for y in range(max(0, floor(low - radius)), ceil(high + radius) + 1):
                if _distance(complex(x, y), start, end) <= radius:
                    pixels[x * figure.facing, y] = figure.colour if figure.shadow else role
    columns = range(min(pixels, default=(0, 0))[0], max(pixels, default=(0, 0))[0] + 1)
    rows = range(max((y for _, y in pixels), default=0), -1, -1)
    return columns.start, tuple(tuple(pixels.get((x, y)) for x in columns) for y in rows)
