"""A grid of cells to paint on. Every string is plain text, and nothing spills over an edge."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Literal

from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.glyphs import FRAMES, Line
from arco_tui.ui.art.words import Words, cells, shortened, spans, unstyled, width_of, wrapped

Align = Literal["left", "centre", "right"]
Row = tuple[list[str], list[str], list[str]]
"""Glyphs, inks and papers."""


class Sheet:
    """The cells behind a canvas and all its parts: a glyph, an ink and a paper for each."""

    __slots__ = ("clipped", "glyphs", "inks", "papers", "solid", "tags")

    def __init__(self, width: int, height: int, solid: bool) -> None:
        self.glyphs = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.papers = [[""] * width for _ in range(height)]
        self.tags: list[tuple[tuple[int, int, int, int], Hashable]] = []
        self.clipped: list[str] = []
        """Text that did not fit where it should have. Tests keep this empty."""
        self.solid = solid

    def rows(self) -> list[Row]:
        return list(zip(self.glyphs, self.inks, self.papers, strict=True))


@lru_cache(maxsize=1024)
def _ink_and_paper(style: str) -> tuple[str, str]:
    ink, _, paper = f" {style}".partition(" on ")
    return ink.strip(), paper


class Canvas:
    """A rectangle of a sheet, with (0, 0) at its own top left.

    A style is roles and attributes, such as "bad bold" or "ink on select". With no "on", the
    paper stays as it was, which at first is the widget's own background.
    """

    __slots__ = ("_bounds", "height", "left", "sheet", "top", "width")

    def __init__(self, width: int, height: int, solid: bool = True) -> None:
        self.sheet = Sheet(width, height, solid)
        self.left, self.top, self.width, self.height = 0, 0, width, height
        self._bounds = (0, 0, width, height)

    @property
    def solid(self) -> bool:
        """Whether shapes of block glyphs and paper will show: not in ASCII or in few colours."""
        return self.sheet.solid

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Canvas":
        """A rectangle of this one; by default it reaches the right and the bottom."""
        part = object.__new__(Canvas)
        part.sheet, part.left, part.top = self.sheet, self.left + x, self.top + y
        part.width = max(0, self.width - x if width is None else width)
        part.height = max(0, self.height - y if height is None else height)
        left, top, right, bottom = self._bounds
        part._bounds = (
            max(left, part.left),
            max(top, part.top),
            min(right, part.left + part.width),
            min(bottom, part.top + part.height),
        )
        return part

    def beyond(self, x: int, y: int = 0) -> "Canvas":
        """This one moved, free to reach past its own edge: for a lunge or a shake."""
        moved = self.part(x, y, self.width, self.height)
        left, top, right, bottom = self._bounds
        right = min(len(self.sheet.glyphs[0]), right + x)
        moved._bounds = (max(0, left + x), max(0, top + y), right, min(bottom, bottom + y))
        return moved

    def inset(self, x: int, y: int = 0) -> "Canvas":
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int, height: int) -> "Canvas":
        width, height = min(width, self.width), min(height, self.height)
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def rows(self, *heights: int | None, gap: int = 0) -> list["Canvas"]:
        """Split from top to bottom. Each None gets an equal share of what is left."""
        return [self.part(0, y, None, size) for y, size in _shares(self.height, heights, gap)]

    def columns(self, *widths: int | None, gap: int = 0) -> list["Canvas"]:
        return [self.part(x, 0, size) for x, size in _shares(self.width, widths, gap)]

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Scenery: what falls outside is dropped without remark. Returns the x after it."""
        row = cells(text)
        left, top, right, bottom = self._bounds
        at, y = self.left + x, self.top + y
        start, end = at, at + len(row)
        if start < left or end > right:
            start, end = max(start, left), min(end, right)
        if top <= y < bottom and start < end:
            glyphs = self.sheet.glyphs[y]
            _write(glyphs, start, row[start - at : end - at])
            if end - at < len(row) and not row[end - at]:
                glyphs[end - 1] = " "
            ink, paper = _ink_and_paper(style)
            self.sheet.inks[y][start:end] = [ink] * (end - start)
            if paper:
                self.sheet.papers[y][start:end] = [paper] * (end - start)
        return x + len(row)

    def text(
        self,
        x: int,
        y: int,
        words: Words,
        style: str = "",
        *,
        align: Align = "left",
        cut: bool = False,
    ) -> int:
        """One line, between x and the right edge. Returns the x after it.

        Too long a line ends in an ellipsis, and counts as clipped unless `cut` allows it.
        """
        line = spans(words)
        spare = self.width - x - width_of(line)
        if not cut and (spare < 0 or not 0 <= y < self.height) and unstyled(line).strip():
            self.sheet.clipped.append(unstyled(line))
        if spare < 0:
            line = shortened(line, self.width - x)
        elif align != "left":
            x += spare if align == "right" else spare // 2
        for text, own in line:
            x = self.put(x, y, text, own or style)
        return x

    def wrap(
        self,
        words: Words,
        style: str = "",
        *,
        y: int = 0,
        align: Align = "left",
        cut: bool = False,
    ) -> int:
        """A paragraph from row y down. Returns the row after it."""
        lines = list(wrapped(words, self.width))
        room = max(0, self.height - y)
        if len(lines) > room:
            if not cut and unstyled(words).strip():
                self.sheet.clipped.append(unstyled(words))
            lines[room:] = []
            if lines:
                lines[-1] = shortened([*lines[-1], "…"], self.width)
        for line in lines:
            self.text(0, y, line, style, align=align, cut=cut)
            y += 1
        return y

    def art(self, x: int, y: int, rows: Sequence[str], style: str = "") -> None:
        """A drawing. Spaces at either end of a row let what is beneath show."""
        for down, row in enumerate(rows):
            self.put(x + len(row) - len(row.lstrip(" ")), y + down, row.strip(" "), style)

    def fill(self, style: str = "", glyph: str = " ") -> "Canvas":
        """Cover it all, as `fill("on panel")` does."""
        left, top, right, bottom = self._bounds
        if left < right:
            for y in range(top, bottom):
                _write(self.sheet.glyphs[y], left, cells(glyph) * (right - left))
            ink, paper = _ink_and_paper(style)
            self.tint(f"{ink or 'ink'} on {paper}")
        return self

    def copy_from(self, source: "Canvas", x: int = 0, y: int = 0) -> None:
        """Cover a whole sheet with what another shows, from this cell of that one on."""
        for rows in zip(source.sheet.rows()[y:], self.sheet.rows(), strict=False):
            for theirs, own in zip(*rows, strict=True):
                part = theirs[x : x + len(own)]
                own[: len(part)] = part

    def tint(self, style: str) -> None:
        """Restyle what has been painted: its ink, its paper or both."""
        left, top, right, bottom = self._bounds
        layers = (self.sheet.inks, self.sheet.papers)
        for layer, role in zip(layers, _ink_and_paper(style), strict=True):
            if role and left < right:
                for y in range(top, bottom):
                    layer[y][left:right] = [role] * (right - left)

    def frame(
        self,
        title: Words = "",
        style: str = "frame",
        *,
        line: Line = "round",
        foot: Words = "",
        paper: str = "",
    ) -> "Canvas":
        """Draw a border, and return the canvas inside it. With a paper, it hides what was there."""
        top_left, top_right, low_left, low_right, across, down = tuple(FRAMES[line])
        if paper:
            self.fill(f"on {paper}")
        rule, last = across * (self.width - 2), self.height - 1
        self.put(0, 0, top_left + rule + top_right, style)
        self.put(0, last, low_left + rule + low_right, style)
        for y in range(1, last):
            self.put(0, y, down, style)
            self.put(self.width - 1, y, down, style)
        edge = self.inset(1)
        if title:
            edge.text(0, 0, [" ", *shortened(title, edge.width - 2), " "], "title", cut=True)
        if foot:
            edge.text(0, last, [" ", *spans(foot), " "], "dim", align="right")
        return self.inset(1, 1)

    def bar(
        self,
        x: int,
        y: int,
        width: int,
        value: int,
        most: int,
        style: str,
        losing: int = 0,
        slim: bool = False,
    ) -> None:
        """A meter. The last `losing` of its value stands out, for what is about to go."""

        def length(amount: int) -> int:
            return min(width, max(0, -(-amount * width // max(1, most))))

        full = length(value)
        kept = min(length(value - losing), max(0, full - (losing > 0)))
        glyphs = "▀▀▀" if slim and self.solid else "█▒░"
        x = self.put(x, y, glyphs[0] * kept, style)
        x = self.put(x, y, glyphs[1] * (full - kept), "focus")
        self.put(x, y, glyphs[2] * (width - full), mix("faint", "base", 0.4))

    def tag(self, value: Hashable) -> None:
        """Say what this rectangle shows, for the mouse. What is tagged later lies on top."""
        self.sheet.tags.append((self._bounds, value))

    def tag_at(self, x: int, y: int) -> Hashable:
        for (left, top, right, bottom), value in reversed(self.sheet.tags):
            if left <= x < right and top <= y < bottom:
                return value
        return None

    def lines(self) -> list[str]:
        left, top, right, bottom = self._bounds
        return ["".join(row[left:right]).rstrip() for row in self.sheet.glyphs[top:bottom]]


def _write(row: list[str], start: int, glyphs: Sequence[str]) -> None:
    """Overwrite cells, and blank any wide character that this cuts in half."""
    end = start + len(glyphs)
    if not row[start]:
        row[start - 1] = " "
    if end < len(row) and not row[end]:
        row[end] = " "
    row[start:end] = glyphs
    row[start] = row[start] or " "


def _shares(room: int, sizes: Sequence[int | None], gap: int) -> list[tuple[int, int]]:
    spare = max(0, room - sum(size or 0 for size in sizes) - gap * (len(sizes) - 1))
    sharing, at, shares = sizes.count(None), 0, []
    for size in sizes:
        if size is None:
            size = spare // sharing
            spare, sharing = spare - size, sharing - 1
        shares.append((at, size))
        at += size + gap
    return shares
