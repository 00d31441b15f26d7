"""The picture over the main menu: the name, and an arena on its island at sunset."""

from random import Random

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.pixels import Pixels, in_halves
from arco_tui.ui.art.scenery import SAILCLOTH, SUN

# The A is an arch, and the O a die.
_NAME = (
    "...######...  ##########..  ...########.  .##########.",
    ".##########.  ###########.  .###########  ############",
    ".####..####.  .###....####  .####....###  ##oo####oo##",
    "####....####  .###.....###  ####......##  ##oo####oo##",
    "###......###  .###....####  ###.........  ############",
    "###......###  .##########.  ###.........  #####oo#####",
    "############  .########...  ###.........  #####oo#####",
    "############  .###..####..  ###.........  ############",
    "###......###  .###...####.  ####......##  ##oo####oo##",
    "###......###  .###....###.  .####....###  ##oo####oo##",
    "###......###  .###....####  .###########  ############",
    "####....####  #####...####  ...########.  .##########.",
)
_SHIP = (
    "......#ff......",
    "...sssssss.....",
    "..sssrsrsss....",
    "..sssrsrsss....",
    "...ssrsrss.....",
    "#.....#......##",
    "##....#.....##.",
    ".############..",
    "..##########...",
)
_GLINTS = ("#e0c35a", "#b9b668", "#92aa7b", "#6b9d8e")
_PLAIN_SHIP = ("    |>", "  __|__", " (_____)", "\\___|___/")
_PLAIN_ARENA = (" |>_________", " |n n n n n \\___", " |n n n n n n n |", "_|A_A_A_A_A_A_A_|_")


def paint_title(canvas: Canvas, motto: str) -> None:
    if canvas.solid and canvas.height > 5:
        _paint_sunset(canvas)
    else:
        _paint_plainly(canvas)
    canvas.text(0, canvas.height - 1, motto, "ink italic", align="centre", cut=True)


def _paint_sunset(canvas: Canvas) -> None:
    pixels, scatter = Pixels(canvas), Random(7)
    scale = 2 if pixels.width >= 124 and pixels.height >= 52 else 1
    horizon = pixels.height - max(5, pixels.height // 6)
    for y in range(horizon):
        pixels.box(0, y, pixels.width, 1, mix("sky", "burn", 0.7 * (y / horizon) ** 3))
    sun = pixels.width * 2 // 5
    pixels.disc(sun, horizon + scale, 8 * scale, "#f8a944")
    pixels.disc(sun, horizon + scale, 7 * scale, SUN)
    for y in range(horizon, pixels.height):
        depth = (y - horizon) / (pixels.height - horizon)
        pixels.box(0, y, pixels.width, 1, mix("sea", "wave", 0.35 * (1 - depth)))
        if y < pixels.height - 2:
            for _ in range(pixels.width // 24):
                ripple = mix("sea", "wave", 0.6 - depth / 3)
                pixels.box(scatter.randrange(pixels.width), y, scatter.randint(2, 6), 1, ripple)
            glint = round(scale * scatter.randint(8, 13) * (1 - depth))
            x = sun - glint // 2 + scatter.randint(-2, 2)
            pixels.box(x, y, glint, 1, _GLINTS[int(depth * len(_GLINTS))])
    _draw_arena(pixels, pixels.width * 3 // 5, horizon, scale)
    colours = {"#": "#3a2c24", "s": SAILCLOTH, "r": "hp", "f": "hp"}
    pixels.sprite(pixels.width // 10, horizon + 2 * scale - len(_SHIP), _SHIP, colours)
    top = max(1, (horizon - (len(_NAME) + 9) * scale) // 2)
    _draw_name(pixels, (pixels.width - len(_NAME[0]) * scale) // 2, top, scale)
    pixels.show()
    for _ in range(canvas.width // 3):
        x, y = scatter.randrange(canvas.width), scatter.randrange(horizon // 4)
        if pixels.rows[2 * y][x] == pixels.rows[2 * y + 1][x] == pixels.rows[2 * y][0]:
            canvas.put(x, y, scatter.choice("··∙✦"), scatter.choice(("faint", "dim")))


def _draw_name(pixels: Pixels, x: int, y: int, scale: int) -> None:
    pixels.sprite(x + 1, y + 1, _NAME, {"#": "base"}, scale)
    die = len(_NAME[0]) - len(_NAME)
    for down, row in enumerate(_NAME):
        at, shade = y + down * scale, down / len(_NAME)
        pixels.sprite(x, at, [row[:die]], {"#": mix("gold", "burn", shade)}, scale)
        colours = {"#": mix("die", "crowd", shade / 2), "o": "hp"}
        pixels.sprite(x + die * scale, at, [row[die:]], colours, scale)


def _draw_arena(pixels: Pixels, x: int, ground: int, scale: int) -> None:
    """Tiers of lit arches, the upper ones broken away."""
    stone, bays, storey = mix("base", "stone", 0.3), 4 + 4 * scale, 3 + scale
    bay = 2 + scale
    pixels.box(x - 3, ground, bays * bay + 7, 1, stone)
    pixels.box(x - 1, ground - 1, bays * bay + 3, 1, stone)
    for tier in range(scale + 1):
        top, standing = ground - 1 - (tier + 1) * storey, bays - tier * (tier + 3) // 2
        left = x + (bays - standing) * bay
        pixels.box(left, top, standing * bay + 1, storey, stone)
        pixels.box(left - 1, top + storey // 2, 1, storey, stone)
        for arch in range(standing):
            glow = mix("burn", "gold", 0.2 + (arch * 7 + tier * 3) % 5 / 6)
            pixels.box(left + arch * bay + 2, top + 2, scale, storey - 2, glow)
    pole = x + bays * bay
    pixels.box(pole, top - 3, 1, 3, stone)
    pixels.box(pole + 1, top - 3, 2, 1, "hp")


def _paint_plainly(canvas: Canvas) -> None:
    name = in_halves(_NAME)
    sea = canvas.height - 3
    canvas.art((canvas.width - len(name[0])) // 2, max(0, sea - 10) // 2, name, "accent")
    canvas.put(0, sea, "~^~~-~~" * canvas.width, "wave")
    canvas.put(0, sea + 1, "   ~     ~~     " * canvas.width, "wave")
    canvas.art(canvas.width // 8, sea - 3, _PLAIN_SHIP, "ink")
    canvas.art(canvas.width * 2 // 3, sea - 3, _PLAIN_ARENA, "land")
