"""The hero's own dice in a fight: their faces, their rules, and the odds that they show."""

from collections import Counter

import pytest

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.kit import RareDie
from arco_tui.games.arena import events
from arco_tui.games.arena.moves import Reroll
from arco_tui.games.arena.state import Die, OwnDie
from arco_tui.lines import fight
from tests.scene import Scene, card

RARE = [
    RareDie(id="double", name="Double Die", counts=2),
    RareDie(id="frail", name="Frail Die", shatters=100),
    RareDie(id="warm", name="Warm Die", immune=("freeze",)),
    RareDie(id="showy", name="Showy Die", effect="X=6:hype|2"),
]
CATALOG = Catalog([*builtin(), *RARE], builtin().named)
SIXES, LOADED = OwnDie((6,) * 6), OwnDie((1, 1, 6, 6, 6, 6))


def holding(kind, face, id, *others, **options):
    """The first of the hero's dice is of this kind, and shows this face."""
    dice = [Die(face, own=1), *others]
    return Scene([id], dice, catalog=CATALOG, own_dice=[OwnDie(kind=kind)], **options)


def test_a_die_shows_its_own_faces_as_often_as_it_has_them():
    scene = Scene(own_dice=[OwnDie(), LOADED])
    for _ in range(150):
        scene.do("pass")
    rolls = [event.dice for event in scene.happened(events.Rolled) if event.who == 0]
    loaded = Counter(dice[1].face for dice in rolls)
    assert (set(loaded), 85 < loaded[6] < 115) == ({1, 6}, True)
    assert {len(dice) for dice in rolls} == {4}
    assert {dice[place].face for dice in rolls for place in (0, 3)} == set(range(1, 7))


def test_a_reforged_die_leaves_the_luck_of_the_others_alone():
    plain, forged = Scene(), Scene(own_dice=[SIXES])
    plain.do("pass"), forged.do("pass")
    assert forged.faces() == [6, *plain.faces()[1:]]


def test_a_reroll_and_its_odds_follow_the_dies_faces():
    scene = Scene(
        dice=[Die(1, own=1), Die(1, own=2), 1], own_dice=[LOADED, SIXES], passive="rerolls|1"
    )
    odds = [scene.game.preview(Reroll(place)).odds[0] for place in (1, 3)]
    assert odds == ["Rerolled: 1 (33%), 6 (67%)", "Rerolled: 1 to 6, all alike"]
    labels = [scene.game.label(Reroll(place)) for place in (1, 3)]
    assert labels == ["Reroll the 1 (faces 1 1 6 6 6 6)", "Reroll the 1"]
    assert not scene.game.can_take_back(scene.do("reroll 2"))
    assert scene.hero.dice[1] == Die(6, own=2)


@pytest.mark.parametrize(
    ("slots", "effect", "damage"),
    [
        ("any", "damage|X+1", 7),
        ("-3", "X=3:damage|10, X=6:damage|50", 10),
        ("any", "repeat X:damage|1", 6),
        ("pair", "damage|10*X+Y", 63),
    ],
)
def test_a_die_counts_double_in_amounts_and_as_its_face_in_slots_and_conditions(
    slots, effect, damage
):
    scene = holding("double", 3, id := card(effect, slots=slots), 3)
    scene.play(id)
    assert scene.lost(1) == damage


@pytest.mark.parametrize(
    ("kind", "effect", "first"), [("double", "damage|X", 1), ("frail", "damage|5", 2)]
)
def test_a_card_is_offered_first_with_the_die_that_it_makes_most_of_at_least_risk(
    kind, effect, first
):
    scene = holding(kind, 3, card(effect, slots="any"), 5)
    assert scene.game.view().hand[0].plays[0] == ((first,), 1)


def test_a_shattered_die_is_gone_for_the_fight_and_no_undo_tries_again():
    scene = holding("frail", 3, id := card(slots="any"))
    assert "Your dice: frail 3." in fight.describe(scene.game.view())
    assert scene.game.preview(scene.move_for(id)).odds == ("100%: your Frail Die shatters",)
    happened = scene.play(id)
    assert "Your Frail Die shatters." in scene.game.tell_all(happened)
    assert not scene.game.can_take_back(happened)
    scene.do("pass")
    assert [die.own for die in scene.hero.dice] == [0, 0, 0]
    assert scene.game.view().own_dice[0].shattered


def test_an_immune_die_shrugs_off_the_mark_that_picks_it():
    scene = Scene(catalog=CATALOG, own_dice=[OwnDie(SIXES.faces, "warm"), SIXES])
    scene.give(0, freeze=2)
    scene.do("pass")
    assert scene.hero.dice[:2] == (Die(6, own=1), Die(1, "freeze", 2))


@pytest.mark.parametrize(("face", "hype"), [(5, 0), (6, 2)])
def test_a_dies_effect_comes_when_it_is_spent(face, hype):
    scene = holding("showy", face, id := card(slots="any", stunt="punch"))
    assert scene.game.preview(scene.move_for(id)).hype == hype
    scene.play(id)
    assert scene.fight.hype == hype


@pytest.mark.parametrize("die", builtin().all(RareDie).values(), ids=lambda die: die.id)
def test_every_rare_die_does_something_that_a_plain_one_does_not(die):
    def outcome(face, own):
        id, dice = card("damage|X", slots="any", stunt="punch"), [Die(face, own=own)]
        scene = Scene([id], dice, own_dice=[OwnDie(die.faces, die.id)], hype=3)
        return len(scene.play(id)), scene.lost(1)

    differs = any(outcome(face, 1) != outcome(face, 0) for face in die.faces)
    assert differs or die.immune or die.faces != OwnDie().faces
