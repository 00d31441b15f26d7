"""Backdrops for the rooms."""

from collections.abc import Sequence
from random import Random

from arco_tui.ui.canvas import Canvas
from arco_tui.ui.theme import mix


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
    sand = canvas.part(0, horizon).fill("on sand")
    for _ in range(sand.width * ground // 9):
        sand.put(scatter.randrange(sand.width), scatter.randrange(ground), "·", "stone")
    return canvas.part(0, 0, None, horizon)


def paint_standing(canvas: Canvas, art: Sequence[str], style: str) -> None:
    """Centred, with its last row on the canvas's; one too tall loses its feet, not its head."""
    width, height = size_of(art)
    canvas.art((canvas.width - width) // 2, max(0, canvas.height - height), art, style)
