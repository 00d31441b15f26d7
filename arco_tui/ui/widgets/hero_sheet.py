"""A hero about to set sail: a portrait, the facts, and the starting deck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList

from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.fighters import Calling
from arco_tui.games.arena.view import CardView
from arco_tui.run.hero import Hero
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Words
from arco_tui.ui.text import goods
from arco_tui.ui.text.glossary import explain
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.dialogs import Topic, TopicBrowser
from arco_tui.ui.widgets.lists import Choice, OpenEndedList
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock

_ACROSS, _MOST_CARDS = 5, 12
_LARGE = Size(140, 40)
"""A window with room for a sixth column of cards, and for two rows of them under edicts."""


class HeroOnShore(Picture[Portrait]):
    def draw(self, canvas: Canvas, who: Portrait) -> None:
        shore = paint_shore(canvas, canvas.height - 4 if canvas.solid else 9)
        paint_portrait(shore, who, self.app.catalog, self.app.look)


class HeroSheet(ArcoWidget):
    """The deck is shown as cards where there is room for them all, and otherwise as a list."""

    DEFAULT_CSS = """
    HeroSheet {
        width: 1fr; padding: 0 1; border: round $frame;
        border-subtitle-color: $dim;
        #upper { height: 9; }
        HeroOnShore { width: 14; margin-right: 1; }
        #facts, #note, OpenEndedList { width: 1fr; height: 100%; }
        #decrees { height: auto; }
        Grid { grid-size: 5 2; grid-gutter: 1 0; max-width: 110; max-height: 26; }
        Grid.-one-row { grid-size-rows: 1; max-height: 12; }
    }
    .-wide.-tall HeroSheet #note { padding-top: 1; }
    .-wide.-tall HeroSheet #upper { height: 12; }
    .-wide.-tall HeroSheet HeroOnShore { width: 30; margin-right: 2; }
    """

    @dataclass
    class Picked(Message):
        card: CardView

    def __init__(self) -> None:
        super().__init__()
        self.deck: Sequence[tuple[CardView, int]] = ()
        self._hero, self._facts = HeroOnShore(), TextBlock(id="facts")
        self._edicts = TextBlock(id="decrees", classes="headed")
        self._edicts.display = False
        self._cards = [CardWidget() for _ in range(_MOST_CARDS)]
        self._grid, self._list = Grid(*self._cards), OpenEndedList()
        self._list.can_focus = False  # the keys stay with the screen's own controls
        self._note = TextBlock(id="note")
        self._lower = Vertical(self._list, self._grid, self._note, classes="headed")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._hero, self._facts, id="upper")
        yield self._edicts
        yield self._lower

    def show(
        self, hero: Hero, facts: Sequence[Words], deck: Sequence[tuple[CardView, int]]
    ) -> None:
        hat, weapon = (self.app.catalog.get(Calling, id) for id in (hero.hat, hero.weapon))
        self._hero.value = Portrait(outfit=Outfit(hat.hat, weapon.weapon, hat.id, weapon.id))
        self._facts.show(facts)
        self.deck = deck
        if (rows := [Choice(goods.in_brief(*each)) for each in deck]) != self._list.choices:
            self._list.set_choices(rows)
        self._grid.styles.grid_size_columns = max(_ACROSS, (len(deck) + 1) // 2)
        self._grid.set_class(len(deck) <= _ACROSS, "-one-row")
        faces = (CardFace(card, f"×{count}" * (count > 1)) for card, count in deck)
        for widget in self._cards:
            widget.value = next(faces, None)

    def show_edicts(self, text: Sequence[Words]) -> None:
        self._edicts.display = bool(text)
        self._edicts.show(text, " Edicts ")

    def show_deck(self, roomy: bool) -> None:
        self._show_below(self.deck_title, self._grid if self.fits_cards(roomy) else self._list)

    def show_note(self, heading: str, text: Sequence[Words]) -> None:
        """In place of the deck."""
        self._note.show(text)
        self._show_below(heading, self._note)

    @property
    def deck_title(self) -> str:
        return f"Starting deck: {sum(count for _, count in self.deck)} cards"

    def fits_cards(self, roomy: bool) -> bool:
        """By the window's size, which is known before the sheet has been laid out."""
        width, height = self.app.size
        if len(self.deck) > _ACROSS and self._edicts.display and height < _LARGE.height:
            return False
        most = _MOST_CARDS if width >= _LARGE.width else 2 * _ACROSS
        return roomy and len(self.deck) <= most

    def _show_below(self, heading: str, shown: Widget) -> None:
        self._lower.border_title = f" {heading} "
        for each in (self._grid, self._list, self._note):
            each.display = each is shown

    def on_card_widget_picked(self, event: CardWidget.Picked) -> None:
        self.post_message(self.Picked(event.card))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(self.Picked(self.deck[event.option_index][0]))

    def inspect(self, things: Iterable[Definition], start: str = "") -> None:
        """List the deck's cards and then these things, each explained in full."""
        catalog = self.app.catalog
        topics = [
            Topic(card.id, goods.name_of(card), explain(card, catalog), f"×{n}" * (n > 1))
            for card, n in self.deck
        ]
        topics += [Topic(each.id, each.name, explain(each, catalog)) for each in things]
        self.app.push_screen(TopicBrowser("What you start with", topics, start))
