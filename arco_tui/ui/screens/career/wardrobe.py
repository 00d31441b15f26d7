"""Where the player puts on a title, and a style for the dice and for the cards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.widgets import OptionList

from arco_tui.content.schemas.career import Laurel, Style
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.engine.errors import ArcoError
from arco_tui.games.arena.faces import card_view
from arco_tui.journal.career import honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import Outfit
from arco_tui.run.hero import suggested
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.career.base import CareerPage, Framed
from arco_tui.ui.text.career import UNEARNED, titled
from arco_tui.ui.widgets.base import Across, Down
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.dice import DieFace, DieWidget
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.sections import Section, SectionList
from arco_tui.ui.widgets.text_block import TextBlock

Part = Literal["dice", "cards", "title"]
_PARTS: dict[Part, tuple[str, str]] = {
    "dice": ("Dice styles", "Plain Dice"),
    "cards": ("Card styles", "Plain Cards"),
    "title": ("Titles", "No title"),
}
"""The heading of each, and the name for wearing nothing there."""


class Garment(NamedTuple):
    part: Part
    id: str
    name: str
    laurel: Laurel | None = None
    """The one that opens it."""
    open: bool = True


class WardrobePage(CareerPage):
    DEFAULT_CSS = """
    WardrobePage {
        layout: horizontal;
        Framed { width: 48; }
        #mirror { padding: 0 1; }
        #wearer { height: 3; text-align: center; content-align: center middle; }
        #samples { height: 11; align: center middle; }
        CardWidget { width: 20; height: 11; }
        DieWidget { width: 9; height: 5; margin: 3 0 0 1; }
        #about { height: 1fr; padding-top: 1; text-align: center; }
    }
    .-wide WardrobePage Framed { width: 60; }
    .-wide.-tall WardrobePage {
        #wearer { height: 9; }
        #samples { height: 14; }
        CardWidget { width: 26; height: 14; }
        DieWidget { margin: 4 0 0 3; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._list = SectionList()
        self._wearer, self._about = TextBlock(id="wearer"), TextBlock(id="about")
        self._card, self._die = CardWidget(), DieWidget(DieFace(5))
        self._garments: list[Garment] = []
        self._worn = Outfit()

    def compose(self) -> ComposeResult:
        yield Framed(self._list)
        with Down(id="mirror"):
            yield self._wearer
            yield Across(self._card, self._die, id="samples")
            yield self._about

    def show(self, career: Career, modded: bool) -> None:
        catalog = self.app.catalog
        own, self._worn = honours.opened(career, catalog), honours.worn(career, catalog)
        self._garments = [Garment(part, "", bare) for part, (_, bare) in _PARTS.items()]
        for id, style in catalog.all(Style).items():
            laurel, is_open = honours.laurel_for_style(catalog, id), id in own.dice + own.cards
            self._garments.append(Garment(style.of, id, style.name, laurel, is_open))
        titles = {each.title: each for each in catalog.all(Laurel).values() if each.title}
        self._garments += [Garment("title", t, t, by, t in own.titles) for t, by in titles.items()]
        last = career.runs[-1] if career.runs else suggested(catalog)
        known = last.archetype in catalog.all(Archetype)
        archetype = catalog.get(Archetype, (last if known else suggested(catalog)).archetype)
        self._hero = f"{last.name} the {archetype.name}".removeprefix(" the ")
        self._card.value = CardFace(card_view(catalog, archetype.deck[0]))
        self._dress()

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "wear it")]

    def on_option_list_option_highlighted(self) -> None:
        if current := self._list.current:
            self._about.show(_told(current.value))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        garment: Garment = self._list.choices[event.option_index].value
        if garment.laurel and not garment.open:
            raise ArcoError(f"{garment.name} comes with the laurel {garment.laurel.name}.")
        outfit = replace(self._worn, **{garment.part: garment.id})
        honours.wear(outfit, self.app.catalog)
        self.app.outfit = self._worn = outfit
        self._dress()

    def _dress(self) -> None:
        self._list.show(map(self._section, _PARTS))
        self._wearer.show([[(titled(self._hero, self._worn.title), "title")]])

    def _section(self, part: Part) -> Section:
        own = sorted((e for e in self._garments if e.part == part), key=lambda e: not e.open)
        opened = f"{sum(each.open for each in own) - 1} of {len(own) - 1} earned"
        return Section(_PARTS[part][0], [*map(self._row, own)], opened)

    def _row(self, garment: Garment) -> Choice:
        if garment.laurel and not garment.open:
            return Choice(
                [UNEARNED, (garment.name, "dim")], note=garment.laurel.name, value=garment
            )
        if getattr(self._worn, garment.part) == garment.id:
            label: Words = [("● ", "good"), (garment.name, "title")]
            return Choice(label, note=[("worn", "good")], value=garment)
        return Choice([("○ ", "dim"), garment.name], value=garment)


def _told(garment: Garment) -> list[Words]:
    if not (laurel := garment.laurel):
        return [[("What you wear changes no rule.", "dim")]]
    lead = "Earned with the laurel" if garment.open else "Earn it with the laurel"
    return [[(lead, "dim")], [(laurel.name, "gold")], laurel.text]
