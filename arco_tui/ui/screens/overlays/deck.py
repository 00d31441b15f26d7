"""The deck, and the book of combos."""

from collections import Counter
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Static

from arco_tui.content.lore import Lore
from arco_tui.engine.text import counted
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import Sender
from arco_tui.ui.screens.overlays.base import Overlay
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import explain_combo, recipe, steps_met
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card_picker import CardPicker
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane
from arco_tui.ui.widgets.status import RunStatus
from arco_tui.ui.widgets.tabs import TabBar


class ComboBook(ArcoWidget):
    DEFAULT_CSS = """
    ComboBook { layout: horizontal; height: 1fr; }
    ComboBook > Vertical, ComboBook > TextPane {
        border: round $accent; border-title-color: $title; border-title-style: bold;
    }
    ComboBook ChoiceList { height: 100%; }
    ComboBook > TextPane { width: 42; padding: 0 1; border: round $frame; }
    .-wide ComboBook > TextPane { width: 48; }
    """

    def __init__(self, combos: Sequence[ComboView], deck: Sequence[CardView], lore: Lore) -> None:
        super().__init__()
        self._combos, self._deck, self._lore = combos, deck, lore
        self.names, self._text = ChoiceList(), TextPane()
        self._text.can_focus = False

    def compose(self) -> ComposeResult:
        with Vertical() as frame:
            frame.border_title = content([("✓", "good"), " your deck can make it"])
            frame.border_subtitle = content([("!", "warn bold"), (" it has a price", "dim")])
            yield self.names
        yield self._text

    def on_resize(self) -> None:
        wide = self.screen.has_class("-wide")
        self.names.set_choices(_choice(combo, wide) for combo in self._combos)

    def on_option_list_option_highlighted(self) -> None:
        combo = self._combos[self.names.highlighted or 0]
        cards = steps_met(combo, self._lore, self._deck)
        self._text.border_title = content(combo.name)
        self._text.show(explain_combo(combo, self.app.catalog, cards))


class DeckScreen(Overlay):
    DEFAULT_CSS = """
    DeckScreen TabBar { width: 1fr; }
    DeckScreen #make-up { width: auto; max-width: 48; padding: 0 1; background: $panel; }
    """
    BINDINGS = [bind(name, "turn") for name in ("next", "previous", "combos")]
    PLACE = "deck"

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__(snapshot, send)
        combos = self.view.combos
        can_make = sum(combo.makeable for combo in combos)
        self._tabs = TabBar("Deck", f"Combo book ({can_make} of {len(combos)})")
        self._cards = CardPicker()
        self._book = ComboBook(combos, self.view.deck, snapshot.lore)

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
            (("up", "down"), "choose"),
            ("next", "deck" if self._tabs.index else "combo book"),
            ("inspect", "inspect"),
        ]

    def action_turn(self) -> None:
        self._tabs.index += 1

    async def on_tabs_tab_activated(self) -> None:
        """The book is mounted when it is first turned to, so that the deck opens sooner."""
        in_book = bool(self._tabs.index)
        with self.app.batch_update():
            if in_book and not self._book.is_mounted:
                await self.mount(self._book)
            self._cards.display, self._book.display = not in_book, in_book
            self.set_focus(self._book.names if in_book else self._cards)


def _make_up(deck: Sequence[CardView]) -> Words:
    ranks, schools = Counter(card.rank for card in deck), Counter(card.school for card in deck)
    by_rank = "/".join(str(ranks[rank]) for rank in range(1, max(ranks, default=0) + 1))
    by_school = [[(f"{suit}{schools[each]}", each)] for each, suit in SUITS.items()]
    return joined([[("by rank ", "dim"), by_rank], *by_school], "  ")


def _choice(combo: ComboView, wide: bool) -> Choice:
    mark = ("✓ " if combo.makeable else "  ", "good")
    name = (combo.name, "" if combo.makeable else "dim")
    return Choice(
        [mark, name, (" !" * bool(combo.costs), "warn bold")], note=recipe(combo) if wide else ""
    )
