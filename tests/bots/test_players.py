import pytest

from arco_tui.bots.players import BOTS, ExpertBot, GreedyBot
from arco_tui.bots.search import answer
from arco_tui.engine.luck import Luck
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero
from tests.scene import Scene, card, dummy


def play_turn(scene, bot_type=ExpertBot):
    bot, turn = bot_type("test"), scene.fight.turn
    while not scene.game.result and scene.fight.turn == turn:
        scene.do(bot.choose(scene.game))
    return scene


@pytest.mark.parametrize("name", BOTS)
def test_a_bots_choice_is_the_same_whatever_the_hidden_cards_and_future_rolls(catalog, name):
    run = Run.start(catalog, RunSetup(seed="blind", hero=random_hero(catalog, Luck(name))))
    driver, scenes = GreedyBot("driver"), set()
    for step in range(70):
        other_world = run.imagine(0, Luck("other", step))
        assert BOTS[name]("bot").choose(other_world) == BOTS[name]("bot").choose(run)
        scenes.add(run.scene)
        run.play(driver.choose(run))
    assert {"map", "arena", "draft", "event"} <= scenes


def test_the_expert_sets_up_where_greed_does_not():
    def scene():
        hand = [card("self:ground"), card("floored:damage|40, else:damage|6", slots="any")]
        return Scene(hand, [3], [dummy("damage|5", hp=30)])

    assert play_turn(scene()).game.result == "won"
    assert play_turn(scene(), GreedyBot).game.result is None


def test_the_expert_saves_the_die_that_only_one_card_can_use():
    hand = [card("damage|X+2", slots="any"), card("damage|4", slots="6", rank=2)]
    assert play_turn(Scene(hand, [6, 5], [dummy(hp=11)])).game.result == "won"


def test_the_expert_winds_up_to_a_card_out_of_reach():
    hand = [card(), card("damage|40", slots="any", rank=4), card(), card()]
    assert play_turn(Scene(hand, [1], [dummy("damage|5", hp=40)])).game.result == "won"


def test_the_expert_fells_the_enemy_that_would_hurt_most():
    foes = [dummy("damage|1", hp=5), dummy("damage|15", hp=5)]
    assert play_turn(Scene([card("damage|5", slots="any")], [1], foes)).fight.foes == (1,)


def test_the_expert_guards_the_right_height_rather_than_die():
    low = card("damage|20", slots="any", pool="enemy", height="low")
    scene = Scene(["upper_block", "lower_block", "kick"], [3], [dummy(low)], hp=10)
    assert play_turn(scene).lost() == 0


def test_the_expert_keeps_its_wine_until_it_matters():
    def wines_left(hp):
        return play_turn(Scene(enemies=[dummy("damage|4")], wines=["house_red"], hp=hp)).fight.wines

    assert (wines_left(68), wines_left(3)) == (("house_red",), ())


def test_the_expert_does_not_put_off_winning_to_keep_what_it_has_stored_up():
    scene = Scene([card("damage|8", slots="any")] * 2, [1, 2], [dummy(hp=16)])
    scene.give(0, charge=60, evade=9)
    assert play_turn(scene).game.result == "won"


def test_a_bot_exhausts_its_worst_card_not_the_one_that_it_cannot_play_just_now():
    hand = [ask := card("exhaust|1"), card("damage|30", rank=6), card("damage|7")]
    scene = Scene(hand, [1], [dummy()])
    scene.play(ask)
    assert [str(move) for move in answer(scene.game)] == ["pick 2", "done"]
