"""Carrying out an effect, one step at a time, so that it can stop between any two."""

from msgspec.structs import replace

from arco_tui.content.language import tree, words
from arco_tui.content.language.describe import Describer
from arco_tui.content.language.parse import MOST_REPEATS, parse, walk
from arco_tui.content.language.passives import standing_amount
from arco_tui.content.schemas.cards import HITTING, unupgraded, verbs_at_once
from arco_tui.engine.modifiers import Amount, Modifier
from arco_tui.games.arena import enemy_combos, events, harm
from arco_tui.games.arena.piles import stance_source
from arco_tui.games.arena.ring import Foresight, Ring, Unforeseeable
from arco_tui.games.arena.scope import FightScope, amounts_scope
from arco_tui.games.arena.state import HERO, NOBODY, Cast, Fight, Job, Watch
from arco_tui.games.arena.verbs import SIGNED, VERBS, Deed

_GUARDED = tree.Is("guarded")


def carry_out(ring: Ring, job: Job) -> None:
    effect, cast = parse(job.text), job.cast
    if not effect.steps or not (cast.actor == HERO or cast.depth or cast.actor in ring.state.foes):
        return
    if effect.rest:
        ring.agenda.append(Job("effect", cast, effect.rest))
    step = effect.steps[0]
    try:
        if type(step) is tree.Action:
            _act(ring, cast, step)
        elif type(step) is tree.When:
            _branch(ring, cast, step)
        else:
            _steer(ring, cast, step)
    except Unforeseeable:
        _stop_foreseeing(ring, cast, step)


def _branch(ring: Ring, cast: Cast, step: tree.When) -> None:
    holds = step.condition.holds(FightScope(ring, cast))
    if holds and step.condition == _GUARDED:
        cast = replace(cast, height=None)  # what a guard brings on, it cannot stop
    if chosen := step.body if holds else step.otherwise:
        ring.agenda.append(Job("effect", cast, chosen))


def _steer(ring: Ring, cast: Cast, step: tree.Step) -> None:
    """A step that does nothing itself, but says when, how often or to whom others are done."""
    fight = ring.state
    match step:
        case tree.Aim(aim, body):
            aimed = _aimed(ring, cast, aim)
            ring.then(*[Job("effect", replace(cast, aimed=who), body) for who in aimed])
        case tree.Repeat(times, body):
            count = min(MOST_REPEATS, times.value(amounts_scope(ring, cast)))
            ring.then(*[Job("effect", cast, body)] * count)
        case tree.Lasting(body=body):
            ring.then(Job("effect", replace(cast, window=_window(fight.turn, step)), body))
        case tree.Unique(body):
            if not _already_counts(fight, cast):
                ring.then(Job("effect", cast, body))
        case tree.Modify() | tree.Trigger():
            _leave_standing(ring, cast, step)


def _act(ring: Ring, cast: Cast, action: tree.Action) -> None:
    fight, side = ring.state, words.VERBS[action.verb].side
    who = cast.aimed if cast.aimed != NOBODY else cast.target if side == "foe" else cast.actor
    if side == "hero":
        who = HERO if HERO in (cast.actor, cast.aimed) else NOBODY
    # A dead enemy's trigger on death may still bring others.
    if not fight.stands(who) and (who == NOBODY or action.verb != "summon"):
        return
    if who in fight.slain and cast.card and not cast.depth:
        return
    if fight.blocked and action.verb != "damage" and _is_cancelled_rider(fight, cast, who):
        return
    if type(action.amount) is tree.Number:
        amount = action.amount.number
    else:
        amount = 0 if action.amount is None else action.amount.value(amounts_scope(ring, cast))
    if amount < 0 and action.verb not in SIGNED:
        amount = 0
    if cast.window and cast.window[0] > fight.turn:
        parts = [action.verb, action.named, "" if action.amount is None else str(amount)]
        later = "|".join(filter(None, parts))
        watch = Watch(cast.actor, cast.source, "on_turn_start", later, *cast.window, "", cast.aimed)
        ring.emit(events.Watching(watch))
    else:
        VERBS[action.verb](Deed(ring, cast, who, amount, action.named))


def _is_cancelled_rider(fight: Fight, cast: Cast, who: int) -> bool:
    return cast.height is not None and who in fight.blocked and who != cast.actor


def _leave_standing(ring: Ring, cast: Cast, step: tree.Modify | tree.Trigger) -> None:
    """Without a duration these belong to a stance; on any other card they speak of itself."""
    who = cast.actor if cast.aimed == NOBODY else cast.aimed
    if not (cast.window or cast.stance) or _is_cancelled_rider(ring.state, cast, who):
        return
    source = cast.source if cast.window else stance_source(cast.source)
    start, end = cast.window or (ring.state.turn, None)
    if isinstance(step, tree.Trigger):
        watch = Watch(who, source, step.trigger, step.body, start, end, step.limit)
        ring.emit(events.Watching(watch))
        return
    amount = standing_amount(step) or Amount(step.amount.value(amounts_scope(ring, cast)))
    if amount.flat or amount.dice:
        ring.emit(events.Modified(who, Modifier(source, step.attribute, amount, start, end)))


def _window(turn: int, step: tree.Lasting) -> tuple[int, int | None]:
    if step.span == "this_fight":
        return turn, None
    if step.span == "next_turn":
        return turn + 1, turn + 2
    return turn, turn + 1 + step.turns


def _aimed(ring: Ring, cast: Cast, aim: str) -> tuple[int, ...]:
    fight = ring.state
    foes = fight.opponents(cast.actor)
    side = (HERO,) if cast.actor == HERO else fight.foes
    match aim:
        case "self":
            return (cast.actor,)
        case "foe":
            return () if cast.target == NOBODY else (cast.target,)
        case "others":
            return tuple(foe for foe in foes if foe != cast.target)
        case "random" if len(foes) > 1:
            return (ring.luck("effect").choice(foes),)
        case "weakest" | "ally":
            among = foes if aim == "weakest" else side
            return tuple(sorted(among, key=lambda who: fight.fighters[who].hp)[:1])
        case "allies":
            return side
    return foes


def _already_counts(fight: Fight, cast: Cast) -> bool:
    return any(
        unupgraded(each.source) == unupgraded(cast.source) and each.counts(fight.turn)
        for modifiers in fight.fighters[cast.actor].modifiers.values()
        for each in modifiers
    )


def _stop_foreseeing(ring: Ring, cast: Cast, step: tree.Step) -> None:
    """A preview gives the rest of this effect as printed, odds and all, not as it falls out."""
    describer = Describer(ring.state.lore, enemy=cast.actor != HERO)
    phrases, verbs = [describer.step(step, "")], _verbs_of(step)
    while ring.agenda and (job := ring.agenda[-1]).stage == "effect":
        if (job.cast.source, job.cast.depth) != (cast.source, cast.depth):
            break
        phrases += describer.phrases(job.text)
        verbs |= verbs_at_once(ring.agenda.pop().text)
    if ring.foresight is not None:
        ring.foresight.odds.append(f"{cast.source}: {', '.join(filter(None, phrases))}")
        if cast.height and verbs & HITTING:
            _foresee_guards(ring, ring.foresight, cast, step)


def _verbs_of(step: tree.Step) -> set[str]:
    if isinstance(step, tree.Action):
        return {step.verb}
    return verbs_at_once(getattr(step, "body", "")) | verbs_at_once(getattr(step, "otherwise", ""))


def _foresee_guards(ring: Ring, foresight: Foresight, cast: Cast, step: tree.Step) -> None:
    """A guard stops a hit of any size, so only whom a hit finds can leave that in doubt."""
    fight = ring.state
    foes = fight.opponents(cast.actor)
    guards = {foe: harm.guard_against(fight.fighters[foe], cast.height) for foe in foes}
    victim = cast.target if cast.aimed == NOBODY else cast.aimed
    if isinstance(step, tree.Action) and step.verb == "damage" and guards.get(victim):
        ring.emit(events.Guarded(victim, guards[victim], cast.source))
        enemy_combos.interrupt(ring, cast.actor)
    elif cast.actor == HERO and not fight.play_guarded and fight.attribute(HERO, "poise") <= 0:
        effect = fight.card(cast.card).effect
        roams = any(
            isinstance(s, tree.Aim) or getattr(s, "verb", "") == "divide" for s in walk(effect)
        )
        if any(guards.values()) if roams else guards.get(victim):
            foresight.doubts.append("may be guarded")
