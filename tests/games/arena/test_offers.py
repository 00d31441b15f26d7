"""The die that a card is offered with, and what a fatal pass is said to bring."""

import pytest

from arco_tui.games.arena.state import Die
from arco_tui.games.moves import Pass
from arco_tui.lines.fight import passing
from tests.scene import Scene, card, dummy

FLAT = card("damage|5", slots="any")


def offered(scene):
    view = scene.game.view()
    held = view.hand[0]
    assert held.outlooks[0].plays[0] == held.plays[0]
    return [view.dice[dice[0] - 1].face for dice, _ in held.plays]


def test_dice_that_come_to_the_same_are_offered_lowest_first():
    assert offered(Scene([FLAT], (6, 3, 1))) == [1, 3, 6]


def test_a_die_that_the_build_rewards_comes_first():
    assert offered(Scene([FLAT], (3, 6, 1), passive="on_play:(x>5:damage|3)")) == [6, 1, 3]


def test_a_die_that_is_punished_comes_last():
    scene = Scene([card("shield|X", slots="any")], (5, 1, 2), passive="on_play:(x>4:lose_hp|2)")
    assert offered(scene) == [2, 1, 5]


@pytest.mark.parametrize(("effect", "die"), [("", Die(6, "stun")), (", x>5:lose_hp|1", 6)])
def test_more_damage_is_not_worth_a_die_that_may_fail_or_the_heros_life(effect, die):
    assert offered(Scene([card("damage|X" + effect, slots="any")], (die, 1), hp=1)) == [1, 6]


def test_a_fatal_pass_tells_of_the_blows_after_the_fatal_one():
    foes = [dummy(card(f"damage|{n}", slots="any", pool="enemy")) for n in (14, 21, 15)]
    scene = Scene(enemies=foes, hp=32)
    on_pass = scene.game.view().on_pass
    assert (on_pass.fatal, on_pass.damage, on_pass.incoming) == (True, 35, 50)
    assert "cost you 50 HP and your life" in passing(on_pass)
    assert scene.game.preview(Pass()).result == "lost"
    scene.give(0, shield=19)
    on_pass = scene.game.view().on_pass
    assert (on_pass.fatal, on_pass.damage, on_pass.incoming) == (False, 31, 31)


def test_a_head_start_that_has_been_used_is_no_longer_a_status():
    scene = Scene([horse := card("next_turn:footing|2")])
    scene.play(horse)
    assert [each.id for each in scene.game.view().hero.statuses] == ["footing"]
    scene.game.play(Pass())
    assert (scene.game.view().counter, scene.game.view().hero.statuses) == (3, ())
