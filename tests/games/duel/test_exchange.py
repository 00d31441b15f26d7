import pytest

from arco_tui.games.duel.narrate import label
from arco_tui.games.duel.state import Choice
from tests.games.duel.sparring import Spar

# Ann's play, Bob's, the reason, the health that each loses, the advantage that each is left with.
TABLE = [
    ("jab", "straight", "faster", (0, 1), (3, 0)),
    ("shove", "hip_throw", "faster", (0, 4), (2, 0)),
    ("straight", "uppercut", "trade", (7, 5), (0, 0)),
    ("hip_throw", "hip_throw", "trade", (8, 8), (0, 0)),
    ("hadouken", "strong_punch", "disjoint", (0, 5), (3, 0)),
    ("hadouken", "hadouken", "trade", (5, 5), (0, 0)),
    ("hadouken", "hip_throw", "strike-beats-throw", (0, 5), (3, 0)),
    ("hip_throw", "arm_block", "throw-beats-block", (0, 8), (-2, 0)),
    ("straight", "leap", "dodge", (0, 0), (0, 0)),
    ("low_kick", "leap", "dodge", (0, 0), (0, 5)),
    ("hip_throw", "crouch", "dodge", (0, 0), (0, 2)),
    ("jab", "crouch", "dodge", (0, 0), (0, -1)),
    ("uppercut", "leap", "caught", (0, 7), (-4, 0)),
    ("low_kick", "crouch", "caught", (0, 6), (-5, 0)),
    ("hadouken", "backdash", "caught", (0, 5), (3, 0)),
    ("dash_in jab", "backdash", "slow-dodge", (0, 1), (0, 0)),
    ("straight", "", "open", (0, 5), (4, 0)),
    ("hip_throw", "", "open", (0, 8), (-2, 0)),
    ("", "", "quiet", (0, 0), (0, 0)),
    ("arm_block", "leap", "quiet", (0, 0), (0, 0)),
    ("jab", "arm_block", "block", (0, 0), (0, 0)),
    ("uppercut", "arm_block", "block", (0, 0), (-7, 0)),
    ("shouryuken", "arm_block", "broken-block", (0, 10), (0, 0)),
    ("teleport jab", "arm_block", "slow-block", (0, 1), (3, 0)),
    ("light_punch", "parry", "block", (3, 0), (-1, 0)),
    ("shouryuken", "jab", "armor", (1, 10), (-1, 0)),
    ("piledriver", "jab", "armor", (1, 11), (-2, 0)),
    ("light_punch straight", "shouryuken", "faster", (0, 7), (4, 0)),
    ("battering_ram", "light_punch straight", "armor", (7, 8), (3, 0)),
    ("leap jab", "straight", "counter", (0, 1), (-1, 0)),
    ("leap jab", "leap", "caught", (0, 1), (-1, 0)),
    ("crouch jab", "crouch", "caught", (0, 1), (-1, 0)),
    ("jab", "leap straight", "faster", (0, 1), (3, 0)),
    ("leap jab", "crouch jab", "both-dodge", (0, 0), (0, 0)),
]


@pytest.mark.parametrize(("ann", "bob", "reason", "lost", "advantage"), TABLE)
def test_the_table_from_either_seat(ann, bob, reason, lost, advantage):
    for side in (1, -1):
        spar = Spar().exchange(*(ann, bob)[::side])
        assert spar.state.last.reason == reason
        assert (spar.lost, spar.advantage) == (lost[::side], advantage[::side])


def test_the_worked_case():
    spar = Spar().exchange("jab", "straight")
    assert "Jab beats Straight: startup 2 against 3. Ann's next move is 3 faster." in spar.told
    spar.exchange("straight", "arm_block")
    assert [side.startup for side in spar.state.last.sides] == [0, 1]
    assert spar.lost == (0, 6)


def test_a_negative_advantage_adds_to_the_startup_and_each_exchange_replaces_it():
    spar = Spar().exchange("uppercut", "arm_block").exchange("jab", "low_kick")
    assert [side.startup for side in spar.state.last.sides] == [9, 4]
    assert spar.advantage == (0, -5)


def test_hitstun_falls_along_a_string_until_it_is_broken():
    spar = Spar()
    assert [spar.exchange("jab", "").advantage[0] for _ in range(5)] == [3, 1, -1, -3, -3]
    assert spar.exchange("", "").exchange("jab", "").advantage == (3, 0)


def test_a_blocked_hit_has_half_of_the_fallen_hitstun():
    assert Spar().exchange("jab", "").exchange("medium_punch", "arm_block").advantage == (-2, 0)


def test_an_extender_starts_the_string_afresh():
    spar = Spar().exchange("jab", "").exchange("jab", "").exchange("juggle", "")
    assert (spar.advantage, spar.ann.string) == ((6, 0), 1)


def test_a_breaker_comes_first_only_against_a_string():
    assert Spar().exchange("jab", "burst").lost == (0, 1)
    spar = Spar().exchange("jab", "").exchange("jab", "burst")
    assert (spar.state.last.reason, spar.lost) == ("breaker", (5, 1))


def test_a_block_soaks_its_value_in_all_while_its_owner_passes():
    spar = Spar().exchange("straight", "arm_block").exchange("jab", "")
    assert (spar.lost, spar.bob.guard) == ((0, 0), 2)
    assert spar.exchange("straight", "").lost == (0, 5)
    assert spar.bob.guard == 0


def test_a_block_ends_with_its_owners_next_move():
    assert Spar().exchange("", "arm_block").exchange("jab", "straight").lost == (0, 1)


def test_ranged_counts_only_while_apart_and_not_against_an_approach():
    spar = Spar(apart=True).exchange("hadouken", "straight")
    assert spar.state.last.sides[0].startup == 2
    assert not spar.state.apart
    assert Spar().exchange("hadouken", "straight").lost == (5, 0)
    assert Spar(apart=True).exchange("hadouken", "dash_in straight").lost == (5, 0)


def test_a_retreat_parts_the_fighters_unless_it_is_hit():
    assert Spar().exchange("back_step", "hip_throw").state.apart
    assert not Spar().exchange("back_step", "jab").state.apart


def test_ten_damage_unanswered_is_a_knockdown():
    spar = Spar().exchange("straight", "low_kick").exchange("", "").exchange("straight", "")
    assert (spar.advantage, spar.state.apart, spar.ann.tally) == ((0, 0), True, 0)
    assert (spar.ann.played, spar.ann.discarded) == ((), ("straight", "straight"))
    assert (spar.bob.played, spar.bob.discarded) == ((), ("low_kick",))


def test_taking_damage_restarts_the_count_to_a_knockdown():
    spar = Spar().exchange("straight", "").exchange("", "jab").exchange("straight", "")
    assert (spar.advantage, spar.state.apart) == ((4, 0), False)


def test_a_reset_takes_its_owners_played_moves_back():
    spar = Spar().exchange("jab", "straight").exchange("backdash", "low_kick")
    assert {"jab", "backdash"} <= {*spar.ann.deck, *spar.ann.hand}
    assert (spar.ann.discarded, spar.bob.discarded) == ((), ("straight", "low_kick"))
    assert (spar.advantage, spar.state.apart) == ((0, 0), True)


def test_a_modifier_goes_with_one_normal_that_it_does_not_contradict():
    assert Spar().plays("leap crouch uppercut low_kick hadouken") == {
        *("leap", "crouch", "uppercut", "low_kick", "hadouken"),
        *("leap uppercut", "crouch low_kick"),
    }


def test_cancels_stack_into_more_damage_of_their_type():
    plays = Spar().plays("light_punch medium_punch strong_punch jab low_kick hadouken")
    assert {play for play in plays if " " in play} == {
        "light_punch medium_punch",
        "light_punch strong_punch",
        "light_punch medium_punch strong_punch",
        "medium_punch strong_punch",
    }


def test_a_stack_has_its_last_moves_frames_and_is_committed_whole():
    stack = "light_punch strong_punch shouryuken"
    spar = Spar().exchange(stack, "")
    assert (spar.state.last.sides[0].startup, spar.lost) == (4, (0, 20))
    spar = Spar().exchange("light_punch medium_punch", "straight")
    assert (spar.lost, spar.ann.played) == ((5, 0), ("light_punch", "medium_punch"))


def test_piledriver_promises_a_knockdown_only_if_it_is_not_answered():
    spar = Spar()
    spar.ann.hand = ("piledriver",)
    assert "11 damage, knockdown if you take none" in label(Choice(("piledriver",)), spar.state)
    knocked_down = "Ann knocks Bob down. The fighters stand apart."
    assert knocked_down in Spar().exchange("piledriver", "").told
    assert knocked_down not in Spar().exchange("piledriver", "jab").told
