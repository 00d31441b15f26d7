"""The catalog's drawings: scenery in pixels, and in line art for where those cannot show."""

from collections.abc import Mapping

from arco_tui.content.loader import builtin
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Art
from arco_tui.content.schemas.sprites import Drawing
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import palette
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.sprites import Pixels


def drawing_of(catalog: Lore, drawing: str) -> Drawing:
    return _with_drawings(catalog).get(Drawing, drawing)


def pixels_of(catalog: Lore, drawing: str, frame: str, dye: Mapping[str, str] = {}) -> Pixels:
    """For `paint_sprite`. A pixel may be a role. `dye` gives some letters other colours."""
    colours = _with_drawings(catalog).derived(_colours)[drawing]
    return sprites.coloured(drawing_of(catalog, drawing).frames[frame], {**colours, **dye})


def line_art_of(catalog: Lore, drawing: str, frame: str) -> Art:
    """Its rows, all of one length."""
    rows = drawing_of(catalog, drawing).line_art[frame]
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


def _with_drawings(catalog: Lore) -> Lore:
    """A catalog that a program has put together by hand may have none."""
    return catalog if catalog.all(Drawing) else builtin()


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
