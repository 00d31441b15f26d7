"""The live crowd of a game on a server: who is watching, and what is said."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.engine.errors import ArcoError
from arco_tui.matches.messages import PHRASES, SHOUTS, Said, Say, Status
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.spectators import Spectator
from arco_tui.ui.art.words import Span, Words, joined, shortened, unstyled, width_of
from arco_tui.ui.keys import PICKS, Hint, bind
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.picture import Picture
from arco_tui.wording.company import you_first


class Audience(NamedTuple):
    watchers: tuple[str, ...] = ()
    said: tuple[Said, ...] = ()
    """The latest first, and no more than one from each speaker."""
    you: str = ""
    """The viewer's own name, if it is among the watchers."""

    @property
    def spectators(self) -> list[Spectator]:
        shouts = {each.name: each.words for each in self.said if each.shouted}
        return [Spectator(name, shouts.get(name, "")) for name in self.watchers]

    def words(self, width: int) -> Words:
        """As much as fits of what is said or, while nothing is, of who is watching."""
        if self.said:
            wordings = [
                joined([_quoted(each, width) for each in self.said[:count]], "  ")
                for count in range(len(self.said), 0, -1)
            ]
        elif total := len(self.watchers):
            names = you_first(self.watchers, self.you)
            wordings = [_named(names, count) for count in range(total, 0, -1)]
            wordings.append([(f"{total} watching", "dim")])
        else:
            return ""
        return next((each for each in wordings if width_of(each) <= width), wordings[-1])


class Stands(Picture[Audience]):
    """One row, or a part of one that is at least 24 columns wide. It never changes its own size.

    Its screen binds the `say` key to `ask_what_to_say`, and shows its `hints`.
    """

    DEFAULT_CSS = "Stands { width: 1fr; min-width: 24; height: 1; }"
    SECONDS = 8.0

    @dataclass
    class Changed(Message):
        audience: Audience

    def __init__(self, watching: bool = False) -> None:
        """`watching` is for a watcher's screen, which has the shouts in place of the phrases."""
        super().__init__(Audience())
        self.watching = watching
        self._said: list[Said] = []

    @property
    def audience(self) -> Audience:
        return self.value or Audience()

    @property
    def can_speak(self) -> bool:
        """Whether there is anybody to hear."""
        hall = self.app.hall
        return bool(hall and (hall.status.room or hall.status.stands))

    def hints(self) -> list[Hint]:
        wanted = self.can_speak and self.app.settings.shouts
        return [("say", "cheer" if self.watching else "say")] * wanted

    def ask_what_to_say(self) -> None:
        if not (self.app.hall and self.can_speak):
            raise ArcoError("There is nobody to hear you.")
        if not self.app.settings.shouts:
            raise ArcoError("Shouts are turned off in the settings.")
        title, lines = ("Cheer", SHOUTS) if self.watching else ("Say", PHRASES)
        answers = [Choice(words, partial(self.app.hall.ask, Say(words))) for words in lines]
        self.app.push_screen(WordsDialog(title, "", answers))

    def on_mount(self) -> None:
        self._take_said()  # before this game was on show
        self.app.hall_changed.subscribe(self, lambda _: self._listen())
        self._listen()

    def on_click(self, event: events.Click) -> None:
        if self.hints():
            self.ask_what_to_say()

    def draw(self, canvas: Canvas, audience: Audience) -> None:
        row = canvas.inset(1)
        row.text(0, 0, audience.words(row.width), align="right")

    def _take_said(self) -> list[Said]:
        """The rest of the hall's news is for other readers."""
        if not (hall := self.app.hall):
            return []
        said = [each for each in hall.news if isinstance(each, Said)]
        for each in said:
            hall.news.remove(each)
        return said

    def _listen(self) -> None:
        for said in self._take_said():
            if self.app.settings.shouts:
                self._said = [said, *(each for each in self._said if each.name != said.name)]
                self.set_timer(self.SECONDS, partial(self._forget, said))
        self._show()

    def _forget(self, said: Said) -> None:
        self._said = [each for each in self._said if each is not said]
        self._show()

    def _show(self) -> None:
        status = self.app.hall.status if self.app.hall else Status()
        audience = Audience(status.stands, tuple(self._said), status.watching_as)
        if audience != self.value:
            self.value = audience
            self.post_message(self.Changed(audience))


class WordsDialog(Question):
    """A number says its words at once, as a clock may be running."""

    DEFAULT_CSS = "WordsDialog .box { width: 24; }"
    BINDINGS = [
        bind("say", "back"),
        *(bind(name, f"say({index})", priority=True) for index, name in enumerate(PICKS)),
    ]

    def hints(self) -> Sequence[Hint]:
        return [(PICKS[: len(self.answers.choices)], "say it"), *super().hints()]

    def action_say(self, index: int) -> None:
        if index < len(self.answers.choices):
            self.answers.highlighted = index
            self.answers.action_select()


def _quoted(said: Said, width: int) -> list[Span]:
    """The name gives way to the words. Another's stand on a colour, to catch the eye."""
    name = shortened("You" if said.yours else said.name, width - width_of(said.words) - 2)
    words, colour = f"{unstyled(name)}: {said.words}", "hype" if said.shouted else "focus"
    if said.yours:
        return [(words, colour)]
    return [(f" {words} " if width_of(words) + 2 <= width else words, f"base bold on {colour}")]


def _named(watchers: Sequence[str], count: int) -> list[Span]:
    names = joined([[(name, "ink")] for name in watchers[:count]], [(", ", "dim")])
    others = len(watchers) - count
    verb = " are watching" if watchers == ["You"] else " watching"
    return [*names, (f" +{others}" * bool(others) + verb, "dim")]
