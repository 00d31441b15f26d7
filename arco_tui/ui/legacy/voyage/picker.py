"""Cards to look through or pick from, with the highlighted one in full."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.games.arena.view import CardView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import changes, explain, highlighted, keywords_in
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.widgets.card import slot_words
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs
from arco_tui.ui.legacy.widgets.tiles import Tiles
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_FATES = {"remove": "gone for good", "transform": "?\n\na random card"}
"""What stands in place of a card once it has been picked for this."""


class CardPicker(Tiles):
    """Like cards are stacked. `pick` is given the place in the deck, from 1, of one of them.

    Beside the highlighted card stands what the `purpose` would make of it.
    """

    def __init__(
        self,
        ui: "Shell",
        deck: Sequence[CardView],
        among: Iterable[int] | None = None,
        pick: Callable[[int], object] | None = None,
        purpose: str = "",
    ) -> None:
        self.ui, self.deck, self.purpose = ui, deck, purpose
        stacks: dict[CardView, list[int]] = {}
        for place in range(1, len(deck) + 1) if among is None else among:
            stacks.setdefault(deck[place - 1], []).append(place)
        self.cards = sorted(stacks, key=lambda card: (card.rank, card.name))
        self.copies = [sum(each == card for each in deck) for card in self.cards]
        super().__init__(
            [
                Choice(
                    goods.name_of(card, copies),
                    partial(pick, stacks[card][0]) if pick else None,
                    slot_words(card),
                )
                for card, copies in zip(self.cards, self.copies, strict=True)
            ]
        )

    def point_at(self, place: int) -> None:
        """Highlight the card at this place of the deck, from 0."""
        if place < len(self.deck) and self.deck[place] in self.cards:
            self.move_to(self.cards.index(self.deck[place]))

    def do_inspect(self) -> None:
        if self.cards:
            card = self.cards[self.index]
            goods.inspect(self.ui, card.name, [card])

    def paint_under(self, canvas: Canvas, title: Words, foot: Words = "") -> None:
        roomy = canvas.width >= 120 and canvas.height >= 28
        shelf, detail = canvas.columns(None, 52 if roomy else 46)
        inside = shelf.frame(title, "accent", foot=foot)
        if roomy:
            rows = -(-len(self.cards) // max(1, inside.width // 17))
            height = max(8, min(12, inside.height // max(1, rows)))
            self.paint_tiles(inside, 17, height, self._paint_tile)
        else:
            self.paint(inside)
        if self.cards:
            self._paint_detail(detail.inset(1), self.cards[self.index], roomy)

    def _paint_tile(self, canvas: Canvas, index: int) -> None:
        copies = f"×{self.copies[index]}" * (self.copies[index] > 1)
        goods.paint_good(canvas, self.cards[index], copies, focused=index == self.index)

    def _paint_detail(self, canvas: Canvas, card: CardView, roomy: bool) -> None:
        faces, text = canvas.rows(15 if roomy else 10, None, gap=roomy)
        paragraphs = explain(card, self.ui.catalog)
        upgrading = self.purpose == "upgrade"
        if card.upgrade and upgrading:
            before: Words = [("Now: ", "dim"), *changes(card.upgrade, card)]
            after: Words = [("Upgraded: ", "good bold"), *changes(card, card.upgrade)]
            same: list[Words] = [highlighted(card.text), ""] * (card.text == card.upgrade.text)
            paragraphs = ["", *same, before, after, ""]
            paragraphs += keywords_in([card.upgrade.text], self.ui.catalog)
        paint_paragraphs(text, [each for each in paragraphs if each or roomy or upgrading])
        if not (self.purpose or card.upgrade):
            goods.paint_good(faces.centred(24, faces.height), card, focused=True)
            return
        now, arrow, then = faces.columns(None, 2, None)
        goods.paint_good(now, card, "now", focused=not upgrading)
        arrow.put(0, arrow.height // 2, "→", "good bold")
        if fate := _FATES.get(self.purpose):
            empty = then.frame(style="dim", line="dashed")
            empty.centred(empty.width, fate.count("\n") + 1).wrap(fate, "warn", align="centre")
        elif self.purpose == "duplicate":
            goods.paint_good(then, card, "one more")
        elif card.upgrade:
            goods.paint_good(
                then, card.upgrade, "upgraded", focused=upgrading, greyed=not upgrading
            )
