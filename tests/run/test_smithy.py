"""The hero's dice between fights, and the services of camps and shops."""

from arco_tui.games.arena.state import OwnDie, Repertoire
from arco_tui.lines import voyage
from arco_tui.run.stops import Question
from tests.run.voyage import LEARNED, changed, choose, moves, start

PLAIN, HEAVY = OwnDie(), OwnDie((2, 3, 4, 4, 5, 6), "heavy")


def test_a_face_is_changed_for_good_and_rolled_in_the_next_fight():
    run = start("reforge, bout")
    assert (run.scene, moves(run)) == ("event", [f"choose {n}" for n in range(1, 7)])
    choose(run, "The 1 of")
    assert [each.die.faces[0] for each in run.view().stop.options] == [2] * 5
    told = run.tell_all(choose(run, "Make it a 6"))
    assert "Your Reforged Die has the faces 2 3 4 5 6 6." in told
    assert run.hosted.state.own_dice == (OwnDie((2, 3, 4, 5, 6, 6)), PLAIN, PLAIN, PLAIN)
    assert voyage.dice(run.view()) == [
        "Reforged Die: faces 2 3 4 5 6 6.",
        "3 of Plain Die: faces 1 2 3 4 5 6.",
    ]


def test_a_rare_die_takes_a_plain_ones_place_and_keeps_its_rule_when_reforged():
    run = start("gain_die|heavy, reforge")
    assert run.state.dice == (HEAVY, PLAIN, PLAIN, PLAIN)
    assert len(moves(run)) == 5 + 6
    choose(run, "The 2 of the Heavy Die")
    choose(run, "Make it a 5")
    assert voyage.dice(run.view())[0] == "Heavy Die: faces 3 4 4 5 5 6. Immune to freeze."


def test_with_no_plain_die_left_the_player_says_which_goes():
    forged = tuple(OwnDie((face,) * 6) for face in (1, 2, 3, 4))
    run = start("gain_die|heavy", own_dice=forged)
    choose(run, "(2 2 2 2 2 2)")
    assert run.state.dice == (forged[0], HEAVY, *forged[2:])


def test_a_question_about_a_die_that_newer_content_took_away_is_passed_over():
    run = start("reforge, gold|7", gold=0)
    run.play("choose 1")
    run.state.stop = Question("face", "Test", die=3)
    run.adopt(changed(dice=2))
    assert (run.scene, run.state.gold) == ("map", 7)


def test_a_camps_service_is_done_in_place_of_resting():
    run = start("camp", hp=1)
    assert voyage.describe(run.view())[1:3] == [
        "Drill. Raise a combo one level.",
        "Anvil. Change 2 faces of your dice.",
    ]
    for words in ("Anvil", "The 1 of", "a 6", "The 2 of the Reforged", "a 6"):
        choose(run, words)
    assert (run.scene, run.state.hp, run.state.dice[0].faces) == ("map", 1, (3, 4, 5, 6, 6, 6))


def test_a_shop_is_come_back_to_from_each_question_and_then_the_room_goes_on():
    full, catalog = Repertoire(LEARNED[:6]), changed(shop_stock={"combo": 1})
    run = start("shop, gold|7", gold=500, repertoire=full, catalog=catalog)
    lesson = run.state.stop.wares[0]
    for words in (["Smith", "The 1", "a 6"], ["Coach", "Pummel"], ["Buy", "Forget"]):
        for each in words:
            choose(run, each)
        assert run.scene == "shop"
    assert [ware.sold for ware in run.state.stop.wares] == [True] * 3
    assert run.state.repertoire == Repertoire((*LEARNED[1:6], lesson.id), ("pummel",))
    run.play("leave")
    assert (run.scene, run.state.gold) == ("map", 500 - 20 - 50 - lesson.price + 7)
