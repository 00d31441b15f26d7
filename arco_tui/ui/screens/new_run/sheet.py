"""The hero as picked so far, and what the focused row of the form does to it."""

from collections.abc import Sequence

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.kit import Gear
from arco_tui.content.stats import stat_lines
from arco_tui.games.arena.faces import card_view
from arco_tui.journal.hero_builder import HeroBuilder
from arco_tui.ui.art.words import Words, joined, shortened, wrapped
from arco_tui.ui.text import goods, outset
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.hero_sheet import HeroSheet


class BuilderSheet(HeroSheet):
    def __init__(self, builder: HeroBuilder) -> None:
        super().__init__()
        self._builder = builder

    def show_hero(self, roomy: bool) -> None:
        builder, archetype, kit = self._builder, self._builder.archetype, self._builder.kit
        gear = [builder.catalog.get(Gear, id) for id in archetype.gear]
        combos = outset.first_combos(builder.catalog, archetype, builder.deck)
        vitals = joined([[(f"{archetype.hp} HP", "hp bold")], outset.schools(archetype)], "  ")
        facts = [vitals, outset.entry("Passive", archetype.text)]
        if roomy:
            facts += [*outset.entries([*gear, *builder.dice]), "", *outset.recipes(combos)]
        else:
            facts += outset.named("Combos", combos, "hype")
            dice = [[(each.name, "rare")] for each in builder.dice]
            facts.append(joined([*dice, *([(e.name, "dim")] for e in gear)], [(", ", "dim")]))
        deck = goods.by_rank(card_view(builder.catalog, id) for id in builder.deck)
        if kit and not roomy:  # the list may be too long to show whole
            deck.sort(key=lambda each: each[0].id not in kit.deck)
        self.show(builder.hero, facts, deck)
        best = builder.best_tier
        unwon = "No win with this hero yet" * (not builder.first_run)
        won = [(f"★ Best win with this hero: tier {best}", "gold")]
        self.border_subtitle = content(unwon if best is None else won) or None

    def show_row(self, row: str, roomy: bool) -> None:
        """Some rows have more to show than the deck."""
        builder = self._builder
        if row == "tier" and (tiers := builder.hardships):
            self.show_note("Hardships", [f"{each.number}. {each.text}" for each in tiers])
        elif row == "edicts" and builder.edicts:
            self.show_note("Edicts", [outset.rule_in_full(each) for each in builder.edicts])
        elif row == "kit" and not roomy:
            self.show_note("In this kit", self._kit())
        elif row in STATS:
            self.show_note("What stats do", self._stats(STATS if roomy else [row], row))
        else:
            self.show_deck(roomy)

    def _kit(self) -> list[Words]:
        """Cards and recipes are cut to a row where the die and the laurel would lack room."""
        builder, catalog = self._builder, self._builder.catalog
        cards = goods.by_rank(card_view(catalog, id) for id in builder.archetype.deck)
        combos = outset.first_combos(catalog, builder.archetype, builder.deck)
        rows = [*(goods.in_brief(*each) for each in cards), *outset.recipes(combos)]
        text = [*rows, *outset.entries(builder.dice)]
        if laurel := builder.laurel_for(builder.hero.kit):
            text.append([(f"{laurel.name}: ", "gold bold"), laurel.text])
        width, height = self._lower.size
        for n in reversed(range(len(rows))):
            if sum(len(wrapped(each, width)) for each in text) > height:
                text[n] = shortened(text[n], width)
        return text

    def _stats(self, stats: Sequence[str], focused: str) -> list[Words]:
        text: list[Words] = []
        for stat in stats:
            name = (stat.title(), "focus underline" if stat == focused else "accent")
            text += [[name], *stat_lines(self._builder.catalog, stat), ""]
        return text
