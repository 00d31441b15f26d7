"""Content's statuses in a fight: given, taken off, at work in each turn, and fading."""

from arco_tui.content.language.passives import triggers_of
from arco_tui.content.schemas.statuses import Status
from arco_tui.games.arena import events
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import Cast, Job, Watch
from arco_tui.games.arena.triggers import fire

_APART = {"on_turn_start": "status turn_start", "on_turn_end": "status turn_end"}
"""These wait apart from other triggers, since they come first, and in a lost turn too."""


def give(ring: Ring, who: int, id: str, amount: int) -> None:
    if amount > 0:
        status = ring.define(Status, id)
        _set(ring, who, status, status.stacked(ring.state.stacks(who, id), amount))


def reduce(ring: Ring, who: int, id: str, amount: int) -> None:
    if had := ring.state.stacks(who, id):
        _set(ring, who, ring.state.lore.get(Status, id), max(0, had - amount))


def clear(ring: Ring, who: int, id: str) -> None:
    reduce(ring, who, id, ring.state.stacks(who, id))


def cleanse(ring: Ring, who: int) -> None:
    for id in ring.state.fighters[who].statuses:
        if not ring.state.lore.get(Status, id).helpful:
            clear(ring, who, id)


def at(ring: Ring, who: int, *moments: str) -> None:
    """A fighter's turn starts or ends. Triggers set off after this call come after the fading."""
    if ring.state.fighters[who].statuses:
        ring.raised += [Job("statuses", Cast(actor=who), moment) for moment in moments]


def work(ring: Ring, job: Job) -> None:
    """Their triggers, and then the fading of those that were borne before the triggers."""
    fight, who = ring.state, job.cast.actor
    fire(ring, f"status {job.text}", who)
    borne = [
        fight.lore.get(Status, id) for id, n in fight.fighters[who].statuses.items() if n.stacks
    ]
    ring.then(*[Job("fade", job.cast, each.id) for each in borne if each.fade_at == job.text])


def fade(ring: Ring, job: Job) -> None:
    fight, who = ring.state, job.cast.actor
    if fight.stands(who):
        status = fight.lore.get(Status, job.text)
        _set(ring, who, status, status.faded(fight.stacks(who, status.id)))


def _set(ring: Ring, who: int, status: Status, stacks: int) -> None:
    if not (change := stacks - ring.state.stacks(who, status.id)):
        return
    new = status.id not in ring.state.fighters[who].statuses
    ring.emit(events.Stacked(who, status.id, stacks, change, status.modifiers(stacks)))
    # Its triggers stay for the fight and sleep while it is off, so that `once` is only once.
    for step in triggers_of(status.passive) if new else ():
        trigger = _APART.get(step.trigger, step.trigger)
        watch = Watch(who, status.name, trigger, step.body, limit=step.limit, status=status.id)
        ring.emit(events.Watching(watch))
