from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.duel import DuelCard
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.fighter import Fighter, ready_made, sound_deck
from arco_tui.games.duel.moves import NUMBERS, numbered
from arco_tui.games.duel.narrate import describe
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.games.duel.state import Choice
from arco_tui.games.side import Visitor
from tests.contract import Contract
from tests.games.duel.sparring import MASTER, Spar


class TestTwoPeople(Contract):
    game_type = Duel
    seats = (0, 1)

    def setup_for(self, catalog, seed):
        return DuelSetup(seed=seed, levels=(0, 0), draw_seven=seed == "brine")


class TestAgainstTheComputer(Contract):
    game_type = Duel

    def setup_for(self, catalog, seed):
        return DuelSetup(seed=seed, levels=(0, 2))


def motley(catalog, luck):
    """A fighter with a bit of everything, to reach what ready-made decks do not."""
    moves = [id for id, card in catalog.all(DuelCard).items() if card.kind != "resource"]
    deck = dict.fromkeys(luck.sample(moves, 30), 1) | dict.fromkeys(("super", "ammo", "smoke"), 10)
    return Fighter(name="Motley", stats=MASTER, deck=deck)


@pytest.mark.parametrize("seed", range(24))
def test_cards_are_conserved(catalog, seed):
    luck = Luck(seed)
    fighters = (motley(catalog, luck), motley(catalog, luck))
    setup = DuelSetup(seed=f"{seed}", levels=(0, 0), fighters=fighters, visit=True)
    game = Duel.start(catalog, replace(setup, draw_seven=seed % 3 == 0))
    while not game.result:
        for event in game.push(game.advise(1, luck)):
            game.tell(event)
        for c in game.state.corners:
            cards = c.deck + c.hand + c.played + c.discarded + c.health + c.pool + c.spent
            assert Counter(cards) == c.fighter.deck
            assert game.result or 1 <= len(c.hand) <= 7


# Health


def test_damage_draws_resources_which_pay_for_specials_once():
    spar = Spar()
    spar.ann.pool = ()
    assert spar.plays("hadouken") == set()
    assert spar.game.view(0).hand[0].refusal == "costs 3 Super"
    spar.exchange("", "straight").exchange("hadouken", "jab")
    assert (spar.lost, len(spar.ann.pool), len(spar.ann.spent)) == ((6, 0), 3, 3)


def test_a_card_whose_needs_are_unmet_cannot_be_played():
    spar = Spar()
    spar.ann.fighter = replace(spar.ann.fighter, stats=Stats(strength=1, speed=1))
    assert spar.plays("jab straight") == {"jab"}
    assert spar.game.view(0).hand[1].refusal == "needs Strength 2"


def test_only_drawing_from_an_empty_deck_loses():
    spar = Spar()
    spar.bob.health = ("super",) * 5
    assert spar.exchange("straight", "").game.result is None
    assert spar.exchange("jab", "").game.result == "won"
    assert spar.told[-1] == "Ann wins by knockout."


def test_both_out_at_once_is_a_draw():
    spar = Spar()
    spar.ann.health, spar.bob.health = ("super",) * 4, ()
    assert spar.exchange("straight", "straight").game.result == "drawn"


@pytest.mark.parametrize(("last", "result"), [("jab", "lost"), ("", "drawn")])
def test_after_forty_exchanges_more_health_wins(last, result):
    spar = Spar()
    spar.state.exchanges = Duel.start(builtin(), DuelSetup(seed="")).state.exchanges
    for _ in range(39):
        assert spar.exchange("", "").game.result is None
    assert spar.exchange("", last).game.result == result


# The hand


def test_a_hand_is_five_and_a_pass_may_swap_one():
    spar = Spar().exchange("light_punch straight", "")
    assert len(spar.ann.hand) == 5
    spar.ann.hand = ("jab", *spar.ann.hand[1:])
    spar.choose(Choice(swap="jab"))
    spar.choose(Choice())
    assert (spar.ann.hand, spar.ann.discarded) == (("slap",) * 5, ("jab",))


def test_seven_are_drawn_again_only_when_all_are_gone():
    spar = Spar(draw_seven=True)
    assert [len(spar.exchange("cover_up", "").ann.hand) for _ in range(7)] == [6, 5, 4, 3, 2, 1, 7]


def test_an_empty_deck_is_reshuffled_and_parts_the_fighters():
    spar = Spar()
    spar.ann.deck, spar.ann.discarded = (), ("leap", "crouch")
    spar.exchange("jab", "")
    assert (len(spar.ann.deck), spar.ann.discarded, spar.ann.played) == (2, (), ())
    assert spar.state.apart


# Effects


def test_poison_deals_one_in_each_later_exchange():
    spar = Spar().exchange("venom_dart", "")
    assert [spar.exchange("", "").lost[1] for _ in range(6)] == [3, 4, 5, 6, 7, 7]


def test_an_effect_needs_its_attack_to_hit():
    assert Spar().exchange("venom_dart", "arm_block").exchange("", "").lost == (0, 0)


def test_burning_gives_no_resources():
    spar = Spar().exchange("soul_burn", "")
    assert (spar.lost, len(spar.bob.pool), len(spar.bob.spent)) == ((0, 8), 27 + 2, 6)


def test_healing_returns_only_unspent_resources():
    spar = Spar()
    spar.ann.pool = ()
    spar.exchange("", "straight").exchange("mend", "")
    assert (spar.lost, spar.ann.pool) == ((1, 0), ())


def test_a_skill_is_lost_only_to_a_lower_startup():
    assert Spar().exchange("roar", "jab").ann.marks == {"crowd": 2}
    assert Spar().exchange("roar", "teleport jab").ann.marks == {}


def test_the_crowd_adds_to_every_hit_up_to_a_limit():
    spar = Spar().exchange("roar", "").exchange("roar", "").exchange("jab", "").exchange("jab", "")
    assert spar.lost == (0, 8)


def test_an_active_move_strikes_again_unless_defended():
    spar = Spar().exchange("wall_of_fire", "")
    assert [spar.exchange("", play).lost[1] for play in ("", "leap", "")] == [8, 8, 8]


def test_drawing_stacking_and_disrupting():
    assert len(Spar().exchange("second_wind", "").ann.hand) == 7
    spar = Spar()
    spar.ann.deck += ("straight", "uppercut")
    assert spar.exchange("foresight", "").exchange("jab", "").ann.hand[-2:] == (
        "uppercut",
        "straight",
    )
    spar = Spar().exchange("pocket_sand", "")
    assert (len(spar.bob.hand), len(spar.bob.discarded)) == (3, 2)
    assert len(spar.exchange("", "").bob.hand) == 5


# Secrets


def seen(game, events, seat):
    events = [event.seen_by(seat) for event in events]
    told = [game.tell(event, seat) for event in events]
    moves = game.legal_moves() if seat == game.seat else []
    return msgspec.json.encode([game.view(seat), describe(game.view(seat)), events, told, moves])


@pytest.mark.parametrize("seat", [1, ONLOOKER])
def test_nothing_shown_depends_on_the_other_hand_or_choice(catalog, seat):
    start, sights = Duel.start(catalog, DuelSetup(seed="secret", levels=(0, 0))), set()
    for deal in range(5):
        game = start.clone()
        game.redeal(1, Luck(deal))
        for move in game.legal_moves():
            twin = game.clone()
            sights.add(seen(twin, twin.push(move), seat))
    assert len(sights) == 1


def test_an_opening_looks_the_same_whatever_is_dealt(catalog):
    fighters = tuple(ready_made(catalog)[:2])
    games = [
        Duel.start(catalog, DuelSetup(seed=s, levels=(0, 0), fighters=fighters)) for s in "abc"
    ]
    assert len({game.state.corners[0].hand for game in games}) == 3
    assert len({seen(game, game.events, ONLOOKER) for game in games}) == 1


def test_any_choice_may_have_any_number():
    spar, passes = Spar(), Counter()
    for spar.ann.key in range(900):
        (move,) = (move for move, choice in numbered(spar.state).items() if choice == Choice())
        assert move.number in NUMBERS
        passes[move.number // 100] += 1
    assert len(passes) == 9
    assert all(65 < count < 135 for count in passes.values())


# Previews


def test_a_preview_tells_how_a_play_would_fare():
    spar = Spar().exchange("jab", "")
    spar.ann.hand = ("straight",)
    spar.bob.hand, spar.bob.deck = ("jab", "parry"), ("headbutt",)
    option = spar.game.view(0).options[0]
    assert (option.startup, option.damage, option.on_hit, option.on_block) == (0, 5, 2, -1)
    assert (option.beats, option.trades, option.loses_to) == (("jab",), ("headbutt",), ("parry",))
    label = spar.game.label(spar.game.read(option.move))
    assert label == (
        "Straight: strike, startup 0, 5 damage, +2 on hit, -1 on block. Beats 1 of 3, loses to 1"
    )


# Setting up


def test_an_illegal_fighter_is_refused_with_its_faults(catalog):
    cheat = Fighter(name="Cheat", stats=MASTER, deck={"hadouken": 30, "super": 30})
    with pytest.raises(BadSetup, match=r"'Cheat' cannot fight: .*45 points.*30 of the special"):
        Duel.start(catalog, DuelSetup(seed="", fighters=(cheat, None)))


def test_a_mirror_match_has_two_names(catalog):
    kenji = ready_made(catalog)[0]
    view = Duel.start(catalog, DuelSetup(seed="", fighters=(kenji, kenji))).view()
    assert [corner.name for corner in view.corners] == ["Kenji", "Kenji II"]


@given(st.lists(st.integers(0, 4), min_size=10, max_size=10))
def test_any_ten_points_get_a_deck_that_they_can_play(points):
    stats = Stats(*(points.count(stat) for stat in range(5)))
    fighter = Fighter(name="Hero", stats=stats, deck=sound_deck(stats, builtin()))
    assert fighter.faults(builtin()) == fighter.warnings(builtin()) == []


@pytest.mark.parametrize("act", [1, 2, 3, 4])
def test_a_visit_takes_thirty_moves_at_most(catalog, act):
    hero = Visitor(name="Cassia", hat="ice", weapon="", stats=MASTER, hp=9, max_hp=9, act=act)
    game = Duel.start(catalog, Duel.visit(catalog, "visit", hero))
    view = game.view()
    assert (view.exchanges, game.state.levels) == (30, (0, min(act, 2)))
    assert (view.corners[0].name, view.corners[0].avatar) == ("Cassia", "ice")
