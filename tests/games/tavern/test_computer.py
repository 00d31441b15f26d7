import pytest

from arco_tui.engine.luck import Luck
from arco_tui.games.side import SideGame
from arco_tui.games.tavern.rules import Tavern, TavernSetup
from benchmarks.tavern import RANDOM, match
from tests.games.tavern.tables import laid, start


def turn(game, level):
    seat, made = game.seat, []
    while game.seat == seat and not game.result and (not made or game.asking):
        made.append(str(game.advise(level, Luck(len(made)))))
        game.play(made[-1])
    return made


def test_it_takes_a_win(catalog):
    assert turn(laid(catalog, "7H 2S AH", counter=6, health=(3, 4)), 3) == ["play 2S"]


def test_it_winds_up_with_the_cards_that_its_plan_does_not_need(catalog):
    game = laid(catalog, "KH 6D QH JH AS KD QD")
    assert turn(game, 3)[0] == "discard"
    assert "AS" in game.view().hand
    assert game.view().counter[0] >= 5


def test_it_gives_up_its_worst_cards_to_clubs(catalog):
    game = laid(catalog, "AC", "2S KH 3H QD", counter=5)
    game.play("play AC")
    turn(game, 3)
    assert game.view(1).hand[:2] == ("2S", "3H")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_its_move_owes_nothing_to_hidden_cards(catalog, level):
    game = start(catalog, game="visit")
    while not game.result:
        move = game.advise(level, Luck("same"))
        assert game.imagine(game.seat, Luck("another deal")).advise(level, Luck("same")) == move
        game.play(move)


@pytest.mark.parametrize(("level", "percent"), [(2, 60), (3, 90)])
def test_it_beats_random_play(level, percent):
    assert match(level, RANDOM, 20, "visit")["won_percent"] >= percent


class Imagining(Tavern):
    play_computer = SideGame.play_computer


@pytest.mark.parametrize("level", [1, 2, 3])
def test_it_plays_the_same_at_the_real_table_as_at_an_imagined_one(catalog, level):
    for seed in "abcd":
        setup = TavernSetup(seed=seed, levels=(level, level), game="visit")
        assert Tavern.start(catalog, setup).events == Imagining.start(catalog, setup).events
