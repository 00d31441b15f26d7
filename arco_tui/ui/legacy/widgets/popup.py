"""Boxes over the page: something to read, a question, a line to type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.scroll import Scroll
from arco_tui.ui.legacy.words import Words, width_of, wrapped

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Box(Page):
    """A floating page. A click outside it closes it."""

    floats = True

    def box(self, canvas: Canvas, title: Words, width: int, height: int) -> Canvas:
        """Frame a space of this size, or the most that fits, and return it."""
        canvas.hot(self.do_back)
        outer = canvas.centred(width + 4, height + 2)
        outer.hot(lambda: None)
        return outer.frame(title, "accent", paper="panel").inset(1)


class Popup(Box):
    def __init__(
        self, ui: "Shell", title: Words, paragraphs: Sequence[Words], width: int = 64
    ) -> None:
        super().__init__(ui)
        self.title, self.width = title, width
        self.focus = self.scroll = Scroll(paragraphs)

    def paint(self, canvas: Canvas) -> None:
        height = len(self.scroll.lines(self.width))
        self.scroll.paint(self.box(canvas, self.title, self.width, height))

    def hints(self) -> Sequence[Hint]:
        return [("back", "close"), *[(("up", "down"), "scroll")] * self.scroll.overflows]

    def do_confirm(self) -> None:
        self.close()

    do_inspect = do_confirm


class Ask(Box):
    """A question. It closes, and then the answer's `choose` is called; Esc answers nothing."""

    WIDTH = 60

    def __init__(self, ui: "Shell", title: Words, text: Words, answers: Sequence[Choice]) -> None:
        super().__init__(ui)
        self.title, self.text = title, text
        rows = [answer._replace(choose=partial(self._answer, answer)) for answer in answers]
        self.focus = self.choices = Choices(rows, ui.keymap)

    def paint(self, canvas: Canvas) -> None:
        above = len(wrapped(self.text, self.WIDTH)) + 1 if self.text else 0
        rows = len(self.choices.items)
        notes = [self._cut_note(index) for index in range(rows)]
        below = max(len(wrapped(note, self.WIDTH)) + 1 if note else 0 for note in notes)
        inside = self.box(canvas, self.title, self.WIDTH, above + rows + below)
        inside.wrap(self.text)
        self.choices.paint(inside.part(0, above, None, min(rows, inside.height - above)))
        if note := notes[self.choices.index]:
            inside.wrap(note, "dim", y=above + rows + 1, cut=True)

    def _cut_note(self, index: int) -> Words:
        """A note that its row cannot hold is shown whole beneath the answers."""
        note = self.choices.items[index].note
        return note if width_of(note) > self.choices.note_room(index, self.WIDTH) else ""

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "confirm"), ("back", "cancel")]

    def _answer(self, answer: Choice) -> None:
        self.close()
        if answer.choose:
            answer.choose()


class Prompt(Box):
    """Asks for a line. If `then` raises an `ArcoError`, the box stays, with what was typed."""

    WIDTH = 60

    def __init__(
        self, ui: "Shell", title: Words, text: Words, field: Field, then: Callable[[str], object]
    ) -> None:
        super().__init__(ui)
        self.title, self.text, self.then = title, text, then
        self.focus = self.field = field

    def paint(self, canvas: Canvas) -> None:
        above = len(wrapped(self.text, self.WIDTH)) + 1
        inside = self.box(canvas, self.title, self.WIDTH, above + 1)
        inside.wrap(self.text)
        self.field.paint(inside.part(0, above))

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "confirm"), ("back", "cancel")]

    def do_confirm(self) -> None:
        self.close()
        try:
            self.then(self.field.text)
        except Exception:
            self.ui.open(self)
            raise
