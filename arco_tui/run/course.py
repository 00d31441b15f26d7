"""The course of a run: setting sail, each act, and working through a room."""

from collections.abc import Callable

from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, StartingKit
from arco_tui.content.schemas.ruins import RuinsTuning
from arco_tui.content.schemas.voyage import Act, Room, Tier, Tuning, tuning
from arco_tui.engine.errors import BadSetup
from arco_tui.run import (
    chart,
    chart_changes,
    edicts,
    effects,
    encore,
    events,
    fortune,
    luggage,
    scoring,
)
from arco_tui.run.helm import Helm
from arco_tui.run.hero import completed
from arco_tui.run.state import Belongings, RunSetup, RunState, Task, Visit
from arco_tui.run.stops import Aftermath


def set_sail(helm: Helm, setup: RunSetup) -> None:
    catalog, run = helm.catalog, helm.state
    hero, tiers = completed(catalog, setup.hero), catalog.all(Tier).values()
    highest = max((tier.number for tier in tiers), default=0)
    if not 0 <= setup.tier <= highest:
        raise BadSetup(f"tiers run from 0 to {highest}")
    numbers = helm.define(Tuning, "standard")
    helm.define(Archetype, hero.archetype)
    helm.define_all(StartingKit, filter(None, [hero.kit]))
    helm.define_all(Calling, (hero.hat, hero.weapon))
    helm.define_every(Combo)
    helm.define_every(RuinsTuning)  # the view sums up the hero's attributes there
    helm.define_all(Tier, [tier.id for tier in tiers if tier.number <= setup.tier])
    helm.emit(events.SetSail(hero, setup.tier, setup.daily))
    _decree(helm, setup)
    if setup.encore:
        _sail_again(helm, setup.encore)
        return
    begin_act(helm, chart.acts(catalog)[0])
    fortune.change_hp(helm, run.max_hp, "")
    fortune.change_gold(helm, numbers.gold, "")
    luggage.pack(helm)
    helm.then(
        *(Task("effect", f"Tier {tier.number}", tier.start) for tier in run.tiers),
        *(Task("effect", edict.name, edict.start) for edict in run.edicts),
    )


def _sail_again(helm: Helm, carried: Belongings) -> None:
    """It opens with the prizes that the last boss had no reason to give."""
    encore.unpack(helm, carried)
    begin_act(helm, act := encore.act_after(helm.catalog, carried.act))
    fortune.change_hp(helm, 0, "")
    helm.then(Task("effect", act.name, act.after))


def _decree(helm: Helm, setup: RunSetup) -> None:
    ids = edicts.checked(helm.catalog, setup.edicts)
    if setup.challenge:
        if setup != edicts.challenge_setup(helm.catalog, setup.challenge, setup.seed):
            raise BadSetup("a challenge sets its own hero, tier and edicts")
        helm.define(Challenge, setup.challenge)
    helm.define_all(Edict, ids)
    if ids or setup.challenge or setup.first_voyage:
        helm.emit(events.Decreed(ids, setup.challenge, setup.first_voyage))


def enter_room(helm: Helm, room: int) -> None:
    run = helm.state
    kind = helm.define(Room, run.floors[run.floor][room].kind)
    tasks = [Task("effect", kind.name, kind.effect), *after_room(run, kind.id)]
    if not (run.route or run.encore_after):
        tasks.append(Task("effect", "", tuning(run.lore).first_victory))
    helm.emit(events.RoomEntered(Visit(run.act.number, run.floor + 1, room, kind.id)))
    if run.floor == chart.FLOORS:
        tasks.append(Task("act end"))
    helm.then(*tasks)


def after_room(run: RunState, kind: str) -> list[Task]:
    """What tiers and edicts add to a room of this kind."""
    rules: list[Tier | Edict] = [*run.tiers, *run.edicts]
    return [Task("effect", rule.name, rule.after[kind]) for rule in rules if kind in rule.after]


def work(helm: Helm) -> None:
    """Until the room waits for the player, or is done."""
    while helm.agenda and not helm.state.result:
        task = helm.agenda.pop()
        STAGES[task.stage](helm, task)
    helm.agenda.clear()


def begin_act(helm: Helm, act: Act) -> None:
    catalog, seed = helm.catalog, helm.state.seed
    if act.id in catalog.all(Act):
        helm.define(Act, act.id)
    else:
        encore.define(helm, act)
    helm.define_all(Room, chart.ALWAYS_CHARTED)
    boss = chart.encounter_in(catalog, seed, act, chart.FLOORS, "boss")
    helm.define(Encounter, boss.id)
    helm.emit(events.ActBegan(act.id, chart_changes.chart_for(catalog, helm.state, act), boss.id))


def _next_act(helm: Helm) -> Act | None:
    if helm.state.encore_after:
        return encore.next_act(helm)
    number = helm.state.act.number
    return next((act for act in chart.acts(helm.catalog) if act.number > number), None)


def _end_act(helm: Helm, task: Task) -> None:
    act = helm.state.act
    scoring.boss_beaten(helm)
    helm.then(*[Task("effect", act.name, act.after)] * bool(_next_act(helm)), Task("sail on"))


def _sail_on(helm: Helm, task: Task) -> None:
    if act := _next_act(helm):
        begin_act(helm, act)
    else:
        scoring.voyage_won(helm)
        helm.emit(events.VoyageEnded("won"))


def _back_to_shop(helm: Helm, task: Task) -> None:
    if shop := helm.state.shop:
        helm.stop_at(shop)


# A saved run may name any of these, so their names are part of the log format.
STAGES: dict[str, Callable[[Helm, Task], None]] = {
    "effect": effects.carry_out,
    "aftermath": lambda helm, task: helm.stop_at(Aftermath(task.source, task.text)),
    "back to shop": _back_to_shop,
    "act end": _end_act,
    "sail on": _sail_on,
}
