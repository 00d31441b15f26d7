"""The leaf widget that shows a canvas, and repaints only the rows that changed."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress, count, pairwise
from operator import ne

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glyphs import ascii_row
from arco_tui.ui.legacy.theme import Look, style_of

Row = tuple[list[str], list[str], list[str]]
"""Glyphs, inks and papers."""


class Glass(Widget):
    DEFAULT_CSS = "Glass { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._look = Look()
        self._rows: list[Row] = []
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas, look: Look) -> None:
        sheet, old = canvas.sheet, self._rows
        alike = (look, canvas.width, canvas.height) == (self._look, self.canvas.width, len(old))
        self._rows = list(zip(sheet.glyphs, sheet.inks, sheet.papers, strict=True))
        self.canvas, self._look = canvas, look
        if not alike:
            self._strips.clear()
            self.refresh()
            return
        changed = [y for y, row in enumerate(self._rows) if row != old[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        if y >= len(self._rows):
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(_segments(self._rows[y], self._look), self.canvas.width)
        return self._strips[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        # The theme has settled every colour, so Textual's styles and filters have nothing to add.
        strips = [self.render_line(y) for y in crop.line_range]
        if (crop.x, crop.width) == (0, self.canvas.width):
            return strips
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips]


def _segments(row: Row, look: Look) -> list[Segment]:
    glyphs, inks, papers = row
    if look.ascii:
        glyphs = ascii_row(glyphs)
    styles, segment = list(zip(inks, papers, strict=True)), _segment_maker(look)
    starts = compress(count(), map(ne, styles, [None, *styles]))
    runs = pairwise([*starts, len(styles)])
    return [segment("".join(glyphs[x:end]), inks[x], papers[x]) for x, end in runs]


@lru_cache(maxsize=1)
def _segment_maker(look: Look) -> Callable[[str, str, str], Segment]:
    """Most of a row that has changed is made of the same pieces as before."""

    @lru_cache(maxsize=2048)
    def segment(text: str, ink: str, paper: str) -> Segment:
        return Segment(text, style_of(look, ink, paper))

    return segment
