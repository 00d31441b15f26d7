"""A picture, a story and what may be done about it: the layout of events and camps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.voyage.stage import CHOSEN
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.scroll import Scroll
from arco_tui.ui.legacy.widgets.tiles import Tiles
from arco_tui.ui.legacy.words import Words, wrapped


class Deed(NamedTuple):
    label: str
    terms: Words
    """What it costs and gives."""
    do: Callable[[], object]
    why_not: str = ""


class Tableau(Tiles):
    deeds: Sequence[Deed] = ()
    story = Scroll()
    taken: int | None = None
    """In a replay, the deed that was chosen."""

    def tell(self, story: str, deeds: Sequence[Deed]) -> None:
        self.story, self.deeds, self.taken = Scroll([story]), deeds, None
        self.set([Choice(deed.label, deed.do, refusal=deed.why_not) for deed in deeds])

    def do_page_up(self) -> None:
        self.story.do_page_up()

    def do_page_down(self) -> None:
        self.story.do_page_down()

    def paint_around(self, canvas: Canvas, title: str, art: tuple[int, int]) -> Canvas:
        """Paint all but the picture, whose size is given, and return the place for that."""
        roomy = canvas.height >= 28
        inside = canvas.frame(title, "accent").inset(1)
        heights = [self._rows(deed, inside.width) for deed in self.deeds]
        gap = int(sum(heights) + len(heights) + max(art[1], 9) + 2 <= inside.height)
        needed = min(sum(heights) + gap * len(heights), inside.height - 7)
        scene, deeds = inside.rows(None, needed, gap=1)
        if roomy:
            story = min(len(self.story.lines(76)) + 2, scene.height // 2)
            picture, words = scene.rows(None, story)
            words = words.centred(76, words.height).part(0, 1)
        else:
            width = min(art[0] + 4, inside.width // 2) if art[0] else 0
            picture, words = scene.columns(width, None, gap=2 * bool(width))
            words = words.centred(words.width, len(self.story.lines(words.width)))
        self.story.paint(words)
        self._paint_deeds(deeds, heights, gap)
        return picture

    def _rows(self, deed: Deed, width: int) -> int:
        return 1 + len(wrapped(deed.terms, width - 5)) * bool(deed.terms)

    def _paint_deeds(self, canvas: Canvas, heights: list[int], gap: int) -> None:
        self._top = min(self._top, self.index)
        while self._top < self.index and sum(heights[self._top : self.index + 1]) > canvas.height:
            self._top += 1
        canvas.hot(scroll=lambda by: self.move_to(self.index + by))
        y = 0
        for index in range(self._top, len(heights)):
            if y and y + heights[index] > canvas.height:
                canvas.text(0, canvas.height - 1, " ▼ more", "key", align="right")
                break
            row = canvas.part(0, y, None, min(heights[index], canvas.height))
            self._paint_deed(row, index)
            self.attach(row, index)
            y += heights[index] + gap

    def _paint_deed(self, row: Canvas, index: int) -> None:
        deed, focused = self.deeds[index], index == self.index
        row.fill("on raised" if focused else "on panel")
        head = row.part(0, 0, None, 1).fill("on select" if focused else "")
        head.put(0, 0, "▸" * focused, "focus")
        if self.keymap:
            head.put(2, 0, self.keymap.label(PICKS[index]), "key")
        end = head.text(4, 0, deed.label, "dim" if deed.why_not else "title", cut=True)
        note = CHOSEN if index == self.taken else (f"✗ {deed.why_not}" * bool(deed.why_not), "warn")
        head.part(end + 2, 0, row.width - end - 3).text(0, 0, [note], align="right", cut=True)
        terms = row.part(4, 1, row.width - 5)
        terms.wrap(deed.terms, "ink", cut=True)
        if deed.why_not:
            terms.tint("dim")
