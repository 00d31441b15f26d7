"""The pack that brings a classic within reach: the one or two cards that the deck lacks."""

from collections.abc import Sequence

from arco_tui.content.schemas.cards import Card, Combo, Stunt
from arco_tui.content.schemas.voyage import tuning
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.recipes import lacking_for, recipes_of
from arco_tui.run.state import RunState
from arco_tui.run.stops import Offer

MOST_CARDS = 2


def classic_pack(run: RunState, pool: Sequence[Card], luck: Luck) -> Offer | None:
    """A stunt's own card is the one offered, since a classic is built on what those do."""
    by_stunt = {card.stunt: card.id for card in sorted(pool, key=lambda c: c.id == c.stunt)}
    recipes, packs, weights = recipes_of(run.lore), [], []
    held = recipes.fillable(run.lore.get(Card, copy.card).stunt for copy in run.deck)
    for combo in run.lore.all(Combo).values():
        lacking = lacking_for(combo, held) if combo.classic else []
        if 0 < len(lacking) <= MOST_CARDS and by_stunt.keys() >= set(lacking):
            packs.append(Offer(combo.name, tuple(by_stunt[each] for each in lacking), combo.id))
            begun = any(not run.lore.get(Stunt, s).basic for s in {*combo.recipe} - {*lacking})
            weights.append(tuning(run.lore).begun_weight if begun else 1)
    return luck.weighted(packs, weights) if packs else None
