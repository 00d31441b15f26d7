import pytest

from arco_tui.games.arena import events
from arco_tui.games.arena.state import Die
from tests.scene import Scene, card, dummy


def after(effect, *, foe=None, marks=None, **fields):
    """The scene once the hero has played a card with this effect."""
    id = card(effect, **fields)
    scene = Scene([id], enemies=[foe or dummy()], draw=[id] * 12)
    scene.give(1, **marks or {})
    scene.play(id)
    return scene


def test_a_guard_cancels_one_hit_of_its_height_with_its_riders():
    scene = after("damage|9, poison|3, shield|2", marks={"guard_high": 2, "guard_low": 1})
    assert (scene.lost(1), scene.foe().marks) == (0, {"guard_high": 1, "guard_low": 1})
    assert scene.hero.marks == {"shield": 2}


def test_a_guard_of_the_other_height_does_nothing():
    assert after("damage|9", height="low", marks={"guard_high": 1}).lost(1) == 9


def test_each_of_several_hits_needs_its_own_guard():
    scene = after("repeat 3:(damage|2, poison|1)", marks={"guard_high": 1})
    assert (scene.lost(1), scene.foe().marks) == (4, {"poison": 2})


def test_a_card_that_turns_out_not_to_hit_spends_no_guard():
    scene = after("even:damage|3, odd:poison|1", slots="1", marks={"guard_high": 1})
    assert scene.foe().marks == {"guard_high": 1, "poison": 1}


@pytest.mark.parametrize(("id", "guard"), [("trip", "guard_low"), ("grapple", "guard_high")])
def test_trip_and_grapple_count_as_hits(id, guard):
    scene = Scene([id])
    scene.give(1, **{guard: 1})
    scene.play(id)
    assert (scene.foe().posture, scene.hero.posture, scene.foe().guards) == ("", "", 0)


def test_shield_absorbs_burn_and_recoil():
    rash = card("reflect|4", slots="any")
    scene = Scene([rash], [Die(3, "burn")])
    scene.give(0, shield=7)
    scene.play(rash)
    assert (scene.lost(), scene.hero.marks) == (2, {})


def test_guards_and_shield_last_until_their_owners_next_turn():
    scene = after("shield|9, guard_low|1", foe=dummy("shield|4, guard_high|1"))
    scene.do("pass")
    assert (scene.hero.marks, scene.foe().marks) == ({}, {"shield": 4, "guard_high": 1})
    scene.do("pass")
    assert scene.foe().marks == {"shield": 4, "guard_high": 1}


def test_poison_stacks_goes_past_shield_and_falls_by_one():
    scene = after("poison|2, poison|1", foe=dummy(rule="bulwark|9"), marks={"shield": 9})
    scene.do("pass", "pass", "pass", "pass")
    assert (scene.lost(1), scene.foe().marks) == (3 + 2 + 1, {"shield": 9})


def test_an_enemys_dice_are_marked_at_once_highest_first():
    marks = card("freeze|1, burn|1, stun|1")
    scene = Scene([marks])
    scene.set_dice([2, 6, 4, 5], who=1)
    scene.play(marks)
    assert scene.foe().dice == (Die(2), Die(1, "freeze"), Die(4, "stun"), Die(5, "burn"))


def test_the_heros_dice_are_marked_at_the_next_roll():
    plain, marked = Scene(), Scene(enemies=[dummy("stun|1, burn|1, freeze|1")])
    plain.do("pass")
    marked.do("pass")
    top, second, third, low = sorted(plain.faces(), reverse=True)
    assert top > 1
    assert set(marked.hero.dice) == {
        Die(1, "freeze"),
        Die(second, "burn"),
        Die(third, "stun"),
        Die(low),
    }
    assert marked.hero.marks == {}


def test_a_stunned_die_fails_half_the_time_and_the_card_stays():
    failures = 0
    jab = card("damage|3", slots="any")
    scene = Scene([jab], [Die(4, "stun")])
    for seed in range(200):
        game = scene.game.clone()
        game.state.seed = str(seed)
        game.play("play 1 1 1")
        failed = game.state.fighters[1].hp == 100
        assert (len(game.state.hand), game.state.hero.dice) == (failed, ())
        failures += failed
    assert 80 <= failures <= 120


def test_stagger_takes_all_guard_or_else_the_next_turn():
    biter = dummy("damage|5")
    scene = after("stagger", foe=biter, marks={"guard_high": 2, "guard_low": 1})
    assert scene.foe().guards == 0
    scene.do("pass")
    assert scene.lost() == 5
    scene = after("stagger, poison|3", foe=biter)
    assert scene.game.view().enemies[0].intents == ()
    scene.do("pass")
    assert (scene.lost(), scene.lost(1)) == (0, 3)


def test_no_enemy_loses_two_turns_running():
    scene = after("stagger", foe=dummy("damage|5"))
    for lost in (0, 5, 5, 10):
        scene.do("pass")
        assert scene.lost() == lost
        scene.play(scene.hand[0])


def test_the_hero_does_not_lose_two_turns_running():
    scene = Scene(enemies=[dummy("damage|1, stagger")])
    scene.do("pass")
    assert (scene.fight.turn, scene.lost(), len(scene.hand)) == (3, 2, 5)


def test_a_juggled_enemys_guards_do_not_work():
    scene = after("juggle, damage|5", marks={"guard_high": 1})
    assert (scene.lost(1), scene.foe().guards) == (5, 1)


def test_a_grounded_enemy_deals_a_quarter_less_until_the_round_ends():
    scene = after("juggle, ground", foe=dummy("damage|8"))
    assert scene.game.view().enemies[0].intents[0].hits == (6,)
    scene.do("pass", "pass")
    assert scene.lost() == 6 + 8


def test_the_heros_posture_ends_with_the_heros_next_turn():
    jab = card("damage|8")
    scene = Scene(enemies=[dummy("turn=1:ground")], draw=[jab] * 10)
    for total in (6, 14):
        scene.do("pass")
        scene.play(jab)
        assert scene.lost(1) == total


def test_neither_side_of_a_grapple_gains_guard_and_it_ends_for_both():
    scene = after("grapple, guard_high|1", foe=dummy("guard_low|1"))
    assert (scene.hero.posture, scene.foe().posture) == ("grappled", "grappled")
    scene.do("pass")
    assert (scene.hero.posture, scene.foe().posture) == ("", "")
    assert [e.what for e in scene.happened(events.Resisted)] == ["guard", "guard"]


def test_a_new_posture_ends_a_grapple_for_both():
    scene = after("grapple, juggle")
    assert (scene.hero.posture, scene.foe().posture) == ("", "juggled")


def test_an_enemys_grapple_holds_through_the_heros_turn():
    scene = Scene(enemies=[dummy("turn=1:grapple")])
    scene.do("pass")
    assert (scene.hero.posture, scene.foe().posture) == ("grappled", "grappled")
    scene.do("pass")
    assert (scene.hero.posture, scene.foe().posture) == ("", "")


def test_healing_restores_only_what_this_fight_took():
    balm = card("heal|50")
    scene = Scene([balm], hp=60)
    scene.play(balm)
    assert (scene.hero.hp, scene.game.view().hero.max_hp) == (70, 80)


def test_might_is_added_to_each_hit_and_its_dice_are_rolled_each_time():
    flurry = card("repeat 12:damage|1")
    scene = Scene([flurry], passive="might|1d3")
    hits = [event.amount for event in scene.play(flurry) if isinstance(event, events.Hurt)]
    assert set(hits) == {2, 3, 4}


def test_dying_of_recoil_on_the_killing_blow_is_a_loss():
    scene = Scene(["headbutt"], enemies=[dummy(hp=10)], hp=5, counter=2)
    scene.play("headbutt")
    assert (scene.game.result, scene.game.legal_moves()) == ("lost", [])


def test_a_trigger_on_death_can_save_the_hero_once():
    scene = Scene(enemies=[dummy("damage|99")], passive="once:on_death:heal|7")
    scene.do("pass")
    assert (scene.game.result, scene.hero.hp) == (None, 7)
    scene.do("pass")
    assert scene.game.result == "lost"
