"""A list of topics, with the highlighted one explained beside it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.popup import Box
from arco_tui.ui.legacy.widgets.scroll import Scroll
from arco_tui.ui.legacy.words import Words, unstyled

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Topic(NamedTuple):
    id: str
    label: Words
    paragraphs: list[Words]
    note: str = ""


class Browser(Box):
    def __init__(self, ui: "Shell", title: str, topics: Sequence[Topic], start: str = "") -> None:
        super().__init__(ui)
        self.title, self.topics = title, topics
        self.focus = self.list = Choices([Choice(each.label, note=each.note) for each in topics])
        self.list.move_to(next((n for n, each in enumerate(topics) if each.id == start), 0))
        self.pages = [Scroll(topic.paragraphs) for topic in topics]

    def paint(self, canvas: Canvas) -> None:
        inside = self.box(canvas, self.title, min(canvas.width - 4, 100), 26)
        names, rule, text = inside.columns(inside.width // 3, 3, None)
        self.list.paint(names)
        rule.part(1, 0, 1).fill("frame", "│")
        text.text(0, 0, unstyled(self.topics[self.list.index].label), "accent bold", cut=True)
        self.pages[self.list.index].paint(text.part(0, 1))

    def hints(self) -> Sequence[Hint]:
        return [("back", "close"), (("up", "down"), "choose"), (("left", "right"), "scroll")]

    def do_left(self) -> None:
        self.pages[self.list.index].do_page_up()

    def do_right(self) -> None:
        self.pages[self.list.index].do_page_down()

    def do_confirm(self) -> None:
        self.close()

    do_inspect = do_deck = do_combos = do_confirm
