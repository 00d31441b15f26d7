"""The everyday dialogs: something to read, a question, a line to type, a list of topics."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalGroup
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from arco_tui.ui.art.words import Words, spans, unstyled, width_of
from arco_tui.ui.keys import Hint, bind, from_textual
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane


def titled(box: Widget, title: Words) -> Widget:
    box.add_class("box").border_title = content(title)
    return box


class TextDialog(Dialog[bool]):
    """It answers True if it is closed by the confirm key."""

    BINDINGS = [bind("confirm", "dismiss(True)"), bind("inspect", "back")]

    def __init__(self, title: Words, text: Sequence[Words], *, at_end: bool = False) -> None:
        super().__init__()
        self._title, self._pane, self._at_end = title, TextPane(text), at_end

    def compose(self) -> ComposeResult:
        yield titled(self._pane, self._title)
        yield KeyLine()

    def on_mount(self) -> None:
        if self._at_end:
            self._pane.scroll_end(animate=False)

    def hints(self) -> Sequence[Hint]:
        return [("back", "close"), (("up", "down"), "scroll")]


class Question(Dialog[None]):
    """It closes, and then the answer's `choose` is called. Esc answers nothing."""

    DEFAULT_CSS = """
    Question #text { margin-bottom: 1; }
    Question #note { margin-top: 1; height: 2; color: $dim; }
    """
    LONGEST_NOTE = 30
    """A longer one is shown whole beneath the answers."""

    def __init__(self, title: Words, text: Words, answers: Sequence[Choice]) -> None:
        super().__init__()
        self._title, self._text = title, text
        self.answers = ChoiceList(self._with_keys(answers), numbered=True)

    def revise(self, text: Words, answers: Sequence[Choice]) -> None:
        """While it is open. The highlight stays on its answer, if that is still there."""
        if text != self._text:
            self._text, shown = text, self.query_one("#text", Static)
            shown.display = bool(text)
            shown.update(content(text))
        rows, was = self._with_keys(answers), self.answers.current
        if [(e.label, e.note) for e in rows] != [(e.label, e.note) for e in self.answers.choices]:
            places = (n for n, each in enumerate(rows) if was and each.label == was.label)
            self.answers.set_choices(rows, next(places, 0))

    def _with_keys(self, answers: Sequence[Choice]) -> list[Choice]:
        key = self.app.keymap.label
        return [each._replace(note=key(each.action)) if each.action else each for each in answers]

    def compose(self) -> ComposeResult:
        with titled(VerticalGroup(), self._title):
            text = Static(content(self._text), id="text")
            text.display = bool(self._text)
            yield text
            yield self.answers
            if any(width_of(each.note) > self.LONGEST_NOTE for each in self.answers.choices):
                yield Static(id="note")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "confirm"), ("back", "cancel")]

    def on_key(self, event: events.Key) -> None:
        meant = self.app.keymap.actions(from_textual(event.key, event.character))
        for index, answer in enumerate(self.answers.choices):
            if answer.action in meant:
                event.stop()
                self.answers.highlighted = index
                self.answers.action_select()
                return

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        for note in self.query("#note").results(Static):
            note.update(content(self.answers.choices[event.option_index].note), layout=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss()
        if choose := self.answers.choices[event.option_index].choose:
            self.app.call_later(choose)


class Prompt(Dialog[None]):
    """Asks for a line. If `then` raises an `ArcoError`, the dialog stays, with what was typed."""

    DEFAULT_CSS = "Prompt Input { margin-top: 1; }"
    BINDINGS = [bind("confirm", priority=True)]

    def __init__(
        self, title: Words, text: Words, field: Input, then: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._title, self._text, self._field, self._then = title, text, field, then

    def compose(self) -> ComposeResult:
        yield titled(VerticalGroup(Static(content(self._text)), self._field), self._title)
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "confirm"), ("back", "cancel")]

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def action_confirm(self) -> None:
        self._then(self._field.value)
        if self.is_active:
            self.dismiss()


class Topic(NamedTuple):
    id: str
    label: Words
    paragraphs: Sequence[Words]
    note: str = ""
    choose: Callable[[], object] | None = None
    """What Enter or a click on it does, once the dialog has closed."""


class TopicBrowser(Dialog[None]):
    """A list of topics, with the highlighted one explained beside it."""

    DEFAULT_CSS = """
    TopicBrowser .box { width: 100%; max-width: 104; height: 100%; max-height: 28; }
    TopicBrowser ChoiceList { width: 1fr; height: 100%; }
    TopicBrowser TextPane { width: 2fr; padding-left: 1; border-left: solid $frame; }
    """
    BINDINGS = [
        bind("left", "scroll_text(-1)"),
        bind("right", "scroll_text(1)"),
        *(bind(name, "back") for name in ("inspect", "deck", "combos")),
    ]

    def __init__(self, title: str, topics: Sequence[Topic], start: str = "") -> None:
        super().__init__()
        self._list, self._pane = ChoiceList(), TextPane()
        self._pane.can_focus = False
        self._box = Horizontal(self._list, self._pane)
        self.show(title, topics, start)

    def compose(self) -> ComposeResult:
        yield self._box
        yield KeyLine()

    def show(self, title: str, topics: Sequence[Topic], start: str = "") -> None:
        self.topics = topics
        titled(self._box, title)
        rows = (Choice(each.label, note=each.note) for each in topics)
        first = next((n for n, each in enumerate(topics) if each.id == start), 0)
        self._list.set_choices(rows, first)

    def hints(self) -> Sequence[Hint]:
        return [("back", "close"), (("up", "down"), "choose"), (("left", "right"), "scroll")]

    def action_scroll_text(self, pages: int) -> None:
        self._pane.scroll_relative(y=pages * (self._pane.size.height - 1), animate=False)

    def on_option_list_option_highlighted(self) -> None:
        self._pane.show(self._text())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        choose = self.topics[event.option_index].choose
        if choose or not self._list.is_mouse_over:
            self.dismiss()
        if choose:
            self.app.call_later(choose)

    def _text(self) -> list[Words]:
        topic = self.topics[self._list.highlighted or 0]
        return [spans(unstyled(topic.label), "accent bold"), *topic.paragraphs]


class _KeptBrowser(TopicBrowser):
    made_for: object = None


def browse(app: BaseApp, title: str, topics: Sequence[Topic], start: str = "") -> None:
    """Open a `TopicBrowser` that is kept for the next time, as mounting is half of its cost.

    Textual restyles only the screens that are open, so a new look or size gets a new one.
    """
    name, conditions = "topics", (app.look, app.keymap, app.size)
    if app.is_screen_installed(name):
        kept = app.get_screen(name, _KeptBrowser)
        if kept.made_for == conditions:
            kept.show(title, topics, start)
            app.push_screen(kept)
            return
        app.uninstall_screen(kept)
        kept.remove()
    kept = _KeptBrowser(title, topics, start)
    kept.made_for = conditions
    app.install_screen(kept, name)
    app.push_screen(kept)


def log_dialog(sentences: Sequence[Words]) -> TextDialog:
    """All that a seat has been told."""
    return TextDialog("Blow by blow", sentences or ["Nothing yet."], at_end=True)
