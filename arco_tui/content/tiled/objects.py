"""An object as Tiled shows it, with all that its template and its tile give it."""

import math
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from msgspec import Struct
from pytiled_parser.common_types import OrderedPair
from pytiled_parser.tiled_object import Point

from arco_tui.content.tiled.parsing import blaming, parse
from arco_tui.content.tiled.tilesets import Pair, Tile, Tilesets, class_of, filled, listed_in, pair
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import ReadText
from arco_tui.engine.text import quoted

LARGEST_TEMPLATE = 100_000
MOST_OBJECTS = 2000

_BOXES = ("ellipse", "capsule", "text")


class _Object(Struct, frozen=True):
    name: str = ""
    class_: str = ""
    size: Pair = (0, 0)
    rotation: float = 0
    tile: Tile | None = None
    centre: Pair | None = None
    """Of a point, polygon or polyline, which have no size."""

    def middle(self) -> Pair:
        """How far it lies from the object's x and y, about which the object turns."""
        if tile := self.tile:
            # The offset is stretched with the picture.
            sides = zip(
                filled(self.size, tile.size), tile.anchor, tile.offset, tile.size, strict=True
            )
            x, y = (side * (0.5 - anchor + offset / own) for side, anchor, offset, own in sides)
        else:
            x, y = self.centre or (self.size[0] / 2, self.size[1] / 2)
        turn = math.radians(self.rotation)
        return x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)


class ObjectReader:
    """Makes each of a map's objects a point at its middle, numbered from 1."""

    def __init__(self, root: Any, file: Path, grid: Pair, read: ReadText) -> None:
        self.doubts: dict[int, str] = {}
        """By an object's number: why its tile is not known."""
        self._root, self._file, self._read_text = root, file, read
        self._tilesets = Tilesets(grid, read)
        self._templates = {"": _Object()}
        self._count = 0

    def read(self, node: Any) -> Point:
        self._count += 1
        if self._count > MOST_OBJECTS:
            raise ArcoError(f"takes the map past {MOST_OBJECTS:,} objects")
        fields = _fields(node)
        template = self._template(str(fields.get("template", "")))
        listed = self._listed if fields.get("gid") else {}
        whole = self._over(template, fields, listed, self._file)
        if whole.tile and whole.tile.doubt:
            self.doubts[self._count] = whole.tile.doubt
        (x, y), (across, down) = pair(fields, "x", "y"), whole.middle()
        return Point(
            id=self._count,
            name=whole.name,
            class_=whole.class_ or (whole.tile.class_ if whole.tile else ""),
            # Rounded, or a quarter turn would leave a middle on a cell's edge to either side of it.
            coordinates=OrderedPair(round(x + across, 6), round(y + down, 6)),
        )

    @cached_property
    def _listed(self) -> dict[int, Any]:
        return listed_in(self._root)

    def _over(
        self, base: _Object, fields: dict[str, Any], listed: dict[int, Any], file: Path
    ) -> _Object:
        """As in Tiled, an empty name, class or size does not override a template's."""
        size, gid = pair(fields, "width", "height"), int(fields.get("gid") or 0)
        return _Object(
            name=str(fields.get("name") or base.name),
            class_=class_of(fields) or base.class_,
            size=size if all(size) or not any(base.size) else base.size,
            rotation=float(fields.get("rotation", base.rotation)),
            tile=self._tilesets.tile(gid, listed, file) if gid else base.tile,
            centre=_centre(fields, base.centre),
        )

    def _template(self, name: str) -> _Object:
        if name not in self._templates:
            file = self._file.parent / name
            with blaming(f"uses the template {quoted(name)}, which", always=True):
                if file.suffix.lower() not in (".tx", ".tj", ".json"):
                    raise ArcoError("is not a .tx or .tj file")
                root = parse(self._read_text(file, LARGEST_TEMPLATE))
                node = root.findall("object")[0] if isinstance(root, Element) else root["object"]
                listed = listed_in(root)
                self._templates[name] = self._over(_Object(), _fields(node), listed, file)
        return self._templates[name]


def _fields(node: Any) -> dict[str, Any]:
    """An object as JSON has it, whichever way it was saved."""
    if not isinstance(node, Element):
        return dict(node)
    fields: dict[str, Any] = dict(node.attrib)
    for shape in node:
        if shape.tag in ("polygon", "polyline"):
            points = (each.split(",") for each in shape.get("points", "").split())
            fields[shape.tag] = [{"x": x, "y": y} for x, y in points]
        elif shape.tag in ("point", *_BOXES):
            fields[shape.tag] = True
    return fields


def _centre(fields: dict[str, Any], inherited: Pair | None) -> Pair | None:
    if points := fields.get("polygon") or fields.get("polyline"):
        xs, ys = zip(*(pair(each, "x", "y") for each in points), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    if fields.get("point"):
        return 0, 0
    return None if any(map(fields.get, _BOXES)) else inherited
