"""The deck, the book of combos, and the hero's dice."""

from collections import Counter
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Static

from arco_tui.engine.text import counted
from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import Sender
from arco_tui.ui.screens.overlays.base import Overlay
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.card_picker import CardPicker
from arco_tui.ui.widgets.combo_book import ComboBook, Line
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.own_dice import DiceTable, Layout, row_of, wants
from arco_tui.ui.widgets.status import RunStatus
from arco_tui.ui.widgets.tabs import TabBar

_PAGES = ("Deck", "Combo book", "Dice")


class DeckScreen(Overlay):
    DEFAULT_CSS = """
    DeckScreen TabBar { width: 1fr; }
    DeckScreen DiceTable { height: 1fr; }
    DeckScreen #make-up { width: auto; max-width: 48; padding: 0 1; background: $panel; }
    """
    BINDINGS = [bind("next", "turn(1)"), bind("previous", "turn(-1)")]
    PLACE, FIRST_PAGE = "deck", 0

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__(snapshot, send)
        self._tabs = TabBar(*_PAGES, index=self.FIRST_PAGE)
        self._cards, self._book = CardPicker(), ComboBook()
        self._dice = DiceTable(
            Layout([row_of(die, self.app.catalog) for die in self.view.dice], wants(self.view.deck))
        )

    def compose(self) -> ComposeResult:
        make_up = Static(content(_make_up(self.view.deck)), id="make-up")
        yield RunStatus(self.view)
        yield HorizontalGroup(self._tabs, make_up)
        yield self._cards
        yield KeyLine()

    def on_mount(self) -> None:
        self._cards.show(counted(len(self.view.deck), "card"), self.view.deck)

    def hints(self) -> Sequence[Hint]:
        return [
            ("back", "close"),
            *[(("up", "down"), "choose")] * bool(self.focused),
            ("next", _PAGES[(self._tabs.index + 1) % len(_PAGES)].lower()),
            *[("inspect", "inspect")] * bool(self.focused),
        ]

    def action_turn(self, by: int) -> None:
        self._tabs.index += by

    async def on_tabs_tab_activated(self) -> None:
        """A page is mounted when it is first turned to, so that the deck opens sooner."""
        pages, view = (self._cards, self._book, self._dice), self.view
        with self.app.batch_update():
            if not (page := pages[self._tabs.index]).is_mounted:
                await self.mount(page)
                if page is self._book:
                    combos = sorted(view.combos, key=lambda combo: combo.classic)
                    self._book.show(map(Line, combos), view, self.snapshot.lore)
            for each in pages:
                each.display = each is page
            self.set_focus((self._cards, self._book.names, None)[self._tabs.index])
        self.refresh_bindings()


class ComboScreen(DeckScreen):
    PLACE, FIRST_PAGE = "combos", 1


def _make_up(deck: Sequence[CardView]) -> Words:
    ranks, schools = Counter(card.rank for card in deck), Counter(card.school for card in deck)
    by_rank = "/".join(str(ranks[rank]) for rank in range(1, max(ranks, default=0) + 1))
    by_school = [[(f"{suit}{schools[each]}", each)] for each, suit in SUITS.items()]
    return joined([[("by rank ", "dim"), by_rank], *by_school], "  ")
