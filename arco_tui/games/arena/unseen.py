"""Drawing in a preview, which knows what the piles hold but not in what order."""

from collections.abc import Sequence
from itertools import groupby
from math import comb
from operator import attrgetter

from arco_tui.content.language import tree
from arco_tui.content.language.describe import Describer
from arco_tui.content.language.parse import walk
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import Copy
from arco_tui.games.arena.triggers import fire, fire_for_cards, own_effects


def draw_unseen(ring: Ring, foresight: Foresight, count: int, extra: bool) -> None:
    """No card moves. What is sure to be set off is set off, and the rest goes into the odds."""
    if count <= 0:
        return
    fight, before = ring.state, foresight.draws
    foresight.draws = after = before + count
    piles = [fight.draw, fight.discards] if foresight.piles_known else [fight.draw + fight.discards]
    for pile in piles:
        if pile and after > 0 and before < len(pile):
            _draw_from(ring, foresight, pile, max(0, before), min(len(pile), after))
        before, after = before - len(pile), after - len(pile)
    for _ in range(count * extra):
        fire(ring, "on_draw")


def _draw_from(
    ring: Ring, foresight: Foresight, pile: Sequence[Copy], before: int, after: int
) -> None:
    """The cards taken from this pile go from `before` in number to `after`."""
    fight = ring.state
    for id, same in groupby(sorted(pile, key=attrgetter("card", "uid")), attrgetter("card")):
        card = fight.card(id)
        if card.stance or not (effects := own_effects(card.effect, "on_draw")):
            continue
        copies = list(same)
        others = len(pile) - len(copies)
        were_sure, sure = max(0, before - others), max(0, after - others)
        fire_for_cards(ring, "on_draw", copies[were_sure:sure], only_their_own=True)
        no_more = comb(len(copies), sure) * comb(others, after - sure) / comb(len(pile), after)
        foresight.draw_odds.pop(id, None)
        # A mere modifier on next turn's hand, such as momentum, puts no doubt on a pass.
        if no_more < 1 and (not foresight.unrolled or any(map(_acts, effects))):
            percent = f" ({min(99, max(1, round(100 * (1 - no_more))))}%)" * foresight.piles_known
            brings = ", ".join(map(Describer(fight.lore).joined, effects))
            name = "another " * bool(sure) + card.name
            foresight.draw_odds[id] = f"You may draw {name}{percent}: {brings}"


def _acts(effect: str) -> bool:
    return any(isinstance(step, tree.Action | tree.Trigger) for step in walk(effect))
