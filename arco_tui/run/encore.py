"""The Encore: a won run sails on, round the same seas again, against ever harder enemies."""

from msgspec.structs import replace

from arco_tui.content.kinds import KINDS
from arco_tui.content.language.check import named
from arco_tui.content.language.tree import LARGEST
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.voyage import Act, Room, tuning
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import quoted
from arco_tui.games.table import Defined
from arco_tui.run import events
from arco_tui.run.chart import acts
from arco_tui.run.helm import Helm
from arco_tui.run.state import Belongings, RunSetup, RunState

ACTS_IN_A_LOG = 50
"""After so many an Encore is won, and may have an Encore of its own: no log outgrows its limits."""


def setup_after(run: RunState) -> RunSetup:
    """The seed follows from the won run's, without giving that away."""
    if run.result != "won":
        raise BadSetup("only a run that was won can sail on")
    encore = run.encore_after > 0
    carried = Belongings(
        act=run.act.number,
        hp=run.hp,
        gold=run.gold,
        deck=run.deck,
        wines=run.wines,
        kit=run.kit,
        gained=run.gained,
        removals=run.removals,
        repertoire=run.repertoire,
        own_dice=run.own_dice,
        score=run.score * encore,
        bonuses=run.bonuses if encore else {},
    )
    seed = f"encore {Luck(run.seed, 'encore', run.score).bits():x}"
    return RunSetup(seed=seed, hero=run.hero, tier=run.tier, edicts=run.edict_ids, encore=carried)


def needs(carried: Belongings) -> list[tuple[str, str]]:
    """The table and id of every definition that these belongings name."""
    combos = (*(carried.repertoire.known or ()), *carried.repertoire.rehearsed)
    return [
        *(("card", copy.card) for copy in carried.deck),
        *(("wine", id) for id in carried.wines),
        *sorted(carried.kit.owned),
        *(("combo", id) for id in combos),
        *(("rare_die", die.kind) for die in carried.own_dice if die.kind),
        *(each for boon in carried.gained for each in named(boon.effect)),
    ]


def unpack(helm: Helm, carried: Belongings) -> None:
    for table, id in needs(carried):
        if helm.catalog.find(table, id) is None:
            raise BadSetup(f"the hero has the {table.replace('_', ' ')} {quoted(id)}, of some mod")
        helm.define(KINDS[table], id)
    helm.emit(events.SailedOn(carried))


def next_act(helm: Helm) -> Act | None:
    """None once this log has had its share of them."""
    run, done = helm.state, helm.state.act.number
    return act_after(helm.catalog, done) if done - run.encore_after < ACTS_IN_A_LOG else None


def define(helm: Helm, act: Act) -> None:
    """No catalog has an Encore's act, so it is logged here, after all that it names."""
    helm.define_all(Room, act.rooms)
    for table, id in named(act.after):
        helm.define(KINDS[table], id)
    helm.emit(Defined((act,)))


def act_after(catalog: Lore, number: int) -> Act:
    """The voyage's acts come round in turn, each first raised to the strength of the last."""
    voyage, rules = acts(catalog), tuning(catalog).encore
    beyond = max(1, number + 1 - voyage[-1].number)
    act = voyage[(beyond - 1) % len(voyage)]
    power = _grown(act.encore_power, rules.power, beyond)
    harder = f"power|{power}, might|{min(LARGEST, rules.might * beyond)}"
    standings = tuning(catalog).patience
    hp = {**act.enemy_hp, **act.encore_hp}
    return replace(
        act,
        id=f"encore_{number + 1}",
        number=number + 1,
        revisits=act.setting,
        encore=beyond,
        rarity=voyage[-1].rarity,
        enemy_hp={each: _grown(hp.get(each, 0), rules.hp, beyond) for each in standings},
        enemies=dict.fromkeys(standings, ", ".join(filter(None, [rules.enemies, harder]))),
    )


def _grown(extra: int, rate: int, times: int) -> int:
    """An extra percentage, after the whole has grown by this rate so many times."""
    whole = 100 + extra
    for _ in range(min(times, LARGEST)):
        whole = min(100 + LARGEST, whole * (100 + rate) // 100)
    return whole - 100
