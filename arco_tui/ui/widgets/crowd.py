"""The crowd's front bench, which fills and rises from the left as Hype does."""

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.stands import SHIRTS, Crowd, Pose, scatter
from arco_tui.ui.widgets.picture import Picture

_FIGURES: dict[Pose, str] = {
    "away": " · ",
    "slumped": "/o\\",
    "seated": " o ",
    "standing": " o/",
    "waving": "\\o/",
}


class CrowdWidget(Picture[Crowd]):
    """One row, in line art. The stands behind the fighters are the same crowd in pixels."""

    def draw(self, canvas: Canvas, crowd: Crowd) -> None:
        seats = min(crowd.most, canvas.width // 3)
        bench = canvas.centred(3 * seats, 1)
        for seat in range(seats):
            pose = crowd.pose(seat / seats, scatter(seat, 0))
            figure = " z " if pose == "slumped" and crowd.mood == "tired" else _FIGURES[pose]
            up = pose in ("standing", "waving")
            style = (
                f"{SHIRTS[seat % len(SHIRTS)]} bold" if up else "faint" if pose == "away" else "dim"
            )
            bench.put(3 * seat, 0, figure, style)
