"""After a fight: take one pack of cards, or none."""

from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.engine.text import counted, listed
from arco_tui.games.arena.faces import counting_as
from arco_tui.run.view import DraftView, OfferView, RunView
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.voyage.pile import Offer
from arco_tui.ui.scenes.voyage.reward import RewardScene
from arco_tui.ui.text.glossary import changes, combo_facts, cue_of, highlighted, keywords_in, recipe
from arco_tui.ui.text.goods import combos_opened, in_brief, stacked


class DraftScene(RewardScene[DraftView]):
    BINDINGS = [bind("up", "leaf(-1)"), bind("down", "leaf(1)")]
    WARNING = "These cards will not be offered again."

    _top = 0
    """Which card of the highlighted pack lies on top."""

    @property
    def motto(self) -> str:
        heading = self.stop.heading
        return f"{heading}: take one pack, or none." if heading else "Take one pack, or none."

    @property
    def pack(self) -> OfferView:
        return self.stop.offers[self.shelf.index]

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self._top = 0

    def offers(self) -> list[Offer]:
        return [self._offer(n, pack) for n, pack in enumerate(self.stop.offers)]

    def describe(self) -> tuple[str, Sequence[Words]]:
        pack, roomy = self.pack, self.screen.has_class("-tall")
        cards = stacked(pack.cards)
        lines: list[Words] = []
        for card, count in cards:
            lines.append(in_brief(card, count))
            if card.upgrade and (roomy or len(cards) == 1):
                lines.append([("   Upgraded: ", "good"), *changes(card, card.upgrade)])
        if pack.pushes_off:
            rivals = listed(pack.pushes_off)
            lines.insert(1, [(f"! It needs the same rung as your {rivals}.", "warn")])
        opens = self._opened()
        if len(opens) > 2 and not roomy and not pack.completes:
            opens = [[(f"★ Opens {', '.join(pack.opens)}", "hype")]]
        fed = [
            combo.name
            for combo in self.view.combos
            if combo.makeable
            and any(counting_as(self.snapshot.lore, step, pack.cards) for step in combo.recipe)
        ]
        if fed and (roomy or not opens):
            opens.append([("Helps to land ", "dim"), (", ".join(fed), "hype")])
        words = keywords_in((card.text for card, _ in cards), self.app.catalog)
        title = pack.name + f" · a pack of {len(pack.cards)}" * (len(pack.cards) > 1)
        if pack.completes and not roomy:  # the cards are in sight, and the recipe is not
            return title, [*opens, *lines]
        return title, [*lines, *(opens or [[("It opens no new combo.", "dim")]]), *words]

    def hints(self) -> Sequence[Hint]:
        take, *others = super().hints()
        leaf = ("up", "down") if len(set(self.pack.cards)) > 1 else ()
        return [(("left", "right"), "pack"), take, (leaf, "its cards"), *others]

    def action_leaf(self, by: int) -> None:
        self._top += by
        self.redraw()

    def action_inspect(self) -> None:
        terms = keywords_in(["classic roar cue"] * bool(self.pack.completes), self.app.catalog)
        self.inspect(self.pack.name, list(dict.fromkeys(self.pack.cards)), self._opened() + terms)

    def _opened(self) -> list[Words]:
        if not (classic := self.pack.completes):
            return combos_opened(self.pack.opens, self.snapshot.lore)
        others = [name for name in self.pack.opens if name != classic.name]
        return [
            [("★ Completes the classic ", "gold"), (classic.name, "gold bold"), "."],
            joined([recipe(classic), highlighted(classic.text)]),
            *filter(None, [combo_facts(replace(classic, classic=False)), cue_of(classic)]),
            *combos_opened(others, self.snapshot.lore),
        ]

    def _offer(self, index: int, pack: OfferView) -> Offer:
        cards = [
            replace(card, name=f"{card.name} ×{count}") if count > 1 else card
            for card, count in stacked(pack.cards)
        ]
        top = self._top % len(cards) if index == self.shelf.index else 0
        opens = f"★ {counted(len(pack.opens), 'new combo')}" * bool(pack.opens)
        key = self.app.keymap.pick_label(index)
        note = ("★ completes a classic", "gold bold") if pack.completes else (opens, "hype")
        return Offer((cards[top:] + cards[:top])[::-1], key, note)
