"""The expert's lines are ones that a careful person would play."""

import pytest

from arco_tui.bots import coach
from tests.bots.test_players import play_turn
from tests.scene import Scene, card, dummy


def names(scene):
    return [step.split(" with ")[0].split(" at ")[0] for step in coach.tip(scene.game).steps]


@pytest.mark.parametrize("standing", ["bout", "elite", "boss"])
@pytest.mark.parametrize("wine", ["house_red", "fire_water", "sparkling", "liquid_courage"])
def test_no_wine_is_drunk_in_a_fight_that_is_won_without_it(wine, standing):
    hand, foes = [card("damage|4", slots="any")] * 2, [dummy("damage|9", hp=8)]
    scene = play_turn(Scene(hand, [1, 2], foes, wines=[wine], hp=8, standing=standing))
    assert (scene.game.result, scene.fight.wines) == ("won", (wine,))


def test_no_second_wine_is_drunk_where_one_wins():
    wines = ["house_red", "fire_water"]
    scene = play_turn(Scene(enemies=[dummy("damage|40", hp=8)], wines=wines, hp=3))
    assert (scene.game.result, scene.fight.wines) == ("won", ("house_red",))


@pytest.mark.parametrize(("blow", "kept"), [(1, ("fire_water",)), (25, ())])
def test_a_wine_ends_a_fight_only_if_that_saves_more_than_it_is_worth(blow, kept):
    scene = Scene(enemies=[dummy(f"damage|{blow}", hp=3)], wines=["fire_water"])
    assert play_turn(scene).fight.wines == kept


def test_a_healing_wine_is_not_spent_on_a_scratch_even_against_a_boss():
    scene = Scene(enemies=[dummy("damage|4")], wines=["house_red"], hp=74, standing="boss")
    assert play_turn(scene).fight.wines == ("house_red",)


@pytest.mark.parametrize(
    "effect", ["shield|3, this_turn:bracing|3", "shield|3, this_turn:might|1", "shield|3, die|1"]
)
def test_a_set_up_comes_first_where_the_order_is_all_one(effect):
    hand = [card("poison|4", name="Stab"), card(effect, name="Ready")]
    assert names(Scene(hand, [], [dummy("damage|9")]))[:2] == ["Ready", "Stab"]


def test_a_boost_comes_before_the_cards_that_it_helps_however_many_look_better():
    blows = [card(f"damage|{n}", name="Blow") for n in range(5, 14)]
    hand = [*blows, card("shield|1, this_turn:might|2", name="Ready")]
    assert names(Scene(hand, [], [dummy("damage|9", hp=300)]))[0] == "Ready"


def test_a_set_up_stays_last_where_it_fires_a_finisher_that_wins():
    hand = [card("this_turn:bracing|3", name="Ready"), card("damage|5", name="Blow", rank=4)]
    scene = Scene(hand, [], [dummy("damage|9", hp=6)], counter=3)
    assert play_turn(scene).game.result == "won"


def test_a_play_that_does_nothing_is_left_out():
    hand = [card("shield|9", name="Cower", sp=0), *[card("damage|4", name="Blow", sp=0)] * 2]
    assert names(Scene(hand, [], [dummy("damage|9", hp=8)])) == ["Blow", "Blow"]
