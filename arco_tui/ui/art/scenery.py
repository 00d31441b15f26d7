"""A shore at dusk or by night, for things to stand on."""

from collections.abc import Sequence
from math import atan2, hypot, pi, sin
from random import Random

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.pixels import Pixels

# No role will do for these: a light theme's gold is brown, and its dice are black.
SUN, SAILCLOTH = "#f1d174", "#e2d8c3"


def size_of(art: Sequence[str]) -> tuple[int, int]:
    return max(map(len, art), default=0), len(art)


def paint_shore(canvas: Canvas, art_height: int, night: bool = False) -> Canvas:
    """Sky, a strip of sea and the sand. Returns the part that figures stand at the foot of."""
    ground = max(0, min(2, (canvas.height - art_height) // 2))
    floor, scatter = canvas.height - ground, Random(3)
    if canvas.solid:
        _paint_in_pixels(canvas, floor, night)
    elif ground:
        canvas.put(0, floor, "_.__" * canvas.width, "stone")
    sky = min(floor - art_height, floor // 2)
    for _ in range(canvas.width * max(0, sky) // 40):
        x, y = scatter.randrange(canvas.width), scatter.randrange(sky)
        if x < canvas.width - canvas.width // 9 - 5:  # clear of the sun or moon
            canvas.put(x, y, scatter.choice("··∙✦"), "dim" if night else "faint")
    return canvas.part(0, 0, None, floor)


def paint_rays(canvas: Canvas) -> None:
    """A golden sunburst, from the middle of the last row."""
    pixels, middle = Pixels(canvas), canvas.width / 2
    for y in range(2 * canvas.height):
        for x in range(canvas.width):
            across, up = x - middle, 2 * canvas.height - y
            lit = round(atan2(up, across) / pi * 18) % 2
            if canvas.solid:
                glow = round(4 * (1 - hypot(across, up) / hypot(middle, 2 * canvas.height)))
                pixels.box(x, y, 1, 1, mix("sky", "gold", 0.05 * glow + 0.2 * lit))
            elif lit and x % 2 == y % 2 == 0:
                canvas.put(x, y // 2, "·", "gold")
    if canvas.solid:
        pixels.show()


def paint_standing(canvas: Canvas, art: Sequence[str], style: str) -> None:
    """Centred, with its last row on the canvas's; one too tall loses its feet, not its head."""
    width, height = size_of(art)
    canvas.art((canvas.width - width) // 2, max(0, canvas.height - height), art, style)


def _paint_in_pixels(canvas: Canvas, floor: int, night: bool) -> None:
    """Bands are whole cells high, so that text and sprites can be laid over them."""
    pixels, scatter, width = Pixels(canvas), Random(5), canvas.width
    beach = 2 * (floor - max(1, floor // 8))
    horizon = beach - 2 * max(1, floor // 5)
    for y in range(0, horizon, 2):
        glow = ((y + 2) / horizon) ** 2.5
        role = mix("sky", "wave", 0.25 * glow) if night else mix("sky", "accent", 0.3 * glow)
        pixels.box(0, y, width, 2, role)
    if horizon >= 12 and width >= 60:
        moon = width - width // 9
        pixels.disc(moon, 6 if night else horizon, 3 if night else 5, SUN)
        for x in range(width // 4):
            hill = round(4 * sin(x / (width // 4) * pi) + sin(x / 2.3))
            pixels.box(x + 2, horizon - hill, 1, hill, mix("sky", "stone", 0.25))
    for y in range(horizon, beach, 2):
        pixels.box(0, y, width, 2, mix("sea", "wave", 0.25 * (beach - y) / (beach - horizon)))
    for _ in range(width * (beach - horizon) // 50):
        x, y = scatter.randrange(width), scatter.randrange(horizon, beach)
        pixels.box(x, y, scatter.randint(2, 5), 1, mix("sea", "wave", 0.45))
    pixels.box(0, beach, width, pixels.height, "sand")
    for _ in range(width * (pixels.height - 2 * floor) // 40):
        x, y = scatter.randrange(width), scatter.randrange(2 * floor, pixels.height)
        pixels.box(x, y, scatter.randint(1, 2), 1, mix("sand", "stone", 0.3))
    pixels.show()
