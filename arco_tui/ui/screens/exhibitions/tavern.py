"""Choosing whom to play in the Tavern."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Select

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
from arco_tui.ui.widgets.text_block import TextBlock

_FRIEND = "You share the keyboard, and each hand is hidden while the other plays."
_A_CLIMB = ("8D", "9C", "10H", "JS", "QD", "KH", "AS")


class TavernSetupScreen(SetupScreen):
    DEFAULT_CSS = """
    TavernSetupScreen {
        Taproom { height: 1fr; }
        Felt { height: auto; }
        #lower { height: 7; align-horizontal: center; }
        Form { width: 34; }
        .about { width: 1fr; max-width: 76; height: 100%; }
    }
    TavernSetupScreen.-short Felt { height: 8; }
    TavernSetupScreen.-tall #lower { height: 12; }
    """
    GAME = Tavern
    INVITATION = "Sit down"

    def compose_body(self) -> ComposeResult:
        yield Taproom()
        yield Felt(TavernHand())
        with Horizontal(id="lower"):
            yield from self.compose_form()
            yield TextBlock(classes="about")

    def on_mount(self) -> None:
        self.query_one(TavernHand).show([CardFace(card) for card in _A_CLIMB])
        self._show_rival()

    @on(Select.Changed)
    @on(TextBlock.Resized)
    def _show_rival(self) -> None:
        catalog = self.app.catalog
        game = catalog.get(TavernGame, "exhibition")
        patrons = catalog.all(Patron).values()
        patron = next((each for each in patrons if each.level == self.level), None)
        rival = Rival(patron.id, patron.art) if patron else Rival()
        self.query_one(Taproom).value = rival._replace(cards=game.hand)
        terms = [(f"{game.health} health each, and {game.deals} deals.", "dim")]
        text: list[Words] = [patron.text if patron else _FRIEND, terms, ""]
        text += [[(each, "dim")] for each in RULEBOOK.basics if self.has_class("-tall")]
        self.query_one(TextBlock).show(text, patron.name if patron else "A friend")

    def rulebook(self) -> Rulebook:
        return RULEBOOK

    def guide(self) -> Sequence[Words]:
        return guide(self.app.keymap)
