"""The hero as picked so far: a portrait, the facts, and the starting deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.message import Message
from textual.widgets import OptionList

from arco_tui.content.schemas.kit import Gear
from arco_tui.games.arena.faces import card_view, combo_book
from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.run.hero import starting_deck
from arco_tui.run.repertoire import first_repertoire
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.screens.new_run.builder import HeroBuilder
from arco_tui.ui.text import goods
from arco_tui.ui.text.glossary import highlighted, recipe
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.lists import Choice, OpenEndedList
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock


class HeroOnShore(Picture[Portrait]):
    def draw(self, canvas: Canvas, who: Portrait) -> None:
        shore = paint_shore(canvas, canvas.height - 4 if canvas.solid else 9)
        paint_portrait(shore, who, self.app.catalog, self.app.look)


class HeroSheet(ArcoWidget):
    """The deck is shown as cards where there is room for them all, and otherwise as a list."""

    DEFAULT_CSS = """
    HeroSheet {
        width: 1fr; padding: 0 1; border: round $frame; border-title-color: $title;
        #upper { height: 9; }
        HeroOnShore { width: 14; margin-right: 1; }
        #facts, #note, OpenEndedList { width: 1fr; height: 100%; }
        #note { padding-top: 1; }
        Grid { grid-size: 5 2; grid-gutter: 1 0; max-width: 110; max-height: 26; }
    }
    .-wide.-tall HeroSheet #upper { height: 12; }
    .-wide.-tall HeroSheet HeroOnShore { width: 30; margin-right: 2; }
    """
    MOST_CARDS = 10

    @dataclass
    class Picked(Message):
        card: CardView

    def __init__(self) -> None:
        super().__init__()
        self.deck: Sequence[tuple[CardView, int]] = ()
        self._hero, self._facts = HeroOnShore(), TextBlock(id="facts")
        self._cards = [CardWidget() for _ in range(self.MOST_CARDS)]
        self._grid, self._list = Grid(*self._cards), OpenEndedList()
        self._list.can_focus = False  # the keys stay with the form
        self._note = TextBlock(id="note")
        self._lower = Vertical(self._list, self._grid, self._note, classes="headed")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._hero, self._facts, id="upper")
        yield self._lower

    def show(self, builder: HeroBuilder, roomy: bool) -> None:
        catalog, archetype = builder.catalog, builder.archetype
        hat, weapon = builder.calling("hat"), builder.calling("weapon")
        self._hero.value = Portrait(outfit=Outfit(hat.hat, weapon.weapon, hat.id, weapon.id))

        ids = starting_deck(catalog, builder.hero)
        schools = [[(f"{SUITS[each]} {each.title()}", each)] for each in archetype.schools]
        vitals = joined([[(f"{archetype.hp} HP", "hp bold")], *schools], "  ")
        gear = [catalog.get(Gear, id) for id in archetype.gear]
        book = combo_book(catalog, ids, first_repertoire(catalog, archetype, ids))
        combos = [combo for combo in book if not combo.classic]
        facts = [vitals, _entry("Passive", archetype.text)]
        if roomy:
            facts += [*(_entry(each.name, each.text) for each in gear), ""]
            facts += [[*goods.combo_name(each, "hype"), ": ", *recipe(each)] for each in combos]
        else:
            names = ", ".join(each.name for each in combos)
            facts += [[("Combos: ", "accent"), (names, "hype")]] * bool(names)
            facts.append([(", ".join(each.name for each in gear), "dim")])
        self._facts.show(facts)

        self.deck = goods.by_rank(card_view(catalog, id) for id in ids)
        if (rows := [Choice(goods.in_brief(*each)) for each in self.deck]) != self._list.choices:
            self._list.set_choices(rows)
        faces = (CardFace(card, f"×{count}" * (count > 1)) for card, count in self.deck)
        for widget in self._cards:
            widget.value = next(faces, None)

    def show_note(self, heading: str, text: Sequence[Words], roomy: bool) -> None:
        """In place of the deck; with no heading, the deck again."""
        title = heading or f"Starting deck: {sum(count for _, count in self.deck)} cards"
        self._lower.border_title = f" {title} "
        deck = self._grid if roomy and len(self.deck) <= self.MOST_CARDS else self._list
        for each in (self._grid, self._list, self._note):
            each.display = each is (self._note if heading else deck)
        self._note.show(text)

    def on_card_widget_picked(self, event: CardWidget.Picked) -> None:
        self.post_message(self.Picked(event.card))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(self.Picked(self.deck[event.option_index][0]))


def _entry(name: str, text: str) -> Words:
    return [(f"{name}: ", "accent"), *highlighted(text)]
