"""After a fight: take one pack of cards, or none."""

from collections.abc import Sequence
from functools import cached_property, partial

from arco_tui.games.arena.faces import counting_as
from arco_tui.run.view import DraftView, OfferView, RunView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.glossary import changes, keywords_in
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.voyage.scenery import paint_shore
from arco_tui.ui.legacy.voyage.stage import CHOSEN, OVERLAYS, StopStage
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs
from arco_tui.ui.legacy.widgets.tiles import Tiles, spread
from arco_tui.ui.legacy.words import Span, Words, joined


class DraftStage(StopStage[DraftView]):
    motto = "Take one pack, or none."
    _dealing = Motion()
    _front = 0
    """Which card of the highlighted pack lies on top."""

    @cached_property
    def packs(self) -> Tiles:
        return Tiles(keymap=self.ui.keymap)

    @property
    def offer(self) -> OfferView:
        return self.stop.offers[self.packs.index]

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.focus = self.packs
        offers = enumerate(self.stop.offers, 1)
        self.packs.set([Choice(each.name, partial(self.send, f"take {n}")) for n, each in offers])
        if before is None or before.stop != self.stop:
            self._dealing = self.ui.clock.animate(0.3) if self.sight.events else Motion()
            self.ui.guard()

    def point_at(self, verb: str, index: int) -> None:
        if verb == "take":
            self.packs.move_to(index)

    def tidings(self) -> list[Span]:
        """The fight's pay would otherwise leave the cards with no heading."""
        return joined([super().tidings(), [(self.motto, "title")] * self.live], " ")

    def paint_room(self, canvas: Canvas) -> None:
        roomy = canvas.height >= 28
        table, panel = canvas.rows(None, canvas.height // 3 if roomy else 7)
        table = paint_shore(table, table.height - 4 * roomy)
        table = table.centred(table.width, min(table.height, 20))
        count, widest = len(self.stop.offers), 26 if roomy else 24
        for index, place in spread(table, count, self.packs.index, 15, widest, 1 + 3 * roomy):
            if self._dealing.progress * count >= index:
                self._paint_pack(place, index)
                self.packs.attach(place, index)
        inside = panel.frame(self.offer.name).inset(1)
        paint_paragraphs(inside, self._details(roomy))
        self.paint_button(panel, "pass", "skip")

    def hints(self) -> Sequence[Hint]:
        several = len(goods.stacked(self.offer.cards)) > 1
        return [
            (("left", "right"), "pack"),
            ("confirm", "take"),
            (("up", "down") if several else (), "its cards"),
            ("inspect", "inspect"),
            ("pass", "skip"),
            *OVERLAYS,
        ]

    def do_up(self) -> None:
        self._front -= 1

    def do_down(self) -> None:
        self._front += 1

    def do_inspect(self) -> None:
        cards = [card for card, _ in goods.stacked(self.offer.cards)]
        opens = goods.combos_opened(self.offer.opens, self.view.combos)
        goods.inspect(self.ui, self.offer.name, cards, opens)

    def do_pass(self) -> None:
        self.ask_to_leave("These cards will not be offered again.", "Take nothing")

    def _details(self, roomy: bool) -> list[Words]:
        cards = goods.stacked(self.offer.cards)
        lines: list[Words] = []
        for card, count in cards:
            lines.append(goods.in_brief(card, count))
            if card.upgrade and (roomy or len(cards) == 1):
                lines.append([("   Upgraded: ", "good"), *changes(card, card.upgrade)])
        opens = goods.combos_opened(self.offer.opens, self.view.combos)
        if len(opens) > 2 and not roomy:
            opens = [[(f"★ Opens {', '.join(self.offer.opens)}", "hype")]]
        fed = [
            combo.name
            for combo in self.view.combos
            if combo.makeable
            and any(counting_as(self.sight.lore, step, self.offer.cards) for step in combo.recipe)
        ]
        if fed and (roomy or not opens):
            opens.append([("Helps to land ", "dim"), (", ".join(fed), "hype")])
        words = keywords_in((card.text for card, _ in cards), self.ui.catalog)
        return [*lines, *(opens or [[("It opens no new combo.", "dim")]]), *words]

    def _paint_pack(self, canvas: Canvas, index: int) -> None:
        offer, focused = self.stop.offers[index], index == self.packs.index
        cards = goods.stacked(offer.cards)
        front = self._front % len(cards) if focused else 0
        behind = (cards[front + 1 :] + cards[:front])[::-1]
        step = 2 if canvas.height - 2 * len(behind) >= 9 else 1
        height = min(13, canvas.height - 2 - step * len(behind))
        pack = canvas.centred(canvas.width, height + step * len(behind) + 2)
        head, pile, foot = pack.rows(1, None, 1)
        if len(offer.cards) > 1:
            size = f"a pack of {len(offer.cards)}"
            head.text(0, 0, size, "title" if focused else "ink", align="centre")
        for depth, (card, count) in enumerate([*behind, cards[front]]):
            place, on_top = pile.part(0, depth * step, None, height), depth == len(behind)
            key = self.ui.keymap.label(PICKS[index])
            goods.paint_good(place, card, key, focused=focused and on_top)
            if count > 1:
                place.put(4, 0, f" ×{count} ", "focus on select")
        opens: Span = (f"★ {len(offer.opens)} new combo{'s' * (len(offer.opens) > 1)}", "hype")
        if self.chosen == f"take {index + 1}":
            foot.text(0, 0, [CHOSEN], align="centre")
        elif offer.opens:
            foot.text(0, 0, [opens], align="centre")
