"""What a run's events keep for later moves must name things that exist, as in its fights."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from arco_tui.content.stored import effect_faults, undefined
from arco_tui.engine.game import Event
from arco_tui.engine.text import quoted
from arco_tui.games.arena import checks as arena
from arco_tui.games.table import Checks
from arco_tui.run import encore, events
from arco_tui.run.course import STAGES
from arco_tui.run.rewards import KINDS
from arco_tui.run.state import RunState
from arco_tui.run.stops import Camp, Question, Shop


def _queued(run: RunState, event: events.Stopped | events.GuestArrived) -> Iterator[str]:
    for task in event.queue:
        if task.stage not in STAGES:
            yield f"it queues the unknown stage {quoted(task.stage)}"
        elif task.stage == "effect":
            yield from effect_faults(task.text, "run", run.lore)
        elif task.stage == "aftermath":
            yield from undefined(run.lore, "event", task.source)


def _stopped(run: RunState, event: events.Stopped) -> Iterator[str]:
    yield from _queued(run, event)
    match event.stop:
        case Camp(services):
            yield from undefined(run.lore, "service", *services)
        case Shop(wares):  # no view shows it while its smith or trainer is asking
            for ware in wares:
                yield from undefined(run.lore, KINDS[ware.kind].table(), ware.id)
        case Question("forget" | "replace" as purpose, _, newcomer):
            yield from undefined(run.lore, "combo" if purpose == "forget" else "rare_die", newcomer)
        case Question(die=die) if die >= len(run.dice):
            yield f"it names die {die + 1}, which the hero does not own"


def _repertoire_changed(run: RunState, event: events.RepertoireChanged) -> Iterator[str]:
    named = [*(event.repertoire.known or ()), *filter(None, [event.combo])]
    return undefined(run.lore, "combo", *named)


def _die_changed(run: RunState, event: events.DieChanged) -> Iterator[str]:
    yield from arena.dice_faults(run.lore, event.dice)
    if event.place >= len(event.dice):
        yield f"it names die {event.place + 1}, which the hero does not own"


def _decreed(run: RunState, event: events.Decreed) -> Iterator[str]:
    yield from undefined(run.lore, "edict", *event.edicts)
    yield from undefined(run.lore, "challenge", *filter(None, [event.challenge]))


def _act_began(run: RunState, event: events.ActBegan) -> Iterator[str]:
    yield from undefined(run.lore, "encounter", event.boss)
    yield from undefined(run.lore, "room", *{spot.kind for floor in event.floors for spot in floor})
    for floor, above in zip(event.floors, event.floors[1:], strict=False):
        if not all(spot.links and set(spot.links) <= set(range(len(above))) for spot in floor):
            yield "its chart has a way that leads to no room"


def _sailed_on(run: RunState, event: events.SailedOn) -> Iterator[str]:
    yield from (faults := list(arena.boon_faults(run.lore, event.carried.gained)))
    for table, id in () if faults else encore.needs(event.carried):
        yield from undefined(run.lore, table, id)


def _boon_gained(run: RunState, event: events.BoonGained) -> Iterator[str]:
    return arena.boon_faults(run.lore, [event.boon])


def _in_fight(
    check: Callable[[Any, Any], Iterator[str]], run: RunState, event: Event
) -> Iterator[str]:
    return check(run.guest_state, event)


CHECKS: Checks = {
    events.Stopped: _stopped,
    events.RepertoireChanged: _repertoire_changed,
    events.DieChanged: _die_changed,
    events.GuestArrived: _queued,
    events.Decreed: _decreed,
    events.ActBegan: _act_began,
    events.SailedOn: _sailed_on,
    events.BoonGained: _boon_gained,
    **{kind: partial(_in_fight, check) for kind, check in arena.CHECKS.items()},
}
