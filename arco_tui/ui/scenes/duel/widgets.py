"""The Duel's pictures, as widgets."""

from typing import NamedTuple

from arco_tui.games.duel.rulebook import TRIANGLE
from arco_tui.games.duel.view import DuelView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.duel.card import DuelFace, paint_face
from arco_tui.ui.art.duel.figure import Figure, paint_figure
from arco_tui.ui.art.duel.frames import paint_frames
from arco_tui.ui.art.duel.health import paint_health
from arco_tui.ui.art.duel.ring import paint_ring
from arco_tui.ui.widgets.picture import Picture


class Moment(NamedTuple):
    view: DuelView
    progress: float
    """How far the last exchange has been acted out, from 0 to 1."""


class Health(NamedTuple):
    view: DuelView
    lost: tuple[int, int] = (0, 0)


class HealthBars(Picture[Health]):
    def draw(self, canvas: Canvas, value: Health) -> None:
        paint_health(canvas, *value)


class DuelRing(Picture[Moment]):
    def draw(self, canvas: Canvas, value: Moment) -> None:
        paint_ring(canvas, *value, self.app.catalog, self.app.look.act)


class FrameBars(Picture[Moment]):
    """Until there has been an exchange, it says what beats what."""

    def draw(self, canvas: Canvas, value: Moment) -> None:
        if value.view.last:
            paint_frames(canvas, *value)
        else:
            canvas.inset(2).wrap(TRIANGLE, "dim", align="centre")


class Portrait(Picture[Figure]):
    """A fighter outside the ring."""

    def draw(self, canvas: Canvas, value: Figure) -> None:
        canvas.fill("on sky").part(0, canvas.height - 1).fill("on sand")
        paint_figure(canvas, canvas.width // 2, value, self.app.catalog)


class DuelCardWidget(Picture[DuelFace]):
    DRAGGABLE = True

    def draw(self, canvas: Canvas, value: DuelFace) -> None:
        paint_face(canvas, value)
