"""Walls and ground, lit by what can be seen, with reach and range laid over them."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from arco_tui.content.grid import Cell, Grid, within
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.ruins import Ruin
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import line_art_of, pixels_of
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.ruins.camera import Camera
from arco_tui.ui.art.ruins.tiles import ROCK, WALL, WATER, Tile, glow, paint_tile, stoneworks

_NEAR, _VARIANTS = 4, 12
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Terrain(NamedTuple):
    ruin: Ruin
    has_exit: bool
    opened: Collection[int] = ()
    flood: int = 0
    """How much of the ground is under water, in percent."""
    eye: Cell | None = None
    """Where the light comes from. With none, all is lit."""
    reach: frozenset[Cell] = frozenset()
    waking: frozenset[Cell] = frozenset()
    range: int | None = None
    """If given, what the eye sees within it is marked, in `role`."""
    role: str = "bad"


def ink(canvas: Canvas, role: str) -> str:
    """A role as it shows on the board."""
    return glow(role) if canvas.solid else role


def paint_terrain(
    window: Canvas, camera: Camera, terrain: Terrain, taken: Collection[Cell], catalog: Lore
) -> None:
    """Squares that are `taken` are left plain, so that a sprite stands out there."""
    ruin, eye, grid = terrain.ruin, terrain.eye, terrain.ruin.grid
    stone = catalog.derived(stoneworks)[ruin.theme]
    for cell in camera.cells():
        grain, open_sides, buried = _survey(grid, cell)
        kind = ROCK if buried else ruin.rows[cell[1] - 1][cell[0] - 1].replace(ROCK, ".")
        seen = eye is None or grid.faces(eye, cell)
        mark, role = "", ""
        if kind not in (WALL, ROCK):
            kind = WATER if grain < terrain.flood else kind
            mark, role = ("", "") if cell in taken else _overlay(terrain, cell, seen)
        if window.solid:
            light = seen + (seen and cell not in taken and within(eye or cell, cell, _NEAR))
            tile = Tile(stone, kind, grain % _VARIANTS, light * (not buried), open_sides, role)
            paint_tile(window, *camera.place(cell), camera.square, tile)
        elif kind in (WALL, ROCK):
            camera.tile(window, cell).fill("dim" if seen else "faint", "▓")
        elif mark:
            mark = mark.replace("·", "+")
        elif seen:  # without papers to show the light, a dot does
            mark, role = ("~", "guard") if kind == WATER else (".", "faint")
        if mark:
            window.put(*camera.middle(cell), mark, ink(window, role))
    if terrain.has_exit:
        _paint_fixture(camera.tile(window, ruin.exit), catalog, "ruins_exit", "good")
    for number, cell in enumerate(ruin.caches, 1):
        chest = ("ruins_emptied", "dim") if number in terrain.opened else ("ruins_cache", "gold")
        _paint_fixture(camera.tile(window, cell), catalog, *chest)


@lru_cache(maxsize=4096)
def _survey(grid: Grid, cell: Cell) -> tuple[int, tuple[bool, ...], bool]:
    """A number below 100 unlike the neighbours', the sides with ground, and if none is near."""
    x, y = cell
    around = [grid.is_ground((x + i, y + j)) for i, j in (*_SIDES, *_CORNERS, (0, 0))]
    grain = ((x * 73_856_093) ^ (y * 19_349_663)) % 1_000_003 % 100
    return grain, tuple(around[:4]), not any(around)


def _overlay(terrain: Terrain, cell: Cell, seen: bool) -> tuple[str, str]:
    if cell in terrain.waking:
        return "!", "bad"
    if cell in terrain.reach:
        return "·", "focus"
    eye, distance = terrain.eye, terrain.range
    if distance is not None and eye and seen and within(eye, cell, distance):
        return "×" if terrain.role == "bad" else "°", terrain.role
    return "", ""


def _paint_fixture(tile: Canvas, catalog: Lore, drawing: str, role: str) -> None:
    if tile.solid and tile.height > 1:
        pixels = pixels_of(catalog, drawing, "large" if tile.height > 2 else "small")
        paint_sprite(tile, 0, tile.height, pixels)
    else:
        rows = line_art_of(catalog, drawing, "large" if tile.height > 1 else "small")
        place = tile.centred(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            place.put(0, y, row, f"{ink(tile, role)} bold")
