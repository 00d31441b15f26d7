"""The far side of the table: whoever sits there, and the taproom behind."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.pixels import Pixels
from arco_tui.ui.art.sprites import patron_sprite
from arco_tui.ui.art.tavern.cards import paint_back

_STRANGER = ("   ___", "  (o.o)", "   \\-/", "  /| |\\")
_PLAIN_SHELF = (
    "  |     _   .   _            |      .-.   _       ___   ",
    " /^\\   | | | | (_) |_|)     /^\\    (___) | | |_|)(___)  ",
    " \\*/ ══════════════════     \\*/  ══════════════════════ ",
)
_HOODED = (
    "....hhhd....",
    "...hhhhhd...",
    "..hhkkkkdd..",
    "..hkykkykd..",
    "..hkkkkkkd..",
    "..hhkkkkdd..",
    ".hhhhyyhddd.",
    "hhhhhdhhdddd",
)
_LANTERN = ("..#..", ".###.", "#oOo#", "#oOo#", ".###.")
_BOTTLES = (
    (".c.", ".#.", "*##", "*##", "###"),
    ("...", ".c.", ".#.", "*##", "###"),
    ("c.", "#.", "#.", "*#", "##"),
)
_CASK = ("..###..", ".#***#.", "#*****#", "#**c**#", "#**c**#", ".#***#.", "..###..")
_BACK = ("seeeee", "se###e", "se#*#e", "se###e", "se#*#e", "se###e")

_TIMBER, _SHELF = "#46342a", "#75593f"


class Rival(NamedTuple):
    patron: str = ""
    """Empty for a person."""
    art: Sequence[str] = ()
    cards: int = 0


def paint_room(canvas: Canvas, rival: Rival, catalog: Lore) -> None:
    """The rival is in the middle or, if the room is narrow, at the left."""
    middle = canvas.width // 2 if canvas.width >= 60 else 5 + canvas.height
    if not canvas.solid:
        _paint_plainly(canvas, rival, middle)
        return
    pixels = Pixels(canvas)
    _draw_wall(pixels, middle)
    sprite = patron_sprite(catalog, rival.patron, canvas.width, canvas.height)
    for y, row in enumerate(sprite or (), pixels.height - len(sprite or ())):
        for x, colour in enumerate(row, middle - len(row) // 2):
            if colour:
                pixels.box(x, y, 1, 1, colour)
    if not rival.patron:
        scale = 2 if pixels.height >= 16 else 1
        cloak = {"h": "#4a6ea8", "d": "#334a78", "k": "#1a1420", "y": "#ffd45e"}
        pixels.sprite(middle - 6 * scale, pixels.height - 8 * scale, _HOODED, cloak, scale)
    left = middle + (15 if pixels.height >= 16 else 9)
    for place, x in enumerate(_fanned(rival.cards, left, pixels.width - 7, 4)):
        inks = {"s": "#24161c", "e": "#cdbca6", "#": "#8c2b33", "*": "#d9a441"}
        pixels.sprite(x, pixels.height - len(_BACK) + place % 2, _BACK, inks)
    pixels.show()
    if rival.patron and not sprite:
        canvas.art(middle - 5, max(0, canvas.height - len(rival.art)), rival.art, "title")


def _draw_wall(pixels: Pixels, middle: int) -> None:
    width, height = pixels.width, pixels.height
    pixels.box(0, 0, width, height, mix("sky", "burn", 0.05))
    for ring in range(4):
        pixels.disc(middle, height - 2, 30 - 5 * ring, mix("sky", "burn", 0.1 + ring / 20))
    if height < 14:
        return
    for side in (-1, 1):
        for bay, x in enumerate(range(middle + 23 * side, middle + width * side, 26 * side)):
            pixels.box(x - 1, 0, 2, height, _TIMBER)
            furnish = (_draw_shelves, _draw_window, _draw_casks)[(bay + (side > 0)) % 3]
            furnish(pixels, x + 3 if side > 0 else x - 23)
        x, drop = middle + 17 * side, (height - 8) // 4
        pixels.disc(x + 1, drop + 5, 5, mix("sky", "burn", 0.35))
        pixels.box(x, 0, 1, drop + 2, _TIMBER)
        pixels.sprite(x - 2, drop + 2, _LANTERN, {"#": _TIMBER, "o": "#f7a23a", "O": "#ffe9a8"})
    pixels.box(0, 0, width, 1, _TIMBER)


def _draw_shelves(pixels: Pixels, left: int) -> None:
    scatter = Random(left)
    for y in range(pixels.height - 3, 6, -7):
        pixels.box(left, y, 20, 1, _SHELF)
        for x in range(left + 1, left + 18, 4):
            glass = scatter.choice(("stones", "hp", "gold", "wave", "magic"))
            inks = {"#": mix("sky", glass, 0.5), "*": mix("sky", glass, 0.85), "c": "crowd"}
            pixels.sprite(x, y - 5, scatter.choice(_BOTTLES), inks)


def _draw_window(pixels: Pixels, left: int) -> None:
    """The harbour by night."""
    height = min(14, pixels.height - 9)
    top = max(2, (pixels.height - height) // 2 - 2)
    horizon = top + height * 2 // 3
    pixels.box(left, top, 15, height, _SHELF)
    pixels.box(left + 1, top + 1, 13, height - 2, "#1b2447")
    pixels.box(left + 1, horizon, 13, top + height - 1 - horizon, "#1f4a66")
    pixels.sprite(left + 9, top + 2, (".##", "##.", ".##"), {"#": "#f4ecd0"})
    pixels.sprite(left + 2, top + 2, ("#...", "", "...#"), {"#": "#7f8cc0"})
    pixels.box(left + 9, horizon, 3, 1, "#8fb6c4")
    pixels.box(left + 7, top, 1, height, _SHELF)
    pixels.box(left - 1, top + height - 1, 17, 1, _SHELF)


def _draw_casks(pixels: Pixels, left: int) -> None:
    inks = {"#": _SHELF, "*": mix("base", "land", 0.4), "c": "gold"}
    for x, tier in ((2, 1), (10, 1), (6, 2)):
        pixels.sprite(left + x, pixels.height - 1 - 6 * tier, _CASK, inks)


def _paint_plainly(canvas: Canvas, rival: Rival, middle: int) -> None:
    if canvas.height >= 7:
        for x in range(0, canvas.width, len(_PLAIN_SHELF[0])):
            canvas.art(x, 0, _PLAIN_SHELF, "stone")
    art = rival.art or _STRANGER
    canvas.art(middle - 6, max(0, canvas.height - len(art)), art, "accent")
    for x in _fanned(rival.cards, middle + 8, canvas.width - 8, 3):
        paint_back(canvas.part(x, canvas.height - 4, 7, 4))


def _fanned(count: int, first: int, last: int, step: int) -> list[int]:
    """Where each card starts. They close up to keep within `last`."""
    apart = min(step, (last - first) / max(1, count - 1))
    return [first + int(apart * place) for place in range(count)]
