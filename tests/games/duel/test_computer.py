from collections import Counter

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.games.duel.moves import numbered
from arco_tui.games.duel.rules import Duel, DuelSetup
from tests.games.duel.sparring import Spar


def advice(spar, level, tries=30):
    moves = numbered(spar.state)
    return Counter(" ".join(moves[spar.game.advise(level, Luck(n))].cards) for n in range(tries))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_it_sees_neither_the_hand_nor_the_move_just_chosen(catalog, level):
    start, answers = Duel.start(catalog, DuelSetup(seed="peek", levels=(0, 0))), set()
    for _ in range(4):  # two exchanges, so that there are habits to read
        start.push(start.legal_moves()[0])
    for deal in range(3):
        game = start.clone()
        game.redeal(1, Luck(deal))
        for move in game.legal_moves()[:4]:
            twin = game.clone()
            twin.push(move)
            answers.add(tuple(twin.advise(level, Luck(n)) for n in range(3)))
    assert len(answers) == 1


def test_level_3_mixes_when_each_choice_has_a_counter():
    spar = Spar()
    spar.ann.hand = spar.bob.hand = ("straight", "hip_throw", "parry")
    spar.bob.deck = ()
    assert advice(spar, 3, tries=60).keys() >= {"straight", "hip_throw", "parry"}


@pytest.mark.parametrize("level", [2, 3, 4])
def test_it_throws_a_foe_who_can_only_block(level):
    spar = Spar()
    spar.ann.hand = ("jab", "hip_throw", "parry")
    spar.bob.hand, spar.bob.deck = ("arm_block",) * 5, ()
    assert advice(spar, level)["hip_throw"] >= 25


@pytest.mark.parametrize("level", [3, 4])
def test_it_takes_a_sure_knockout(level):
    spar = Spar()
    spar.ann.hand, spar.bob.health = ("jab", "parry", "hip_throw"), ()
    spar.bob.hand, spar.bob.deck = ("uppercut",) * 5, ()
    assert advice(spar, level)["jab"] >= 29
