import pytest

from arco_tui.content.loader import check
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel.fighter import ready_made
from arco_tui.games.duel.rulebook import keywords_of

FIXED = {
    "jab": "Strike (punch) 2/6/3. 1 damage. Needs Speed 1.",
    "straight": "Strike (punch) 3/8/4. 5 damage. Needs Strength 2, Speed 1.",
    "uppercut": "Strike (punch) 3/6/10. 7 damage. Anti-air. Needs Strength 1, Speed 1.",
    "low_kick": "Strike (kick) 4/4/9. 6 damage. Sweep. Needs Strength 2, Technique 1.",
    "hip_throw": "Throw 4/4/6. 8 damage. Needs Strength 1.",
    "arm_block": "Block 1/-/5. Soaks 8. Needs Strength 1.",
    "leap": "Modifier 1/-/4. Dodges all but anti-airs; makes a move anti-air; not on sweeps. "
    "Needs Speed 1.",
    "crouch": "Modifier 1/-/4. Dodges all but sweeps; makes a move a sweep; not on anti-airs. "
    "Needs Speed 1.",
    "hadouken": "Special strike 5/8/5. 5 damage. Disjoint; ranged 3. Costs 3 Super. "
    "Needs Magic 2, Technique 2.",
    "shouryuken": "Special strike 4/9/10. 10 damage. Armor 1; anti-air. Costs 5 Super. "
    "Needs Strength 2, Reflex 1, Magic 1, Technique 1.",
    "super": "Resource. One point of health; once drawn, pays for specials.",
}


def test_the_fixed_cards(catalog):
    cards = [catalog.get(DuelCard, id) for id in FIXED]
    assert {card.id: card.text for card in cards} == FIXED
    assert not any(card.unmet(Stats(2, 2, 2, 2, 2)) for card in cards)
    assert len(catalog.all(DuelCard)) >= len(FIXED) + 25


def test_every_stat_has_a_ready_made_fighter_who_can_play_its_whole_deck(catalog):
    fighters = ready_made(catalog)
    assert all(any(getattr(f.stats, stat) >= 4 for f in fighters) for stat in STATS)
    assert [f.faults(catalog) + f.warnings(catalog) for f in fighters] == [[]] * len(fighters)


def test_every_keyword_on_a_card_is_explained(catalog):
    for card in catalog.all(DuelCard).values():
        explained = {word.lower() for word, _ in keywords_of(card)}
        assert {phrase.split()[0] for phrase in card.properties()} - explained <= {
            *("soaks", "dodges", "makes")
        }


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('kind = "strike"', "damage: a strike needs some"),
        ('kind = "block"', "soak: every block has it"),
        ('kind = "dodge"', "dodges: must be true"),
        ('kind = "skill"\nspecial = true\ncost = { jab = 1 }', "jab is not a resource"),
        ('kind = "skill"\ncost = { super = 1 }', "only a special has one"),
        ('kind = "strike"\ndamage = 1\ncancel = "puch"', "did you mean 'punch'"),
    ],
)
def test_a_mods_mistakes_are_named(tmp_path, entry, fault):
    (mod := tmp_path / "mod.toml").write_text(f"[duel_card.odd]\n{entry}")
    assert fault in " ".join(map(str, check(mod)))
