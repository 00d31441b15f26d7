"""What lies on the sea chart: the water, the islands, the boss's keep and the ship."""

from arco_tui.content.lore import Lore
from arco_tui.run.view import SpotView
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart.emblems import emblem_of
from arco_tui.ui.art.chart.layout import Point
from arco_tui.ui.art.colours import Look, hex_of, mix
from arco_tui.ui.art.drawings import drawing_of, line_art_of, pixels_of
from arco_tui.ui.art.portraits import paint_sprite


def paint_sea(canvas: Canvas) -> None:
    for y in range(canvas.height):
        depth = mix("sea", "wave", 0.16 * (1 - y / canvas.height))
        canvas.put(0, y, " " * canvas.width, f"on {depth}")


def paint_island(
    canvas: Canvas, at: Point, spot: SpotView, catalog: Lore, look: Look, large: bool, faded: bool
) -> None:
    (x, y), (sign, role) = at, emblem_of(spot.kind, spot.name)
    islands, frame = drawing_of(catalog, "island"), spot.kind.replace("?", "uncharted")
    if spot.kind == "boss":
        _paint_centred(canvas, at, "keep", "hp bold", catalog, look, large)
    elif not look.solid:
        drawn, plain = large and frame in islands.line_art, f" {sign} " if faded else f"({sign})"
        art = line_art_of(catalog, "island", frame) if drawn else (plain,)
        canvas.art(x - len(art[0]) // 2, y, art, "faint" if faded else f"{role} bold")
    elif large:
        pixels = pixels_of(catalog, "island", frame if frame in islands.frames else "uncharted")
        _paint_afloat(canvas, x, y + 2, pixels, look, faded)
    else:
        land = mix("sea", "land", 0.2) if faded else mix("land", role, 0.75)
        canvas.put(x - 1, y - 1, "▗▄▖", land)
        canvas.put(x - 1, y, f" {sign} ", f"{'dim' if faded else 'pip bold'} on {land}")
        canvas.put(x - 1, y + 1, "▝▀▘", land)


def paint_ship(canvas: Canvas, at: Point, catalog: Lore, look: Look, large: bool) -> None:
    _paint_centred(canvas, at, "ship", "accent bold", catalog, look, large)


def _paint_centred(
    canvas: Canvas, at: Point, drawing: str, style: str, catalog: Lore, look: Look, large: bool
) -> None:
    (x, y), frame = at, "large" if large else "small"
    if look.solid:  # never so high that a small ship loses its flag
        _paint_afloat(canvas, x, max(3, y + 1 + large), pixels_of(catalog, drawing, frame), look)
    else:
        art = line_art_of(catalog, drawing, frame)
        canvas.art(x - len(art[0]) // 2, y - len(art) // 2, art, style)


def _paint_afloat(
    canvas: Canvas, x: int, floor: int, pixels: sprites.Pixels, look: Look, faded: bool = False
) -> None:
    sea = hex_of(look, "sea")
    pixels = sprites.against(sprites.in_look(pixels, look), sea)
    pixels = sprites.tinted(sprites.fallen(pixels), sea, 0.6) if faded else pixels
    paint_sprite(canvas, x - len(pixels[0]) // 2, floor, pixels)
