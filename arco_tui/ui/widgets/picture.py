"""A widget that draws its value on a canvas."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any, Generic, Self, TypeVar

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip

from arco_tui.ui.art.canvas import Canvas, Row
from arco_tui.ui.art.colours import Look, style_of
from arco_tui.ui.textual_compat import repaint
from arco_tui.ui.widgets.base import ArcoWidget

V = TypeVar("V")


class _Value(reactive[V]):
    """Most of what a scene hands out at each frame is what its widgets already have."""

    def __set__(self, widget: Any, value: V) -> None:
        if value != getattr(widget, self.internal_name, self):
            super().__set__(widget, value)


class Picture(ArcoWidget, Generic[V]):
    """Pooled: give it another `value` rather than mount a new one. An equal value costs nothing.

    The stylesheet settles its size, border, padding and background.
    """

    value: reactive[V | None] = _Value(None, repaint=False)
    virtual_size = reactive(Size(0, 0))
    """It never scrolls, so a new size needs no second layout."""
    _painted: tuple[object, list[Strip]] = None, []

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
        self._lines: list[Strip] = []
        self._inked: tuple[Canvas, tuple[Look, Color | None]] | None = None
        self._drawn: object = None
        self._pointed: Hashable = None

    def draw(self, canvas: Canvas, value: V) -> None:
        raise NotImplementedError

    def depends_on(self) -> object:
        """Whatever `draw` reads beside its value, the look and the keys."""
        return None

    @property
    def canvas(self) -> Canvas:
        size = self.outer_size - self.styles.gutter.totals  # `self.size` searches the layout
        wanted = (self.value, size, self.app.look, self.app.keymap, self.depends_on())
        if wanted != self._drawn:
            self._drawn, self._canvas = wanted, Canvas(*size, self.app.look.solid)
            if self.value is not None and size:
                with self.app.reporting_errors():
                    self.draw(self._canvas, self.value)
        return self._canvas

    def tag_under(self, event: events.MouseEvent) -> Any:
        return self.canvas.tag_at(*(event.screen_offset - self.content_region.offset))

    def _watch_value(self) -> None:
        self._painted = None, []
        repaint(self)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._painted = None, []
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._painted = None, []
        super().notify_style_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks nearly every widget at each frame, whichever of them has changed."""
        if self._painted[0] != (wanted := (crop, self.outer_size)):
            self._painted = wanted, self._paint(crop)
        return self._painted[1]

    def _paint(self, crop: Region) -> list[Strip]:
        """Textual's way is far slower, so it is kept for borders and for the ASCII filter."""
        self._ink_lines()
        lines, gutter = self._lines, self.styles.gutter
        if gutter.height or self.styles.border or self.app.look.ascii or crop.bottom > len(lines):
            return super().render_lines(crop)
        if gutter.width:
            ground = self.visual_style.rich_style
            left, right = Strip.blank(gutter.left, ground), Strip.blank(gutter.right, ground)
            lines = [Strip.join([left, line, right]) for line in lines]
        return [lines[y].crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._lines[y] if y < len(self._lines) else Strip.blank(self.size.width)

    def _ink_lines(self) -> None:
        """A row that has not changed keeps its `Strip`, and with it all that Textual has cached."""
        canvas, colours = self.canvas, (self.app.look, self.visual_style.rich_style.bgcolor)
        before, self._inked = self._inked, (canvas, colours)
        if before != self._inked:
            old = before[0].sheet.rows() if before and before[1] == colours else []
            self._lines = [
                self._lines[y] if old[y : y + 1] == [row] else _strip(row, *colours)
                for y, row in enumerate(canvas.sheet.rows())
            ]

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


def _strip(row: Row, look: Look, background: Color | None) -> Strip:
    glyphs, inks, papers = row
    segments, x, style_for = [], 0, _styles(look, background)
    for ink_and_paper, run in groupby(zip(inks, papers, strict=True)):
        start, x = x, x + len(list(run))
        segments.append(Segment("".join(glyphs[start:x]), style_for(*ink_and_paper)))
    return Strip(segments, len(glyphs))


@lru_cache(maxsize=8)
def _styles(look: Look, background: Color | None) -> Callable[[str, str], Style]:
    @lru_cache(maxsize=2048)
    def style_for(ink: str, paper: str) -> Style:
        style = style_of(look, ink, paper)
        return style if paper else Style(bgcolor=background) + style

    return style_for
