"""From a Tiled document's layers to a ruin: walls, scenery, and what its objects place."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct
from pytiled_parser.layer import ObjectLayer, TileLayer
from pytiled_parser.tiled_object import TiledObject

from arco_tui.content.grid import LARGEST, WALL, Cell, grid_of, spot
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.ruins import MOST_CACHES, MOST_MOBS, Lair, Ruin, Theme
from arco_tui.content.tiled import spots
from arco_tui.content.tiled.document import Document, check_size
from arco_tui.content.tiled.maps import Survey, map_id
from arco_tui.content.tiled.tilesets import FLIPS
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain, quoted, unknown

GROUND = "."
SCENERY = {"water": "~", "rubble": ",", "plants": '"', "paving": "="}
"""Tile layers of these names change only how the ground looks."""

_MOST = {"start": 1, "exit": 1, "cache": MOST_CACHES, "mob": MOST_MOBS}
_KIND = re.compile(r"(start|exit|cache|mob|guardian)s?(?![a-z])[\s_:-]*")


class _Placed(Struct):
    kind: str
    at: Cell
    mob: str = ""
    guardian: bool = False


def chart(file: Path, document: Document) -> Survey:
    layers = [layer for layer in document.layers if isinstance(layer, TileLayer)]
    warnings: list[str] = []
    if not any(map(_is_wall, layers)):
        listed = ", ".join(quoted(layer.name) for layer in document.layers[:12]) or "none"
        warnings.append(
            "no tile layer is named 'wall' or 'walls', or has the property collision, "
            f"so all is open ground; its layers are: {listed}"
        )
    marks: dict[Cell, str] = {}
    for layer in sorted(layers, key=_is_wall):
        mark = WALL if _is_wall(layer) else SCENERY.get(layer.name.strip().lower())
        for cell in _painted(layer):
            marks[cell] = mark or marks.get(cell, GROUND)
    placed = list(_placed(document, warnings))

    xs, ys = _extent(document, layers, marks, placed)
    rows = tuple("".join(marks.get((x, y), GROUND) for x in xs) for y in ys)
    for each in placed:
        each.at = each.at[0] - xs.start + 1, each.at[1] - ys.start + 1
    faults = list(_faults(rows, placed))
    ruin = None if faults else _ruin(file, document, rows, placed, warnings)
    if ruin:
        faults += ruin.faults(Lore())
    walls = tuple(re.sub(f"[^{WALL}]", GROUND, row) for row in rows)
    return Survey(file, walls, tuple(warnings), tuple(faults), ruin)


def _is_wall(layer: TileLayer) -> bool:
    properties = {k.strip().lower(): str(v).lower() for k, v in (layer.properties or {}).items()}
    return layer.name.strip().lower() in ("wall", "walls") or properties.get("collision") == "true"


def _blocks(layer: TileLayer) -> Iterator[tuple[Cell, Cell, list[list[int]]]]:
    """The corner, size and tiles of a layer's data, or of each of its chunks."""
    if layer.data is not None and layer.size:
        yield (0, 0), (int(layer.size.width), int(layer.size.height)), layer.data
    for chunk in layer.chunks or ():
        x, y = chunk.coordinates
        if type(x) is not int or type(y) is not int:
            raise ArcoError(f"the layer {quoted(layer.name)} has a chunk at no cell")
        yield (x, y), (int(chunk.size.width), int(chunk.size.height)), chunk.data


def _painted(layer: TileLayer) -> Iterator[Cell]:
    for (left, top), (width, height), rows in _blocks(layer):
        if (count := sum(map(len, rows))) != width * height:
            name = quoted(layer.name)
            raise ArcoError(f"the layer {name} has {count} tiles for {width} × {height} cells")
        for y, row in enumerate(rows, top):
            yield from ((x, y) for x, tile in enumerate(row, left) if tile & ~FLIPS)


def _placed(document: Document, warnings: list[str]) -> Iterator[_Placed]:
    """An object says what it is by its class, or else by its name or its layer's."""
    ignored, doubts = [], []
    for layer in document.layers:
        for each in layer.tiled_objects if isinstance(layer, ObjectLayer) else ():
            class_, name = (str(text or "").strip().lower() for text in (each.class_, each.name))
            words = (class_, name) if class_ else (name, layer.name.strip().lower())
            if found := _KIND.match(words[0]) or _KIND.match(words[1]):
                kind, guardian = found[1].replace("guardian", "mob"), found[1] == "guardian"
                mob = re.sub(r"[\s-]+", "_", re.sub(rf"^{_KIND.pattern}|(^|\s+)\d+$", "", name))
                mob = "" if mob.isdecimal() else plain(mob[:60])
                yield _Placed(kind, _cell(document, layer.offset, each), mob, guardian)
            elif class_ or name:
                ignored.append(quoted(class_ or name))
            if each.id in document.doubts and (found or not class_):
                doubts.append(document.doubts[each.id])
    for doubt in list(dict.fromkeys(doubts))[:12]:
        warnings.append(
            plain(f"{doubt}; its tile objects may lack their class, or be out of place")
        )
    if ignored:
        listed = ", ".join(list(dict.fromkeys(ignored))[:12])
        warnings.append(f"objects that are no start, exit, cache, mob or guardian: {listed}")


def _cell(document: Document, offset: Any, thing: TiledObject) -> Cell:
    try:
        x, y = offset.x + thing.coordinates.x, offset.y + thing.coordinates.y
        return math.floor(x / document.tile_width), math.floor(y / document.tile_height)
    except (ArithmeticError, ValueError):
        name = quoted(thing.name or thing.class_ or "")
        raise ArcoError(f"the object {name} has no proper place") from None


def _extent(
    document: Document, layers: list[TileLayer], marks: dict[Cell, str], placed: list[_Placed]
) -> tuple[range, range]:
    """A finite map's own size; of an infinite one, the box around all that is on it."""
    if not document.infinite:
        return range(document.width), range(document.height)
    cells = [*marks, *(each.at for each in placed)]
    if not marks:
        cells += [(0, 0), (min(document.width, LARGEST) - 1, min(document.height, LARGEST) - 1)]
    xs, ys = _box(cells)
    if len(xs) * len(ys) == sum(mark == WALL for mark in marks.values()):
        # A lone block of wall stands on the rest of its chunks.
        for (x, y), (width, height), _ in (each for layer in layers for each in _blocks(layer)):
            cells += [(x, y), (x + width - 1, y + height - 1)]
        xs, ys = _box(cells)
    return xs, ys


def _box(cells: list[Cell]) -> tuple[range, range]:
    xs, ys = zip(*cells, strict=True)
    check_size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


def _faults(rows: tuple[str, ...], placed: list[_Placed]) -> Iterator[str]:
    grid = grid_of(rows)
    if not any(len(grid.reach(cell, 1)) > 1 for cell in grid.ground()):
        yield "has no way from a start to an exit: no two cells of ground are joined"
    for kind, most in _MOST.items():
        if (count := sum(each.kind == kind for each in placed)) > most:
            yield f"has {count} {kind}s, and the most is {most}"
    for each in placed:
        if not grid.is_ground(each.at):
            where = "inside a wall" if grid.holds(each.at) else "off the map"
            yield f"the {each.kind} at {spot(each.at)} is {where}"


def _ruin(
    file: Path,
    document: Document,
    rows: tuple[str, ...],
    placed: list[_Placed],
    warnings: list[str],
) -> Ruin:
    grid = grid_of(rows)
    at = {kind: [each.at for each in placed if each.kind == kind] for kind in _MOST}
    start, exit = spots.doors(grid, at["start"], at["exit"], [*at["cache"], *at["mob"]])
    caches = at["cache"] or spots.caches(grid, start, exit)
    lairs = [Lair(each.at, each.mob, each.guardian) for each in placed if each.kind == "mob"]

    def told(key: str, longest: int) -> str:
        return plain(" ".join(document.properties.get(key, "").split()))[:longest]

    theme: Any = told("theme", 40).lower() or "sand"
    if theme not in get_args(Theme):
        warnings.append(unknown("theme", theme, get_args(Theme)))
        theme = "sand"
    return Ruin(
        id=map_id(file),
        name=told("name", 60) or plain(" ".join(file.stem.replace("_", " ").split()).title())[:60],
        text=told("text", 300),
        rows=rows,
        start=start,
        exit=exit,
        caches=tuple(caches),
        lairs=tuple(lairs or spots.lairs(grid, start, exit, caches)),
        peopled=bool(lairs),
        theme=theme,
    )
