"""The scenery of a game's end: the arena in glory, or at dusk, under one tall word."""

from math import atan2, hypot
from random import Random
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.sprites import Mood
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.drawings import paint_drawing
from arco_tui.ui.art.lettering import HEIGHT, lettered
from arco_tui.ui.art.pixels import Pixels, in_halves


class Banner(NamedTuple):
    word: str
    glow: str
    letters: tuple[str, str]
    """Their colour at the top and at the foot."""
    face: Mood
    falling: str = ""


BANNERS = {
    "won": Banner("VICTORY", "gold", ("title", "gold"), "glad", "✦*·•✧"),
    "lost": Banner("DEFEAT", "hp", ("title", "hp"), "down", "·˙'"),
    "drawn": Banner("DRAWN", "guard", ("title", "guard"), "calm"),
    "abandoned": Banner("ABANDONED", "faint", ("ink", "dim"), "hurt"),
    None: Banner("AT SEA", "wave", ("title", "wave"), "calm"),
}

_GILT = ("#ffd23f", "#fcc43a", "#f9b534", "#f6a72f", "#f39829", "#f08a24")
"""A victory shines in the light theme too, where the roles of white and gold are dark."""
_OUTLINE = ((1, 1), (1, 0), (0, 1), (-1, 0), (0, -1))
"""It sets the gilt off from a light sky. The first step alone makes a shadow."""

NARROWEST = 37
"""The columns that a defeat needs between the fighters."""


def paint_scenery(canvas: Canvas, banner: Banner, catalog: Lore, left: int, right: int) -> None:
    """It leaves so many columns at each end for the fighters."""
    room, letters = canvas.width - left - right, lettered(banner.word)
    scale = 2 if canvas.height >= 10 and 2 * len(letters[0]) <= room else 1
    if scale * len((bold := lettered(banner.word, bold=True))[0]) <= room:
        letters = bold
    if canvas.solid:
        _paint_arena(canvas, banner, letters, scale, left, right)
    else:
        rows = in_halves(["".join(n * scale for n in row) for row in letters for _ in range(scale)])
        top = max(0, (canvas.height - 1 - len(rows)) // 2)
        canvas.art(left + (room - len(rows[0])) // 2, top, rows, banner.letters[1])
        canvas.part(left, 0, room).put(0, canvas.height - 1, "_n" * room, "stone")
    if banner == BANNERS["won"]:
        place = canvas.part(left + room - 1, 0, right)
        paint_drawing(place, catalog, "victory", "cup", "gold", grow=True)


def _paint_arena(
    canvas: Canvas, banner: Banner, letters: list[str], scale: int, left: int, right: int
) -> None:
    pixels, glory = Pixels(canvas), banner == BANNERS["won"]
    width, height, half = pixels.width, pixels.height, (pixels.width - left - right) // 2
    middle = left + half
    storeys = max(1, (height - HEIGHT * scale - 4) // 8)
    wall = height - 4 * storeys
    for y in range(height):
        for x in range(width):
            near = max(
                0.0, 1 - hypot((x - middle) / (half + left / 2), (y - height) / height / 1.6)
            )
            ray = glory and int(atan2(height + 6 - y, x - middle) * 7) % 2
            pixels.rows[y][x] = mix("sky", banner.glow, near * (0.6 if ray else 0.4))
    stone = mix("base", "stone", 0.35)
    for storey in range(storeys):
        reach = (half - 4 * (storeys - 1 - storey)) // 4 * 4
        pixels.box(middle - reach - 1, wall + 4 * storey, 2 * reach + 2, 4, stone)
        for x in range(middle - reach + 1, middle + reach, 4):
            lit = mix("burn", "gold", x * 7 % 5 / 5) if glory else mix("base", banner.glow, 0.15)
            pixels.box(x, wall + 4 * storey + 1, 2, 3, lit)
    x, y = middle - (len(letters[0]) * scale + 1) // 2, max(1, (wall - HEIGHT * scale) // 2)
    for across, down in _OUTLINE if glory else _OUTLINE[:1]:
        pixels.sprite(x + across, y + down, letters, {"#": "#181315" if glory else "base"}, scale)
    for down, row in enumerate(letters):
        ink = _GILT[down * len(_GILT) // HEIGHT] if glory else mix(*banner.letters, down / 5)
        pixels.sprite(x, y + down * scale, [row], {"#": ink}, scale)
    pixels.show()
    scatter = Random(5)
    for _ in range(width * canvas.height // 14 if banner.falling and wall > 1 else 0):
        x, y = scatter.randrange(width), scatter.randrange(wall // 2)
        role = scatter.choice(("gold", "hype", "good", "freeze") if glory else ("faint",))
        sky = all(row[x].startswith("sky") for row in pixels.rows[2 * y : 2 * y + 2])
        if sky and (left <= x < width - right or y < canvas.height - 12):
            canvas.put(x, y, scatter.choice(banner.falling), role)
