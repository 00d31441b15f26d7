"""Fighters on the board: their sprites, or their letters where those cannot show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.ruins import Delver, Mob
from arco_tui.content.schemas.sprites import (
    DelverSprite,
    HatSprite,
    MobSprite,
    RuinsSprite,
    WeaponSprite,
)
from arco_tui.games.ruins.view import FighterView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, hex_of
from arco_tui.ui.art.drawings import pixels_of
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.ruins.terrain import ink
from arco_tui.ui.art.ruins.tiles import NIGHT, glow
from arco_tui.ui.art.sprites import (
    Pixels,
    against,
    coloured,
    enlarged,
    in_look,
    mirrored,
    mixed,
    tinted,
)
from arco_tui.ui.art.words import Span, cells

SIDE_ROLES = ("good", "bad")
SIDE_SIGNS = "●♠"
ACTING, ASLEEP = "★", "z"
_EIGHTHS = " ▁▂▃▄▅▆▇"
"""Never a full block, which could be taken for part of a sprite."""


class Figure(NamedTuple):
    """A fighter's sprite in each size, facing right."""

    small: Pixels
    large: Pixels
    portrait: Pixels


def figure_of(catalog: Lore, name: str, glyph: str) -> Figure | None:
    """A log knows a mob or a delver only by these. Namesakes have a number after the name."""
    figures = catalog.derived(_figures)
    return figures.get((name, glyph)) or figures.get((name.rpartition(" ")[0], glyph))


def hero_figure(catalog: Lore, hat: str = "", weapon: str = "") -> Figure:
    attire = catalog.all(HatSprite).get(hat), catalog.all(WeaponSprite).get(weapon)
    dye = {letter: colour for each in attire if each for letter, colour in each.dye.items()}
    frames = (pixels_of(catalog, "ruins_hero", frame, dye) for frame in Figure._fields)
    return Figure(*(in_look(pixels, Look()) for pixels in frames))


def _figures(catalog: Lore) -> dict[tuple[str, str], Figure]:
    pairs = [
        *((catalog.get(Mob, id), each) for id, each in catalog.all(MobSprite).items()),
        *((catalog.get(Delver, id), each) for id, each in catalog.all(DelverSprite).items()),
    ]
    return {(body.name, body.glyph): _figure(catalog, sprite) for body, sprite in pairs}


def _figure(catalog: Lore, sprite: RuinsSprite) -> Figure:
    colours = sprite.all_colours(catalog)
    small = coloured(sprite.small, colours)
    large = coloured(sprite.large, colours) if any(sprite.large) else small
    portrait = coloured(sprite.portrait, colours) if any(sprite.portrait) else enlarged(large, 2)
    return Figure(small, large, portrait)


def paint_likeness(
    canvas: Canvas, figure: Figure | None, art: Sequence[str], side: int, look: Look
) -> None:
    """In 12 by 6 cells: its portrait, or else its line art."""
    if figure and canvas.solid:
        pixels = mirrored(figure.portrait) if side else figure.portrait
        paint_sprite(canvas, 0, canvas.height, against(pixels, hex_of(look, "base")))
    else:
        canvas.art(0, max(0, canvas.height - len(art) - 1), art, SIDE_ROLES[side])


def token(fighter: FighterView, solid: bool, actor: int = 0) -> Span:
    """Two cells for a fighter. The second side's are underlined, and in few colours unfilled."""
    first, second, *_ = *cells(fighter.glyph), " ", " "
    role = "focus" if fighter.number == actor else SIDE_ROLES[fighter.side]
    line = " underline" * fighter.side
    text = first + (ASLEEP if second and fighter.asleep else second)
    if fighter.asleep or (fighter.side and not solid):
        return text, f"{role} bold{line} on base"
    return text, f"base bold{line} on {role}"


def pips(width: int, value: int, most: int, role: str, losing: int = 0) -> list[Span]:
    """A meter that stays apart from those above and below it."""
    full, kept = (
        max(0, min(width, -(-width * each // max(1, most)))) for each in (value, value - losing)
    )
    return [("■" * kept, role), ("□" * (full - kept), "warn"), ("·" * (width - full), "faint")]


def gauge(fighter: FighterView, rows: int) -> list[str]:
    """Its health as a column, from the bottom up."""
    steps = len(_EIGHTHS) - 1
    level = -(-steps * rows * fighter.hp // max(1, fighter.max_hp))
    return [_EIGHTHS[max(0, min(steps, level - steps * row))] for row in range(rows)]


def line_up(
    window: Canvas, tile: Canvas, crowd: Sequence[FighterView], swapped: bool
) -> Iterator[tuple[FighterView, Canvas, Canvas]]:
    """Each with the place of its sprite and of its gauge, the hindmost first.

    The sides face each other, with their gauges at their backs. A crowd spills over its square.
    """
    x, y, size = tile.left - window.left, tile.top - window.top, 2 * tile.height
    melee = len({fighter.side for fighter in crowd}) > 1
    for side, outward in enumerate((-1, 1)):
        rank = [each for each in crowd if each.side == side ^ swapped][:3]
        front = x + (0 if side else tile.width - size)
        if melee:
            front = x + tile.width // 2 - (0 if side else size - 1)
        back = front + (size if side else -1) + 2 * (len(rank) - 1) * outward
        for place, fighter in reversed(list(enumerate(rank))):
            spot = window.part(front + 2 * place * outward, y, size, tile.height)
            yield fighter, spot, window.part(back + place * outward, y, 1, tile.height)


def paint_figure(spot: Canvas, fighter: FighterView, figure: Figure, swapped: bool) -> None:
    pixels = figure.large if spot.height > 2 else figure.small
    pixels = tinted(pixels, NIGHT, 0.15) if fighter.asleep else pixels
    left = (spot.width - len(pixels[0])) // 2
    paint_sprite(spot, left, spot.height, mirrored(pixels) if fighter.side ^ swapped else pixels)


def paint_gauge(column: Canvas, fighter: FighterView, actor: int) -> None:
    """Whose it is, or that it sleeps or acts, above its health."""
    colour = glow(SIDE_ROLES[fighter.side])
    sign = ASLEEP if fighter.asleep else SIDE_SIGNS[fighter.side]
    sign, bright = (ACTING, glow("focus")) if fighter.number == actor else (sign, colour)
    column.put(0, 0, sign, f"{bright} bold on {NIGHT}")
    rows = column.height - 1
    for row, glyph in enumerate(gauge(fighter, rows)):
        column.put(0, rows - row, glyph, f"{mixed(colour, NIGHT, 0.15)} on {NIGHT}")


def paint_letters(tile: Canvas, crowd: Sequence[FighterView], actor: int) -> None:
    """Those who share a square stand side by side, as many as there is room for."""
    alone, tall = len(crowd) == 1, tile.height > 1
    width = (4 if tall else 2) if alone else (2 if tall else 1)
    tile = tile.centred(width, 2) if alone else tile
    room = tile.width // width
    for place, each in enumerate(crowd[: room * tile.height]):
        text, style = token(each, tile.solid, actor)
        if alone and tall:
            text, style = f"<{text}>" if each.side else f"({text})", style.replace(" underline", "")
        spot = tile.part(place % room * width, place // room, width)
        spot.put(0, 0, text, style)
        if tall and len(crowd) <= room:
            meter = pips(width, each.hp, each.max_hp, ink(tile, SIDE_ROLES[each.side]))
            spot.text(0, 1, meter)
