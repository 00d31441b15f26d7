"""Setting triggers and setting them off."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.parse import parse
from arco_tui.content.language.passives import Boon, modifiers_of, triggers_of
from arco_tui.content.schemas.cards import Card, School
from arco_tui.games.arena import events
from arco_tui.games.arena.ring import Ring, Unforeseeable
from arco_tui.games.arena.scope import FightScope
from arco_tui.games.arena.state import HERO, NOBODY, Cast, Copy, Job, Watch

# Triggers that feed each other stop here.
DEEPEST = 6
MOST_IN_A_MOVE = 200


def equip(ring: Ring, who: int, boon: Boon) -> None:
    for event in _equipping(who, boon):
        ring.emit(event)


@lru_cache(maxsize=1024)
def _equipping(who: int, boon: Boon) -> tuple[events.Modified | events.Watching, ...]:
    watches = [
        Watch(who, boon.source, step.trigger, step.body, limit=step.limit)
        for step in triggers_of(boon.effect)
    ]
    modified = [events.Modified(who, modifier) for modifier in modifiers_of(boon)]
    return (*modified, *map(events.Watching, watches))


def fire(
    ring: Ring,
    trigger: str,
    owner: int = NOBODY,
    x: int = 0,
    other: int = NOBODY,
    card: str = "",
    uid: int = 0,
    school: School | None = None,
) -> None:
    """Set off one fighter's triggers or, with no owner, everybody's.

    `x` is the number that the trigger is about, and `other` the second party to it.
    """
    fight = ring.state
    if trigger not in fight.watches:
        return
    for index, watch in enumerate(fight.watches[trigger]):
        who = watch.owner
        if (owner != who and owner != NOBODY) or not (fight.stands(who) or trigger == "on_death"):
            continue
        if fight.turn < watch.start or (watch.end is not None and watch.end <= fight.turn):
            continue
        if watch.status and not fight.stacks(who, watch.status):
            continue
        cast = Cast(
            watch.source,
            who,
            fight.default_target(who) if other in (NOBODY, who) else other,
            x,
            card=card,
            uid=uid,
            school=school or (fight.card(card).school if card else None),
            aimed=watch.aimed,
        )
        effect = _past_conditions(ring, cast, watch.effect) if watch.limit else watch.effect
        if effect and _set_off(ring, cast, effect) and watch.limit:
            until = fight.turn + 1 if watch.limit == "once_a_turn" else None
            ring.emit(events.WatchRested(trigger, index, until))


def fire_for_cards(
    ring: Ring, trigger: str, copies: Iterable[Copy], *, only_their_own: bool = False
) -> None:
    """Something befell these cards: for each, set off its own trigger for that, and everybody's."""
    fight, cards = ring.state, ring.state.lore.all(Card)
    for copy in copies:
        card = cards[copy.card]
        if trigger in card.effect and not card.stance:
            for effect in own_effects(card.effect, trigger):
                cast = Cast(card.name, HERO, fight.default_target(), card=card.id, uid=copy.uid)
                _set_off(ring, cast, effect)
        if trigger in fight.watches and not only_their_own:
            fire(ring, trigger, card=card.id)


@lru_cache(maxsize=4096)
def own_effects(effect: str, trigger: str) -> tuple[str, ...]:
    return tuple(step.body for step in triggers_of(effect) if step.trigger == trigger)


def _set_off(ring: Ring, cast: Cast, effect: str) -> bool:
    if ring.depth >= DEEPEST or ring.triggered >= MOST_IN_A_MOVE:
        return False
    ring.triggered += 1
    ring.raised.append(Job("effect", replace(cast, depth=ring.depth + 1), effect))
    return True


def _past_conditions(ring: Ring, cast: Cast, effect: str) -> str:
    """A limited trigger is used up only if the conditions that it starts with hold."""
    steps = parse(effect).steps
    if len(steps) != 1 or not isinstance(when := steps[0], tree.When) or when.otherwise:
        return effect
    try:
        holds = when.condition.holds(FightScope(ring, cast))
    except Unforeseeable:
        return effect
    return _past_conditions(ring, cast, when.body) if holds else ""
