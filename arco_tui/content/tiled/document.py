"""A Tiled file as a flat list of layers, whichever way it was saved.

`pytiled-parser` reads each layer's tiles. It is not given the whole map or its objects, as it would
then insist on every tileset, and open whatever files the map names.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from msgspec import Struct
from pytiled_parser.common_types import OrderedPair
from pytiled_parser.layer import Layer, ObjectLayer
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.tmx import layer as tmx_layer

from arco_tui.content.grid import LARGEST
from arco_tui.content.tiled.maps import NotAMap
from arco_tui.content.tiled.objects import LARGEST_TEMPLATE, MOST_OBJECTS, ObjectReader
from arco_tui.content.tiled.packing import unpacked
from arco_tui.content.tiled.parsing import blaming, parse
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import ReadText, read_text
from arco_tui.engine.text import quoted

__all__ = ["LARGEST_TEMPLATE", "MOST_OBJECTS", "Document", "check_size", "read_document"]

LARGEST_FILE = 16_000_000
MOST_TILES = 32 * LARGEST * LARGEST
DEEPEST = 20


class Document(Struct, frozen=True):
    width: int
    height: int
    infinite: bool
    tile_width: int
    tile_height: int
    properties: dict[str, str]
    layers: list[Layer]
    """Tile and object layers. Each one's offset includes those of its groups.

    Each object is a point at its middle.
    """
    doubts: dict[int, str] = {}
    """By an object's id: why its tile is not known, which may have cost it its class or place."""


def read_document(file: Path, read: ReadText = read_text) -> Document:
    root = parse(read(file, LARGEST_FILE))
    with blaming("is not a sound Tiled map: it"):
        if isinstance(root, Element) and root.tag == "map":
            return _TmxReader(file, read).document(root.attrib, root)
        if isinstance(root, dict) and ("layers" in root or root.get("type") == "map"):
            return _JsonReader(file, read).document(root, root)
    raise NotAMap("is not a Tiled map")


def check_size(width: int, height: int) -> None:
    if width > LARGEST or height > LARGEST:
        raise ArcoError(f"is too large: {width} × {height}, and the most is {LARGEST} × {LARGEST}")
    if width < 1 or height < 1:
        raise ArcoError(f"has no cells: it is {width} × {height}")


class _Reader:
    """Walks the groups and keeps the limits. A subclass knows one way of saving."""

    def __init__(self, file: Path, read: ReadText) -> None:
        self.file, self.read = file, read
        self.tiles = 0

    def children(self, node: Any) -> Iterator[tuple[str, Mapping[str, Any], Any]]:
        """Each layer of a map or group: its kind, its fields and itself."""
        raise NotImplementedError

    def properties(self, node: Any) -> dict[str, Any]:
        raise NotImplementedError

    def layer(self, node: Any) -> Layer:
        """Without its objects."""
        raise NotImplementedError

    def objects(self, node: Any) -> Iterable[Any]:
        raise NotImplementedError

    def document(self, fields: Mapping[str, Any], root: Any) -> Document:
        orientation = str(fields.get("orientation", "orthogonal")).strip().lower()
        if orientation != "orthogonal":
            raise ArcoError(f"is {quoted(orientation)}, and only orthogonal maps can be played")
        infinite = str(fields.get("infinite")).lower() in ("1", "true")
        width, height = int(fields["width"]), int(fields["height"])
        if not infinite:
            check_size(width, height)
        tile = int(fields["tilewidth"]), int(fields["tileheight"])
        if min(tile) < 1:
            raise ArcoError("has tiles of no size")
        properties = {key.strip().lower(): str(v) for key, v in self.properties(root).items()}
        reader = ObjectReader(root, self.file, tile, self.read)
        layers = list(self.walk(root, reader, 0, 0, 0))
        return Document(width, height, infinite, *tile, properties, layers, reader.doubts)

    def walk(
        self, group: Any, reader: ObjectReader, x: float, y: float, depth: int
    ) -> Iterator[Layer]:
        if depth > DEEPEST:
            raise ArcoError(f"has groups nested more than {DEEPEST} deep")
        for kind, fields, node in self.children(group):
            offset = x + float(fields.get("offsetx", 0)), y + float(fields.get("offsety", 0))
            if kind == "group":
                yield from self.walk(node, reader, *offset, depth + 1)
            elif kind in ("layer", "tilelayer", "objectgroup"):
                with blaming(f"the layer {quoted(str(fields.get('name', '')))}", always=True):
                    layer = self.layer(node)
                    if isinstance(layer, ObjectLayer):
                        layer.tiled_objects = [reader.read(each) for each in self.objects(node)]
                layer.offset = OrderedPair(*offset)
                yield layer

    def count_tiles(self, block: Mapping[str, Any]) -> int:
        """The cells of a layer or chunk, which count towards the limit."""
        width, height = int(block["width"]), int(block["height"])
        check_size(width, height)
        self.tiles += width * height
        if self.tiles > MOST_TILES:
            raise ArcoError(f"takes the map past {MOST_TILES:,} tiles")
        return width * height


class _TmxReader(_Reader):
    def children(self, node: Element) -> Iterator[tuple[str, Mapping[str, Any], Any]]:
        return ((child.tag, child.attrib, child) for child in node)

    def properties(self, node: Element) -> dict[str, Any]:
        found = node.iterfind("properties/property")
        return {each.attrib["name"]: each.get("value", each.text or "") for each in found}

    def objects(self, node: Element) -> Iterable[Element]:
        return node.iterfind("object")

    def layer(self, node: Element) -> Layer:
        properties = self.properties(node)
        bare = Element(node.tag, name=node.get("name", ""))
        if node.tag == "layer":
            bare.attrib |= {key: node.attrib[key] for key in ("width", "height")}
            found = [self._plain_data(node, data) for data in node.findall("data")]
            # An infinite map's empty layer has data with no chunks, which the parser trips on.
            bare[:] = [data for data in found if len(data) or data.text]
        layer = tmx_layer.parse(bare, "utf-8")
        layer.properties = properties
        return layer

    def _plain_data(self, layer: Element, data: Element) -> Element:
        encoding, compression = data.get("encoding", "csv"), data.attrib.pop("compression", "")
        if encoding not in ("csv", "base64"):
            raise ArcoError(f"has the unknown encoding {quoted(encoding)}")
        chunks = data.findall("chunk")
        for block in chunks or [data]:
            # The oldest form has an element for each tile.
            listed = ",".join(tile.get("gid", "0") for tile in block.iterfind("tile"))
            block.text = listed or (block.text or "").strip().rstrip(",")
            if block.text or chunks:
                tiles = self.count_tiles(block.attrib if chunks else layer.attrib)
                if encoding == "base64":
                    block.text = unpacked(block.text, compression, tiles)
        return data


class _JsonReader(_Reader):
    def children(self, node: Any) -> Iterator[tuple[str, Mapping[str, Any], Any]]:
        return ((child["type"], child, child) for child in node["layers"])

    def properties(self, node: Any) -> dict[str, Any]:
        found = node.get("properties") or {}
        return found if isinstance(found, dict) else {p["name"]: p["value"] for p in found}

    def objects(self, node: Any) -> Iterable[Any]:
        yield from node.get("objects", ())

    def layer(self, node: Any) -> Layer:
        bare: Any = {"type": node["type"], "name": str(node.get("name") or ""), "draworder": ""}
        bare |= {"opacity": 1, "visible": True}
        if node["type"] == "objectgroup":
            bare["objects"] = []
        else:
            blocks = node.get("chunks", [node])
            for block in blocks:
                tiles = self.count_tiles(block)
                if node.get("encoding") == "base64":
                    block["data"] = unpacked(block["data"], node.get("compression") or "", tiles)
                elif not all(type(tile) is int for tile in block["data"]):
                    raise ArcoError("has data that is neither a list of whole numbers nor base64")
            if node.get("encoding") == "base64":
                bare |= {"encoding": "base64", "compression": ""}
            wanted = {"chunks"} if "chunks" in node else {"width", "height", "data"}
            bare |= {key: node[key] for key in wanted}
        layer = json_layer.parse(bare, "utf-8")
        layer.properties = self.properties(node)
        return layer
