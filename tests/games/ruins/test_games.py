"""Whole games: the contract, the opening, and the computer's play."""

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.ruins import Delver, Lair, Mob, Ruin, Spell
from arco_tui.content.tiled import find_map, map_ids
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins import legal, narrate
from arco_tui.games.ruins.moves import Aimed, Cast, Search, Shoot
from arco_tui.games.ruins.muster import RuinsSetup
from arco_tui.games.ruins.raiding import raid
from arco_tui.games.ruins.rules import Ruins
from tests.contract import Contract
from tests.games.ruins.laying import HERO, fighter, lay


class TestVisit(Contract):
    game_type = Ruins

    def setup_for(self, catalog, seed):
        return Ruins.visit(catalog, seed, HERO)


class TestSkirmish(Contract):
    game_type = Ruins
    seats = (0, 1)

    def setup_for(self, catalog, seed):
        return RuinsSetup(seed=seed, levels=(0, 0), parties=(("theon",), ("maeve", "vesk")))


def finish(game, choose):
    moves = 0
    while not game.result:
        game.play(choose(game))
        moves += 1
    return moves


def test_there_is_enough_content(catalog):
    assert len(catalog.all(Spell)) >= 8
    assert len(catalog.all(Mob)) >= 10
    assert len(map_ids(catalog)) >= 9
    for id in map_ids(catalog):
        ruin = find_map(catalog, id)
        assert (len(ruin.caches), sum(lair.guardian for lair in ruin.lairs)) == (3, 1)


def test_the_hero_enters_with_the_run_s_hp_gear_and_gems(catalog):
    state = Ruins.start(catalog, Ruins.visit(catalog, "a", HERO)).state
    hero = state.fighter(1)
    assert (state.hp(hero), state.wounds(hero)) == (50, 20)
    assert [m.source for m in hero.modifiers if m.attribute == "melee"] == [
        "Base",
        "Strength",
        "Gladius",
    ]
    assert 11 <= state.value(hero, "mana") == state.value(hero, "max_mana") <= 14
    assert hero.spells == ("spark", "firebolt")
    assert [item.spell or item.wine for item in hero.items] == ["red", "firebolt"]


def test_a_seed_gives_every_hero_the_same_ruin_and_mobs(catalog):
    def met(hero):
        state = Ruins.start(catalog, Ruins.visit(catalog, "a", hero)).state
        return state.ruin, [each.name for each in state.standing(1)]

    assert met(HERO) == met(replace(HERO, modifiers=(), stats=Stats(10)))


def test_a_seed_alone_starts_a_skirmish_of_six_different_delvers(catalog):
    fighters = Ruins.start(catalog, RuinsSetup(seed="a")).state.fighters
    assert [each.side for each in fighters] == [0, 0, 0, 1, 1, 1]
    assert (
        len({each.name for each in fighters} & {d.name for d in catalog.all(Delver).values()}) == 6
    )


def own_map(**fields):
    plan = {"rows": ("...#.",), "start": (1, 1), "exit": (3, 1), "lairs": (Lair((2, 1), "rat"),)}
    return Ruin(id="own", name="Own", **plan | fields)


def test_a_map_that_places_mobs_is_played_against_them(catalog):
    state = Ruins.start(catalog, RuinsSetup(seed="a", ruin=own_map(peopled=True))).state
    assert (state.mode, [each.name for each in state.standing(1)]) == ("delve", ["Bilge Rat"])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"map": "cistren"}, "did you mean 'cistern'"),
        ({"parties": (("teon",), ())}, "unknown delver 'teon'"),
        ({"parties": (("theon",) * 4, ())}, "at most 3"),
        ({"ruin": own_map(exit=(5, 1))}, "no way from the start at 1,1 to the exit at 5,1"),
    ],
)
def test_a_bad_setup_names_its_cause(catalog, fields, cause):
    with pytest.raises(BadSetup, match=cause):
        Ruins.start(catalog, RuinsSetup(seed="a", **fields))


def test_a_visit_is_short_and_the_last_cache_is_the_risk(catalog):
    def visits(choose):
        games = [Ruins.start(catalog, Ruins.visit(catalog, f"v{n}", HERO)) for n in range(8)]
        assert all(finish(game, choose) <= 30 for game in games)
        return [game.takings() for game in games]

    wise = visits(lambda game: game.advise(3, Luck(1)))
    greedy = visits(lambda game: raid(game.state, game.state.fighter(1), 3))
    assert all(each.hp and each.caches for each in wise)
    assert sum(each.hp for each in greedy) < sum(each.hp for each in wise) - 8 * 10
    visits(
        lambda game: Luck(game.state.turn, game.state.fighter(1).at[0]).choice(game.legal_moves())
    )


@pytest.mark.parametrize("mode", ["skirmish", "delve"])
def test_level_3_beats_random_play(catalog, mode):
    luck, lost = Luck(mode), 0
    for number in range(10):
        setup = RuinsSetup(
            seed=f"r{number}", levels=(0, 3), mode=mode, parties=(("ilsa", "rheon"), ())
        )
        game = Ruins.start(catalog, setup)
        finish(game, lambda game: luck.choice(game.legal_moves()))
        lost += game.result == "lost"
    assert lost >= 9


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_computer_makes_only_legal_moves(catalog, level):
    for mode in ("skirmish", "delve"):
        game, luck = Ruins.start(catalog, RuinsSetup(seed="b", levels=(0, 0), mode=mode)), Luck(1)
        assert finish(game, lambda game, luck=luck: game.advise(level, luck)) > 10


def go(game):
    """Let the second side's fighter have its go, and return its moves."""
    game.play("wait 1")
    moves = []
    while game.seat == 1 and not game.result:
        moves.append(game.advise(3, Luck(1)))
        game.play(moves[-1])
    return moves


def test_a_mob_finds_its_way_round_a_wall(catalog):
    rows = (".#.", ".#.", ".#.", "...")
    mob = fighter("Mob", 1, (3, 1), speed=4, hit=1, melee=1)
    game = lay(catalog, fighter("A", 0, (1, 1)), mob, rows=rows)
    go(game)
    assert game.state.fighter(2).at == (1, 1)


def test_an_archer_shoots_and_then_keeps_its_range(catalog):
    brute = fighter("A", 0, (1, 3), hp=50, hit=1, melee=9)
    game = lay(catalog, brute, fighter("Mob", 1, (3, 3), hit=1, ranged=2, range=6))
    assert go(game)[0] == Shoot(2, 1)
    assert game.state.fighter(2).at[0] > 4


def test_an_archer_shoots_and_then_takes_cover(catalog):
    rows = ("..........", ".......#..", "..........")
    rival = fighter("A", 0, (1, 1), hp=50, hit=1, ranged=8, range=12)
    game = lay(catalog, rival, fighter("Mob", 1, (9, 1), hit=1, ranged=2, range=12), rows=rows)
    assert go(game)[0] == Shoot(2, 1)
    assert not game.state.grid.sees((1, 1), game.state.fighter(2).at)


def test_a_mob_casts(catalog):
    mob = fighter("Mob", 1, (5, 1), mana=5, hit=1, fields={"spells": ("firebolt",)})
    assert Cast(2, "firebolt", 1) in go(lay(catalog, fighter("A", 0, (1, 1)), mob).rolling(1, 1))


def test_the_situation_can_be_read_aloud(catalog):
    mob = fighter("Rat", 1, (3, 1), fields={"asleep": True})
    game = lay(
        catalog, fighter("A", 0, (1, 1)), mob, rows=(".#.", "..."), mode="visit", caches=((1, 2),)
    )
    assert narrate.describe(game.view())[1:] == [
        "A is to act, at 1,1: 10 of 10 HP, 2 actions left.",
        "Enemy Rat is at 3,1, 2 east, 4 steps away, out of sight: 10 of 10 HP, asleep.",
        "A cache is at 1,2, 1 south, 1 step away.",
        "The exit is at 1,1, here. Caches so far: 0.",
    ]
    walk = game.read("move 1 2 2")
    assert game.label(walk) == "Move 1 east and 1 south to 2,2 (by a cache, exit in 2)"
    assert narrate.WALK.search(game.tell(game.play(walk)[1]))


@pytest.mark.parametrize("mode", ["skirmish", "delve"])
def test_the_legal_moves_are_just_those_that_are_not_refused(catalog, mode):
    game = Ruins.start(catalog, RuinsSetup(seed="salt", levels=(0, 0), mode=mode))
    while not game.result:
        state, tries = game.state, []
        for each in state.actors():
            tries += legal.aimed(state, each, state.standing(1 - each.side))
            tries += [Search(each.number, cache) for cache in state.closed()]
        listed = {move for move in game.legal_moves() if isinstance(move, Aimed | Search)}
        assert listed == {move for move in tries if not legal.refusal(state, move)}
        game.push(game.advise(2, Luck(state.turn, state.acting)))
