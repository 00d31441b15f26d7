"""Each built-in edict does what its text says, and any two can be played together."""

import re
from itertools import combinations

import pytest

from arco_tui.bots.players import RandomBot
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.edicts import Challenge, Edict, clash
from arco_tui.content.schemas.voyage import tuning
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.moves import Reroll
from arco_tui.games.arena.narrate import tell_all
from arco_tui.games.arena.state import faces_of
from arco_tui.run import rewards
from arco_tui.run.edicts import challenge_setup
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero, starting_deck, suggested
from tests.content.voyages import befall, rested
from tests.run.voyage import win_fight
from tests.scene import Scene, card, dummy

EDICTS, CHALLENGES = builtin().all(Edict), builtin().all(Challenge)


def under(*edicts, seed="edicts"):
    return Run.start(builtin(), RunSetup(seed=seed, hero=suggested(builtin()), edicts=edicts))


def scene(edict, *args, **options):
    return Scene(*args, passive=EDICTS[edict].hero, **options)


def pummel(fight):
    fight.play("punch")
    fight.play("punch")


def after_the_first_draft(run):
    run.play("go 1")
    win_fight(run)
    run.play("leave")
    return run


def test_there_are_enough_and_each_has_its_words():
    assert len(EDICTS) >= 18
    assert len(CHALLENGES) >= 12
    assert all(each.text and each.flavour for each in (*EDICTS.values(), *CHALLENGES.values()))


@pytest.mark.parametrize("edict", EDICTS.values(), ids=lambda edict: edict.id)
def test_the_figures_in_force_are_stated(edict):
    """Lessons of 3 are the usual ones, 999 is 'none' or 'all', and halving is said in words."""
    effects = " ".join([edict.hero, edict.enemies, edict.start, *edict.after.values()])
    effects = re.sub(r"learn\|3|999|hype/2|reach\|5|\|1\b", "", effects)
    figures = re.findall(r"[1-9]\d*", f"{effects} {edict.max_hp} {edict.enemy_hp}")
    assert set(figures) <= set(re.findall(r"\d+", edict.text.replace("doubled", "100")))


def test_even_keel_leaves_no_odd_die_on_either_side():
    arena = befall(under("even_keel"), "bout").hosted
    for _ in range(3):
        assert {die.face for each in arena.state.fighters for die in each.dice} <= {2, 4, 6}
        arena.play("pass")
    made = scene("even_keel", [maker := card("die|1, die|5")], dice=[])
    made.play(maker)
    assert made.faces() == [2, 6]


def test_a_rerolls_odds_are_those_of_the_faces_as_they_count():
    fight = Scene(dice=[2], passive="evens, rerolls|1")
    assert "Rerolled: 2 (33%), 4 (33%), 6 (33%)" in fight.game.preview(Reroll(1)).odds


def test_seen_it_halves_hype_before_a_repeats_roar():
    fight = scene("seen_it", ["punch"] * 4 + [stray := card()], hype=7)
    pummel(fight)
    assert (fight.fight.hype, fight.lost(1)) == (8, 4 + 8)
    fight.play(stray)
    pummel(fight)
    assert (fight.fight.hype, fight.lost(1)) == (4, 4 + 8 + 4 + 4)


def test_a_repeat_is_foretold_and_told_with_its_cause():
    fight = scene("seen_it", ["punch"] * 4 + [stray := card()])
    cause = fight.fight.watches["on_combo"][0].source
    fight.play("punch")
    assert not any(each.costs for each in fight.game.view().prospects if each.combo == "Pummel")
    fight.play("punch")
    fight.play(stray)
    fight.play("punch")
    fight.fight.hype = 1
    hint = next(each for each in fight.game.view().prospects if each.combo == "Pummel")
    preview = fight.game.preview(fight.move_for("punch"))
    assert hint.costs == preview.outlook.costs == (f"repeat: {cause}",)
    told = tell_all(fight.fight, fight.game.push(fight.move_for("punch")))
    assert [each for each in told if "Hype" in each] == [
        f"A repeat, under {cause}: Hype stays at 1."
    ]


def test_the_opening_drafts_are_counted_and_no_other():
    run, headings = under("press_gang"), []
    while run.scene != "map":
        headings += [run.view().stop.heading] if run.scene == "draft" else []
        run.push(run.legal_moves()[0])
    assert headings == [f"Draft {n} of 7" for n in range(1, 8)]
    run.push(run.legal_moves()[0])
    win_fight(run)
    assert run.view().stop.heading == ""


def test_a_challenges_hero_has_a_name_that_can_stand_before_its_archetype():
    assert [id for id, each in CHALLENGES.items() if each.hero_name.startswith("The ")] == []


@pytest.mark.parametrize(("edict", "lost"), [("quiet_please", [4, 0]), ("mob_rule", [6, 6])])
def test_who_feels_a_roar(edict, lost):
    fight = scene(edict, ["punch"] * 2, enemies=[dummy(), dummy()], hype=3)
    pummel(fight)
    assert [fight.lost(1), fight.lost(2)] == lost


def test_tall_poppy_is_hit_by_the_hype_that_began_the_turn():
    fight = scene("tall_poppy", enemies=[dummy("damage|25")])
    fight.game.play("pass")
    assert (fight.fight.hype, fight.lost()) == (3, 31)


def test_small_change_rolls_six_low_dice():
    dice = faces_of(befall(under("small_change"), "bout").hosted.state.hero.dice)
    assert (len(dice), max(dice) <= 4) == (6, True)


def test_hot_sand_burns_one_die_of_each_fighter_and_spares_enemies_on_even_turns():
    fight = scene("hot_sand", enemies=[dummy("", "")])
    fight.game.play("pass")
    assert not any(die.mark for die in fight.foe().dice)
    fight.game.play("pass")
    for fighter in fight.fight.fighters:
        assert [die.face for die in fighter.dice if die.mark] == [max(faces_of(fighter.dice))]


def test_grudge_match_makes_a_combo_cost_a_point_of_every_later_hit():
    fight = Scene(["punch"] * 2, enemies=[dummy("damage|5", rule=EDICTS["grudge_match"].enemies)])
    pummel(fight)
    fight.game.play("pass")
    assert fight.lost() == 6


def test_hobsons_choice_is_one_card_whatever_gems_say():
    (offer,) = befall(under("hobsons_choice"), "gain_gem|catalogue, draft").state.stop.offers
    assert len(offer.cards) == 1


def test_union_rates_are_paid_in_gold_and_then_in_blood():
    fight = scene("union_rates", [first := card(), second := card()])
    fight.fight.gold = 1
    fight.play(first)
    assert (fight.fight.gold, fight.lost()) == (0, 0)
    fight.play(second)
    assert (fight.fight.gold, fight.lost()) == (0, 1)


def test_blood_money_pays_for_wounds_and_not_for_sp():
    fight = scene("blood_money", enemies=[dummy("damage|5")])
    fight.game.play("pass")
    fight.fight.sp = 900
    assert (fight.fight.gold, fight.game.view().purse) == (50 + 10, 0)


def test_glass_jaw_has_one_hp_whatever_it_gains_and_its_guards_run_out():
    run = befall(under("glass_jaw"), "gain_gem|heartstone, this_run:max_hp|5, heal|99")
    assert (run.state.hp, run.state.max_hp) == (1, 1)
    assert befall(run, "bout").hosted.view().hero.max_hp == 1
    fight, guards = scene("glass_jaw"), []
    for _ in range(15):
        guards.append(fight.hero.guards // 2)
        fight.game.play("pass")
    assert guards == [3] * 2 + [2] * 3 + [1] * 3 + [0] * 7


def test_press_gang_drafts_the_deck_before_the_first_room():
    run, scenes = under("press_gang"), []
    assert len(run.state.deck) == 12 - len(tuning(builtin()).basics)
    while run.scene != "map":
        scenes.append(run.scene)
        run.play("take 1")
    assert scenes == ["draft"] * 7 + ["treasure"] * 2
    assert (len(run.state.deck) >= 12, run.state.route) == (True, ())


def test_free_trade_offers_other_callings_cards_and_only_under_it():
    def callings(run):
        return {calling for each in rewards.card_pool(run).goods for calling in each.callings}

    assert len(callings(under("free_trade"))) == 6
    assert callings(under()) == {"warrior", "fire"}


@pytest.mark.parametrize(
    ("edict", "purpose"),
    [("ship_of_theseus", "transform"), ("second_helpings", "duplicate"), ("flotsam", "reforge")],
)
def test_what_follows_a_bout(edict, purpose):
    assert after_the_first_draft(under(edict)).state.stop.purpose == purpose


def test_jetsam_trades_a_card_for_an_upgrade():
    deck = after_the_first_draft(under("jetsam")).state.deck
    assert (len(deck), sum(copy.card.endswith("+") for copy in deck)) == (11, 1)


def test_open_bar_pours_wine_and_spoils_rest():
    assert len(after_the_first_draft(under("open_bar")).state.wines) >= 2
    assert rested(under("open_bar")) == 0


def test_inheritance_is_three_curses_and_a_boss_gem():
    run = under("inheritance")
    run.play("take 1")
    curses = [c for c in run.state.deck if builtin().get(Card, c.card).pool == "curse"]
    assert (len(curses), len(run.state.kit.boss_gems)) == (3, 1)


@pytest.mark.parametrize(("edict", "change"), [("early_closing", -15), ("express_lift", 50)])
def test_enemies_hp(edict, change):
    plain, changed = (befall(under(*e), "boss").hosted.state.fighters[1].hp for e in ([], [edict]))
    assert changed == pytest.approx(plain * (100 + change) / 100, rel=0.02)


@pytest.mark.parametrize(
    ("edict", "old", "new", "first"),
    [("no_loitering", "camp", "shop", 1), ("top_billing", "bout", "elite", 4)],
)
def test_rooms_are_replaced_on_the_chart_and_in_what_is_imagined(edict, old, new, first):
    def kinds(run):
        return [(n, spot.kind) for n, spots in enumerate(run.state.floors, 1) for spot in spots]

    wanted = [(n, new if kind == old and n >= first else kind) for n, kind in kinds(under())]
    assert kinds(run := under(edict)) == wanted != kinds(under())
    for guess in range(20):
        assert all(n < first for n, kind in kinds(run.imagine(0, Luck(guess))) if kind == old)


@pytest.mark.parametrize("edict", [e.id for e in EDICTS.values() if e.daily])
def test_one_that_is_fit_for_a_daily_opens_on_the_map(edict):
    assert under(edict).scene == "map"


def test_under_any_pair_there_is_a_move_and_a_hero_who_only_passes_is_beaten():
    pairs = [(a.id, b.id) for a, b in combinations(EDICTS.values(), 2) if not clash([a, b])]
    for pair in pairs:
        seed = " ".join(pair)
        setup = RunSetup(seed=seed, hero=random_hero(builtin(), Luck(seed)), edicts=pair)
        run, bot = Run.start(builtin(), setup), RandomBot(seed)
        for step in range(200):
            if run.state.guest_result:
                break
            stalls = step > 10 and "pass" in map(str, run.legal_moves())
            run.play("pass" if stalls else bot.choose(run))
        assert run.state.guest_result, pair
        assert run.result or run.legal_moves(), pair


@pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=lambda challenge: challenge.id)
def test_a_challenge_opens_on_the_map_with_all_that_it_names_at_work(challenge):
    run = Run.start(builtin(), challenge_setup(builtin(), challenge.id, "salt"))
    state, view = run.state, run.view()
    assert (run.scene, view.challenge.id) == ("map", challenge.id)
    assert [copy.card for copy in state.deck] == list(challenge.deck)
    assert list(challenge.deck) != starting_deck(builtin(), state.hero)
    assert {edict.id for edict in view.edicts} == set(challenge.edicts) != set()
    assert state.kit.at_work == list(challenge.gems)
    assert [die.kind for die in state.own_dice][: len(challenge.dice)] == list(challenge.dice)
    assert set(challenge.combos) <= {combo.id for combo in view.combos if combo.makeable}
