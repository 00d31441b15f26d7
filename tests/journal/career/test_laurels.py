"""Each built-in laurel against a scene written from its text, and one that falls just short."""

from datetime import timedelta
from functools import reduce
from itertools import combinations, product

import pytest
from msgspec import inspect
from msgspec.structs import replace

from arco_tui.content import conditions
from arco_tui.content.loader import builtin, check
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.career import Laurel, Style
from arco_tui.content.schemas.fighters import Archetype, Calling, StartingKit
from arco_tui.content.schemas.voyage import Act
from arco_tui.engine.game import Ended
from arco_tui.games.arena import events as a
from arco_tui.games.arena.state import CROWD, Copy, Die, Fight, Fighter, OwnDie, Repertoire
from arco_tui.journal.career import awarding
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.counting import count
from arco_tui.journal.career.gauges import READINGS
from arco_tui.journal.career.judge import Judge
from arco_tui.journal.format import Header, Step
from arco_tui.journal.games import event_types
from arco_tui.run import events as r
from arco_tui.run.hero import Hero
from arco_tui.run.state import RunSetup, RunState
from tests.journal.career.careers import DAY_ONE, demo

CATALOG = builtin()
LAURELS = CATALOG.all(Laurel)
ARCHETYPES = list(CATALOG.all(Archetype))
CELLS = [Hero(who, *two) for who, two in product(ARCHETYPES, combinations(CATALOG.all(Calling), 2))]
CLASSICS = [id for id, combo in CATALOG.all(Combo).items() if combo.classic]
STANCE = Copy(1, next(id for id, card in CATALOG.all(Card).items() if card.stance))
PUNCH = Copy(1, "punch")

WIN, LOSS, WON = r.VoyageEnded("won"), r.VoyageEnded("lost"), Ended("won")
TURN, FIGHT, ACT = a.TurnBegan(2), r.GuestArrived("arena", ()), r.ActBegan("coast", (), "")
PLAY, ROLL = a.CardPlayed(1, "punch", (), 1, 0, True), a.Rolled(0, (), ())
GUARD, PAID = a.Guarded(0, "guard_high", ""), r.CardLost(PUNCH, paid=True)
GAINED = r.DieChanged((), 0, "gained")


def hurt(who, amount, source="Punch"):
    return a.Hurt(who, amount, 0, source, int(not who), None)


def landed(*combos, streak=1):
    return [a.ComboLanded(combo, streak) for combo in combos]


def finishers(*schools):
    return [a.FinisherFired(school, 1) for school in schools]


def sail(*events, hero=CELLS[0], marks=(), challenge="", act=1, game="arena", **state):
    """One run, each of whose moves has one event and leaves it as described."""
    fighter = Fighter("Cassia", "", 50, 50, dice=tuple(map(Die, state.pop("dice", ()))))
    ladder, standing = state.pop("ladder", ()), state.pop("standing", "bout")
    fight = Fight(lore=CATALOG, fighters=(fighter,), ladder=ladder, standing=standing)
    act_id = next(id for id, each in CATALOG.all(Act).items() if each.number == act)
    state = {"hp": 50, "deck": (PUNCH,) * 20, "guest_state": fight, **state}
    run = RunState(lore=CATALOG, hero=hero, act_id=act_id, guest=game, **state)
    return [(RunSetup(seed="", hero=hero, challenge=challenge), marks, run, events)]


def earned(runs):
    entries = []
    for day, (setup, marks, run, events) in enumerate(runs):
        judge = Judge(awarding.unearned(entries, CATALOG))
        for number, event in enumerate(events):
            judge.follow(Step(number, "move", (event,)), run, marks)
        started = DAY_ONE + timedelta(days=day)
        header = Header(arco=1, game="run", rules="", started=started, setup=setup)
        entries += list(awarding.awards(entries, CATALOG, header, judge.settled, started))
    return set(Career(entries).awards)


def boss(*events, **state):
    return sail(*events, standing="boss", **state)


def elite(*events):
    return sail(*events, standing="elite")


def wins(heroes, **state):
    return [run for hero in heroes for run in sail(WIN, hero=hero, **state)]


def challenges(numbers):
    return [run for n in numbers for run in sail(WIN, marks=["challenge"], challenge=str(n))]


def deck(size):
    return sail(WIN, deck=(PUNCH,) * size)


def dice(rare):
    return sail(GAINED, own_dice=(OwnDie(kind="oak"),) * rare + (OwnDie(),) * (4 - rare))


def caches(number):
    return sail(r.GuestLeft(1, 0, (), number), game="ruins")


def repertoire(how):
    return sail(r.RepertoireChanged(Repertoire(), how, "pummel"))


DUEL, TAVERN = sail(WON, game="duel"), sail(WON, game="tavern")
EACH = CELLS[::15]
SCHOOLS = finishers("blades", "bones", "stars")
SCENES = {
    "first_boss": (boss(WON), elite(WON) + boss(Ended("lost"))),
    "second_boss": (boss(WON, act=2), boss(WON) + sail(WON, act=2)),
    "first_win": (sail(WIN), sail(WON, LOSS)),
    "no_rest": (sail(r.HpChanged(9, "Shrine"), WIN), sail(r.HpChanged(9, "Rest"), ACT, WIN)),
    "no_wine": (
        sail(r.WineGone("red", drunk=False), WIN),
        sail(a.Drank("red"), FIGHT, WIN) + sail(r.WineGone("red", drunk=True), WIN),
    ),
    "no_shopping": (sail(r.GoldChanged(-9, "Toll"), WIN), sail(r.GoldChanged(-9, "Shop"), WIN)),
    "thin_deck": (deck(15), deck(16)),
    "thick_deck": (deck(35), deck(34)),
    "removals": (sail(PAID, ACT, PAID, PAID), sail(PAID, PAID, replace(PAID, paid=False))),
    "elites": (elite(WON, FIGHT, WON, WON), elite(WON, WON, ACT, WON) + sail(WON, WON, WON)),
    "daily": (sail(WIN, daily="2026-01-01"), sail(WIN)),
    "high_score": (sail(r.ScoreRose(1), score=75_000), sail(r.ScoreRose(1), score=74_999)),
    "wind_up": (sail(a.WoundUp(4)), sail(a.WoundUp(3))),
    "big_finisher": (sail(a.FinisherFired("bones", 5)), sail(a.FinisherFired("bones", 4))),
    "four_schools": (
        sail(*SCHOOLS, TURN, *finishers("stones")),
        sail(*SCHOOLS, *SCHOOLS, FIGHT, *finishers("stones")),
    ),
    "stances": (sail(PLAY, ladder=(STANCE,) * 3), sail(PLAY, ladder=(STANCE, STANCE, PUNCH))),
    "guards": (sail(*[GUARD] * 3), sail(GUARD, GUARD, replace(GUARD, who=1), TURN, GUARD)),
    "broken_combo": (sail(a.EnemyComboBroke(1, "")), sail(a.EnemyComboLanded(1, ""))),
    "clean_elite": (elite(hurt(0, 1), FIGHT, hurt(0, 0), WON), elite(hurt(0, 1), TURN, WON)),
    "clean_boss": (boss(hurt(1, 9), WON), boss(hurt(0, 1), TURN, WON) + elite(WON)),
    "close_call": (sail(WON, hp=3), sail(WON, hp=4) + sail(WON, hp=3, game="tavern")),
    "long_turn": (sail(*[PLAY] * 10), sail(*[PLAY] * 9, TURN, PLAY)),
    "big_turn": (sail(hurt(1, 299), hurt(2, 1)), sail(hurt(1, 299), hurt(0, 1), TURN, hurt(1, 1))),
    "three_combos": (sail(*landed(*"abc")), sail(*landed(*"aba"), FIGHT, *landed("c"))),
    "same_combo": (sail(*landed("a", streak=3)), sail(*landed("a", streak=2))),
    "hype_12": (sail(a.HypeSet(12, 1)), sail(a.HypeSet(11, 1))),
    "hype_20": (sail(a.HypeSet(20, 1)), sail(a.HypeSet(19, 1))),
    "big_roar": (sail(hurt(1, 100, CROWD)), sail(hurt(1, 99, CROWD), hurt(1, 100))),
    "rehearsal": (repertoire("rehearsed"), repertoire("learned")),
    "no_strays": (boss(a.Strayed(""), FIGHT, WON), boss(a.Strayed(""), TURN, WON) + sail(WON)),
    "reforge": (sail(replace(GAINED, how="reforged")), sail(GAINED)),
    "four_alike": (sail(ROLL, dice=(2, 2, 5, 2, 2)), sail(ROLL, dice=(2, 2, 5, 2, 5))),
    "rare_dice": (dice(3), dice(2)),
    "shattered": (sail(a.Shattered(1)), sail(a.Fizzled(0, "punch"))),
    "duel": (DUEL, TAVERN + sail(Ended("lost"), game="duel")),
    "tavern": (TAVERN, DUEL + sail(Ended("drawn"), game="tavern")),
    "ruins": (caches(1), caches(0)),
    "ruins_looted": (caches(3), caches(2)),
    "side_games": (DUEL + TAVERN + caches(1), DUEL + TAVERN),
    "all_classics": (sail(*landed(*CLASSICS)), sail(*landed(*CLASSICS[1:]))),
    "all_heroes": (wins(EACH), wins(EACH[1:])),
    **{f"tier_{n}": (sail(WIN, tier=n), sail(WIN, tier=n - 1)) for n in (1, 5, 10)},
    "tier_10_all": (wins(EACH, tier=10), wins([*EACH[1:], CELLS[-1]], tier=10) + sail(WIN, tier=9)),
    **{
        f"wall_{n}": (wins(CELLS[:n]), wins([*CELLS[: n - 1], Hero("duelist", "fire", "warrior")]))
        for n in (10, 40, 120)
    },
    "challenge_1": (challenges([1]), sail(WIN) + sail(LOSS, marks=["challenge"])),
    **{f"challenge_{n}": (challenges(range(n)), challenges([1, *range(1, n)])) for n in (5, 12)},
    "encore_1": (boss(WON, marks=["encore"]), boss(WON) + sail(WON, marks=["encore"])),
    "encore_3": (boss(WON, ACT, WON, WON, marks=["encore"]), boss(WON, WON, marks=["encore"]) * 2),
    **{f"classic_{id}": (sail(*landed(id)), sail(*landed(*{*CLASSICS} - {id}))) for id in CLASSICS},
}
for hero, other in zip(EACH, [*EACH[1:], EACH[0]], strict=True):
    SCENES[f"{hero.archetype}_boss"] = boss(WON, hero=hero), boss(WON, hero=other)
    SCENES[f"{hero.archetype}_win"] = wins([hero]), wins([other]) + sail(LOSS, hero=hero)


@pytest.mark.parametrize("id", LAURELS)
def test_a_laurel_is_earned_by_what_it_says_and_by_no_less(id):
    enough, too_little = SCENES[id]
    assert id in earned(enough)
    assert id not in earned(too_little)


@pytest.mark.parametrize("mark", ["practice", "modded", "custom", "taken-over", "bot"])
@pytest.mark.parametrize("mode", [[], ["challenge"], ["encore"]])
def test_an_unfair_run_earns_no_built_in_laurel(mark, mode):
    assert earned(boss(WON, WIN, marks=[*mode, "coached", "late", "recovered"]))
    assert not earned(boss(WON, WIN, marks=[*mode, mark]))


def test_real_runs_earn_what_happened_in_them(catalog):
    count(demo("greedy-end"), catalog)
    lost = set(Career.load().awards)
    assert lost >= {"second_boss", "barbarian_boss", "big_finisher", "three_combos"}
    assert lost.isdisjoint({"first_win", "hype_12", "big_roar", "classic_pummel", "duelist_boss"})
    count(demo("side-games"), catalog)
    won = set(Career.load().awards) - lost
    assert won >= {"first_win", "necromancer_win", "tavern", "ruins_looted", "classic_pummel"}
    assert won.isdisjoint({"no_rest", "thin_deck", "hype_20", "tier_1", "high_score", "duel"})


def test_laurels_open_every_kit_and_style_once():
    for kind, field in ((StartingKit, "kit"), (Style, "style")):
        opened = [getattr(each, field) for each in LAURELS.values() if getattr(each, field)]
        assert sorted(opened) == sorted(CATALOG.all(kind))
    for laurel in (each for each in LAURELS.values() if each.kit):
        assert f"archetype={CATALOG.get(StartingKit, laurel.kit).archetype}" in laurel.only


def test_conditions_name_only_events_and_fields_that_exist():
    def field(kind, name):
        if isinstance(getattr(kind.cls, name, None), property):
            return inspect.BoolType()
        found = next(each.type for each in kind.fields if each.name == name)
        return found.types[0] if isinstance(found, inspect.UnionType) else found

    real = {kind.__struct_config__.tag: kind for kind in event_types("run")}
    for tag, fields in conditions.EVENTS.items():
        event = inspect.type_info(real[tag])
        for name, kind in fields.items():
            found = reduce(field, name.split("."), event)
            assert isinstance(found, inspect.IntType) == (kind == conditions.NUMBER), (tag, name)
    assert READINGS.keys() == conditions.GAUGES.keys()


def test_a_check_names_each_mistake_in_a_condition(tmp_path):
    mistakes = {
        'when = "arena.combo-landd"': "did you mean 'arena.combo-landed'?",
        'when = "arena.wound-up too>=3"': "unknown field 'too'; did you mean 'to'?",
        'when = "arena.combo-landed combo=pumel"': "did you mean 'pummel'?",
        'when = "arena.combo-landed combo>pummel"': "takes only = and !=",
        'when = "arena.wound-up to=high"': "to is a number",
        'when = "arena.wound-up to"': "is not a test",
        'when = "ended result=win"': "did you mean 'won'?",
        'when = "ended"\nonly = "teir >= 3"': "only: unknown field 'teir'; did you mean 'tier'?",
        'when = "ended"\nunless = "arena.drunk"': "unless: unknown event",
        'when = "arena.hurt"\ntotal = "source"': "total: unknown number field",
        'when = "arena.hurt"\ndifferent = "sauce"': "did you mean 'source'?",
        'needs = ["first_wim"]': "did you mean 'first_win'?",
        "": "must have either",
    }
    entries = (f'[laurel.l{n}]\ntext = "Do it."\n{each}\n' for n, each in enumerate(mistakes))
    (tmp_path / "mod.toml").write_text("".join(entries))
    found = {problem.entry: problem.cause for problem in check(tmp_path / "mod.toml")}
    for number, wanted in enumerate(mistakes.values()):
        assert wanted in found[f"laurel.l{number}"]
