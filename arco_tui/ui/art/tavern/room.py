"""The far side of the table: whoever sits there, and the taproom behind."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.drawings import line_art_of, pixels_of
from arco_tui.ui.art.pixels import Pixels
from arco_tui.ui.art.sprites import enlarged, patron_sprite
from arco_tui.ui.art.tavern.cards import paint_back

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
        _paint_plainly(canvas, rival, catalog, middle)
        return
    pixels = Pixels(canvas)
    _draw_wall(pixels, catalog, middle)
    sprite = patron_sprite(catalog, rival.patron, canvas.width, canvas.height)
    if not rival.patron:
        hooded = pixels_of(catalog, "tavern_stranger", "hooded")
        sprite = enlarged(hooded, 2 if pixels.height >= 16 else 1)
    if sprite:
        pixels.paste(middle - len(sprite[0]) // 2, pixels.height - len(sprite), sprite)
    left = middle + (15 if pixels.height >= 16 else 9)
    back = pixels_of(catalog, "tavern_hand", "back")
    for place, x in enumerate(_fanned(rival.cards, left, pixels.width - 7, 4)):
        pixels.paste(x, pixels.height - len(back) + place % 2, back)
    pixels.show()
    if not sprite:
        canvas.art(middle - 5, max(0, canvas.height - len(rival.art)), rival.art, "title")


def _draw_wall(pixels: Pixels, catalog: Lore, middle: int) -> None:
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
            furnish(pixels, catalog, x + 3 if side > 0 else x - 23)
        x, drop = middle + 17 * side, (height - 8) // 4
        pixels.disc(x + 1, drop + 5, 5, mix("sky", "burn", 0.35))
        pixels.box(x, 0, 1, drop + 2, _TIMBER)
        pixels.paste(x - 2, drop + 2, pixels_of(catalog, "tavern_wall", "lantern"))
    pixels.box(0, 0, width, 1, _TIMBER)


def _draw_shelves(pixels: Pixels, catalog: Lore, left: int) -> None:
    scatter = Random(left)
    for y in range(pixels.height - 3, 6, -7):
        pixels.box(left, y, 20, 1, _SHELF)
        for x in range(left + 1, left + 18, 4):
            glass = scatter.choice(("stones", "hp", "gold", "wave", "magic"))
            dye = {"g": mix("sky", glass, 0.5), "G": mix("sky", glass, 0.85)}
            bottle = pixels_of(catalog, "tavern_wall", f"bottle_{scatter.randint(1, 3)}", dye)
            pixels.paste(x, y - 5, bottle)


def _draw_window(pixels: Pixels, catalog: Lore, left: int) -> None:
    """The harbour by night."""
    height = min(14, pixels.height - 9)
    top = max(2, (pixels.height - height) // 2 - 2)
    horizon = top + height * 2 // 3
    pixels.box(left, top, 15, height, _SHELF)
    pixels.box(left + 1, top + 1, 13, height - 2, "#1b2447")
    pixels.box(left + 1, horizon, 13, top + height - 1 - horizon, "#1f4a66")
    pixels.paste(left + 2, top + 2, pixels_of(catalog, "tavern_wall", "moon"))
    pixels.box(left + 9, horizon, 3, 1, "#8fb6c4")
    pixels.box(left + 7, top, 1, height, _SHELF)
    pixels.box(left - 1, top + height - 1, 17, 1, _SHELF)


def _draw_casks(pixels: Pixels, catalog: Lore, left: int) -> None:
    cask = pixels_of(catalog, "tavern_wall", "cask")
    for x, tier in ((2, 1), (10, 1), (6, 2)):
        pixels.paste(left + x, pixels.height - 1 - 6 * tier, cask)


def _paint_plainly(canvas: Canvas, rival: Rival, catalog: Lore, middle: int) -> None:
    if canvas.height >= 7:
        shelf = line_art_of(catalog, "tavern_wall", "shelf")
        for x in range(0, canvas.width, len(shelf[0]) + 1):
            canvas.art(x, 0, shelf, "stone")
    art = rival.art or line_art_of(catalog, "tavern_stranger", "hooded")
    canvas.art(middle - 6, max(0, canvas.height - len(art)), art, "accent")
    for x in _fanned(rival.cards, middle + 8, canvas.width - 8, 3):
        paint_back(canvas.part(x, canvas.height - 4, 7, 4))


def _fanned(count: int, first: int, last: int, step: int) -> list[int]:
    """Where each card starts. They close up to keep within `last`."""
    apart = min(step, (last - first) / max(1, count - 1))
    return [first + int(apart * place) for place in range(count)]
