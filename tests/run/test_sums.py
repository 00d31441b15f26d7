"""What the run says of a hero's stats and gear, against what the other games make of them."""

import pytest

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.kit import Gear
from arco_tui.content.stats import stat_lines
from arco_tui.engine.modifiers import explain
from arco_tui.games.ruins.rules import Ruins
from arco_tui.run import hosting
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from arco_tui.run.state import Kit, Worn


def wearing(catalog, *weapons):
    run = Run.start(catalog, RunSetup(seed="sums", hero=suggested(catalog)))
    run.define_all(Gear, weapons)
    run.state.kit = Kit(worn=(*map(Worn, weapons), run.state.kit.worn[-1]))
    return run


def reaching(catalog, distance):
    return next(id for id, g in catalog.all(Gear).items() if g.ruins.get("range") == str(distance))


def test_the_ruins_sums_are_what_the_ruins_use(catalog):
    run = wearing(catalog, reaching(catalog, 3), reaching(catalog, 8))
    ruins = Ruins.start(catalog, Ruins.visit(catalog, "sums", hosting.visitor(run.state))).state
    hero, sums = ruins.fighter(1), {each.attribute: each for each in run.view().kit.ruins_sums}
    assert sums.pop("range").total == ruins.value(hero, "range") == 8
    used = {each.attribute for each in hero.modifiers} - {"hp", "max_hp", "mana", "range"}
    assert sums == {attribute: explain(hero.modifiers, attribute, 1) for attribute in used}


def test_there_is_no_ranged_damage_without_a_ranged_weapon(catalog):
    sums = wearing(catalog, "short_sword", "bone_club").view().kit.ruins_sums
    assert {"melee", "ranged", "range"} & {each.attribute for each in sums} == {"melee"}


def test_a_stat_says_what_it_does(catalog):
    assert stat_lines(catalog, "reflex") == [
        "Ruins, per point: +1.5 dodge.",
        "Opens 9 Duel cards (at 1 to 4) and 2 event options (at 3 to 4).",
    ]


@pytest.mark.parametrize("stat", STATS)
def test_each_stat_has_two_lines_that_fit_a_narrow_screen(catalog, stat):
    assert [len(line) <= 76 for line in stat_lines(catalog, stat)] == [True, True]
