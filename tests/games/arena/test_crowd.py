import pytest

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.cards import Combo
from arco_tui.games.arena import events
from arco_tui.games.arena.crowd import purse
from tests.scene import Scene, card, dummy

BOOK = "pummel machine_gun_kicks another_day hadrians_wall gladiate handspring gratuitous_backflip"


@pytest.fixture
def perform(catalog):
    """Play slotless stand-ins for these stunts, worth 10 SP each, with only a few recipes."""
    kept = [each for each in catalog if not isinstance(each, Combo) or each.id in BOOK.split()]

    def perform(stunts, hype=0, effects=None, **scene_options):
        effects = effects or {}
        cards = [
            card(effects.get(place, ""), stunt=stunt.strip("-"), sp=10)
            for place, stunt in enumerate(stunts.split(), 1)
        ]
        scene = Scene(cards, draw=[], catalog=Catalog(kept, catalog.named), **scene_options)
        scene.fight.hype = hype
        for id in cards:
            scene.play(id)
            scene.fight.discards = ()
            if scene.fight.choice:
                scene.do("pick 1", "done")
        return scene

    return perform


def landed(scene):
    return [event.combo for event in scene.happened(events.ComboLanded)]


def test_a_combo_scores_its_cards_and_itself_times_the_new_hype(perform):
    scene = perform("punch punch", hype=3)
    assert (scene.fight.hype, scene.fight.sp, scene.fight.chain) == (4, (10 + 10 + 10) * 4, ())


def test_machine_gun_kicks_takes_hype_from_two_to_six_for_300_sp(perform):
    scene = perform("kick kick kick", hype=2)
    assert (scene.fight.hype, scene.fight.sp) == (6, 300)


def test_a_combo_that_grows_scores_only_its_new_cards(perform):
    scene = perform("punch punch upper_block")
    assert landed(scene) == ["pummel", "another_day"]
    assert scene.fight.sp == 30 * 1 + (10 + 10) * 2


def test_a_landed_combos_cards_are_not_used_again(perform):
    assert landed(perform("punch punch punch")) == ["pummel"]
    assert landed(perform("punch punch punch block")) == ["pummel"]


def test_any_block_fills_a_block(perform):
    assert landed(perform("come_closer full_block lower_block")) == ["hadrians_wall"]


@pytest.mark.parametrize(("combos", "hype"), [(1, 1), (2, 2), (3, 6), (4, 3), (5, 4), (7, 9)])
def test_the_third_time_running_delights_and_the_fourth_bores(perform, combos, hype):
    assert perform("dropkick kip_up " * combos).fight.hype == hype


def test_another_combo_starts_the_streak_again(perform):
    assert perform("dropkick kip_up " * 2 + "punch punch dropkick kip_up").fight.hype == 4


def test_hype_stays_within_twenty_and_a_combo_scores_at_least_once(perform):
    assert perform("kick kick kick", hype=15).fight.hype == 20
    bored = perform("dropkick kip_up " * 4, effects={8: "hype|-6"})
    assert (bored.fight.hype, bored.happened(events.Scored)[-1].sp) == (0, 120)


@pytest.mark.parametrize(("strays", "hype"), [(1, 19), (2, 17), (3, 13), (4, 5), (5, 0)])
def test_strays_cost_more_and_more_and_score_their_own(perform, strays, hype):
    scene = perform("- " * strays, hype=20)
    assert (scene.fight.hype, scene.fight.sp) == (hype, 10 * strays)


def test_a_combo_forgives_earlier_strays(perform):
    assert perform("- - punch punch -", hype=10).fight.hype == 10 - 1 - 2 + 1 - 1


def test_a_stunt_in_no_recipe_here_is_a_stray_that_empties_the_chain(perform):
    scene = perform("kick kick throw", hype=5)
    assert (scene.fight.hype, scene.fight.sp, scene.fight.chain) == (4, 30, ())


def test_dropped_cards_score_their_own_and_cost_no_hype(perform):
    scene = perform("kick kick gladius", hype=5)
    assert (scene.fight.hype, scene.fight.sp, len(scene.fight.chain)) == (5, 20, 1)


def test_the_chain_outlasts_a_wind_up_wine_and_the_pass():
    scene = Scene(["kick", card(), card()], wines=["house_red"])
    scene.play("kick")
    scene.wind_up(1, 2)
    scene.do("drink 1 1", "pass")
    assert scene.game.view().chain == ("Kick",)


def test_cards_still_in_the_chain_score_at_victory(perform):
    scene = perform("kick kick", effects={2: "damage|100"})
    assert (scene.game.result, scene.fight.sp) == ("won", 20)


def test_the_killing_blow_still_lands_its_combo(perform):
    scene = perform("kick kick kick", effects={3: "damage|100"})
    assert (scene.game.result, scene.fight.sp) == ("won", 100)


def test_a_guarded_hit_breaks_the_chain_at_no_cost_in_hype(perform):
    scene = perform("kick kick kick", 5, {2: "all:guard_high|1", 3: "damage|5"})
    assert (landed(scene), scene.fight.hype, scene.fight.sp, scene.fight.chain) == ([], 5, 30, ())


def test_gratuitous_backflip_lands_through_a_guard_and_staggers_you(perform):
    scene = perform("kip_up showoff reckless_open", 0, {2: "all:guard_high|1", 3: "damage|5"})
    assert landed(scene) == ["gratuitous_backflip"]
    assert scene.hero.marks == {"staggered": 1}


@pytest.mark.parametrize(
    ("sp", "gold"), [(0, 0), (6, 0), (7, 5), (56, 5), (57, 10), (100, 10), (506, 20), (507, 25)]
)
def test_gold_is_the_root_of_sp_to_the_nearest_five(sp, gold):
    assert purse(sp) == gold


@pytest.mark.parametrize(("standing", "turns"), [("bout", 6), ("elite", 8), ("boss", 12)])
def test_a_tired_crowd_gives_nothing_and_enemies_hit_harder_each_turn(standing, turns):
    stall = card("heal|1, sp|5")
    scene = Scene([stall], draw=[stall] * 9, enemies=[dummy("damage|2")], standing=standing, hp=60)
    for _ in range(turns + 3):
        scene.play(stall)
        scene.do("pass")
    hits = [hurt.amount for hurt in scene.happened(events.Hurt)]
    assert hits == [2] * turns + [3, 4, 5]
    assert (scene.fight.sp, len(scene.happened(events.Healed))) == (5 * turns, turns)


def test_gladius_scores_double_against_the_juggled_even_when_it_kills():
    scene = Scene(["throw", "gladius"], enemies=[dummy(hp=7), dummy()])
    scene.play("throw")
    scene.play("gladius")
    assert [event.sp for event in scene.happened(events.Flaired)] == [20]
    assert scene.game.view().enemies[0].posture == ""
