"""Hits, guards, shield, damage and healing."""

from arco_tui.content.language.tree import LARGEST
from arco_tui.content.schemas.cards import Height
from arco_tui.content.schemas.voyage import tuning
from arco_tui.engine.modifiers import total
from arco_tui.games.arena import conditions, crowd, enemy_combos, events
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, NOBODY, Cast, Fight, Fighter, Job
from arco_tui.games.arena.triggers import fire


def scaled(amount: int, percent: int) -> int:
    return min(LARGEST, amount * max(0, 100 + percent) // 100) if percent else amount


def force(fight: Fight, cast: Cast, victim: int, amount: int, might: int, armour: int) -> int:
    """What a hit of this printed amount comes to, before guard and shield."""
    amount = (amount + cast.bonus + might + fight.mark(victim, "exposed")) * cast.times
    amount = scaled(amount, fight.attribute(cast.actor, "power"))
    amount = scaled(amount, fight.attribute(victim, "frailty"))
    if cast.daunted:
        amount = amount * 3 // 4
    if fight.fighters[cast.actor].posture == "grounded":
        amount = amount * 3 // 4
    return amount - armour if amount > armour else 0


def damage(ring: Ring, cast: Cast, victim: int, amount: int) -> None:
    """A card's damage is a hit. That of a trigger, a combo or wine is not."""
    if not cast.height:
        deal(ring, cast.actor, victim, amount, cast.source)
        return
    might, armour = _rolled(ring, cast.actor, "might"), _rolled(ring, victim, "armour")
    amount = force(ring.state, cast, victim, amount, might, armour)
    marked = bool(ring.state.fighters[victim].marks)
    if not marked or gets_through(ring, cast, victim, amount):
        if marked:
            ring.spend_mark(victim, "exposed")
        hurt(ring, victim, amount, cast.source, cast.actor, hit=cast.height)
        fire(ring, "on_hit", victim, x=amount, other=cast.actor)
        fire(ring, "on_strike", cast.actor, x=amount, other=victim, card=cast.card)
        if marked and ring.state.stands(victim) and ring.spend_mark(victim, "called"):
            conditions.pose(ring, victim, "juggled" if cast.height == "high" else "grounded")


def deal(ring: Ring, by: int, victim: int, amount: int, source: str, pierce: bool = False) -> None:
    """Damage that is no hit."""
    amount = scaled(amount, ring.state.attribute(by, "power"))
    hurt(ring, victim, amount, source, by, pierce=pierce)


def guard_against(fighter: Fighter, height: Height | None) -> str:
    """The mark that would stop a hit of this height, if any."""
    guard = f"guard_{height}"
    if guard not in fighter.marks or fighter.posture == "juggled":
        guard = "evade"
    return guard if guard in fighter.marks else ""


def gets_through(ring: Ring, cast: Cast, victim: int, amount: int = 0) -> bool:
    """The guard check: one guard of the hit's height stops all of it, and is spent."""
    if not (guard := guard_against(ring.state.fighters[victim], cast.height)):
        return True
    ring.emit(events.Guarded(victim, guard, cast.source))
    enemy_combos.interrupt(ring, cast.actor)
    fire(ring, "on_guard", victim, x=amount, other=cast.actor)
    return False


def hurt(
    ring: Ring,
    who: int,
    amount: int,
    source: str,
    by: int | None = None,
    hit: Height | None = None,
    pierce: bool = False,
) -> None:
    fight, fighter = ring.state, ring.state.fighters[who]
    won_already = who == HERO and not fight.foes and ring.depth > 0
    if fighter.hp <= 0 or won_already or (amount <= 0 and not hit):
        return
    shield = 0 if pierce else fighter.marks.get("shield", 0)
    soaked = shield and min(amount, shield)
    ring.emit(events.Hurt(who, amount - soaked, soaked, source, by, hit))
    if ring.clinging and who == HERO:
        fighter.hp = max(1, fighter.hp)
    if fighter.hp <= 0:
        _fall(ring, who)
    elif amount > soaked:
        fire(ring, "on_hurt", who, x=amount - soaked, other=NOBODY if by is None else by)


def recoil(ring: Ring, who: int, amount: int, source: str) -> None:
    hurt(ring, who, amount - ring.state.attribute(who, "tempering"), source)
    fire(ring, "on_recoil", who, x=amount)


def burn_damage(fight: Fight, who: int) -> int:
    kindling = sum(fight.attribute(foe, "kindling") for foe in fight.opponents(who))
    return tuning(fight.lore).burn_damage + kindling


def poison_bites(ring: Ring, who: int) -> None:
    if ring.state.mark(who, "poison"):
        hurt(ring, who, poison_damage(ring.state, who), "Poison", pierce=True)
        ring.mark(who, "poison", -1)


def poison_damage(fight: Fight, who: int) -> int:
    foes = fight.opponents(who)
    bite = scaled(fight.mark(who, "poison"), sum(fight.attribute(foe, "venom") for foe in foes))
    return bite if who == HERO else scaled(bite, fight.attribute(HERO, "power"))


def heal(ring: Ring, who: int, amount: int, source: str) -> None:
    """The hero gets back only what this fight took, and nothing once the crowd has tired."""
    fight, fighter = ring.state, ring.state.fighters[who]
    if amount <= 0 or (who == HERO and crowd.tired(fight)):
        return
    most = fighter.entry_hp if who == HERO else fight.attribute(who, "max_hp")
    amount = min(amount + fight.attribute(who, "mending"), most - fighter.hp)
    if amount > 0:
        ring.emit(events.Healed(who, amount, source))
        fire(ring, "on_heal", who, x=amount)


def leave(ring: Ring, who: int, *, fled: bool) -> None:
    """It keeps its posture, which the rest of the card that felled it may ask about."""
    if ring.state.fighters[who].posture == "grappled":
        ring.emit(events.Postured(HERO, "", 0))
    ring.emit(events.Left(who, fled))


def _fall(ring: Ring, who: int) -> None:
    if who == HERO:
        # Only a trigger on death may come between the blow and the end.
        waiting, ring.raised = ring.raised, []
        fire(ring, "on_death", HERO)
        ring.raised += [Job("defeat"), *waiting]
        return
    leave(ring, who, fled=False)
    fire(ring, "on_death", who)
    for ally in ring.state.foes:
        fire(ring, "on_ally_death", ally)
    fire(ring, "on_kill", HERO, other=who)


def _rolled(ring: Ring, who: int, attribute: str) -> int:
    """An attribute whose dice are rolled afresh for each hit."""
    turn, modifiers = ring.state.turn, ring.state.fighters[who].modifiers.get(attribute)
    if not modifiers:
        return 0
    for each in modifiers:
        if each.amount.dice and each.counts(turn):
            return total(modifiers, attribute, turn, ring.luck(attribute))
    return total(modifiers, attribute, turn)
