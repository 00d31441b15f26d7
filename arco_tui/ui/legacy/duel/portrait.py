"""A fighter outside the ring."""

from msgspec.structs import asdict

from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.duel import Avatar
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.duel.figure import Figure, paint_figure
from arco_tui.ui.legacy.words import Span


def paint_portrait(canvas: Canvas, avatar: Avatar | None, facing: int = 1) -> None:
    """With no avatar, a fighter who is yet to be known."""
    canvas.fill("on sky")
    canvas.part(0, canvas.height - 1).fill("on sand")
    figure = Figure(avatar or "warrior", "stance", facing)
    if avatar:
        paint_figure(canvas, canvas.width // 2, figure)
    else:
        canvas.text(0, (canvas.height - 1) // 2, "? ? ?", "dim bold", align="centre")


def stat_lines(stats: Stats) -> list[list[Span]]:
    return [
        [(f"{name.title():10}", "dim"), (f"{points} ", "title"), ("■" * points, "accent")]
        for name, points in asdict(stats).items()
    ]
