"""What a tileset says about the objects that show its tiles: their class, size and anchor."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from msgspec import Struct

from arco_tui.content.tiled.parsing import blaming, parse
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import ReadText
from arco_tui.engine.text import quoted

LARGEST_TILESET = 4_000_000
MOST_TILESET_FILES = 32
FLIPS = 0xF000_0000
"""The bits of a tile's number that only turn its picture."""

Pair = tuple[float, float]

_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Tile(Struct, frozen=True):
    size: Pair
    class_: str = ""
    anchor: Pair = _ANCHORS["bottomleft"]
    """Where on the picture an object's x and y lie, as parts of its width and height."""
    offset: Pair = (0, 0)
    doubt: str = ""
    """Why all this is a guess, if it is."""


class _Tileset(Struct, frozen=True):
    tiles: Mapping[int, Tile]
    other: Tile
    """Any tile that it says nothing particular about."""


class Tilesets:
    """Those of one map and its templates. Each is read when an object first needs it."""

    def __init__(self, grid: Pair, read: ReadText) -> None:
        self._grid, self._read_text = grid, read
        self._read: dict[str | tuple[Path, int], _Tileset] = {}
        self._files = 0

    def tile(self, gid: int, listed: Mapping[int, Any], file: Path) -> Tile:
        """A tile by its number in a file, a map or template, that lists these tilesets."""
        gid &= ~FLIPS
        first = max((each for each in listed if each <= gid), default=None)
        if first is None:
            return Tile(self._grid, doubt="the tileset of some tile is not listed")
        entry = listed[first]
        source = str(entry.get("source") or "")
        key = os.path.normpath(file.parent / source) if source else (file, first)
        if key not in self._read:
            name = quoted(source or str(entry.get("name", "")))
            try:
                with blaming(f"the tileset {name}", always=True):
                    node = self._open(file.parent / source) if source else entry
                    self._read[key] = self._tileset(node)
            except ArcoError as error:
                self._read[key] = _Tileset({}, Tile(self._grid, doubt=str(error)))
        return self._read[key].tiles.get(gid - first, self._read[key].other)

    def _open(self, file: Path) -> Any:
        if file.suffix.lower() not in (".tsx", ".tsj", ".json"):
            raise ArcoError("is not a .tsx or .tsj file")
        self._files += 1
        if self._files > MOST_TILESET_FILES:
            raise ArcoError(f"takes the map past {MOST_TILESET_FILES} tileset files")
        root = parse(self._read_text(file, LARGEST_TILESET))
        if (root.tag if isinstance(root, Element) else root.get("type", "tileset")) != "tileset":
            raise ArcoError("is not a tileset")
        return root

    def _tileset(self, node: Any) -> _Tileset:
        fields = _as_json(node) if isinstance(node, Element) else node
        anchor = _ANCHORS.get(fields.get("objectalignment", ""), _ANCHORS["bottomleft"])
        offset = pair(fields.get("tileoffset") or {}, "x", "y")
        usual = filled(pair(fields, "tilewidth", "tileheight"), self._grid)

        def tile(own: Mapping[str, Any]) -> Tile:
            image = filled(pair(own, "imagewidth", "imageheight"), usual)
            return Tile(filled(pair(own, "width", "height"), image), class_of(own), anchor, offset)

        tiles = fields.get("tiles") or {}
        # Before Tiled 1.2, JSON had them in a table by id.
        by_id = tiles if isinstance(tiles, dict) else {each["id"]: each for each in tiles}
        return _Tileset({int(id): tile(own) for id, own in by_id.items()}, tile({}))


def listed_in(root: Any) -> dict[int, Any]:
    """The tilesets of a map or template, by the number of their first tile."""
    if isinstance(root, Element):
        entries = root.findall("tileset")
    else:
        entries = root.get("tilesets") or ([root["tileset"]] if "tileset" in root else [])
    return {int(each.get("firstgid", 1)): each for each in entries}


def class_of(fields: Mapping[str, Any]) -> str:
    """Tiled 1.9 writes `class`, and the versions before and after it `type`."""
    return str(fields.get("class") or fields.get("type") or "")


def pair(fields: Mapping[str, Any], across: str, down: str) -> Pair:
    return float(fields.get(across, 0)), float(fields.get(down, 0))


def filled(size: Pair, otherwise: Pair) -> Pair:
    return size[0] or otherwise[0], size[1] or otherwise[1]


def _as_json(tileset: Element) -> dict[str, Any]:
    def child(node: Element, tag: str) -> dict[str, str]:
        return next((each.attrib for each in node.iterfind(tag)), {})

    tiles = [
        tile.attrib | {f"image{key}": value for key, value in child(tile, "image").items()}
        for tile in tileset.iterfind("tile")
    ]
    return {**tileset.attrib, "tileoffset": child(tileset, "tileoffset"), "tiles": tiles}
