"""The hero as picked so far: a portrait, the facts, and the starting deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Container, Grid, Horizontal, Vertical
from textual.message import Message
from textual.widgets import OptionList, Static

from arco_tui.content.schemas.kit import Gear
from arco_tui.games.arena.faces import card_view, combo_book
from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.run.hero import starting_deck
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.screens.new_run.builder import HeroBuilder
from arco_tui.ui.text import goods
from arco_tui.ui.text.content import paragraphs
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.lists import Choice, OpenEndedList
from arco_tui.ui.widgets.picture import Picture


class HeroOnShore(Picture[Portrait]):
    def draw(self, canvas: Canvas, who: Portrait) -> None:
        shore = paint_shore(canvas, canvas.height - 4 if canvas.solid else 9)
        paint_portrait(shore, who, self.app.catalog, self.app.look)


class DeckList(OpenEndedList, can_focus=False):
    """For the mouse: the keys stay with the form."""


class HeroSheet(ArcoWidget):
    """The deck is shown as cards where there is room for them all, and otherwise as a list."""

    DEFAULT_CSS = """
    HeroSheet { width: 1fr; padding: 0 1; border: round $frame; border-title-color: $title; }
    HeroSheet #upper { height: 9; }
    HeroSheet HeroOnShore { width: 14; margin-right: 1; }
    HeroSheet #lower { border-top: solid $frame; border-title-color: $accent; }
    HeroSheet #gear { color: $dim; }
    HeroSheet #note { height: 100%; padding-top: 1; }
    HeroSheet DeckList { height: 100%; }
    HeroSheet #cards { grid-size: 5 2; grid-gutter: 1 0; max-width: 110; max-height: 26; }
    HeroSheet #cards, HeroSheet #details { display: none; }

    .-wide.-tall HeroSheet #upper { height: 12; }
    .-wide.-tall HeroSheet HeroOnShore { width: 30; margin-right: 2; }
    .-wide.-tall HeroSheet #details, .-wide.-tall HeroSheet .-few #cards { display: block; }
    .-wide.-tall HeroSheet #gear, .-wide.-tall HeroSheet .-few DeckList { display: none; }
    """
    MOST_CARDS = 10

    @dataclass
    class Picked(Message):
        card: CardView

    def __init__(self) -> None:
        super().__init__()
        self.deck: Sequence[tuple[CardView, int]] = ()
        self._cards = [CardWidget() for _ in range(self.MOST_CARDS)]

    def compose(self) -> ComposeResult:
        with Horizontal(id="upper"):
            yield HeroOnShore()
            yield Vertical(Static(id="facts"), Static(id="gear"), Static(id="details"))
        with Vertical(id="lower"):
            yield Container(DeckList(), Grid(*self._cards, id="cards"), id="deck")
            yield Static(id="note")

    def show(self, builder: HeroBuilder) -> None:
        catalog, archetype = builder.catalog, builder.archetype
        hat, weapon = builder.calling("hat"), builder.calling("weapon")
        outfit = Outfit(hat.hat, weapon.weapon, hat.id, weapon.id)
        self.query_one(HeroOnShore).value = Portrait(outfit=outfit)

        ids = starting_deck(catalog, builder.hero)
        schools = [[(f"{SUITS[each]} {each.title()}", each)] for each in archetype.schools]
        vitals = joined([[(f"{archetype.hp} HP", "hp bold")], *schools], "  ")
        gear = [catalog.get(Gear, id) for id in archetype.gear]
        details = [_entry(each.name, each.text) for each in gear]
        if combos := ", ".join(each.name for each in combo_book(catalog, ids) if each.makeable):
            details += ["", [("Combos: ", "accent"), (combos, "hype")]]
        self._write("#facts", vitals, "", _entry("Passive", archetype.text), "")
        self._write("#gear", ", ".join(each.name for each in gear))
        self._write("#details", *details)

        self.deck = goods.by_rank(card_view(catalog, id) for id in ids)
        self.query_one("#deck").set_class(len(self.deck) <= self.MOST_CARDS, "-few")
        self.query_one(DeckList).set_choices(Choice(goods.in_brief(*each)) for each in self.deck)
        faces = (CardFace(card, f"×{count}" * (count > 1)) for card, count in self.deck)
        for widget in self._cards:
            widget.value = next(faces, None)

    def show_note(self, heading: str = "", text: Sequence[Words] = ()) -> None:
        """In place of the deck; with no heading, the deck again."""
        cards = sum(count for _, count in self.deck)
        title = heading or f"Starting deck: {cards} cards"
        self.query_one("#lower").border_title = f" {title} "
        self.query_one("#deck").display = not heading
        self.query_one("#note").display = bool(heading)
        if heading:
            self._write("#note", *text)

    def on_card_widget_picked(self, event: CardWidget.Picked) -> None:
        self.post_message(self.Picked(event.card))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(self.Picked(self.deck[event.option_index][0]))

    def _write(self, selector: str, *text: Words) -> None:
        self.query_one(selector, Static).update(paragraphs(*text))


def _entry(name: str, text: str) -> Words:
    return [(f"{name}: ", "accent"), *highlighted(text)]
