import pytest

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.kit import Gear
from arco_tui.run.hosting import visitor
from arco_tui.run.state import SLOTS, Kit, Worn
from tests.content.trials import COMBO, OPENING, PASS, WIND_UP, change, fall, hit, play, row
from tests.content.voyages import voyage

GEAR = builtin().all(Gear)
GUARDS = play("guard_high|2")
TWO_HITS = "repeat 2:damage|5"

IN_A_FIGHT = {
    "short_sword": row(OPENING, {"shield": 3}),
    "ash_staff": row([COMBO, COMBO], {"hand": 1}),
    "yew_crook": row([GUARDS, PASS], {"hp": 3}, foe=TWO_HITS, hp=50),
    "bone_club": row([hit(1), hit(1)], {"foe.hp": -3}),
    "rune_hammer": row([WIND_UP], {"shield": 3}),
    "hand_wraps": row([GUARDS, PASS], {"foe.hp": -2}, foe=TWO_HITS),
    "etched_sabre": row([fall("blades", 1), fall("blades", 1)], {"hand": 1}),
    "grave_sickle": row([hit(1), hit(500)], {"shield": 4}),
    "sailcloth_tunic": row([PASS, PASS], {"hp": 2}, foe=TWO_HITS),
    "trident": row([hit(1), hit(1), hit(1)], {"foe.hp": -2}),
    "sling": row([hit(1), play(), hit(1), PASS], {"foe.hp": -2}),
    "longbow": row(OPENING, {"foe.hp": -8}),
    "boarding_axe": row([PASS], {"foe.guard_low": -1}, foe="guard_low|2"),
    "weighted_net": row(OPENING, {"foe.stun": 1, "other.stun": 1}),
    "harpoon": row([hit(6), PASS, hit(6), hit(7)], {"foe.grounded": 1}),
    "parrying_dagger": row([GUARDS, PASS], {"dice": 2}, foe=TWO_HITS),
    "ringmasters_whip": row([COMBO], {"foe.hp": -2}),
    "anchor": row([PASS, hit(1)], {"foe.hp": -3, "hand": -1}),
    "headsmans_axe": row([hit(91), hit(1)], {"foe.hp": -8, "foes": -1}),
    "arc_pistol": row([PASS], {"foe.hp": -8}, foe="shield|9"),
    "tourney_harness": row(OPENING, {"guard_high": 1, "guard_low": 1}),
    "jewellers_apron": row([hit(500)], {"gold": 5}, foes=1),
    "showmans_cape": row([*[PASS] * 7, play(), PASS, play()], {"sp": 5}),
    "urchin_mail": row([GUARDS, PASS], {"foe.poison": 1}, foe=TWO_HITS),
    "ceremonial_oil": row([PASS] * 4, {"hp": 5}, foe="damage|5"),
    "bronze_cuirass": row([PASS], {"hp": 4}, foe=TWO_HITS),
    "pressure_suit": row([PASS], {"poison": -2, "burn": -1}, foe="poison|3, burn|1"),
}


def wearing(*ids):
    run = voyage()
    worn = {SLOTS.index(run.define(Gear, id).kind): Worn(id) for id in ids}
    run.state.kit = Kit(tuple(worn.get(slot) for slot in range(len(SLOTS))))
    return run.state


@pytest.mark.parametrize("id", IN_A_FIGHT)
def test_what_gear_changes_in_a_fight(id):
    script, expected, scene = IN_A_FIGHT[id]
    assert change(script, passive=GEAR[id].effect, **scene) == expected


def test_scale_shirt():
    assert wearing("scale_shirt").max_hp == wearing().max_hp + 8


def test_every_piece_is_tried():
    assert [id for id in GEAR if id not in IN_A_FIGHT and f"test_{id}" not in globals()] == []


@pytest.mark.parametrize("id", GEAR)
def test_every_piece_does_something_in_the_ruins(id):
    given = {modifier.attribute for modifier in visitor(wearing(id)).modifiers}
    assert given
    assert ("ranged" in given) <= ("range" in given)


def test_there_is_enough_to_find():
    found = [gear for gear in GEAR.values() if gear.found]
    assert len(found) >= 18
    assert {gear.kind for gear in found} == {"weapon", "armour"}
    assert sum("ranged" in gear.ruins for gear in found) >= 3
