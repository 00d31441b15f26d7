"""Moves by name, and numbers that stay."""

import re

import pytest
from msgspec.structs import replace

from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Die
from arco_tui.lines import naming
from arco_tui.lines.choices import Choice
from arco_tui.lines.moves import choices_in
from arco_tui.lines.situation import in_play
from arco_tui.lines.speech import spoken
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero
from tests.journal.logs import exhibition, run, set_down
from tests.lines.hearing import lists, symbols, talk


def ways(name, dice=("4", "5"), targets=("Pit Hound 1", "Pit Hound 2", "Gull"), **more):
    return [
        Choice(
            name,
            f"{name}/{die}/{aim}",
            card=name,
            name=name,
            verbs=("play",),
            dice=(die,),
            target=target,
            aim=aim,
            **more,
        )
        for die in dice
        for aim, target in enumerate(targets, 1)
    ]


HAND = [*ways("Kick+"), *ways("Spinning Kick"), *ways("Flèche", ("2", "frozen 2"))]


def meant(words, choices=HAND):
    found = naming.named(words, choices)
    return found and [each.move for each in naming.narrowed(*found)]


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("kick 4 gull", ["Kick+/4/3"]),
        ("play kick plus with the four at the gull", ["Kick+/4/3"]),
        ("spin 5 hound 2", ["Spinning Kick/5/2"]),
        ("kick 4 hound", ["Kick+/4/1", "Kick+/4/2"]),
        ("kick gull", ["Kick+/4/3", "Kick+/5/3"]),
        ("fleche hound 2", ["Flèche/2/2", "Flèche/frozen 2/2"]),
        ("fleche 2 gull", ["Flèche/2/3"]),
        ("fleche gull frozen", ["Flèche/frozen 2/3"]),
        ("kick 6", []),
    ],
)
def test_a_move_is_named_with_any_of_its_parts(words, moves):
    assert meant(words) == moves


@pytest.mark.parametrize(
    "words", ["kick", "spinning", "spinning kick", "gull", "play 4", "kick me"]
)
def test_a_name_alone_or_a_number_alone_is_no_move(words):
    assert meant(words) is None


def test_every_move_of_a_run_can_be_named_and_no_name_alone_is_one(catalog):
    luck = Luck("names")
    game, named = Run.start(catalog, RunSetup(seed="names", hero=random_hero(catalog, luck))), 0
    while not game.result:
        choices = choices_in(in_play(game), in_play(game).view(0))
        wanted = luck.choice([each for each in choices if each.move])
        if wanted.name and not wanted.name.isdecimal():
            words = " ".join([wanted.verbs[0], wanted.name, *wanted.dice, wanted.target]).lower()
            assert wanted.move in meant(words, choices), words
            assert not wanted.of_a_card or meant(wanted.name.lower(), choices) is None
            named += 1
        game.play(wanted.move)
    assert named > 30


def fight(catalog, cards, faces):
    session = run(catalog, seed="salt")
    session.play("go 1")
    state = session.game.hosted.state
    state.hand = tuple(replace(copy, card=id) for copy, id in zip(state.hand, cards, strict=False))
    state.hero.dice, state.counter = tuple(map(Die, faces)), 1
    return session


def faces_left(session):
    return [die.face for die in session.game.hosted.state.hero.dice]


def test_what_is_left_open_is_asked_and_a_face_answers(catalog):
    session = fight(catalog, ["kick", "punch"], [1, 3, 5])
    heard = talk(session, "kick", "play kick", "kick", "5")
    assert "Which die: 3 or 5?\nKick: rank 2" in heard
    assert faces_left(session) == [1, 3]


def test_what_is_obvious_is_not_asked(catalog):
    session = fight(catalog, ["kick", "punch"], [1, 5, 5])
    assert "Which" not in talk(session, "play kick")
    assert faces_left(session) == [1, 5]


def test_a_card_that_cannot_be_played_says_why_and_none_is_played_for_it(catalog):
    session = fight(catalog, ["gladius", "kick"], [1, 5])
    heard = talk(session, "play gladius", "kick 1", "play zzz")
    assert f"Gladius: {session.game.view().game.hand[0].why_not}".lower() in heard.lower()
    assert "The only way is: Kick with the 5" in heard
    assert "There is no 'zzz' to play." in heard
    assert session.step == 1


def test_a_choice_keeps_its_number_for_the_whole_turn(catalog):
    session = fight(catalog, ["upper_block", "lower_block", "kick", "gladius"], [4, 4, 4, 4])
    first, second, third, whole = lists(talk(session, "1", "3", "ranks", ""))
    assert [label[:4] for label in first.values()] == ["Uppe", "Lowe", "Kick", "Wind", "Pass"]
    assert list(second) == ["2", "3", "5"]
    assert list(third) == ["2", "5", "6"] and third["6"].startswith("Gladius")
    assert whole["4"] == "Wind up."


def test_a_second_number_that_is_gone_brings_fresh_ones(catalog):
    session = fight(catalog, ["upper_block", "lower_block"], [4, 4])
    heard = talk(session, "1", "1", "1", "1")
    assert heard.count("1 is not on the list now.") == heard.count("numbered afresh") == 1
    assert faces_left(session) == []


@pytest.mark.parametrize("lines", [["wind up kick, upper block"], ["wind up", "1 3 done"]])
def test_several_cards_are_picked_in_one_line(catalog, lines):
    session = fight(catalog, ["kick", "punch", "upper_block"], [4])
    assert "Picked" not in talk(session, *lines)
    assert [copy.card for copy in session.game.hosted.state.hand] == ["punch"]


def test_wares_and_rooms_go_by_their_names():
    session, _ = set_down("gold|500, shop")
    ware = session.game.view().stop.wares[1]
    heard = talk(
        session, ware.name, "smith", f"buy {ware.name}", f"buy {ware.name}", "leave", "go bout", "1"
    )
    assert f"{ware.name}: rank" in heard and "Change a face" in heard
    assert [card.name for card in session.game.view().deck].count(ware.name) == 1
    assert session.game.scene == "arena"


def test_the_side_games_take_names_too(catalog):
    duel = exhibition(catalog, "duel")
    name = lists(talk(exhibition(catalog, "duel")))[0]["1"].partition(":")[0]
    assert f"plays {name}." in talk(duel, name, f"play {name}", "pass")
    assert duel.step == 2
    ruins = exhibition(catalog, "ruins")
    mover = ruins.game.view(0).fighter(1).name
    assert f"{mover} moves to" in talk(ruins, f"move {mover} enemy")


def test_a_card_s_own_text_is_never_taken_for_part_of_another_s_name():
    ace = Choice("Play the ace of diamonds", "play AD", name="the ace of diamonds", verbs=("play",))
    assert (meant("play ac", [ace]), meant("play ace", [ace])) == (None, ["play AD"])


@pytest.mark.parametrize("name", ["Leap + Jab", "Light Punch > Straight"])
def test_cards_that_are_played_together_are_named_as_they_are_spoken(name):
    names = [name, *re.split(" [+>] ", name)]
    choices = [Choice(each, each, name=each, verbs=("commit", "play")) for each in names]
    assert not symbols(spoken(name))
    for each in names:
        assert meant(f"play {spoken(each).lower()}", choices) == [each]
