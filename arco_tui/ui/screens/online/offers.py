"""Picking what a room is for, and saying it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import OptionList, Static

from arco_tui.matches.messages import MOST_RACERS, GameName, Offer
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.forms import Form, Picker, Row, Toggle
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, OpenEndedList
from arco_tui.ui.widgets.text_block import TextBlock

ABOUT: dict[GameName, str] = {
    "duel": "Each of you brings a fighter, and you choose your moves at once and in secret.",
    "tavern": (
        "A card game with ordinary packs. Play ever higher cards to climb a ladder, then a low "
        "one to drop and strike. It starts as soon as you are both here."
    ),
    "ruins": "A skirmish on a grid, party against party. It starts as soon as you are both here.",
    "race": (
        f"Up to {MOST_RACERS} of you sail the same hidden sea with the same hero, each in a run of "
        "your own. The first to win leads, and then whoever has sailed furthest."
    ),
}
_LENGTHS = {1: "One game", 3: "Best of three"}
_SETTINGS = (
    "A match is one game, or goes to whoever wins more of three.",
    "With a clock, you each have a few minutes for a game, and gain a few seconds by each move. "
    "Whoever runs out loses that game.",
    "A race is always one run, with no clock.",
)


def in_brief(offer: Offer) -> str:
    """Such as "Duel, best of three, with a clock"."""
    terms = [_LENGTHS[offer.best_of].lower() * (offer.best_of > 1), "with a clock" * offer.clock]
    return ", ".join(filter(None, [offer.game.title(), *terms]))


class OfferForm(Horizontal):
    """The games, with the terms beneath them and a few words on whichever has the focus."""

    DEFAULT_CSS = """
    OfferForm { height: 9; }
    OfferForm Form { width: 30; height: 100%; border: round $frame; }
    OfferForm OpenEndedList { height: 4; margin-bottom: 1; }
    OfferForm Row > .label { width: 8; }
    OfferForm #race { position: absolute; offset: 0 5; height: 2; padding-left: 1; color: $dim; }
    OfferForm TextBlock { width: 1fr; height: 100%; padding: 0 1; border: round $frame; }
    """

    @dataclass
    class Picked(Message):
        offer: Offer

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.games = OpenEndedList((Choice(g.title(), value=g) for g in ABOUT), numbered=True)
        self._length = Picker([(name, games) for games, name in _LENGTHS.items()])
        self._clock, self._about = Toggle(), TextBlock()
        self._race = Static("Match  One run each\nClock  None", id="race")
        """It covers the settings, which must stay within reach, as the way to them is past it."""

    def compose(self) -> ComposeResult:
        form = Form(self.games, Row("Match", self._length), Row("Clock", self._clock), self._race)
        form.border_title = "Game"
        yield form
        yield self._about

    @property
    def game(self) -> GameName:
        return list(ABOUT)[self.games.highlighted or 0]

    def hints(self) -> list[Hint]:
        if self.games.has_focus:
            return [(("up", "down"), "choose"), ("confirm", "play this")]
        return [(("up", "down"), "choose"), (("left", "right"), "change")]

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _explain(self) -> None:
        setting = self._length.has_focus_within or self._clock.has_focus
        self._race.display = self.game == "race" and not setting
        if setting:
            self._about.show(_SETTINGS, "The match")
        else:
            self._about.show([ABOUT[self.game]], self.game.title())

    @on(events.Click, "#race")
    def _uncover_settings(self) -> None:
        self._length.focus()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        offer = Offer(self.game, cast(Literal[1, 3], self._length.value), self._clock.value)
        self.post_message(self.Picked(Offer("race") if offer.game == "race" else offer))


class OfferDialog(Dialog[None]):
    """If `then` raises an `ArcoError`, the dialog stays."""

    DEFAULT_CSS = "OfferDialog .box { width: 78; height: 11; }"

    def __init__(self, title: Words, then: Callable[[Offer], object]) -> None:
        super().__init__()
        self._title, self._then, self._form = title, then, OfferForm()

    def compose(self) -> ComposeResult:
        yield titled(self._form, self._title)
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [*self._form.hints(), ("back", "cancel")]

    def on_offer_form_picked(self, event: OfferForm.Picked) -> None:
        self._then(event.offer)
        self.dismiss()
