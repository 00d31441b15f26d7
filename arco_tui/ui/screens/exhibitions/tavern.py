"""Choosing whom to play in the Tavern."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from arco_tui.content.schemas.tavern import Patron, TavernGame
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.tavern.rulebook import RULEBOOK
from arco_tui.games.tavern.rules import Tavern
from arco_tui.ui.art.tavern.room import Rival
from arco_tui.ui.art.words import Words
from arco_tui.ui.scenes.tavern.captions import guide
from arco_tui.ui.scenes.tavern.hand import CardFace, TavernHand
from arco_tui.ui.scenes.tavern.table import Felt, Taproom
from arco_tui.ui.screens.exhibitions.base import SetupScreen
from arco_tui.ui.text.content import content, paragraphs

_FRIEND = "You share the keyboard, and each hand is hidden while the other plays."
_A_CLIMB = ("8D", "9C", "10H", "JS", "QD", "KH", "AS")


class TavernSetupScreen(SetupScreen):
    DEFAULT_CSS = """
    TavernSetupScreen {
        Taproom { height: 1fr; }
        Felt { height: auto; }
        TavernHand { height: 9; }
        #lower { height: 6; align-horizontal: center; }
        Form { width: 34; }
        #about {
            width: 1fr; max-width: 76; height: 100%; padding: 0 1;
            border: round $frame; border-title-color: $title; border-title-style: bold;
        }
        #basics { display: none; color: $dim; }
    }
    TavernSetupScreen.-tall {
        TavernHand { height: 11; }
        #lower { height: 12; }
        #basics { display: block; margin-top: 1; }
    }
    """
    GAME = Tavern
    INVITATION = "Sit down"

    def compose_body(self) -> ComposeResult:
        yield Taproom()
        yield Felt(TavernHand())
        with Horizontal(id="lower"):
            yield from self.compose_form()
            with Vertical(id="about"):
                yield Static(id="patron")
                yield Static(paragraphs(*RULEBOOK.basics), id="basics")

    def on_mount(self) -> None:
        self.query_one(TavernHand).show([CardFace(card) for card in _A_CLIMB])
        self.on_select_changed()

    def on_select_changed(self) -> None:
        catalog = self.app.catalog
        game = catalog.get(TavernGame, "exhibition")
        patrons = catalog.all(Patron).values()
        patron = next((each for each in patrons if each.level == self.level), None)
        rival = Rival(patron.id, patron.art) if patron else Rival()
        self.query_one(Taproom).value = rival._replace(cards=game.hand)
        self.query_one("#about").border_title = content(patron.name if patron else "A friend")
        terms = [(f"{game.health} health each, and {game.deals} deals.", "dim")]
        self.query_one("#patron", Static).update(
            paragraphs(patron.text if patron else _FRIEND, terms)
        )

    def rulebook(self) -> Rulebook:
        return RULEBOOK

    def guide(self) -> Sequence[Words]:
        return guide(self.app.keymap)
