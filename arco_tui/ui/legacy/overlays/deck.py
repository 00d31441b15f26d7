"""The deck, and the book of combos."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from arco_tui.games.arena.view import ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import explain_combo, recipe, steps_met
from arco_tui.ui.legacy.overlays.base import Overlay
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.voyage.picker import CardPicker
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs
from arco_tui.ui.legacy.widgets.tabs import paint_tabs
from arco_tui.ui.legacy.words import Words, joined, width_of

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class DeckPage(Overlay):
    action = "deck"

    def __init__(self, ui: "Shell", stage: Stage[Any]) -> None:
        super().__init__(ui, stage)
        self.cards = CardPicker(ui, self.view.deck)
        self.book = Choices()
        self.focus = self.cards

    def paint(self, canvas: Canvas) -> None:
        tabs, body = self.paint_top(canvas).rows(1, None)
        can_make = sum(combo.makeable for combo in self.view.combos)
        names = ("Deck", f"Combo book ({can_make} of {len(self.view.combos)})")
        end = paint_tabs(tabs, names, int(self.focus is self.book), self._open)
        if width_of(make_up := self._make_up()) < tabs.width - end:
            tabs.inset(1).text(0, 0, make_up, "ink", align="right")
        if self.focus is self.book:
            self._paint_book(body)
        else:
            self.cards.paint_under(body, f"{len(self.view.deck)} cards")

    def hints(self) -> Sequence[Hint]:
        in_book = self.focus is self.book
        return [
            ("back", "close"),
            (("up", "down"), "choose"),
            ("next", "deck" if in_book else "combo book"),
            (() if in_book else "inspect", "inspect"),
        ]

    def do_next(self) -> None:
        self._open(self.focus is self.cards)

    do_previous = do_combos = do_next

    def _open(self, tab: int) -> None:
        self.focus = self.book if tab else self.cards

    def _make_up(self) -> Words:
        ranks = Counter(card.rank for card in self.view.deck)
        schools = Counter(card.school for card in self.view.deck)
        by_rank = "/".join(str(ranks[rank]) for rank in range(1, max(ranks, default=0) + 1))
        by_school = [[(f"{suit}{schools[each]}", each)] for each, suit in SUITS.items()]
        return joined([[("by rank ", "dim"), by_rank], *by_school], "  ")

    def _paint_book(self, canvas: Canvas) -> None:
        roomy, combos = canvas.width >= 120, self.view.combos
        self.book.set([_entry(combo, roomy) for combo in combos])
        names, text = canvas.columns(None, 48 if roomy else 42)
        self.book.paint(names.frame("✓ your deck can make it", "accent"))
        if combos:
            combo = combos[self.book.index]
            inside = text.frame(combo.name).inset(1)
            cards = steps_met(combo, self.stage.sight.lore, self.view.deck)
            paint_paragraphs(inside, explain_combo(combo, self.ui.catalog, cards))


def _entry(combo: ComboView, roomy: bool) -> Choice:
    name = (combo.name, "" if combo.makeable else "dim")
    label = [("✓ " if combo.makeable else "  ", "good"), name]
    return Choice(label, note=recipe(combo) if roomy else "")
