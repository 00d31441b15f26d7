"""Tiled files, made from rows of `#` and `.`."""

import base64
import gzip
import json
import struct
import zlib

from arco_tui.content.tiled.packing import zstd

ROWS = ("#....#.", "..##...", ".......")
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def tiles(rows, gid=1):
    return [gid if mark == "#" else 0 for row in rows for mark in row]


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def csv(gids):
    return ",".join(map(str, gids))


def layer(rows=ROWS, name="walls", data=None, inside=""):
    data = data or f'<data encoding="csv">\n{csv(tiles(rows))}\n</data>'
    return (
        f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}">{inside}{data}</layer>'
    )


def things(*objects, more=""):
    """Each object is its attributes and its cell, counted from 1."""
    points = (
        f'<object id="1" {what} x="{x * 16 - 8}" y="{y * 16 - 8}"><point/></object>'
        for what, x, y in objects
    )
    return f'<objectgroup name="things" {more}>{"".join(points)}</objectgroup>'


def tmx(*layers, rows=ROWS, **fields):
    size = {"width": len(rows[0]), "height": len(rows), "tilewidth": 16, "tileheight": 16}
    written = " ".join(f'{key}="{value}"' for key, value in (size | fields).items())
    tileset = '<tileset firstgid="1" source="missing.tsx"/>'
    body = "\n".join(layers or [layer(rows)])
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {written}>\n{tileset}\n{body}\n</map>'


def tmj(*others, rows=ROWS, **fields):
    size = {"width": len(rows[0]), "height": len(rows)}
    walls = {"type": "tilelayer", "name": "walls", "data": tiles(rows)} | size | fields
    head = {"tilewidth": 16, "tileheight": 16, "infinite": "chunks" in fields}
    return json.dumps(size | head | {"layers": [walls, *others]})
