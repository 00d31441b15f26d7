"""Backdrops for the rooms."""

from collections.abc import Sequence
from random import Random

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix

_MOON = (" .-.", "/ ('", "\\ (.", " '-'")


def size_of(art: Sequence[str]) -> tuple[int, int]:
    return max(map(len, art), default=0), len(art)


def paint_shore(canvas: Canvas, art_height: int, night: bool = False) -> Canvas:
    """Sky, a strip of sea and the sand. Returns the part that figures stand at the foot of."""
    ground = max(0, min(3, (canvas.height - art_height) // 2))
    horizon, scatter = canvas.height - ground, Random(3)
    for y in range(horizon):
        glow = (y / horizon) ** 2 * (0.1 if night else 0.22)
        canvas.put(0, y, " " * canvas.width, f"on {mix('sky', 'accent', glow)}")
    for _ in range(canvas.width * max(0, horizon - art_height) // 40):
        x, y = scatter.randrange(canvas.width), scatter.randrange(horizon - art_height)
        canvas.put(x, y, scatter.choice("··∙✦"), "dim" if night else "faint")
    beach = 3 * (ground > 1 and horizon > art_height + 2 and canvas.width >= 60)
    if beach:
        sea = canvas.part(0, horizon - 2 * beach, None, beach).fill("on sea")
        for _ in range(sea.width // 8):
            ripple = mix("sea", "wave", 0.4)
            sea.put(scatter.randrange(sea.width), scatter.randrange(beach), "~~", ripple)
        canvas.art(canvas.width - 12, 1, _MOON if night and horizon > 12 else (), "die")
    sand = canvas.part(0, horizon - beach).fill("on sand")
    for _ in range(sand.width * ground // 9):
        x, y = scatter.randrange(sand.width), beach + scatter.randrange(ground)
        sand.put(x, y, "·", "stone")
    return canvas.part(0, 0, None, horizon)


def paint_standing(canvas: Canvas, art: Sequence[str], style: str) -> None:
    """Centred, with its last row on the canvas's; one too tall loses its feet, not its head."""
    width, height = size_of(art)
    canvas.art((canvas.width - width) // 2, max(0, canvas.height - height), art, style)
