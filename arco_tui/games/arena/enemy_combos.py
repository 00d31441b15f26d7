"""An enemy's own combo: it builds with each attack, and a guard or a lost card breaks it."""

from arco_tui.games.arena import events
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Cast, Job

BUILT = "combo"
"""The mark that counts its attacks so far."""


def build(ring: Ring, who: int) -> int:
    """As an attack begins. Gives the step that this is, or 0 for an enemy with no combo."""
    if ring.state.enemy(who).combo:
        ring.mark(who, BUILT, 1)
    return ring.state.mark(who, BUILT)


def land_if_built(ring: Ring, who: int) -> None:
    fight = ring.state
    combo = fight.enemy(who).combo
    if combo and who in fight.foes and fight.mark(who, BUILT) >= combo.attacks:
        ring.spend_mark(who, BUILT)
        ring.emit(events.EnemyComboLanded(who, combo.name))
        if ring.foresight is not None:
            ring.foresight.enemy_combos[who] = combo.name
        ring.then(Job("effect", Cast(combo.name, who, HERO), combo.whole_effect))


def interrupt(ring: Ring, who: int) -> None:
    if ring.spend_mark(who, BUILT) and (combo := ring.state.enemy(who).combo):
        ring.emit(events.EnemyComboBroke(who, combo.name))
