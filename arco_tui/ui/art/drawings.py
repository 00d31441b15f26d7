"""The catalog's drawings: scenery in pixels, and in line art for where those cannot show."""

from collections.abc import Mapping
from functools import lru_cache

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Art
from arco_tui.content.schemas.sprites import Drawing
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import palette
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.sprites import Pixels


def pixels_of(catalog: Lore, drawing: str, frame: str, dye: Mapping[str, str] = {}) -> Pixels:
    """For `paint_sprite`. A pixel may be a role. `dye` gives some letters other colours."""
    colours = catalog.derived(_colours)[drawing]
    return sprites.coloured(catalog.get(Drawing, drawing).frames[frame], {**colours, **dye})


def line_art_of(catalog: Lore, drawing: str, frame: str) -> Art:
    """Its rows, all of one length."""
    rows = catalog.get(Drawing, drawing).line_art[frame]
    width = max(map(len, rows))
    return tuple(row.ljust(width) for row in rows)


def paint_drawing(
    canvas: Canvas, catalog: Lore, drawing: str, frame: str, style: str = "ink", grow: bool = False
) -> None:
    """It stands in the middle of the last row. With `grow`, it is doubled if that fits."""
    if canvas.solid:
        pixels = pixels_of(catalog, drawing, frame)
        if grow and 2 * len(pixels[0]) <= canvas.width and len(pixels) <= canvas.height:
            pixels = sprites.enlarged(pixels, 2)
        paint_sprite(canvas, (canvas.width - len(pixels[0])) // 2, canvas.height, pixels)
    else:
        art = line_art_of(catalog, drawing, frame)
        canvas.art((canvas.width - len(art[0])) // 2, canvas.height - len(art), art, style)


def _colours(catalog: Lore) -> dict[str, dict[str, str]]:
    """A role that no theme has, as a mod for a later release may name, is shown as ink."""
    roles = palette("dark", 1)

    def shown(colour: str) -> str:
        known = colour.startswith("#") or all(role in roles for role in colour.split("/")[:2])
        return colour if known else "ink"

    return {
        id: {letter: shown(colour) for letter, colour in drawing.all_colours(catalog).items()}
        for id, drawing in catalog.all(Drawing).items()
    }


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
