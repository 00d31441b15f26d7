"""The effect language between fights. Rooms and events are written in it."""

from collections.abc import Callable

from msgspec import Struct

from arco_tui.content.language import tree
from arco_tui.content.language.parse import MOST_REPEATS, parse
from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.cards import unupgraded
from arco_tui.content.schemas.fighters import Standing
from arco_tui.content.schemas.voyage import Event
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Copy
from arco_tui.run import (
    chart_changes,
    events,
    fortune,
    hosting,
    outfit,
    repertoire,
    rewards,
    scoring,
    smithy,
)
from arco_tui.run.chart import encounter_in
from arco_tui.run.helm import Helm
from arco_tui.run.scope import COUNTERS as COUNTERS
from arco_tui.run.scope import RunScope as RunScope
from arco_tui.run.state import RunState, Task
from arco_tui.run.stops import Camp, Picking, Purpose, Question, Scene

MOST_WAITING = 200
"""Scenes that open one another stop once so many steps wait behind them."""


class Deed(Struct, frozen=True):
    helm: Helm
    source: str
    n: int
    named: str


def carry_out(helm: Helm, task: Task) -> None:
    """Do the first step, and leave the rest on the agenda."""
    effect, scope = parse(task.text), RunScope(helm)
    if effect.rest:
        helm.then(Task("effect", task.source, effect.rest))
    match effect.steps:
        case [tree.Action(verb, amount, named), *_]:
            n = amount.value(scope) if amount else 0
            VERBS[verb](Deed(helm, task.source, n if verb == "gold" else max(0, n), named))
        case [tree.When(condition, body, otherwise), *_]:
            helm.then(Task("effect", task.source, body if condition.holds(scope) else otherwise))
        case [tree.Repeat(times, body), *_]:
            helm.then(*[Task("effect", task.source, body)] * min(MOST_REPEATS, times.value(scope)))
        case [tree.Lasting(span, body), *_]:
            fortune.gain_boon(helm, Boon(task.source, body), for_the_run=span == "this_run")


def candidates(run: RunState, purpose: Purpose) -> list[Copy]:
    if purpose == "upgrade":
        return fortune.upgradable(run)
    return list(run.deck) if purpose != "remove" or fortune.can_spare_a_card(run) else []


def act_on(helm: Helm, purpose: Purpose, copy: Copy) -> None:
    if purpose == "upgrade":
        fortune.upgrade(helm, copy)
    elif purpose == "duplicate":
        fortune.gain_card(helm, copy.card)
    else:
        helm.emit(events.CardLost(copy))
    if purpose == "transform":
        others = [c for c in rewards.card_pool(helm).goods if c.id != unupgraded(copy.card)]
        for card in rewards.Pool(helm, others).draw(helm, 1, helm.luck("transform")):
            fortune.gain_card(helm, card.id)


def _picking(purpose: Purpose) -> Callable[[Deed], None]:
    def ask(deed: Deed) -> None:
        if candidates(deed.helm.state, purpose):
            deed.helm.stop_at(Picking(purpose, deed.source))

    return ask


def _at_random(deed: Deed, purpose: Purpose, count: int) -> None:
    for copy in deed.helm.luck("effect").sample(candidates(deed.helm.state, purpose), count):
        act_on(deed.helm, purpose, copy)


def _fighting(standing: Standing) -> Callable[[Deed], None]:
    def fight(deed: Deed) -> None:
        helm, run = deed.helm, deed.helm.state
        encounter = encounter_in(helm.catalog, run.seed, run.act, run.floor, standing)
        hosting.start_fight(helm, encounter.id)

    return fight


def _open_scene(helm: Helm, id: str) -> None:
    if len(helm.agenda) > MOST_WAITING:
        return
    event = helm.define(Event, id)
    options = list(range(len(event.options)))
    if event.offer:
        # Some option must be one that any hero can take.
        drawn = helm.luck("options").shuffled(options)
        sure = next(option for option in drawn if not event.options[option].only)
        options = sorted([sure, *[option for option in drawn if option != sure][: event.offer - 1]])
    helm.stop_at(Scene(id, tuple(options)))


def _wander(deed: Deed) -> None:
    run, act = deed.helm.state, deed.helm.state.act.number
    if pool := chart_changes.events_in(deed.helm.catalog, run):
        dealt = Luck(run.seed, "events", act).shuffled(pool)
        from_here = [dealt[(run.floor + i) % len(dealt)] for i in range(len(dealt))]
        _open_scene(deed.helm, next((id for id in from_here if id not in run.met), from_here[0]))


def _wine(deed: Deed) -> None:
    luck = deed.helm.luck("wine")
    for _ in range(min(deed.n, MOST_REPEATS)):
        for wine in rewards.stock(deed.helm, "wine", 1, luck):
            fortune.gain_wine(deed.helm, wine.id)


def _spill(deed: Deed) -> None:
    for wine in deed.helm.luck("effect").sample(deed.helm.state.wines, 1):
        deed.helm.emit(events.WineGone(wine, drunk=False))


def _curse(deed: Deed) -> None:
    for card in deed.helm.luck("effect").sample(rewards.cards_of(deed.helm, "curse"), 1):
        fortune.gain_card(deed.helm, card.id)


def _draft_rare(deed: Deed) -> None:
    pool = rewards.card_pool(deed.helm).goods
    rarest = max((card.rarity for card in pool), default=0)
    rare = [card for card in pool if card.rarity == rarest]
    rewards.offer_draft(deed.helm, rewards.Pool(deed.helm, rare))


def _rehearse(deed: Deed) -> None:
    if repertoire.rehearsable(deed.helm.state):
        deed.helm.stop_at(Question("rehearse", deed.source))


def _camp(deed: Deed) -> None:
    deed.helm.stop_at(Camp(tuple(each.id for each in rewards.services(deed.helm, "camp"))))


VERBS: dict[str, Callable[[Deed], None]] = {
    "heal": lambda d: fortune.change_hp(d.helm, d.n, d.source),
    "lose_hp": lambda d: fortune.change_hp(d.helm, -d.n, d.source),
    "gold": lambda d: fortune.change_gold(d.helm, d.n, d.source),
    "sp": lambda d: scoring.add_sp(d.helm, d.n),
    "gain": lambda d: fortune.gain_card(d.helm, d.named),
    "gain_gem": lambda d: outfit.gain_gem(d.helm, d.named),
    "gain_gear": lambda d: outfit.gain_gear(d.helm, d.named),
    "gain_wine": lambda d: fortune.gain_wine(d.helm, d.named),
    "gain_die": lambda d: smithy.gain_die(d.helm, d.named, d.source),
    "draft": lambda d: rewards.offer_draft(d.helm, rewards.card_pool(d.helm), classics=True),
    "draft_rare": _draft_rare,
    "gem": lambda d: rewards.offer_treasure(d.helm, {"gem": d.n}),
    "boss_gem": lambda d: rewards.offer_boss_gems(d.helm, d.n),
    "rare_die": lambda d: rewards.offer_treasure(d.helm, {"die": d.n}),
    "reforge": lambda d: d.helm.stop_at(Question("reforge", d.source)),
    "learn": lambda d: rewards.offer_lessons(d.helm, d.n),
    "teach": lambda d: repertoire.learn(d.helm, d.named, d.source),
    "rehearse": _rehearse,
    "gear": lambda d: rewards.offer_treasure(d.helm, {"gear": d.n}),
    "treasure": lambda d: rewards.offer_treasure(d.helm, {"gem": 1, "gear": 1}),
    "wine": _wine,
    "spill": _spill,
    "curse": _curse,
    "remove": _picking("remove"),
    "upgrade": _picking("upgrade"),
    "transform": _picking("transform"),
    "duplicate": _picking("duplicate"),
    "upgrade_random": lambda d: _at_random(d, "upgrade", d.n),
    "remove_random": lambda d: _at_random(d, "remove", 1),
    "fight": lambda d: hosting.start_fight(d.helm, d.named),
    "bout": _fighting("bout"),
    "elite": _fighting("elite"),
    "boss": lambda d: hosting.start_fight(d.helm, d.helm.state.boss),
    "shop": lambda d: rewards.open_shop(d.helm),
    "camp": _camp,
    "event": lambda d: _open_scene(d.helm, d.named),
    "wander": _wander,
    "play": lambda d: hosting.start_side_game(d.helm, d.named),
}
