"""Every combo in a scene, and every recipe played out with the classics."""

import pytest

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.games.arena.events import ComboLanded
from tests.content.outcomes import Trial, answer, check, rows
from tests.scene import Scene, dummy

ROWS = rows("combo_scenes.txt")
COMBOS = builtin().all(Combo)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.id)
def test_a_combo_does_what_its_row_says(row):
    trial = Trial(row, real_combos=True)
    *first, last = COMBOS[row.id].recipe
    trial.fight.landed = (row.id,)  # so that it cues nothing
    for stunt in first:
        trial.make(f"as_{stunt}")
    trial.fight.hype = 0
    trial.carry_out("this_fight:volume|-100")
    check(row, trial.changes(row.given, f"last_{last} {row.moves}"))


def test_every_combo_has_a_row():
    assert {row.id for row in ROWS} == set(COMBOS)
    assert len(COMBOS) >= 32


@pytest.mark.parametrize("combo", COMBOS.values(), ids=lambda combo: combo.id)
def test_a_recipe_climbs_and_lands(combo):
    cards = ["upper_block" if stunt == "block" else stunt for stunt in combo.recipe]
    rung = max(1, builtin().get(Card, cards[0]).rank - 1)
    scene = Scene(cards, enemies=[dummy(hp=200)], counter=rung, passive="keep|9")
    if cards[0] == "gallic_suplex":
        scene.foe().posture = "grappled"
    scene.fight.hand += scene.fight.draw[:1]  # something to discard
    scene.fight.draw = scene.fight.draw[1:]
    for id in cards:
        if scene.foe().guards:  # from Shout Your Move Name, so wait for it to drop
            scene.do("pass", *(f"pick {n + 1}" for n in range(len(scene.hand))), "done")
        scene.set_dice(range(1, 7))
        scene.play(id)
        answer(scene)
    assert scene.happened(ComboLanded)[-1].combo == combo.id


# Recipe and SP. What they do is in their rows.
CLASSICS = {
    "pummel": ("punch punch", 10),
    "machine_gun_kicks": ("kick kick kick", 20),
    "the_antithinker": ("headbutt headbutt headbutt", 20),
    "and_stay_there": ("lariat kick throw", 20),
    "another_day": ("punch punch block", 10),
    "hadrians_wall": ("block block block", 20),
    "overwhelm": ("throw gladius lariat spartackle", 40),
    "footwork": ("showoff come_closer trip dropkick", 100),
    "through_hardship": ("block block blood_on_the_sand", 20),
    "gladiate": ("gladius throw gladius", 20),
    "gratuitous_backflip": ("kip_up showoff reckless_open", 50),
    "swear_vengeance": ("please_the_crowd headbutt calling_card", 0),
    "scotch_mist": ("shout_your_move_name flying_cross_body headbutt", 40),
    "incite_riot": ("come_closer dramatic_tattoo_reveal block", 0),
    "et_too_brutal": ("grapple judo_throw blood_on_the_sand", 50),
    "goreum_ipsum": ("grapple gallic_suplex full_block", 50),
    "handspring": ("dropkick kip_up", 100),
    "get_political": ("kiss_the_ring reckless_open blood_on_the_sand", 30),
}


def test_the_classics_stay_as_they_are():
    assert {id for id, combo in COMBOS.items() if combo.classic} == set(CLASSICS)
    assert {id: (" ".join(COMBOS[id].recipe), COMBOS[id].sp) for id in CLASSICS} == CLASSICS
