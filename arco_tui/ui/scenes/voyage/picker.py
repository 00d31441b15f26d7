"""Picking a card of the deck, with what would become of it shown beside it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import OptionList, Static

from arco_tui.games.arena.view import CardView
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import changes, explain, highlighted, keywords_in
from arco_tui.ui.text.goods import by_rank, inspection, name_of, slots_of
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.caption import Caption
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.pile import Offer
from arco_tui.ui.widgets.shelf import Shelf

_FATES = {"remove": "gone for good", "transform": "?\n\na random card"}
"""What stands in place of a card once it has been picked for this."""


class CardPicker(ArcoWidget):
    """Like cards are stacked: in a list or, in a large window, on a shelf."""

    DEFAULT_CSS = """
    CardPicker { layout: horizontal; height: 1fr; }
    CardPicker #cards {
        border: round $accent; border-title-color: $title; border-title-style: bold;
    }
    CardPicker ChoiceList { height: 100%; max-height: 100%; }
    CardPicker Shelf { align-vertical: top; }
    CardPicker ShelfRow { max-height: 12; }
    CardPicker #fate-of-card { width: 46; padding: 0 1; }
    CardPicker #faces { height: 10; margin-bottom: 1; }
    CardPicker #faces > * { width: 1fr; height: 100%; content-align: center middle; }
    CardPicker #faces > #arrow { width: 2; color: $good; text-style: bold; }
    CardPicker #fate { border: dashed $dim; color: $warn; text-align: center; }
    CardPicker #explained { height: 1fr; }
    .-wide.-tall CardPicker #fate-of-card { width: 52; }
    .-wide.-tall CardPicker #faces { height: 15; }
    """
    BINDINGS = [bind("inspect"), bind("left", "step(-1)"), bind("right", "step(1)")]

    @dataclass
    class Picked(Message):
        place: int
        """In the deck, from 1."""

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._list, self._shelf = ChoiceList(), Shelf(numbered=False)
        self.box = Vertical(self._list, self._shelf, id="cards")
        self._now, self._then, self._fate = CardWidget(), CardWidget(), Caption(id="fate")
        self._text = Caption(id="explained")
        self._places: dict[CardView, int] = {}
        self._cards: list[CardView] = []
        self._copies: Counter[CardView] = Counter()
        self._purpose, self._index = "", 0

    def compose(self) -> ComposeResult:
        yield self.box
        with Vertical(id="fate-of-card"):
            yield Horizontal(self._now, Static("→", id="arrow"), self._then, self._fate, id="faces")
            yield self._text

    def open(
        self, title: str, purpose: str, deck: Sequence[CardView], among: Iterable[int]
    ) -> None:
        self._places = {deck[place - 1]: place for place in sorted(among, reverse=True)}
        self._cards = [card for card, _ in by_rank(self._places)]
        self._copies, self._purpose, self.display = Counter(deck), purpose, True
        self.box.border_title, self.box.border_subtitle = content(title), None
        self._fate.display, self._then.display = purpose in _FATES, purpose not in _FATES
        self._fate.show([_FATES.get(purpose, "")])
        self._index = 0
        self._lay_out()

    def point_at(self, card: CardView) -> None:
        if card in self._cards:
            self._highlight(self._cards.index(card))

    def action_step(self, by: int) -> None:
        self._highlight((self._index + by) % len(self._cards))

    def action_inspect(self) -> None:
        card = self._cards[self._index]
        self.app.push_screen(TextDialog(card.name, inspection(card.name, [card], self.app.catalog)))

    def on_resize(self) -> None:
        if self.display and self._shelf.display != self.screen.has_class("-wide", "-tall"):
            self._lay_out()

    @on(OptionList.OptionHighlighted)
    @on(Shelf.Highlighted)
    def _follow(self, event: Message) -> None:
        event.stop()
        self._highlight(self._shelf.index if self._shelf.display else self._list.highlighted or 0)

    @on(OptionList.OptionSelected)
    @on(Shelf.Selected)
    def _pick(self, event: Message) -> None:
        self._follow(event)
        self.post_message(self.Picked(self._places[self._cards[self._index]]))

    def _lay_out(self) -> None:
        roomy = self.screen.has_class("-wide", "-tall")
        self._shelf.display, self._list.display = roomy, not roomy
        stacks = [(card, self._copies[card]) for card in self._cards]
        if roomy:
            self._shelf.stock([Offer([card], f"×{n}" * (n > 1)) for card, n in stacks])
        else:
            self._list.set_choices(Choice(name_of(c, n), note=slots_of(c)) for c, n in stacks)
        self.screen.set_focus(self._shelf if roomy else self._list, scroll_visible=False)
        self._highlight(self._index)

    def _highlight(self, index: int) -> None:
        self._index, card, upgrading = index, self._cards[index], self._purpose == "upgrade"
        if self._shelf.display:
            self._shelf.highlight(index)
        else:
            self._list.highlighted = index
        self._now.value = CardFace(card, "now", focused=not upgrading)
        if upgrading and card.upgrade:
            self._then.value = CardFace(card.upgrade, "upgraded", focused=True)
            self._text.show(self._both_sides(card, card.upgrade))
        else:
            self._then.value = CardFace(card, "one more")
            text = explain(card, self.app.catalog)
            self._text.show(text if self._shelf.display else list(filter(None, text)))

    def _both_sides(self, card: CardView, better: CardView) -> list[Words]:
        same: list[Words] = [highlighted(card.text), ""] * (card.text == better.text)
        return [
            *same,
            [("Now: ", "dim"), *changes(better, card)],
            [("Upgraded: ", "good bold"), *changes(card, better)],
            "",
            *keywords_in([better.text], self.app.catalog),
        ]
