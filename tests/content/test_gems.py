import re

import pytest

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.kit import Gear, Gem
from arco_tui.games.arena.crowd import takings
from arco_tui.games.arena.state import HERO
from arco_tui.run import repertoire
from arco_tui.run.hosting import visitor
from tests.content.trials import (
    COMBO,
    OPENING,
    PASS,
    STRAY,
    WIND_UP,
    acted,
    change,
    fall,
    hit,
    opening,
    play,
    row,
)
from tests.content.voyages import befall, prices, rested, voyage
from tests.scene import Scene, card

GEMS = builtin().all(Gem)
BLOCK = play("guard_high|1", face=5)
WIN = hit(500)
STANCE = play(stance=True)
SECOND_STANCE = play(stance=True, rank=2)
ROAR = play("hype|6, roar|1")

# fmt: off
IN_A_FIGHT = {
    "heartstone": row([play("heal|2")], {"hp": 1}, hp=50),
    "starter_coil": row(OPENING, {"dice": 2}),
    "index_crystal": row(OPENING, {"hand": 2}),
    "flash_bulb": row(OPENING, {"foe.daunted": 1, "other.daunted": 1}),
    "warm_up_act": row(OPENING, {"hype": 2}),
    "leaky_cell": row(OPENING, {"foe.poison": 3, "other.poison": 3}),
    "thorn_wire": row([BLOCK, PASS], {"foe.hp": -6}, foe="repeat 3:damage|1"),
    "capacitor": row([*[STRAY] * 3, PASS, *[STRAY] * 4, PASS], {"hp": 6}, foe="damage|20"),
    "heat_sink": row([play("reflect|5")], {"hp": 3}),
    "tinder_chip": row([PASS], {"foe.hp": -7}),
    "green_vial": row([play("poison|2")], {"foe.poison": 1}),
    "field_lattice": row([play("shield|1")], {"shield": 2}),
    "night_nurse": row([WIN], {"hp": 6}, hp=50, foes=1),
    "everlasting_cork": row(["drink 1 1"], {"hand": 1, "dice": 1}, wines=["house_red"]),
    "razor_glass": row([fall("stones", 1), fall("blades", 1), fall("blades", 1)], {"foe.hp": -4}),
    "moss_agate": row([fall("stones", 2)], {"hp": 1, "shield": 2}, hp=50),
    "star_sapphire": row([fall("blades", 1), fall("stars", 1), fall("stars", 1)], {"dice": 1}),
    "knucklebone": row([fall("blades", 1), fall("bones", 3)], {"foe.hp": -6}),
    "flywheel": row([WIND_UP], {"rung": 1, "hand": 1}),
    "shredder": row([WIND_UP, PASS], {"foe.hp": -4}),
    "metronome": row([STRAY] * 4, {"shield": 4}),
    "snake_eye": row([play(face=1), play(face=2)], {"foe.hp": -4}),
    "vulture_circuit": row([hit(1), WIN], {"hand": 2, "dice": 1}),
    "canned_applause": row([COMBO], {"shield": 3}),
    "black_sheep": row([COMBO, STRAY], {"foe.hp": -3}),
    "antenna": row([play("draw|3"), PASS], {"foe.hp": -3}, foes=1),
    "red_shard": row([play("repeat 2:damage|1")], {"foe.hp": -2}),
    "second_thought": row([], {"rerolls": 1}),
    "laugh_track": row([COMBO, STRAY], {"hype": 1, "sp": 10}),
    "gyroscope": row([play("self:ground, guard_low|1, self:stagger")],
                     {"grounded": -1, "guard_low": 1}),
    "step_stool": row(OPENING, {"rung": 1}),
    "amber_buffer": row([play("shield|20"), PASS], {"shield": 12}),
    "small_change": row([play(face=5), play(face=6), play(face=6)], {"dice": 1}),
    "return_spring": row([BLOCK, PASS], {"foe.hp": -5}, foe="damage|11"),
    "ash_tray": row([play(exhausts=True), STRAY, STRAY], {"foe.hp": -4, "other.hp": -4}),
    "red_line": row([PASS, hit(1), play("lose_hp|40"), PASS, hit(1)], {"foe.hp": -3}),
    "clean_record": row([PASS], {"dice": 1}),
    "cold_snap": row([PASS, PASS], {"foe.freeze": 1, "other.freeze": 1}),
    "pilot_light": row([fall("stones", 2)], {"foe.burn": 1, "other.burn": 1}),
    "rangefinder": row([hit(1), play("juggle"), hit(1)], {"foe.hp": -3}),
    "counterweight": row([STRAY, BLOCK, BLOCK], {"hand": 1, "dice": 1}),
    "vacuum_tube": row([STRAY, play("discard_hand")], {"hand": 2}),
    "feedback_loop": row([play("reflect|5")], {"foe.hp": -5}),
    "altimeter": row([play(rank=3), play(rank=4)], {"foe.hp": -4, "other.hp": -4}, counter=2),
    "double_stop": row([fall("blades", 3)], {"foe.hp": -3}),
    "spare_die": row(OPENING, {"dice": 1}),
    "wide_lens": row(OPENING, {"hand": 1}),
    "amplifier": row([play("hype|5"), COMBO], {"foe.hp": -5, "other.hp": -5}),
    "glass_cannon": row([hit(1), PASS], {"foe.hp": -3, "hp": -2}, foe="damage|1"),
    "echo_chamber": row([COMBO], {"hand": 1, "sp": 30, "foe.hp": -1}),
    "overclock": row([PASS], {"dice": 2, "burn": 2}),
    "black_pearl": row([PASS], {"foe.hp": -1, "other.hp": -1, "foe.poison": 1, "other.poison": 1}),
    "captains_key": row(OPENING, {"foe.staggered": 1, "other.staggered": 1}),
    "blooper_reel": row([COMBO, STRAY, STRAY], {"hand": 1, "dice": 1}),
    "sympathy_card": row([PASS], {"hype": 1}, foe="repeat 2:damage|1"),
    "lint_trap": row([PASS], {"hp": 6}, foe="damage|20"),
    "tripod": row([STANCE, PASS], {"hp": 2}, foe="damage|20"),
    "rubber_band": row([WIND_UP, hit(1, rank=2)], {"foe.hp": -2}),
    "ticker_tape": row([play("hype|5, slay")], {"other.hp": -5}),
    "coin_slot": row([play("sp|70"), PASS, PASS], {"sp": -60}),
    "wet_paint": row([BLOCK, PASS], {"foe.poison": 3}, foe="damage|1"),
    "poison_pen": row([ROAR, ROAR], {"foe.poison": 3}),
    "turnstile": row([BLOCK, PASS], {"rung": 1, "hand": 1}, foe="damage|1"),
    "collection_plate": row([play("hype|4"), PASS], {"foe.hp": -3}),
    "guest_list": row([play("hype|3"), PASS], {"dice": 1}),
    "bullhorn": row([ROAR], {"other.hp": -6}),
    "wall_of_sound": row([ROAR, ROAR], {"shield": 3}),
    "seismograph": row([fall("stones", 2), play("finish|stones|3", stunt="punch")],
                       {"hype": 1}),
    "swizzle_stick": row([play("poison|5"), fall("stones", 2), fall("stones", 2)],
                         {"foe.hp": -5, "foe.poison": -1}),
    "antivenin": row([play("poison|7"), PASS, play("poison|30"), PASS], {"hp": 3 + 8},
                     foe="damage|20"),
    "deposit_bottle": row([play("exhaust|3")], {"hand": 1, "dice": 1}),
    "flagpole": row([STANCE, PASS, SECOND_STANCE, PASS], {"hype": 1}),
    "doggy_bag": row([PASS], {"dice": 1}),
    "escalator": row([COMBO], {"rung": 1}),
    "get_well_balloon": row([play("repeat 2:heal|1", stunt="punch")], {"hype": 1}, hp=50),
    "golden_oldie": row([COMBO, play(stunt="punch"), play(stunt="gladius")], {"foe.hp": -1}),
    "public_address": row([ROAR, hit(5)], {"foe.hp": -9 + 2, "other.hp": -15}),
    "clapometer": row([play("hype|7"), PASS, hit(50)], {"foe.hp": -20, "hype": -2}),
    "autocue": row([ROAR, PASS], {"foe.hp": -3, "hp": -3, "hand": 1}),
    "drop_forge": row([fall("stones", 3), hit(5)], {"foe.hp": -12 + 1, "other.hp": -12}),
    "ratchet": row([fall("blades", 5), hit(50), PASS], {"foe.hp": -5 - 10, "hp": -3},
                   foe="damage|20"),
    "plinth": row([STANCE, hit(10), PASS, hit(10)], {"foe.hp": 1 - 3}),
    "scaffolding": row([STANCE, hit(5), PASS], {"foe.hp": -6 + 1, "rung": 1}),
    "dice_tower": row([PASS], {"dice": 2, "hand": 2, "hp": -3}, foe="damage|10"),
    "house_edge": row([play(face=1), play(face=3), play(face=5)], {"foe.hp": -10, "hp": -3}),
    "misers_cup": row([PASS], {"foe.hp": -18, "dice": 1, "hand": -1}),
    "petri_dish": row([play("damage|5, poison|4"), PASS], {"foe.hp": 2 - 6, "foe.poison": 1}),
    "drip_feed": row([hit(16)], {"foe.hp": 4, "foe.poison": 6}),
    "catalyst": row([play("poison|4"), COMBO], {"foe.hp": -5, "other.hp": -1, "poison": 3}),
    "complaints_desk": row([BLOCK, PASS], {"foe.hp": -20, "hype": 1, "hp": -2},
                           foe="repeat 2:damage|8"),
    "portcullis": row([BLOCK, play("shield|4, damage|5"), PASS],
                      {"foe.hp": -15 + 2, "other.hp": -15}),
    "safety_catch": row([hit(10), PASS], {"foe.hp": -6, "hp": -7}, foe="damage|20"),
    "slow_cooker": row([hit(20), PASS, hit(20)], {"foe.hp": -3 - 6}),
    "oxygen_mask": row([WIND_UP, play(rank=3), play(rank=4)], {"foe.hp": -16}),
}
# fmt: on


def passive(id):
    return GEMS[id].effect


def wearing(id):
    return voyage(f"gain_gem|{id}")


@pytest.mark.parametrize("id", IN_A_FIGHT)
def test_what_a_gem_changes_in_a_fight(id):
    script, expected, scene = IN_A_FIGHT[id]
    assert change(script, passive=passive(id), **scene) == expected


def test_sleeve_clip():
    fight = acted([PASS, "pick 2", "done"], passive=passive("sleeve_clip")).state
    assert (fight.turn, fight.hand[0].uid) == (2, 2)


def test_rung_skipper():
    assert acted([play(rank=3)], passive=passive("rung_skipper")).state.counter == 3
    with pytest.raises(AssertionError, match="cannot be played"):
        acted([play(rank=4)], passive=passive("rung_skipper"))


def test_upside_downer():
    fight = acted([play("die|1")], passive=passive("upside_downer")).state
    assert [die.face for die in fight.hero.dice] == [2, 3, 4, 6]


def test_restore_point():
    saved = acted([PASS], passive=passive("restore_point"), foe="damage|99")
    assert (saved.result, saved.state.hero.hp) == (None, 12)
    saved.play(PASS)
    assert saved.result == "lost"
    assert wearing("restore_point").state.max_hp == voyage().state.max_hp - 12


def test_understudy():
    game = acted([COMBO, COMBO], passive=passive("understudy"))
    assert game.state.tally["played"] == 4 + 1


def test_tip_jar():
    game = acted([play("sp|400"), WIN], passive=passive("tip_jar"), foes=1)
    assert takings(game.state) == 20 + 10


def test_loyalty_token():
    cheap, full = prices(wearing("loyalty_token")), prices(voyage())
    assert cheap[0] == pytest.approx(full[0] * 0.75, abs=1)


def test_sleep_mode():
    plain = voyage()
    assert rested(wearing("sleep_mode")) - rested(plain) == pytest.approx(
        plain.state.max_hp / 5, abs=1
    )


def test_catalogue():
    more, usual = befall(wearing("catalogue"), "draft"), voyage("draft")
    assert len(more.state.stop.offers) == len(usual.state.stop.offers) + 2


def test_tape_loop():
    plain, looped = voyage(), wearing("tape_loop")
    for run in (plain, looped):
        repertoire.rehearse(run, "pummel")
    assert "pummel" not in [combo.id for combo in repertoire.rehearsable(plain.state)]
    assert "pummel" in [combo.id for combo in repertoire.rehearsable(looped.state)]
    assert repertoire.capacity(looped.state) == repertoire.capacity(plain.state) + 1


def test_cue_light():
    for effect, cued in (("", []), (passive("cue_light"), ["punch"])):
        opener = card(stunt="punch")
        scene = Scene([opener], draw=["punch"], passive=effect)
        scene.play(opener)
        assert [copy.card for copy in scene.fight.hand] == cued


def second_turn(id, cards):
    scene = Scene(draw=[card()] * cards, passive=passive(id))
    scene.do(PASS)
    return scene.fight


@pytest.mark.parametrize(("cards", "power"), [(10, 100), (20, 50), (32, -10)])
def test_occams_razor(cards, power):
    assert second_turn("occams_razor", cards).attribute(HERO, "power") == power


@pytest.mark.parametrize(("cards", "more"), [(14, 1), (15, 0)])
def test_pocket_edition(cards, more):
    fight = second_turn("pocket_edition", cards)
    assert (len(fight.hand), len(fight.hero.dice)) == (5 + more, 4 + more)


def test_incinerator():
    game = opening(passive("incinerator"))
    for move in ("pick 1", "done", PASS, "pick 1", "done"):
        game.play(move)
    fight = game.state
    assert (len(fight.hand), len(fight.exhausted), fight.attribute(HERO, "power")) == (5, 2, 24)


def test_egg_timer():
    assert acted([hit(10)] * 2, passive=passive("egg_timer")).state.turn == 1
    fight = acted([hit(10)] * 3, passive=passive("egg_timer")).state
    assert (fight.turn, fight.fighters[1].hp) == (2, 100 - 3 * 22)


def test_every_gem_is_tried():
    assert [id for id in GEMS if id not in IN_A_FIGHT and f"test_{id}" not in globals()] == []


def test_gems_carry_their_powers_into_the_ruins():
    assert visitor(wearing("red_shard").state).spells == ("firebolt",)
    worn = visitor(wearing("step_stool").state).modifiers
    assert [(m.attribute, m.amount.flat) for m in worn if m.source == "Step Stool"] == [
        ("speed", 1)
    ]


def test_there_are_enough_gems_and_most_matter_in_the_ruins():
    assert sum(gem.found and not gem.boss for gem in GEMS.values()) >= 72
    assert sum(gem.boss for gem in GEMS.values()) >= 16
    assert sum(bool(gem.spell or gem.ruins) for gem in GEMS.values()) > len(GEMS) / 2


def test_no_gem_or_gear_is_another_with_a_different_figure():
    first = {}
    for kit in [*GEMS.values(), *builtin().all(Gear).values()]:
        assert first.setdefault(re.sub(r"\d+|\s", "", kit.effect), kit.id) == kit.id
