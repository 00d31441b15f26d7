"""The combos that the chain or the hand is on its way to, the most promising first."""

from collections import Counter
from collections.abc import Iterable, Sequence

from arco_tui.content.language.prices import prices
from arco_tui.content.schemas.cards import Combo
from arco_tui.games.arena.faces import stunt_names
from arco_tui.games.arena.recipes import Stunts, recipes_of
from arco_tui.games.arena.repeats import repeat_costs
from arco_tui.games.arena.state import Fight
from arco_tui.games.arena.view import Prospect


def prospects(fight: Fight, makeable: Sequence[str]) -> tuple[Prospect, ...]:
    chain = tuple(link.stunt for link in fight.chain)
    begun = [fight.stem + chain] * bool(fight.stem) + [chain[i:] for i in range(len(chain))]
    ways = [
        (combo, rest)
        for stunts in begun
        for combo in recipes_of(fight.lore, fight.repertoire).begun_by(stunts)
        if (rest := combo.recipe[len(stunts) :])
    ]
    return _best_first(fight, ways, makeable)


def openings(fight: Fight, makeable: Sequence[str]) -> tuple[Prospect, ...]:
    held, combos = _held(fight), (fight.lore.get(Combo, id) for id in makeable)
    return _best_first(fight, [(c, c.recipe) for c in combos if c.recipe[0] in held], makeable)


def _held(fight: Fight) -> Counter[str]:
    return recipes_of(fight.lore).fillable(fight.card(copy.card).stunt for copy in fight.hand)


def _best_first(
    fight: Fight, ways: Iterable[tuple[Combo, Stunts]], makeable: Sequence[str]
) -> tuple[Prospect, ...]:
    held, lore = _held(fight), fight.lore
    found = [
        Prospect(
            combo=combo.name,
            needs=stunt_names(lore, needs),
            makeable=combo.id in makeable,
            costs=prices(lore, combo.effect) + repeat_costs(fight, combo.id),
            in_hand=Counter(needs) <= held,
            roars=fight.repertoire.roars(combo),
        )
        for combo, needs in ways
    ]
    return tuple(sorted(found, key=_rank))


def _rank(way: Prospect) -> tuple[int, ...]:
    return not way.makeable, -way.roars * way.in_hand, len(way.needs), -way.roars
