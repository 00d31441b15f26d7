"""A side game's rules: all of them, and the few lines that introduce it."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Grid
from textual.message_pump import MessagePump
from textual.widgets import Static

from arco_tui.games.rulebook import Entry, Rulebook
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint, bind, from_textual
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import Topic, TopicBrowser, titled
from arco_tui.ui.widgets.key_line import KeyLine


def entry(term: Entry) -> list[Span]:
    return [(f"{term[0]}: ", "accent bold"), (term[1], "ink")]


class RulebookDialog(TopicBrowser):
    BINDINGS = [bind("rules", "back")]


class WithRulebook(MessagePump):
    """A screen or scene of a side game, whose rules are on the rules key and in help."""

    def rulebook(self) -> Rulebook:
        raise NotImplementedError

    def guide(self) -> Sequence[Words]:
        """How to read and work the game's screen, in a few points."""
        raise NotImplementedError

    def own_rules(self) -> Sequence[Topic]:
        book = self.rulebook()
        chapters = {"In brief": book.basics, "The screen": self.guide()}
        chapters |= {title: [*map(entry, terms)] for title, terms in book.chapters.items()}
        return [
            Topic(title, title, [line for words in paragraphs for line in ("", words)])
            for title, paragraphs in chapters.items()
        ]

    def action_rules(self) -> None:
        self.app.push_screen(RulebookDialog(self.rulebook().title, self.own_rules()))


class Introduction(Dialog[None]):
    """Any key or click puts it away. A key that cannot make a move also does its usual work."""

    DEFAULT_CSS = """
    Introduction .box { width: 78; grid-size: 2; grid-columns: 2 1fr; grid-rows: auto; }
    Introduction .bullet { color: $accent; }
    Introduction .gap { column-span: 2; height: 1; }
    """
    BINDINGS = [bind("confirm", "back"), bind("rules", "close_for('rules')")]

    def __init__(self, book: Rulebook, guide: Sequence[Words]) -> None:
        super().__init__()
        self._book, self._guide = book, guide

    def compose(self) -> ComposeResult:
        with titled(Grid(), self._book.title):
            yield from _points("•", self._book.basics)
            yield Static(classes="gap")
            yield from _points("▸", self._guide)
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "begin"), ("rules", "all the rules")]

    def action_close_for(self, *actions: str) -> None:
        self.dismiss()
        if {"confirm", "back", "pass"}.isdisjoint(actions):
            for action in actions:
                self.app.call_later(self.app.run_binding, action)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_close_for(*self.app.keymap.actions(from_textual(event.key, event.character)))

    def on_click(self, event: events.Click) -> None:
        if event.widget is not self and not isinstance(event.widget, KeyLine):
            self.dismiss()


def _points(bullet: str, points: Sequence[Words]) -> ComposeResult:
    for words in points:
        yield Static(bullet, classes="bullet")
        yield Static(content(words))
