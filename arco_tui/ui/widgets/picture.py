"""A widget that draws its value on a canvas."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import style_of
from arco_tui.ui.widgets.base import ArcoWidget

V = TypeVar("V")


class Picture(ArcoWidget, Generic[V]):
    """Pooled: give it another `value` rather than mount a new one. An equal value costs nothing.

    The stylesheet settles its size, border, padding and background.
    """

    value: reactive[V | None] = reactive(None)

    @dataclass
    class Clicked(Message):
        """A click on a part that `draw` has tagged."""

        picture: "Picture[Any]"
        tag: Any

        @property
        def control(self) -> "Picture[Any]":
            return self.picture

    @dataclass
    class Pointed(Message):
        """The mouse has come to a tagged part, or with None has left one."""

        picture: "Picture[Any]"
        tag: Any

        @property
        def control(self) -> "Picture[Any]":
            return self.picture

    def __init__(self, value: V | None = None, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.value = value
        self._canvas = Canvas(0, 0)
        self._painting: tuple[Canvas, Style] | None = None
        self._drawn: object = None
        self._pointed: Hashable = None

    def draw(self, canvas: Canvas, value: V) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        wanted = (self.value, self.size, self.app.look, self.app.keymap)
        if wanted != self._drawn:
            self._drawn, self._canvas = wanted, Canvas(*self.size, self.app.look.solid)
            if self.value is not None and self.size:
                with self.app.reporting_errors():
                    self.draw(self._canvas, self.value)
        return self._canvas

    def tag_under(self, event: events.MouseEvent) -> Any:
        return self.canvas.tag_at(*(event.screen_offset - self.content_region.offset))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painting = None
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if not self._painting:  # its size and background are too slow to look up for every line
            self._painting = self.canvas, Style(bgcolor=self.rich_style.bgcolor)
        (canvas, own), look = self._painting, self.app.look
        if y >= canvas.height:
            return Strip.blank(canvas.width)
        sheet, segments, x = canvas.sheet, [], 0
        for (ink, paper), run in groupby(zip(sheet.inks[y], sheet.papers[y], strict=True)):
            style, start, x = style_of(look, ink, paper), x, x + len(list(run))
            text = "".join(sheet.glyphs[y][start:x])
            segments.append(Segment(text, style if paper else own + style))
        return Strip(segments, canvas.width)

    def on_click(self, event: events.Click) -> None:
        if (tag := self.tag_under(event)) is not None:
            self.post_message(self.Clicked(self, tag))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self.tag_under(event))

    def on_leave(self) -> None:
        self._point_at(None)

    def _point_at(self, tag: Hashable) -> None:
        if tag != self._pointed:
            self._pointed = tag
            self.post_message(self.Pointed(self, tag))
