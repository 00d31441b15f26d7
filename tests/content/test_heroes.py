"""Archetypes, callings, and the decks that they start with."""

import pytest
from msgspec.structs import astuple

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.games.arena.faces import makeable
from arco_tui.run.hero import every_hero, starting_deck
from tests.content.outcomes import Row, Trial, check

ARCHETYPES = builtin().all(Archetype)
CALLINGS = builtin().all(Calling)


def test_the_archetypes_and_their_schools():
    assert [(each.id, " ".join(each.schools)) for each in ARCHETYPES.values()] == [
        ("duelist", "blades"),
        ("wizard", "stars"),
        ("druid", "stones"),
        ("barbarian", "bones"),
        ("runeforger", "stars bones"),
        ("monk", "stones blades"),
        ("swordsman", "blades stars"),
        ("necromancer", "bones stones"),
    ]


def test_the_callings_and_their_faces():
    assert {each.id: (each.face, each.owns) for each in CALLINGS.values()} == {
        "warrior": (6, "stun"),
        "fire": (5, "burn"),
        "protector": (4, "shield"),
        "healer": (3, "heal"),
        "ice": (2, "freeze"),
        "assassin": (1, "poison"),
    }


@pytest.mark.parametrize("archetype", ARCHETYPES.values(), ids=lambda each: each.id)
def test_an_archetype_is_complete(archetype):
    assert sum(astuple(archetype.stats)) == 10
    assert len(set(archetype.suggested)) == 2
    assert archetype.flavour
    assert {builtin().get(Card, id).school for id in archetype.deck} == set(archetype.schools)


# A finisher of 4 alone deals 4, heals 4, draws 2, or knocks out the foe's one intent.
# What a passive adds is tuned, so a row says only that it adds something.
PASSIVES = [
    ("duelist", "blades", "foe=5..99 shield=1..99"),
    ("wizard", "stars", "cards=2..9 foe=1..99 other=1..99"),
    ("druid", "stones", "hp=4..20 shield=1..99"),
    ("barbarian", "bones", "foe.disarmed=1 might=1..99"),
    ("runeforger", "stars", "cards=2 charge=1..99"),
    ("runeforger", "bones", "foe.disarmed=1 foe=1..99"),
    ("monk", "stones", "hp=4 foe=1..99"),
    ("monk", "blades", "foe=4 hp=1..20"),
    ("swordsman", "blades", "foe=4 cards=1..9"),
    ("swordsman", "stars", "cards=2 foe.exposed=1..99 shield=1..99"),
    ("necromancer", "bones", "foe.disarmed=1 foe.poison=1..99"),
    ("necromancer", "stones", "hp=4 cards=1..9"),
]


@pytest.mark.parametrize(("id", "school", "outcome"), PASSIVES)
def test_a_passive_bends_its_schools_finishers(id, school, outcome):
    given = f"charge|3,this_fight:({ARCHETYPES[id].passive})"
    row = Row(id, given, f"(finish|{school}|4)", outcome, "PASSIVES")
    check(row, Trial(row).changes(row.given, row.moves))


def test_every_school_of_every_archetype_has_a_row():
    wanted = {(each.id, school) for each in ARCHETYPES.values() for school in each.schools}
    assert {(id, school) for id, school, _ in PASSIVES} == wanted


def test_every_starting_deck_climbs_to_rank_four_and_lands_combos():
    for hero in every_hero(builtin()):
        deck = starting_deck(builtin(), hero)
        cards = [builtin().get(Card, id) for id in deck]
        assert 11 <= len(deck) <= 13, hero
        assert {card.rank for card in cards} == {1, 2, 3, 4}, hero
        assert sum(card.rank <= 2 for card in cards) > len(cards) / 2, hero
        assert makeable(builtin(), deck) >= set(ARCHETYPES[hero.archetype].combos), hero
        owners = {frozenset(card.callings) for card in cards if card.callings}
        assert owners == set(map(frozenset, [[hero.hat], [hero.weapon], [hero.hat, hero.weapon]]))


def test_each_archetype_starts_with_three_combos_of_its_own():
    known = [frozenset(each.combos) for each in ARCHETYPES.values()]
    assert {len(each) for each in known} == {3}
    assert len(set(known)) == len(known)
    assert not any(builtin().get(Combo, id).classic for each in known for id in each)


def test_hats_and_weapons_fit_the_avatar_and_all_differ():
    for calling in CALLINGS.values():
        assert len(calling.hat) <= 2 and max(map(len, calling.hat)) <= 5, calling.id
        assert len(calling.weapon) <= 4 and max(map(len, calling.weapon)) <= 3, calling.id
    assert len({(a.hat[-1], b.weapon) for a in CALLINGS.values() for b in CALLINGS.values()}) == 36
