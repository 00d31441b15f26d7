"""The Duel's pictures, as widgets."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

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
        paint_ring(canvas, *value)


class FrameBars(Picture[Moment]):
    """Until there has been an exchange, it says what beats what."""

    def draw(self, canvas: Canvas, value: Moment) -> None:
        if value.view.last:
            paint_frames(canvas, *value)
        else:
            canvas.inset(2).wrap(TRIANGLE, "dim", align="centre")


class Portrait(Picture[Figure | str]):
    """A fighter outside the ring, or a few signs in place of one who is yet to be known."""

    def draw(self, canvas: Canvas, value: Figure | str) -> None:
        canvas.fill("on sky").part(0, canvas.height - 1).fill("on sand")
        if isinstance(value, Figure):
            paint_figure(canvas, canvas.width // 2, value)
        else:
            canvas.text(0, (canvas.height - 1) // 2, value, "dim bold", align="centre")


class DuelCardWidget(Picture[DuelFace]):
    @dataclass
    class Picked(Message):
        """It has been clicked."""

        place: int

    @dataclass
    class Hovered(Message):
        """The mouse has come to it, with no button held."""

        place: int

    def __init__(self, place: int = 0) -> None:
        """Its place in the hand."""
        super().__init__()
        self.place = place

    def draw(self, canvas: Canvas, value: DuelFace) -> None:
        paint_face(canvas, value)

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Picked(self.place))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self.post_message(self.Hovered(self.place))
