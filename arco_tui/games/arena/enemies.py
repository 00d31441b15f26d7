"""Enemies enter, roll and draw in the open, and then act as their intents said."""

from msgspec.structs import replace

from arco_tui.content.language.passives import Boon
from arco_tui.content.language.tree import LARGEST
from arco_tui.content.schemas.fighters import MOST_ENEMIES, Enemy
from arco_tui.games.arena import casting, conditions, dice, enemy_combos, events, harm, statuses
from arco_tui.games.arena.intents import intent_view
from arco_tui.games.arena.piles import FULL_HAND
from arco_tui.games.arena.plans import WARY_HP, plan
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Cast, Die, Job
from arco_tui.games.arena.triggers import equip, fire


def hp_with(enemy: Enemy, extra: int) -> int:
    """`extra` is a percentage."""
    return max(1, min(LARGEST, enemy.hp * (100 + extra) // 100))


def enter(ring: Ring, who: int, id: str) -> None:
    enemy = ring.define(Enemy, id)
    hp = hp_with(enemy, ring.state.enemy_hp)
    ring.emit(events.Entered(who, enemy.name, id, hp))
    base = Boon("Base", f"max_hp|{hp},dice|{enemy.dice},hand|{enemy.hand}")
    for boon in (base, Boon(enemy.name, enemy.rule), *ring.state.enemy_boons):
        equip(ring, who, boon)


def summon(ring: Ring, id: str) -> None:
    """Into the leftmost free place. It has no intents until the next turn starts."""
    free = [who for who in range(1, MOST_ENEMIES + 1) if who not in ring.state.foes]
    if free:
        # What the fallen one had left to do does not pass to its successor, but for its triggers.
        ring.agenda[:] = [job for job in ring.agenda if job.cast.actor != free[0] or job.cast.depth]
        enter(ring, free[0], id)


def make_plan(ring: Ring, who: int) -> None:
    fight = ring.state
    deck = fight.enemy(who).deck
    size = max(0, min(FULL_HAND, fight.attribute(who, "hand")))
    dice.roll(ring, who, tuple(ring.turns_luck(f"hand {who}").sample(deck, size)))


def take_turn(ring: Ring, job: Job) -> None:
    fight, who = ring.state, job.cast.actor
    if who not in fight.foes:
        return
    enemy, intents = fight.fighters[who], plan(fight, who)
    acts = [
        Job("intent", Cast(actor=who, x=enemy.dice[i].face, mark=enemy.dice[i].mark), card, i)
        for card, i in intents
    ]
    conditions.drop_defences(ring, who)
    ring.spend_mark(who, "attacked")
    harm.poison_bites(ring, who)
    if who in fight.foes:
        if conditions.loses_turn(ring, who):
            statuses.at(ring, who, "turn_start", "turn_end")
        else:
            statuses.at(ring, who, "turn_start")
            fire(ring, "on_turn_start", who)
            ring.then(*acts, Job("enemy done", job.cast))
        ring.emit(events.Rolled(who, (), ()))


def act(ring: Ring, job: Job) -> None:
    fight, who, die = ring.state, job.cast.actor, Die(job.cast.x, job.cast.mark)
    if who not in fight.foes or (die.mark == "burn" and fight.fighters[who].hp <= WARY_HP):
        return
    card = fight.card(job.text)
    if ring.foresight is not None:
        ring.foresight.intents[who, job.number] = intent_view(ring, who, card, die)
    if dice.fizzles(ring, who, die, card.id):
        return
    dice.pay_burn(ring, who, die)
    if who in fight.foes:
        ring.emit(events.CardTookEffect(who, card.id, die.face))
        if card.height and (step := enemy_combos.build(ring, who)) and ring.foresight is not None:
            intents = ring.foresight.intents
            intents[who, job.number] = replace(intents[who, job.number], combo_step=step)
        cast = casting.cast_of(fight, card, who, HERO, (die.face,))
        casting.take_effect(ring, card, replace(cast, mark=die.mark) if die.mark else cast)


def end_turn(ring: Ring, job: Job) -> None:
    statuses.at(ring, job.cast.actor, "turn_end")
    fire(ring, "on_turn_end", job.cast.actor)
