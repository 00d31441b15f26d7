import re
from collections import Counter

import pytest

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.voyage import Tier
from arco_tui.games.arena.crowd import patience
from tests.content.trials import difference
from tests.content.voyages import prices, rested, voyage

TIERS = {tier.number: tier for tier in builtin().all(Tier).values()}
STANDINGS = ("bout", "elite", "boss")

# What each tier raises (+1) or lowers (-1) against the tier below.
HARDSHIPS = {
    1: {"elite hp": +1},
    2: {"prices": +1},
    3: {"rest": -1},
    4: {"bout hp": +1},
    5: {f"{standing} patience": -1 for standing in STANDINGS},
    6: {"curses": +1},
    7: {"boss hp": +1},
    8: {"max hp": -1, "rest": -1},
    9: {f"{standing} might": +1 for standing in STANDINGS},
    10: {"boss dice on turn 4": +1},
}


def measured(tier):
    run = voyage(tier=tier).state
    found = Counter(prices=sum(prices(voyage(tier=tier))), rest=rested(voyage(tier=tier)))
    found["max hp"] = run.max_hp
    found["curses"] = sum(run.lore.get(Card, copy.card).pool == "curse" for copy in run.deck)
    for standing in STANDINGS:
        arena = voyage(standing, tier=tier).hosted
        fight = arena.state
        found[f"{standing} hp"] = fight.fighters[1].hp
        found[f"{standing} dice"] = len(fight.fighters[1].dice)
        found[f"{standing} might"] = fight.attribute(1, "might")
        found[f"{standing} patience"] = patience(fight)
        while fight.turn < 4:
            fight.hero.hp = 999
            arena.play("pass")
        found[f"{standing} dice on turn 4"] = fight.attribute(1, "dice")
    return found


@pytest.mark.parametrize("number", TIERS)
def test_a_tier_adds_its_hardship_and_no_other(number):
    changed = difference(measured(number - 1), measured(number))
    assert {key: by // abs(by) for key, by in changed.items()} == HARDSHIPS[number]


def test_ten_tiers_state_their_hardships():
    assert sorted(TIERS) == list(range(1, 11))
    assert len({tier.text for tier in TIERS.values()} - {""}) == 10


@pytest.mark.parametrize("tier", TIERS.values(), ids=lambda tier: tier.id)
def test_the_stated_figure_is_the_one_in_force(tier):
    figures = {str(percent) for percent in tier.enemy_hp.values()}
    for effect in (tier.hero, *tier.enemies.values()):
        figures |= set(re.findall(r"\d+", effect))
    assert figures == set(re.findall(r"\d+", tier.text.replace(" one ", " 1 ")))
