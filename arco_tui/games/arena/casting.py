"""A card taking effect, whoever plays it."""

from functools import lru_cache

from msgspec.structs import replace

from arco_tui.content.schemas.cards import HITTING, Card, verbs_at_once
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena import enemy_combos, harm
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, NOBODY, Cast, Fight, Job
from arco_tui.games.arena.triggers import fire


@lru_cache(maxsize=4096)
def deals_damage(effect: str) -> bool:
    return bool(verbs_at_once(effect) & HITTING)


def best_faces(card: Card) -> tuple[int, ...]:
    """What a card that is played without dice counts as having been given."""
    return tuple(max(slot.faces) for slot in parse_slots(card.slots).parts)


def cast_of(fight: Fight, card: Card, actor: int, target: int, faces: tuple[int, ...]) -> Cast:
    x, y = (*faces, 0, 0)[:2]
    cast = Cast(card.name, actor, target, x, y, "", card.id, 0, card.school, card.height)
    if (marks := fight.fighters[actor].marks) and deals_damage(card.effect):
        times = 0 if "blindfold" in marks else 2 if "enraged" in marks else 1
        return replace(cast, times=times, daunted="daunted" in marks)
    return cast


def take_effect(ring: Ring, card: Card, cast: Cast) -> None:
    """Schedule the card's effect. If it is an attack, what waited for the next one is spent."""
    if deals_damage(card.effect):
        ring.spend_marks(cast.actor, ("enraged", "daunted", "blindfold"))
    elif card.height and cast.target != NOBODY:
        harm.gets_through(ring, cast, cast.target)
    if card.height:
        ring.agenda.append(Job("attacked", cast))
    ring.agenda.append(Job("effect", cast, card.effect))


def attacked(ring: Ring, job: Job) -> None:
    """An attack is over, whether or not it was guarded."""
    cast = job.cast
    if cast.actor != HERO and not ring.state.mark(cast.actor, "attacked"):
        ring.mark(cast.actor, "attacked", 1)
    if cast.actor != HERO:
        enemy_combos.land_if_built(ring, cast.actor)
    if cast.target != NOBODY:
        fire(ring, "on_attacked", cast.target, x=ring.state.dealt, other=cast.actor)
