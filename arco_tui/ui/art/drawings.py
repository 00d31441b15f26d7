"""Scenery in pixels. A drawing is rows parted by white space, with a letter for each colour."""

from functools import lru_cache

from arco_tui.ui.art.sprites import Pixels

_COLOURS = {
    "k": "#2a1f24",
    "w": "#f4ecd8",
    "s": "#aab2c0",
    "d": "#6c7080",
    "t": "#e2c48a",
    "n": "#b8935a",
    "b": "#7d4f2c",
    "g": "#62b356",
    "y": "#ffd24a",
    "o": "#ff8a3d",
    "r": "#d8453f",
    "p": "#b58cff",
    "c": "#7fd0ee",
    "u": "#3f7fc4",
    "v": "#7550c0",
    "e": "#357a44",
    "m": "#92283a",
}


@lru_cache(maxsize=64)
def coloured(drawing: str, scale: int = 1) -> Pixels:
    rows = [
        tuple(_COLOURS.get(mark) for mark in row for _ in range(scale)) for row in drawing.split()
    ]
    return tuple(row for row in rows for _ in range(scale))
