import pytest

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.kit import Wine
from tests.content.trials import PASS, acted, difference, facts, hit
from tests.content.voyages import befall, voyage

WINES = builtin().all(Wine)

# What is done after the drink, and how that ends otherwise than sober.
DRUNK = {
    "house_red": ([], {"hp": 15}),
    "fire_water": ([], {"foe.hp": -8, "other.hp": -8}),
    "fortified_white": ([], {"shield": 14}),
    "small_beer": ([], {"hand": 3}),
    "gamblers_ruin": ([], {"dice": 2}),
    "sparkling": ([], {"hype": 4}),
    "last_years_vinegar": ([], {"foe.poison": 7}),
    "ice_wine": ([], {"foe.freeze": 1, "other.freeze": 1}),
    "stirrup_cup": ([], {"rung": 3, "hand": 1}),
    "liquid_courage": ([hit(1), PASS, hit(1)], {"foe.hp": -4}),
    "black_rum": ([], {"foe.staggered": 1}),
    "landing_day_reserve": ([PASS, PASS], {"dice": 1}),
}


@pytest.mark.parametrize("id", WINES)
def test_what_a_wine_does_in_a_fight(id):
    script, expected = DRUNK[id]
    game = acted([], wines=[id])
    drink = next(move for move in game.legal_moves() if str(move).startswith("drink"))
    sober, drunk = acted(script, hp=40), acted([drink, *script], wines=[id], hp=40)
    assert difference(facts(sober), facts(drunk)) == expected
    assert drunk.state.wines == ()


def test_a_healing_wine_works_ashore():
    run = voyage("lose_hp|20, gain_wine|house_red")
    run.play("drink 1")
    assert run.state.hp == run.state.max_hp - 5


def test_any_other_waits_for_the_next_fight():
    run = voyage("gain_wine|sparkling")
    run.play("drink 1")
    assert befall(run, "bout").hosted.state.hype == 4


def test_there_are_enough_wines():
    assert len(WINES) >= 8
