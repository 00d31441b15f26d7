from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.modifiers import Amount, Modifier, explain
from arco_tui.games.ruins import events, odds
from arco_tui.games.ruins.muster import granted
from arco_tui.games.ruins.state import Item
from tests.games.ruins.laying import fighter, lay


def refused(game, move, reason):
    before = game.clone().state
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.state == before


def knowing(*spells):
    return {"spells": spells}


def test_theon_and_rheon(catalog):
    theon = fighter("Theon", 0, (1, 1), mana=15, mana_regain=5, fields=knowing("fire_armor"))
    arms = [*granted("Sword", {"melee": "3d6"}), *granted("Bow", {"ranged": 1, "range": 5})]
    rheon = fighter("Rheon", 1, (3, 1), hit="1d6", speed=4, more=arms)
    # A bystander keeps the game going once Theon is dead.
    bystander = fighter("Ada", 0, (5, 2), actions=0)
    game = lay(catalog, theon, rheon, bystander, rows=(".#...", "....."))

    game.play("cast 1 fire_armor 1")
    assert (game.value(1, "mana"), game.value(1, "parry")) == (10, 5)
    game.play("wait 1")
    refused(game, "shoot 2 1", "a wall hides Theon")
    game.play("move 2 1 1")
    game.rolling(3).play("melee 2 1")
    assert game.state.recent[-1].outcome == "parried"
    assert [each.total for each in game.state.recent[-1].sums] == [3, 5, 0]
    assert (game.state.turn, game.value(1, "hp"), game.value(1, "mana")) == (2, 10, 15)

    game.play("wait 1")
    game.rolling(5, 3, 3, 4).play("melee 2 1")
    assert [each.total for each in game.state.recent[-1].sums] == [5, 0, 0, 10]
    assert game.state.fighter(1).fallen
    assert Modifier("Rheon", "hp", Amount(-10), 2) in game.state.fighter(1).modifiers
    refused(game, "melee 2 1", "Theon is dead")


def test_parry_is_the_sum_of_what_counts_that_turn(catalog):
    """The ruin's first turn is 1, so each window is one later than a count from 0."""
    timed = [*granted("Spell", {"parry": 5}, 2, 3), *granted("Curse", {"parry": "-1d3"}, 1, 2)]
    game = lay(catalog, fighter("A", 0, (1, 1), actions=1), fighter("B", 1, (1, 1), more=timed))
    parries = []
    for faces in ([2], [], []):
        game.rolling(*faces).play("melee 1 2")
        parries.append(game.state.recent[-1].sums[1].total)
        game.play("wait 2")
    assert parries == [-2, 5, 0]


@pytest.mark.parametrize(
    ("hit", "parry", "dodge", "outcome"),
    [(4, 3, 3, "hit"), (4, 4, 0, "parried"), (4, 0, 4, "dodged"), (4, 5, 6, "dodged")],
)
def test_a_hit_must_beat_both_defences(catalog, hit, parry, dodge, outcome):
    a = fighter("A", 0, (1, 1), hit=hit, melee=3)
    game = lay(catalog, a, fighter("B", 1, (1, 1), parry=parry, dodge=dodge))
    game.play("melee 1 2")
    assert game.state.recent[-1].outcome == outcome
    assert game.value(2, "hp") == (7 if outcome == "hit" else 10)


def test_damage_is_never_below_zero(catalog):
    game = lay(catalog, fighter("A", 0, (1, 1), hit=1, melee=-4), fighter("B", 1, (1, 1)))
    game.play("melee 1 2")
    assert game.value(2, "hp") == 10


def test_weapons_add_their_damage_but_not_their_range(catalog):
    arms = [*granted("Bow", {"ranged": 2, "range": 5}), *granted("Dart", {"ranged": 1, "range": 3})]
    foes = fighter("Near", 1, (5, 4)), fighter("Far", 1, (6, 2))
    game = lay(catalog, fighter("A", 0, (1, 1), hit=1, more=arms), *foes)
    refused(game, "shoot 1 3", "Far is out of range 5")
    game.play("shoot 1 2")
    assert game.value(2, "hp") == 7


def test_an_attack_spell_costs_mana_hit_or_miss_and_adds_spell_power(catalog):
    mage = fighter("A", 0, (1, 1), mana=12, hit="1d6", spell_power=2, fields=knowing("firebolt"))
    game = lay(catalog, mage, fighter("B", 1, (4, 1), dodge=3))
    game.rolling(3).play("cast 1 firebolt 2")
    game.rolling(4, 1, 2).play("cast 1 firebolt 2")
    assert (game.value(1, "mana"), game.value(2, "hp")) == (2, 5)
    game.play("wait 2")
    refused(game, "cast 1 firebolt 2", "it needs 5 mana, and A has 2")


def test_a_blast_is_rolled_against_each_enemy_near_and_in_sight(catalog):
    mage = fighter("A", 0, (3, 1), mana=8, hit=1, fields=knowing("fireball"))
    foes = [
        fighter(name, 1, (x, 1)) for name, x in (("Aim", 4), ("Near", 2), ("Hid", 6), ("Far", 1))
    ]
    game = lay(catalog, mage, *foes, rows=("....#.",))
    game.rolling(1, 1, 2, 2).play("cast 1 fireball 2")
    assert [game.value(n, "hp") for n in range(1, 6)] == [10, 8, 6, 10, 10]


def test_venom_bites_at_the_end_of_each_of_its_turns_and_does_not_stack(catalog):
    mage = fighter("A", 0, (1, 1), mana=8, hit=1, fields=knowing("venom"))
    game = lay(catalog, mage, fighter("B", 1, (2, 1), hp=20))
    game.play("cast 1 venom 2")
    game.play("cast 1 venom 2")
    health = []
    for faces in ([4], [1], [2], []):
        game.rolling(*faces).play("wait 2")
        health.append(game.value(2, "hp"))
        game.play("wait 1")
    assert health == [14, 13, 11, 11]


def test_leech_heals_by_half_of_what_it_takes(catalog):
    wound = granted("Wound", {"hp": -6})
    mage = fighter("A", 0, (1, 1), mana=5, hit=1, more=wound, fields=knowing("leech"))
    game = lay(catalog, mage, fighter("B", 1, (2, 1)))
    game.rolling(4, 3).play("cast 1 leech 2")
    assert (game.value(1, "hp"), game.value(2, "hp")) == (7, 3)


def test_haste_gives_its_action_at_once_and_cannot_be_doubled(catalog):
    mage = fighter("A", 0, (1, 1), mana=20, fields=knowing("haste"))
    game = lay(catalog, mage, fighter("B", 1, (9, 1)))
    game.play("cast 1 haste 1")
    assert game.value(1, "actions") == 2
    refused(game, "cast 1 haste 1", "already under Haste")
    refused(game, "cast 1 haste 2", "B is an enemy")


def test_wine_and_a_gem_are_each_used_once(catalog):
    items = {"items": (Item("Red", "red"), Item("White", "white"), Item("Gem", spell="spark"))}
    hero = fighter(
        "A", 0, (1, 1), hp=40, hit=1, actions=9, more=granted("X", {"hp": -4}), fields=items
    )
    game = lay(catalog, hero, fighter("B", 1, (2, 1)))
    game.play("use 1 1 1")
    refused(game, "use 1 1 1", "it has been used")
    refused(game, "use 1 2 1", "A is unhurt")
    game.rolling(3).play("use 1 3 2")
    assert (game.value(1, "hp"), game.value(1, "mana"), game.value(2, "hp")) == (40, 0, 7)
    assert game.takings().wines == ("white",)


def test_sides_alternate_until_all_have_acted(catalog):
    ours = [fighter(name, 0, (1, 1)) for name in "ABC"]
    game = lay(catalog, *ours, fighter("D", 1, (9, 1)))
    game.play("move 2 2 2")
    refused(game, "wait 1", "B must finish first")
    game.play("move 2 3 3")
    refused(game, "wait 1", "A is on the other side")
    game.play("wait 4")
    refused(game, "wait 2", "B has no actions left")
    game.play("wait 3")
    assert (game.seat, game.state.turn) == (0, 1)
    game.play("wait 1")
    assert (game.seat, game.state.turn, len(game.state.actors())) == (0, 2, 3)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("move 1 2 1", "2,1 is a wall"),
        ("move 1 3 1", "more than 3 steps away"),
        ("move 1 0 9", "off the map"),
        ("move 1 1 1", "already there"),
        ("melee 1 2", "not in the same cell"),
        ("melee 1 1", "A is no enemy"),
        ("melee 1 0", "no fighter 0"),
        ("shoot 1 2", "no ranged weapon"),
        ("cast 1 7 2", "unknown spell '7'"),
        ("use 1 0 1", "no item 0"),
        ("search 1 1", "not in this cell or the next"),
        ("search 1 2", "no cache 2"),
        ("leave 1", "no leaving a skirmish"),
        ("move 2 2", "write it as move FIGHTER X Y"),
        ("mvoe 1 1 2", "did you mean 'move'"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(catalog, move, reason):
    two = fighter("A", 0, (1, 1)), fighter("B", 1, (1, 2))
    refused(lay(catalog, *two, rows=(".#.", "..."), caches=((2, 2),)), move, reason)


def sleeper(at, notice=2):
    return fighter("Mob", 1, at, fields={"asleep": True, "notice": notice})


def test_a_mob_sleeps_until_it_notices_somebody(catalog):
    game = lay(catalog, fighter("A", 0, (1, 1), actions=1), sleeper((7, 1)), mode="visit")
    game.play("move 1 4 1")
    assert (game.seat, game.state.turn) == (0, 2)
    assert [step.wakes for step in game.view().choices[0].reach if step.at == (5, 1)] == [(2,)]
    assert events.Woke(2) in game.play("move 1 5 1")
    assert game.seat == 1


def test_a_cache_wakes_those_in_earshot_and_the_hero_leaves_with_it(catalog):
    hero, mobs = fighter("A", 0, (2, 1)), (sleeper((8, 1)), sleeper((9, 1)))
    game = lay(catalog, hero, *mobs, mode="visit", caches=((3, 1), (12, 5)))
    game.play("search 1 1")
    assert [each.asleep for each in game.state.standing(1)] == [False, True]
    game.play("leave 1")
    assert (game.result, game.takings().caches, game.takings().hp) == ("won", 1, 10)


def test_clearing_a_ruin_opens_every_cache(catalog):
    hero = fighter("A", 0, (1, 1), hit=1, melee=10)
    game = lay(catalog, hero, sleeper((1, 1)), mode="visit", caches=((9, 1), (12, 5)))
    game.play("melee 1 2")
    assert (game.result, game.takings().caches) == ("won", 2)


@pytest.mark.parametrize(("mode", "result"), [("visit", "won"), ("delve", "drawn")])
def test_leaving_empty_handed_is_no_win_in_an_exhibition(catalog, mode, result):
    game = lay(catalog, fighter("A", 0, (1, 1)), sleeper((9, 1)), mode=mode)
    game.play("leave 1")
    assert game.result == result


def test_the_tide_doubles_and_the_dead_keep_nothing(catalog):
    hero = fighter("A", 0, (1, 1), hp=30)
    game = lay(catalog, hero, sleeper((12, 5)), mode="visit", low_tide=1, caches=((1, 1),))
    game.play("search 1 1")
    health = []
    while not game.result:
        game.play("wait 1")
        health.append(game.state.health)
    assert health == [(30, 10), (25, 10), (15, 10), (0, 10)]
    assert (game.result, game.takings().caches) == ("lost", 0)


def test_two_parties_that_drown_together_draw(catalog):
    game = lay(catalog, fighter("A", 0, (1, 1), hp=5), fighter("B", 1, (9, 1), hp=5), low_tide=0)
    game.play("wait 1")
    game.play("wait 2")
    assert game.result == "drawn"


def test_only_a_move_that_reveals_nothing_can_be_taken_back(catalog):
    game = lay(catalog, fighter("A", 0, (1, 1), actions=3), sleeper((7, 1)), mode="visit")
    assert game.can_take_back(game.play("move 1 2 1"))
    assert not game.can_take_back(game.play("move 1 5 1"))


AMOUNTS = st.builds(Amount, st.integers(-3, 5), st.integers(-1, 1), st.integers(1, 4))


def totals(amounts):
    faces = [range(each.least, each.most + 1) for each in amounts]
    return [sum(each) for each in product(*faces)]


@given(*[st.lists(AMOUNTS, max_size=2)] * 3)
def test_the_chance_to_hit_is_that_of_counting_every_roll(catalog, hit, parry, dodge):
    def lines(attribute, amounts):
        return [Modifier("X", attribute, each) for each in amounts]

    a = fighter("A", 0, (1, 1), more=lines("hit", hit))
    b = fighter("B", 1, (1, 1), more=lines("parry", parry) + lines("dodge", dodge))
    state = lay(catalog, a, b).state
    rolls = [h > max(p, d) for h, p, d in product(*map(totals, (hit, parry, dodge)))]
    assert odds.hit_chance(state, *state.fighters) == pytest.approx(sum(rolls) / len(rolls))


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (0.001, 1), (0.5, 50), (0.999, 99), (1, 100)]
)
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert odds.percent(chance) == shown


WINDOWS = st.tuples(st.integers(-5, 5), st.integers(0, 4), st.none() | st.integers(0, 6))


@given(st.lists(WINDOWS, max_size=6))
def test_an_attribute_equals_its_explained_sum(catalog, windows):
    lines = [Modifier("X", "speed", Amount(amount), start, end) for amount, start, end in windows]
    game = lay(catalog, fighter("A", 0, (1, 1), more=lines), sleeper((12, 5)), mode="visit")
    for turn in range(1, 6):
        shown = game.view().fighter(1)
        wanted = 3 + sum(
            n for n, start, end in windows if start <= turn < (99 if end is None else end)
        )
        assert explain(shown.modifiers, "speed", turn).total == wanted
        assert shown.speed == max(0, wanted)
        game.play("wait 1")


@pytest.mark.parametrize(
    "event", [events.Walked(1, ((13, 1),)), events.Opened(1, 1), events.Fell(3)], ids=repr
)
def test_an_event_that_could_not_be_drawn_does_not_fold(catalog, event):
    game = lay(catalog, fighter("A", 0, (1, 1)), fighter("B", 1, (9, 1)))
    with pytest.raises((ValueError, IndexError)):
        game.apply(event)
