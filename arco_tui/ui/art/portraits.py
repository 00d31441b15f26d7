"""A hero or an enemy on a canvas: its sprite or, where that cannot show, its line art."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.sprites import Mood
from arco_tui.ui.art import sprites
from arco_tui.ui.art.avatar import Outfit, avatar_size, paint_outfit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, hex_of

Size = tuple[int, int]


class Portrait(NamedTuple):
    enemy: str = ""
    """The id of an enemy, or empty for a hero."""
    outfit: Outfit | None = None
    """A hero's or a rival's hat and weapon."""
    art: Sequence[str] = ()
    large_art: Sequence[str] = ()
    mood: Mood = "calm"
    tint: str = ""
    """A role that it flashes in."""


def sprite_of(who: Portrait, catalog: Lore, width: int, height: int) -> sprites.Pixels | None:
    """The largest that fits so many cells."""
    if who.enemy:
        return sprites.enemy_sprite(catalog, who.enemy, width, height, who.mood)
    if outfit := who.outfit:
        callings = outfit.hat_calling, outfit.weapon_calling
        return sprites.avatar_sprite(catalog, *callings, width, height, who.mood)
    return None


def portrait_size(who: Portrait, catalog: Lore, look: Look, width: int, height: int) -> Size:
    """The cells that it takes, if it is painted in so many. Line art may need more."""
    if look.solid and (pixels := sprite_of(who, catalog, width, height)):
        return len(pixels[0]), (len(pixels) + 1) // 2
    if who.outfit and not who.art:
        return avatar_size(width, height)
    art = _line_art(who, width, height)
    return _width(art), len(art)


def paint_portrait(canvas: Canvas, who: Portrait, catalog: Lore, look: Look) -> None:
    """It stands in the middle of the canvas's last row, as large as fits."""
    if look.solid and (pixels := sprite_of(who, catalog, canvas.width, canvas.height)):
        if who.tint:
            pixels = sprites.tinted(pixels, hex_of(look, who.tint), 0.6)
        elif who.mood == "down" and who.enemy:
            pixels = sprites.fallen(pixels)
        pixels = sprites.against(pixels, hex_of(look, "sky"))
        paint_sprite(canvas, (canvas.width - len(pixels[0])) // 2, canvas.height, pixels)
    elif who.outfit and not who.art:
        place = canvas.centred(avatar_size(canvas.width, canvas.height)[0], canvas.height)
        paint_outfit(place, who.outfit, who.mood, bool(who.enemy), who.tint)
    else:
        art = _line_art(who, canvas.width, canvas.height)
        x, y = (canvas.width - _width(art)) // 2, canvas.height - len(art)
        canvas.art(x, y, art, who.tint or ("dim" if who.mood == "down" else "ink"))


def paint_sprite(canvas: Canvas, x: int, floor: int, pixels: sprites.Pixels) -> None:
    """Two pixels to a cell, standing on the top of row `floor`. The paper shows around it."""
    rows = [(), *pixels] if len(pixels) % 2 else pixels
    for y, pair in enumerate(zip(rows[::2], rows[1::2], strict=True), floor - len(rows) // 2):
        for across, (upper, lower) in enumerate(zip_longest(*pair), x):
            if upper and lower:
                canvas.put(across, y, "▀", f"{upper} on {lower}")
            elif only := upper or lower:
                canvas.put(across, y, "▀" if upper else "▄", only)


def _line_art(who: Portrait, width: int, height: int) -> Sequence[str]:
    fits = len(who.large_art) <= height and _width(who.large_art) <= width
    return (fits and who.large_art) or who.art


def _width(art: Sequence[str]) -> int:
    return max(map(len, art), default=0)
