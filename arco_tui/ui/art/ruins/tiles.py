"""The squares of a ruin in pixels. It is dark down there, whatever the player's theme."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from arco_tui.content.schemas.ruins import Theme
from arco_tui.content.schemas.sprites import Size
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, hex_of
from arco_tui.ui.art.sprites import mixed

NIGHT = "#0b0a12"
VARIANTS = 12
ROCK, WALL, WATER = " ", "#", "~"
"""Kinds of square, beside the rest of a map's own signs. Rock is wall that touches no ground."""


class Stonework(NamedTuple):
    floor: str
    top: str
    face: str
    flame: str


_STONEWORK: dict[Theme, Stonework] = {
    "sand": Stonework("#54402c", "#d2ac72", "#96683e", "#ffb03a"),
    "moss": Stonework("#2e4430", "#8fae74", "#56684c", "#d8f070"),
    "frost": Stonework("#2c425c", "#bcdcec", "#5884ac", "#8ff4ff"),
    "ember": Stonework("#422a2a", "#a8786a", "#743a32", "#ff7a2a"),
    "crypt": Stonework("#36304c", "#a498bc", "#5e5080", "#8cf0b4"),
    "machine": Stonework("#26404a", "#88aab4", "#406672", "#50f0e0"),
}
# Rows that repeat: `-` is darker, `+` lighter, and `*` a glint of the flame.
_FLOORS: dict[Theme, str] = {
    "sand": "..+++.. ....... +....++ ...-...",
    "moss": ".+...-. ++..... ....+.. .-..++.",
    "frost": "...+... ..+.... .+....+ .....+.",
    "ember": "..-.... ...-*.. .....-. -......",
    "crypt": "++..++. ++..++. ..--... ..--...",
    "machine": "+.+.+.+ ....... .--*-.. .......",
}
_SEA, _FOAM, _LEAF, _WHITE = "#1c5c8c", "#7cc4e4", "#5c9c3c", "#ffffff"
_BRACKET = "#3a2a24"
_WAVES = "++..... ....... ...++.. ....... .+....+"
_TUFTS = ".+..... .+.+... ...+... .....+. +....+."
_RUBBLE = "++..... --...+. .....-. ..++... ..--..."
_GROUND_DARKNESS, _WALL_DARKNESS = (0.55, 0.14, 0.0), (0.36, 0.16, 0.06)


class Tile(NamedTuple):
    theme: Theme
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
    stone, (north, south, west, east) = _STONEWORK[tile.theme], tile.open_sides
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
    stone = _STONEWORK[tile.theme]
    floor, pattern, bright = stone.floor, _FLOORS[tile.theme], mixed(stone.floor, stone.top, 0.09)
    if tile.kind == WATER:
        floor, pattern, bright = _SEA, _WAVES, mixed(_SEA, _FOAM, 0.35)
    elif tile.kind == '"':
        floor, pattern, bright = mixed(floor, _LEAF, 0.15), _TUFTS, mixed(floor, _LEAF, 0.6)
    elif tile.kind == ",":
        pattern, bright = _RUBBLE, mixed(floor, stone.top, 0.28)
    elif tile.kind == "=":
        floor, pattern = mixed(floor, stone.top, 0.15), "."
    rows = pattern.split()
    shades = {"+": bright, "-": mixed(floor, NIGHT, 0.14), "*": mixed(floor, stone.flame, 0.2)}

    def pixel(x: int, y: int) -> str:
        row = rows[(y + tile.variant) % len(rows)]
        colour = shades.get(row[(x + 3 * tile.variant) % len(row)], floor)
        if height == 2:
            return mixed(floor, NIGHT, 0.06 * (tile.variant % 2))
        if y == 0 and not tile.open_sides[0]:
            return mixed(colour, NIGHT, 0.4)
        seam = tile.kind != WATER and (x == width - 1 or y == height - 1)
        return mixed(floor, NIGHT, 0.2) if seam else colour

    return pixel
