import re
from collections import Counter

import pytest
from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.voyage import Tier
from arco_tui.games.arena.events import Rolled
from arco_tui.games.arena.state import HERO, faces_of
from arco_tui.run import course
from tests.content.trials import COMBO, PASS, STRAY, change, difference, hit, play
from tests.content.voyages import befall, prices, voyage
from tests.scene import Scene, card, dummy

TIERS = {tier.number: tier for tier in builtin().all(Tier).values()}
STANDINGS = ("bout", "elite", "boss")

# What each tier raises (+1) or lowers (-1) against the tier below. Rules are tried further down.
HARDSHIPS = {
    1: {"elite rules": +1},
    2: {"prices": +1},
    3: {"pips after a camp": -1},
    4: {f"{standing} rules": +1 for standing in STANDINGS},
    5: {"hero's rules": +1},
    6: {"curses": +1},
    7: {"boss rules": +1},
    8: {"pips on the dice": -1},
    9: {f"{standing} might": +1 for standing in STANDINGS},
    10: {"boss rules": +1, "boss dice on turn 4": +1},
}


def rules(fight, who):
    return sum(watch.owner == who for each in fight.watches.values() for watch in each)


def pips_lost_by_camping(tier):
    """From the first roll of the fight that follows a camp."""
    run = voyage(tier=tier)
    rooms = run.state.floors[0]
    run.state.floors = ((replace(rooms[0], kind="camp"), *rooms[1:]), *run.state.floors[1:])
    course.enter_room(run, 0)
    course.work(run)
    while run.state.stop:
        run.play(run.legal_moves()[0])
    stiff = befall(run, "bout").hosted
    rolled = next(e for e in stiff.events if isinstance(e, Rolled) and e.who == HERO)
    return sum(faces_of(rolled.dice)) - sum(faces_of(stiff.state.hero.dice))


def measured(tier):
    run = voyage(tier=tier).state
    found = Counter(prices=sum(prices(voyage(tier=tier))))
    found["curses"] = sum(run.lore.get(Card, copy.card).pool == "curse" for copy in run.deck)
    found["pips on the dice"] = sum(sum(die.faces) for die in run.dice)
    found["pips after a camp"] = -bool(pips_lost_by_camping(tier))
    for standing in STANDINGS:
        arena = voyage(standing, tier=tier).hosted
        fight = arena.state
        found["hero's rules"] = rules(fight, HERO)
        found[f"{standing} rules"] = rules(fight, 1)
        found[f"{standing} hp"] = fight.fighters[1].hp
        found[f"{standing} dice"] = len(fight.fighters[1].dice)
        found[f"{standing} might"] = fight.attribute(1, "might")
        while fight.turn < 4:
            fight.hero.hp = 999
            arena.play("pass")
        found[f"{standing} dice on turn 4"] = fight.attribute(1, "dice")
    return found


@pytest.mark.parametrize("number", TIERS)
def test_a_tier_adds_its_hardship_and_no_other(number):
    changed = difference(measured(number - 1), measured(number))
    assert {key: by // abs(by) for key, by in changed.items()} == HARDSHIPS[number]


def test_an_elites_shield_goes_up_before_the_roar():
    rule = TIERS[1].enemies["elite"]
    assert change([STRAY], rule=rule) == {}
    assert change([play("hype|9"), COMBO], rule=rule) == {"foe.hp": 3}


@pytest.mark.parametrize("standing", STANDINGS)
def test_an_enemy_grows_when_its_ally_falls(standing):
    script, rule = [hit(10), play("others:slay"), PASS], TIERS[4].enemies[standing]
    assert change(script, rule=rule, foe="damage|5") == {"foe.hp": 6, "hp": -1}


def test_only_a_turn_without_a_combo_costs_hype():
    assert change([play("hype|2"), COMBO, PASS], passive=TIERS[5].hero) == {}
    assert change([play("hype|2"), COMBO, PASS, PASS], passive=TIERS[5].hero) == {"hype": -2}


@pytest.mark.parametrize(("standing", "healed"), [("boss", 20), ("bout", 0)])
def test_a_boss_has_one_second_wind_and_its_allies_none(standing, healed):
    blows = [card(f"damage|{damage}") for damage in (60, 1, 30)]
    foe = dummy(hp=120, standing=standing, rule=TIERS[7].enemies["boss"])
    scene, left = Scene(blows, enemies=[foe]), []
    for blow in blows:
        scene.play(blow)
        left.append(scene.foe().hp)
    assert left == [60, 59 + healed, 29 + healed]


def test_ten_tiers_state_their_hardships():
    assert sorted(TIERS) == list(range(1, 11))
    assert len({tier.text for tier in TIERS.values()} - {""}) == 10


@pytest.mark.parametrize("tier", TIERS.values(), ids=lambda tier: tier.id)
def test_the_stated_figure_is_the_one_in_force(tier):
    figures = {str(percent) for percent in tier.enemy_hp.values()}
    for effect in (tier.hero, *tier.enemies.values(), *tier.after.values()):
        figures |= set(re.findall(r"[1-9]\d*", effect))
    stated = tier.text.replace(" one ", " 1 ").replace("1/", "")
    assert figures == set(re.findall(r"\d+", stated))
