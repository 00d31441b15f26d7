"""Guards gained and lost, stagger and lost turns, postures, and intents knocked out."""

from arco_tui.games.arena import enemy_combos, events
from arco_tui.games.arena.plans import plan
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Posture

GUARDS = ("guard_high", "guard_low")


def gain_guard(ring: Ring, who: int, guard: str, amount: int) -> None:
    if ring.state.fighters[who].posture == "grappled":
        ring.emit(events.Resisted(who, "guard"))
    else:
        ring.mark(who, guard, amount)


def lose_guards(ring: Ring, who: int) -> None:
    ring.spend_marks(who, GUARDS)


def lose_random_guard(ring: Ring, who: int) -> None:
    held = [guard for guard in GUARDS if ring.state.mark(who, guard)]
    if held:
        ring.mark(who, held[0] if len(held) == 1 else ring.luck("effect").choice(held), -1)


def stagger(ring: Ring, who: int) -> None:
    fight = ring.state
    guards = fight.fighters[who].guards > 0
    if fight.attribute(who, "unshakable") > 0 or (not guards and fight.mark(who, "lost_turn")):
        ring.emit(events.Resisted(who, "stagger"))
    else:
        ring.emit(events.Staggered(who, guards))


def drop_defences(ring: Ring, who: int) -> None:
    if not ring.state.fighters[who].marks:
        return
    lose_guards(ring, who)
    if shield := ring.state.mark(who, "shield"):
        ring.mark(who, "shield", -max(0, shield - ring.state.attribute(who, "bulwark")))


def loses_turn(ring: Ring, who: int) -> bool:
    """Settle whether this turn is lost, and remember it: nobody loses two running."""
    if ring.state.fighters[who].marks.keys().isdisjoint(("staggered", "disarmed", "lost_turn")):
        return False
    staggered = ring.spend_mark(who, "staggered")
    disarmed = ring.spend_mark(who, "disarmed") and not plan(ring.state, who)
    ring.spend_mark(who, "lost_turn")
    if staggered or disarmed:
        ring.mark(who, "lost_turn", 1)
        ring.emit(events.TurnLost(who))
        enemy_combos.interrupt(ring, who)
    return bool(staggered or disarmed)


def pose(ring: Ring, who: int, posture: Posture, turns: int = 0) -> bool:
    """An enemy's posture ends with the round, the hero's with the hero's next turn."""
    fight = ring.state
    if posture and fight.attribute(who, "unshakable") > 0:
        ring.emit(events.Resisted(who, "posture"))
        return False
    if fight.fighters[who].posture == "grappled":
        release(ring)
    if posture or fight.fighters[who].posture:
        ring.emit(events.Postured(who, posture, fight.turn + max(turns, who == HERO)))
    return True


def grapple(ring: Ring, actor: int, victim: int) -> None:
    # An enemy grapples as the round ends, so its hold has to outlast that round.
    turns = int(actor != HERO)
    release(ring)
    if pose(ring, victim, "grappled", turns):
        ring.emit(events.Postured(actor, "grappled", ring.state.turn + (turns or actor == HERO)))


def release(ring: Ring) -> None:
    for who, fighter in enumerate(ring.state.fighters):
        if fighter.posture == "grappled" and not fighter.gone:
            ring.emit(events.Postured(who, "", 0))


def end_posture_if_due(ring: Ring, who: int) -> None:
    fighter = ring.state.fighters[who]
    if fighter.posture and fighter.posture_until <= ring.state.turn:
        pose(ring, who, "")


def knock_out_intents(ring: Ring, who: int, count: int) -> None:
    """Lowest rank first. A boss, or an enemy that lost its last turn, keeps one."""
    fight = ring.state
    keeps = int(fight.is_boss(who) or bool(fight.mark(who, "lost_turn")))
    for _ in range(count):
        intents = plan(fight, who)
        if len(intents) <= keeps:
            return
        card, die = min(intents, key=lambda intent: fight.card(intent[0]).rank)
        ring.emit(events.IntentLost(who, card, die))
        enemy_combos.interrupt(ring, who)
        if not plan(fight, who):
            ring.mark(who, "disarmed", 1)
