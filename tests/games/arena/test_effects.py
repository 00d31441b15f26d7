import msgspec
import pytest

from arco_tui.content.language import words
from arco_tui.engine.luck import Luck
from arco_tui.games.arena import events, scope, triggers, verbs
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import Die, Job, Repertoire
from tests.scene import Scene, card, dummy, wild_setup


def of_the_fight(table):
    return {word for word, meaning in table.items() if "fight" in meaning.places}


def test_every_word_of_the_language_has_its_rule():
    assert set(verbs.VERBS) == of_the_fight(words.VERBS)
    assert {*scope.TESTS, *scope.FOE_TESTS} == of_the_fight(words.TESTS)
    counters = {"x", *scope.TALLIES, *scope.COUNTERS, *scope.OWN_COUNTERS, *scope.FOE_COUNTERS}
    assert counters == of_the_fight(words.COUNTERS)


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        *[(each, 1) for each in ("on_turn_start", "on_turn_end", "on_enemy_start", "on_enemy_end")],
        *[(each, 1) for each in ("on_wind_up", "on_wine", "on_combo", "on_stray", "on_guard")],
        *[(each, 1) for each in ("on_finisher", "on_hit", "on_kill", "on_recoil", "on_heal")],
        *[("on_play", 3), ("on_draw", 3), ("on_discard", 2), ("on_exhaust", 1), ("on_strike", 2)],
        *[("on_attacked", 2), ("on_hurt", 2), ("on_victory", 0)],
    ],
)
def test_each_trigger_fires_when_it_says(trigger, times):
    stray = card("guard_high|1, reflect|1", rank=2, exhausts=True)
    foes = [dummy(hp=4), dummy("damage|3", "damage|3")]
    hand = ["punch", "punch", stray]
    scene = Scene(hand, enemies=foes, passive=f"{trigger}:gold|1", wines=["house_red"], hp=60)
    before = scene.fight.gold
    scene.play("punch")
    scene.play("punch")
    scene.play(stray)
    scene.wind_up(1, 2)
    scene.do("drink 1 2", "pass")
    assert scene.fight.gold - before == times


def test_a_cards_own_triggers_speak_of_itself():
    moody = card("on_draw:gold|1, on_discard:gold|10, on_held:gold|100")
    dig = card("draw|2", slots="any")
    scene = Scene([dig, card()], draw=[moody, moody, *[card()] * 9])
    scene.play(dig)
    scene.wind_up(1, 2)
    scene.do("pass")
    assert scene.fight.gold == 50 + 2 + 10 + 100


def test_a_limited_trigger_is_used_up_only_when_its_condition_holds():
    one, six = card(slots="1"), card(slots="6")
    scene = Scene(
        [one, six, six], [1, 6, 6], passive="once_a_turn:on_play:6:gold|1", draw=[six] * 9
    )
    for id in (one, six, six):
        scene.play(id)
    scene.do("pass")
    scene.set_dice([6])
    scene.play(six)
    assert scene.fight.gold == 52


def test_triggers_that_feed_each_other_stop_at_the_stated_depth():
    prick = card("lose_hp|1")
    scene = Scene([prick], passive="on_hurt:lose_hp|1")
    scene.play(prick)
    assert scene.lost() == 1 + triggers.DEEPEST


def test_triggers_that_multiply_stop_at_the_stated_count():
    prick = card("lose_hp|1")
    scene = Scene([prick], passive="on_hurt:(heal|1, repeat 9:(lose_hp|1, heal|1))")
    scene.play(prick)
    assert len(scene.happened(events.Hurt)) == 1 + 9 * triggers.MOST_IN_A_MOVE


def test_next_turn_keeps_the_amount_that_it_had_when_played():
    fuse = card("next_turn:damage|X", slots="any")
    scene = Scene([fuse], [5])
    scene.play(fuse)
    assert scene.lost(1) == 0
    scene.do("pass", "pass")
    assert scene.lost(1) == 5


def test_an_effect_stops_for_a_choice_and_its_rest_waits_in_the_state():
    sift = card("draw|2, discard|1, damage|hand", slots="any", sp=7)
    scene = Scene([sift])
    asked = scene.play(sift)[-1]
    assert [str(move) for move in scene.game.legal_moves()] == ["pick 1", "pick 2"]
    assert (scene.lost(1), scene.fight.sp) == (0, 0)

    stored = msgspec.json.decode(msgspec.json.encode(asked.queue), type=tuple[Job, ...])
    resumed = Arena(state=msgspec.structs.replace(scene.fight.clone(), queue=stored))
    resumed.play("pick 2")
    resumed.play("done")
    assert (resumed.state.fighters[1].hp, resumed.state.sp, resumed.state.queue) == (99, 7, ())


def test_a_trigger_may_stop_the_enemies_turn_for_a_choice():
    foes = [dummy("damage|1"), dummy("damage|2")]
    scene = Scene([card(), card()], enemies=foes, passive="once:on_hit:recall|1")
    scene.do("pass")
    assert (scene.game.view().choice.purpose, scene.lost()) == ("recall", 1)
    scene.do("pick 1", "done")
    assert (scene.fight.turn, scene.lost(), len(scene.hand)) == (2, 3, 6)


def test_a_kept_card_stays_over_the_pass():
    keeper = card()
    scene = Scene([card(), keeper], passive="keep|1")
    scene.do("pass", "pick 2", "done")
    assert (scene.hand[0], len(scene.hand)) == (keeper, 6)


def test_a_reroll_is_used_up_even_if_the_face_stays():
    scene = Scene(passive="rerolls|1")
    assert not scene.game.can_take_back(scene.do("reroll 1"))
    assert scene.game.view().rerolls == 0


@pytest.mark.parametrize(
    ("effect", "undoable"),
    [("damage|3, burn|1", True), ("draw|1", False), ("damage|1d3", False), ("roll|1", False)],
)
def test_a_play_can_be_taken_back_unless_it_revealed_something(effect, undoable):
    id = card(effect)
    scene = Scene([id])
    assert scene.game.can_take_back(scene.play(id)) == undoable
    assert not scene.game.can_take_back(scene.do("pass"))


def test_one_choice_does_not_shift_the_next_turns_luck():
    gamble = card("damage|2d6, roll|1")
    rash, idle = Scene([gamble]), Scene([gamble])
    rash.play(gamble)
    rash.do("pass")
    idle.do("pass")
    assert (rash.hero.dice, rash.foe().dice) == (idle.hero.dice, idle.foe().dice)


def test_a_preview_shows_the_whole_outcome_and_changes_nothing():
    scene = Scene(["kick"] * 3, [4, 4, 4], enemies=[dummy("damage|6")], repertoire=Repertoire(()))
    scene.play("kick")
    scene.play("kick")
    scene.fight.hype, scene.fight.counter = 2, 4
    before = scene.fight.clone()
    preview = scene.game.preview(scene.move_for("kick"))
    assert scene.fight == before
    assert (preview.enemies[0].hp, preview.hype, preview.sp_gain) == (85 - 6 * 2, 6, 300)
    assert (preview.combo, preview.finisher) == ("Machine Gun Kicks", "knock out 1")
    assert (preview.odds, preview.on_pass.damage) == ((), 0)


def test_a_preview_gives_odds_in_place_of_a_roll_or_a_draw():
    gamble = card("damage|2, draw|1, damage|1d3, shield|4", slots="any", name="Gamble")
    scene = Scene([gamble], [Die(2, "stun")], draw=["kick", "punch", "punch", "punch"])
    preview = scene.game.preview(scene.move_for(gamble))
    assert (preview.enemies[0].hp, preview.hero.shield) == (98, 0)
    assert preview.odds == (
        "50%: Gamble fizzles",
        "Gamble: 1d3 damage, shield 4",
        "Draw 1 card (Punch 75%, Kick 25%)",
    )


def test_the_view_says_what_a_pass_lets_through():
    scene = Scene(enemies=[dummy("damage|9"), dummy("damage|7, poison|2")])
    scene.give(0, guard_high=1, shield=3)
    foreseen = scene.game.view().on_pass
    scene.do("pass")
    assert foreseen.damage == scene.lost() == 4 + 2


@pytest.mark.parametrize("seed", range(12))
def test_a_sure_preview_is_what_happens_and_none_leaks(catalog, seed):
    game, luck = Arena.start(catalog, wild_setup(catalog, seed)), Luck(seed)
    for _ in range(40):
        if game.result:
            break
        move = luck.choice(game.legal_moves())
        if not str(move).startswith(("play", "drink")):
            game.push(move)
            continue
        preview, turn = game.preview(move), game.state.turn
        assert game.imagine(0, luck).preview(move) == preview
        game.push(move)
        # Where one enemy takes another's place, a preview shows the one that fell.
        if not (preview.odds or preview.arrivals or game.asking) and game.state.turn == turn:
            view = game.view()
            assert (view.hero, view.enemies, view.hype) == (
                preview.hero,
                preview.enemies,
                preview.hype,
            )


def test_triggers_at_the_turns_end_still_see_the_dice_and_the_hand():
    scene = Scene([card()] * 3, [1, 2], passive="on_turn_end:damage|10*dice+hand")
    scene.do("pass")
    assert scene.lost(1) == 23


def test_triggers_that_feed_each_other_through_a_choice_stop_too():
    scene = Scene([card("discard|1"), *[card()] * 3], passive="on_discard:(draw|1, discard|1)")
    scene.play(scene.hand[0])
    for _ in range(triggers.DEEPEST + 1):
        scene.do("pick 1", "done")
    assert not scene.game.asking


def test_multiplied_sp_stays_a_number_that_a_log_can_hold():
    blow = card("damage|1", sp=9999, stunt="punch")
    scene = Scene([card("blindfold|9999, hype|20"), blow, blow], passive="bravado|9999," * 38)
    scene.give(0, showing_off=1)
    for id in scene.hand:
        scene.play(id)
    assert max(event.sp for event in scene.happened(events.CardPlayed)) == 99_999
    assert scene.fight.sp == 9_999_999


def test_a_counter_past_the_largest_number_can_still_be_put_off():
    scene = Scene([card("sp|9999, sp|9999, next_turn:shield|sp")])
    scene.play(scene.hand[0])
    scene.do("pass")
    assert scene.hero.marks == {"shield": 9999}
