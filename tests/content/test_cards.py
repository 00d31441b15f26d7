"""Every card in a scene, and what must hold of the cards as a whole."""

import re
from collections import Counter, defaultdict
from itertools import combinations, product
from random import Random

import pytest

from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import parse, walk
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, verbs_at_once
from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.content.sources import read_entries
from arco_tui.engine.places import bundled
from arco_tui.games.arena.legal import fitting_dice
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.play import MOST_PLAYS
from tests.content.outcomes import Trial, answer, check, rows
from tests.scene import Scene, dummy

ROWS = rows("card_scenes.txt")
JUNK = ("dazed", "barnacle")


def cards_in(path):
    return [builtin().get(Card, e.id) for e in read_entries(bundled("content") / path, [])]


CARDS = cards_in("cards")
OBTAINABLE = [card for card in CARDS if card.pool not in ("token", "curse")]


def played(row, id):
    return Trial(row, id).changes(row.given, row.moves)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.id)
def test_a_card_does_what_its_row_says(row):
    check(row, played(row, row.id))


def test_every_card_has_a_row():
    assert {card.id for card in CARDS} == {row.id for row in ROWS}


def rolls_that_pay_for(card):
    return {dice for dice in product(range(1, 7), repeat=2) if fitting_dice(card.slots, dice)}


@pytest.mark.parametrize("card", [c for c in CARDS if c.id not in JUNK], ids=lambda card: card.id)
def test_an_upgrade_plays_and_does_more_or_is_easier_to_play(card):
    better = builtin().get(Card, card.upgrade)
    differs = [played(r, card.id) != played(r, better.id) for r in ROWS if r.id == card.id]
    assert rolls_that_pay_for(better) >= rolls_that_pay_for(card)
    assert better.rank <= card.rank
    assert better.exhausts == card.exhausts
    assert (
        any(differs)
        or rolls_that_pay_for(better) > rolls_that_pay_for(card)
        or (card.slots and not better.slots)
        or better.rank < card.rank
    )


def shape(card):
    steps = sorted(re.sub(r"\d+", "n", repr(step)) for step in parse(card.effect).steps)
    return *steps, re.sub(r"\d+", "n", card.only), card.stance


def test_no_card_is_another_with_different_figures():
    alike = defaultdict(set)
    for card in OBTAINABLE:
        alike[shape(card)].add(card.id)
    fixed_so = [{"searing_edge", "meteor"}, {"rime_edge", "avalanche"}, {"wild_swing", "berserk"}]
    assert [ids for ids in alike.values() if len(ids) > 1 and ids not in fixed_so] == []


def test_no_two_cards_share_a_name():
    assert [name for name, n in Counter(card.name for card in CARDS).items() if n > 1] == []


def own_cards(**fields):
    return [c for c in OBTAINABLE if all(getattr(c, k) == v for k, v in fields.items())]


def test_there_are_enough_cards_of_every_kind():
    assert len(OBTAINABLE) >= 250
    assert len(cards_in("cards/showpieces.toml")) == 31
    assert len(own_cards(pool="trick")) == 5
    assert sum(card.pool == "curse" for card in CARDS) >= 3
    for pair in combinations(builtin().all(Calling), 2):
        assert sum(set(card.callings) == set(pair) for card in OBTAINABLE) == 3, pair
    for archetype in builtin().all(Archetype):
        assert len(own_cards(archetype=archetype)) >= 4, archetype


@pytest.mark.parametrize(
    ("fields", "least"),
    [({"callings": (calling,)}, 12) for calling in builtin().all(Calling)]
    + [({"pool": "school", "school": school}, 10) for school in words.SCHOOLS],
    ids=str,
)
def test_a_calling_or_school_has_cards_for_the_whole_ladder(fields, least):
    ranks = [card.rank for card in own_cards(**fields)]
    assert len(ranks) >= least
    assert {1, 2, 3, 4, 6} <= set(ranks)
    assert sum(rank <= 2 for rank in ranks) >= len(ranks) / 3


def test_stances_are_spread_over_the_ladder():
    ranks = Counter(card.rank for card in own_cards(stance=True))
    assert all(1 / 7 <= ranks[rank] / ranks.total() <= 1 / 3 for rank in (2, 3, 4, 5))


@pytest.mark.parametrize("rank", [5, 6])
def test_every_hero_can_find_the_top_rungs_and_reach_them(rank):
    open_to_all = own_cards(rank=rank, pool="open", callings=(), archetype="", stance=False)
    assert sum(card.rarity < 3 for card in open_to_all) >= 4
    for card in own_cards(rank=rank, stance=False):
        assert "on_draw:this_turn:momentum" in card.effect, card.id


@pytest.mark.parametrize(("id", "doubtful"), [("uppercut", False), ("twinkle", True)])
def test_help_to_reach_a_card_puts_no_doubt_on_a_pass(id, doubtful):
    assert bool(Scene(draw=[id, *["kick"] * 9]).game.view().on_pass.may) == doubtful


def test_most_cards_count_as_a_classic():
    others = [card for card in OBTAINABLE if card.id not in CLASSICS]
    assert sum(bool(card.stunt) for card in others) >= len(others) * 2 / 3


def test_cards_use_every_trigger_that_a_card_can_wait_for():
    used = {s.trigger for c in CARDS for s in walk(c.effect) if isinstance(s, tree.Trigger)}
    assert set(words.TRIGGERS) - used == {"on_fight_start", "on_ally_death"}


def test_what_lasts_beyond_the_fight_cannot_be_farmed_by_stalling():
    for card in OBTAINABLE:
        if verbs_at_once(card.effect) & {"gold", "grow", "grow_sp"}:
            assert card.exhausts or card.id == "calling_card", card.id


def engines():
    """Upgraded cards that come back, and cost no die or bring cards or dice."""
    making = {"draw", "recall", "create", "roll", "die", "split", "flip", "climb", "play_top"}
    for card in (builtin().get(Card, card.upgrade) for card in OBTAINABLE):
        verbs = {getattr(step, "verb", "") for step in walk(card.effect)}
        if not card.exhausts and (not card.slots or verbs & making):
            yield card.id


@pytest.mark.parametrize("id", list(engines()))
def test_no_card_loops_in_a_thin_deck(id):
    luck, passive = Random(id), builtin().get(Archetype, "wizard").passive
    for others in ([], ["throw"] * 3):
        deck, foe = [id] * 3 + others, dummy(hp=5000)
        scene = Scene(deck, dice=[1, 2, 4, 6], enemies=[foe], draw=[], passive=passive, counter=3)
        while plays := [move for move in scene.game.legal_moves() if isinstance(move, Play)]:
            scene.do(luck.choice(plays))
            answer(scene)
            assert len(scene.fight.plays) < MOST_PLAYS * 3 / 4


# Rank, height and SP. What they do is in their rows.
CLASSICS = {
    "punch": (1, "high", 10),
    "kick": (2, "low", 10),
    "gladius": (3, "high", 10),
    "headbutt": (3, "high", 30),
    "reckless_open": (2, "low", 5),
    "judo_throw": (3, "high", 10),
    "gallic_suplex": (3, "high", 35),
    "lariat": (2, "high", 20),
    "flying_cross_body": (2, "low", 8),
    "calling_card": (1, "low", 1),
    "dropkick": (2, "low", 10),
    "spartackle": (3, "low", 10),
    "throw": (2, None, 10),
    "trip": (1, "low", 10),
    "grapple": (2, "high", 10),
    "kip_up": (1, None, 15),
    "showoff": (2, None, 0),
    "dramatic_tattoo_reveal": (2, None, 15),
    "shout_your_move_name": (1, None, 0),
    "upper_block": (1, None, 0),
    "lower_block": (1, None, 0),
    "full_block": (2, None, 0),
    "come_closer": (1, None, 10),
    "kiss_the_ring": (1, None, 0),
    "blood_on_the_sand": (2, None, 20),
    "please_the_crowd": (2, None, 0),
}


def test_the_classics_stay_as_they_are():
    classics = cards_in("cards/classics.toml")
    assert {card.id: (card.rank, card.height, card.sp) for card in classics} == CLASSICS
    assert all(card.stunt == card.id for card in classics)
    assert {(c.pool, c.callings, c.archetype) for c in classics} == {("open", (), "")}
    assert {card.id for card in classics if card.exhausts} == {"kip_up", "showoff"}


@pytest.mark.parametrize(
    ("id", "callings", "rarity", "slots", "effect"),
    [
        ("cleave", "warrior", 1, "any", "damage|X"),
        ("pommel", "warrior", 1, "odd", "damage|3,stun|1"),
        ("wild_swing", "warrior", 1, "-4", "damage|X*2,reflect|X"),
        ("sunder", "warrior", 1, "+4", "damage|X,6:stun|1"),
        ("berserk", "warrior", 3, "+4", "damage|X*3,reflect|X"),
        ("hot_iron", "warrior fire", 1, "any", "odd:damage|3,even:burn|1"),
        ("searing_edge", "warrior fire", 2, "any", "damage|3,burn|1"),
        ("meteor", "warrior fire", 3, "5|6", "damage|10,burn|5"),
        ("cold_steel", "warrior ice", 1, "any", "odd:damage|3,even:freeze|1"),
        ("rime_edge", "warrior ice", 2, "any", "damage|3,freeze|1"),
        ("avalanche", "warrior ice", 3, "1|6", "damage|10,freeze|5"),
    ],
)
def test_the_fixed_cards_stay_as_they_are(id, callings, rarity, slots, effect):
    card = builtin().get(Card, id)
    assert (card.callings, card.rarity, card.slots) == (tuple(callings.split()), rarity, slots)
    assert parse(card.effect) == parse(effect)
