"""A side game's rules, and the way from them to its guided game."""

from collections.abc import Sequence
from functools import partial

from textual import getters
from textual.message_pump import MessagePump

from arco_tui.content.schemas.guides import guides_in
from arco_tui.games.rulebook import Entry, Rulebook
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import bind
from arco_tui.ui.text.hints import keyed
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Topic, TopicBrowser
from arco_tui.ui.widgets.guides import open_course

_INVITATION = (
    "Press {confirm} to learn this game by playing it, in two or three minutes. Afterwards you "
    "are back here, with all as you left it."
)


def entry(term: Entry) -> list[Span]:
    return [(f"{term[0]}: ", "accent bold"), (term[1], "ink")]


class RulebookDialog(TopicBrowser):
    BINDINGS = [bind("rules", "back")]


class WithRulebook(MessagePump):
    """A screen or scene of a side game, whose rules are on the rules key and in help."""

    app = getters.app(BaseApp)

    def game_name(self) -> str:
        raise NotImplementedError

    def rulebook(self) -> Rulebook:
        raise NotImplementedError

    def guide(self) -> Sequence[Words]:
        """How to read and work the game's screen, in a few points."""
        raise NotImplementedError

    def own_rules(self) -> Sequence[Topic]:
        app, book = self.app, self.rulebook()
        chapters = {"In brief": book.basics, "The screen": self.guide()}
        chapters |= {title: [*map(entry, terms)] for title, terms in book.chapters.items()}
        topics = [
            Topic(title, title, [line for words in paragraphs for line in ("", words)])
            for title, paragraphs in chapters.items()
        ]
        if (game := self.game_name()) in guides_in(app.catalog):
            text, play = keyed(_INVITATION, app.keymap), partial(open_course, app, game)
            topics.append(Topic("guide", "Play the guided game", ["", text], choose=play))
        return topics

    def action_rules(self) -> None:
        self.app.push_screen(RulebookDialog(self.rulebook().title, self.own_rules()))
