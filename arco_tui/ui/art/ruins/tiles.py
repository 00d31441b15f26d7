"""The squares of a ruin in pixels. It is dark down there, whatever the player's theme."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, cycle, islice
from statistics import mode
from typing import NamedTuple, get_args

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.ruins import Theme
from arco_tui.content.schemas.sprites import Size
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, hex_of
from arco_tui.ui.art.drawings import pixels_of
from arco_tui.ui.art.sprites import Pixels, in_look, mixed

NIGHT = "#0b0a12"
ROCK, WALL, WATER = " ", "#", "~"
"""Kinds of square, beside the rest of a map's own signs. Rock is wall that touches no ground."""

_FRAMES = {".": "floor", '"': "tufts", ",": "rubble", "=": "paving"}
_WHITE, _BRACKET = "#ffffff", "#3a2a24"
_GROUND_DARKNESS, _WALL_DARKNESS = (0.55, 0.14, 0.0), (0.36, 0.16, 0.06)


@dataclass(frozen=True, eq=False)
class Stonework:
    """A theme of map, as the catalog draws it."""

    top: str
    face: str
    flame: str
    grounds: dict[str, Pixels]


class Tile(NamedTuple):
    stone: Stonework
    kind: str
    variant: int
    light: int
    """0 out of sight, 1 in sight, and 2 near by too."""
    open_sides: tuple[bool, ...]
    """Whether there is ground to the north, south, west and east."""
    wash: str = ""
    """A role that the ground is tinted with."""


def glow(role: str) -> str:
    """A role's colour as it shows on the dark."""
    return hex_of(Look(), role)


def stoneworks(catalog: Lore) -> dict[Theme, Stonework]:
    def frame(drawing: str, name: str) -> Pixels:
        return in_look(pixels_of(catalog, f"ruins_{drawing}", name), Look())

    def stonework(theme: Theme) -> Stonework:
        top, face, flame = islice(cycle(filter(None, chain(*frame(theme, "wall")))), 3)
        grounds = {kind: frame(theme, name) for kind, name in _FRAMES.items()}
        return Stonework(top, face, flame, grounds | {WATER: frame("water", "waves")})

    return {theme: stonework(theme) for theme in get_args(Theme)}


def paint_tile(window: Canvas, x: int, y: int, size: Size, tile: Tile) -> None:
    """Straight onto the sheet, as a board has thousands of runs of colour. It must fit."""
    sheet, left = window.sheet, window.left + x
    columns = slice(left, left + size.width)
    for row, (glyphs, inks, papers) in enumerate(_cells(tile, size), window.top + y):
        sheet.glyphs[row][columns], sheet.inks[row][columns] = glyphs, inks
        sheet.papers[row][columns] = papers


@lru_cache(maxsize=2048)
def _cells(tile: Tile, size: Size) -> list[tuple[list[str], list[str], list[str]]]:
    standing = tile.kind in (WALL, ROCK)
    pixel = (_wall if standing else _ground)(tile, size.width, 2 * size.height)
    darkness = (_WALL_DARKNESS if standing else _GROUND_DARKNESS)[tile.light]
    rows = [
        [_lit(pixel(x, y), darkness, tile.wash) for x in range(size.width)]
        for y in range(2 * size.height)
    ]
    return [
        ([" " if a == b else "▀" for a, b in zip(upper, lower, strict=True)], upper, lower)
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def _lit(colour: str, darkness: float, wash: str) -> str:
    colour = mixed(colour, NIGHT, darkness)
    return mixed(colour, glow(wash), 0.13) if wash else colour


def _wall(tile: Tile, width: int, height: int) -> Callable[[int, int], str]:
    """Seen from the south: a top with a bright rim, and bricks where there is ground before it."""
    stone, (north, south, west, east) = tile.stone, tile.open_sides
    brink = max(1, height // 3) if south else height
    torch = south and tile.variant % 6 == 0 and height > 2

    def pixel(x: int, y: int) -> str:
        if tile.kind == ROCK:
            return mixed(stone.face, NIGHT, 0.85 if (x + 3 * y + tile.variant) % 11 else 0.75)
        if y < brink:
            rim = (north and y == 0) or (south and y == brink - 1)
            rim = rim or (west and x == 0) or (east and x == width - 1)
            worn = (2 * x + 3 * y + tile.variant) % 7 == 0
            return stone.top if rim or height == 2 else mixed(stone.top, stone.face, 0.5 + worn / 5)
        course, off_centre = y - brink, abs(x - width // 2)
        if torch and not off_centre and course in (0, 1, 2):
            return (mixed(stone.flame, _WHITE, 0.6), stone.flame, _BRACKET)[course]
        joint = (x + 2 * course + tile.variant) % 4 == 0
        brick = mixed(stone.face, NIGHT, 0.07 * course + 0.16 * joint)
        return mixed(brick, stone.flame, 0.3 / max(1, off_centre)) if torch else brick

    return pixel


def _ground(tile: Tile, width: int, height: int) -> Callable[[int, int], str]:
    """A slab with a seam on two sides, so that squares can be counted, under a wall's shadow."""
    rows = tile.stone.grounds.get(tile.kind, tile.stone.grounds["."])
    floor = mode(filter(None, chain(*rows)))

    def pixel(x: int, y: int) -> str:
        row = rows[(y + tile.variant) % len(rows)]
        colour = row[(x + 3 * tile.variant) % len(row)] or floor
        if height == 2:
            return mixed(floor, NIGHT, 0.06 * (tile.variant % 2))
        if y == 0 and not tile.open_sides[0]:
            return mixed(colour, NIGHT, 0.4)
        seam = tile.kind != WATER and (x == width - 1 or y == height - 1)
        return mixed(floor, NIGHT, 0.2) if seam else colour

    return pixel
