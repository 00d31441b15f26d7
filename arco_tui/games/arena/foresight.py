"""Playing a move ahead on a clone that may neither roll nor look at a hidden card."""

from collections import Counter
from collections.abc import Callable

from arco_tui.engine.text import counted
from arco_tui.games.arena import agenda
from arco_tui.games.arena.ring import Foresight, Ring, Unforeseeable
from arco_tui.games.arena.state import Fight

CUT_SHORT = "The rest is left to luck"


def blind(ring: Ring) -> tuple[Ring, Foresight]:
    ahead = ring.clone()
    ahead.foresight = Foresight(piles_known=not (ring.foresight and ring.foresight.draws))
    return ahead, ahead.foresight


def foresee(
    ring: Ring, act: Callable[[Ring], None], *, into_next_turn: bool = False
) -> tuple[Ring, Foresight]:
    """A move that ends the turn is followed as far as the hero's poison, or into the next turn."""
    ahead, foresight = blind(ring)
    foresight.next_turn = Foresight(unrolled=True) if into_next_turn else None
    try:
        act(ahead)
        agenda.work(ahead)
    except Unforeseeable:
        foresight.odds.append(CUT_SHORT)
    if foresight.draws:
        foresight.odds.append(_draw_odds(ring.state, foresight.draws))
    for each in filter(None, (foresight, foresight.next_turn)):
        each.odds += each.draw_odds.values()
    return ahead, foresight


def _draw_odds(fight: Fight, draws: int) -> str:
    pile = fight.draw or fight.discards
    names = Counter(sorted(fight.card(copy.card).name for copy in pile))
    odds = [f"{name} {100 * count // len(pile)}%" for name, count in names.most_common(3)]
    more = ", …" * (len(names) > len(odds))
    return f"Draw {counted(draws, 'card')}" + f" ({', '.join(odds)}{more})" * bool(odds)
