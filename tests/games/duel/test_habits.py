"""Level 4: what it learns of a player, and what it does about it."""

import pytest

from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.games.duel import habits
from arco_tui.games.duel.computer import outwit
from arco_tui.games.duel.moves import choices, numbered
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.games.duel.state import Choice, merged
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.tavern.rules import Tavern
from arco_tui.journal.errors import LogError
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from tests.games.duel.sparring import Spar
from tests.games.duel.test_rules import motley
from tests.journal import logs

TRIANGLE = ("straight", "hip_throw", "parry")


def after_bob_plays(*cards, deck=()):
    """Each has a strike, a throw and a block, which beat one another in a ring."""
    spar = Spar()

    def start_afresh():
        for corner in spar.state.corners:
            corner.hand, corner.deck = TRIANGLE, deck
            corner.health = ("super",) * 30
            corner.advantage = corner.guard = corner.string = corner.tally = 0

    for card in cards:
        start_afresh()
        spar.choose(Choice())
        spar.choose(Choice((card,)))
    start_afresh()
    return spar.state


def mix(state):
    plays = [choice for choice in choices(state, 0) if choice.cards]
    return {" ".join(choice.cards): n for choice, n in outwit(state, plays, Luck(0)).items()}


def forget():
    habits._guesses.cache_clear()
    habits._dilemma.cache_clear()


@pytest.mark.parametrize(
    ("habit", "counter"),
    [("hip_throw", "straight"), ("parry", "hip_throw"), ("straight", "parry")],
)
def test_it_finds_the_counter_to_a_habit(habit, counter):
    state = after_bob_plays(*[habit] * 6)
    expected, chosen = habits.read(state, Luck(0)).plays, mix(state)
    assert max(expected, key=expected.get) == (habit,)
    assert max(chosen, key=chosen.get) == counter


def test_it_notices_a_change_of_habit():
    chosen = mix(after_bob_plays(*["hip_throw"] * 6, *["parry"] * 4))
    assert max(chosen, key=chosen.get) == "hip_throw"


def test_it_mixes_against_a_player_with_no_habit():
    strike, throw, block = TRIANGLE
    chosen = mix(after_bob_plays(block, strike, strike, throw, strike, block, block, strike))
    assert sum(chosen.values()) == pytest.approx(1)
    assert min(chosen[card] for card in TRIANGLE) > 0.1


def test_a_thrower_who_stops_throwing_is_taken_to_hold_no_throw():
    def throws_held(*cards):
        hands = habits.read(after_bob_plays(*cards, deck=TRIANGLE * 4), Luck(0)).hands
        return sum(("hip_throw",) in plays for plays in hands) / len(hands)

    assert throws_held(*["hip_throw"] * 5, "straight") < 0.6 < throws_held()


def test_the_history_holds_only_what_both_seats_saw(catalog):
    game = Duel.start(catalog, DuelSetup(seed="open", levels=(0, 0)))
    twin = game.imagine(0, Luck("other hand"))
    ours, theirs = game.state.corners[1], twin.state.corners[1]
    shared = min(set(ours.hand) & set(theirs.hand))
    assert merged(ours.hand) != merged(theirs.hand)
    for each in game, twin:
        for choice in Choice(), Choice(swap=shared):
            assert not each.state.corners[0].history
            each.push(next(move for move, meant in numbered(each.state).items() if meant == choice))
    assert ours.history == theirs.history
    assert [choice for _, choice in ours.history] == [Choice(swap=shared)]


@pytest.mark.parametrize("seed", range(4))
def test_it_reads_any_deck_and_any_play(catalog, seed):
    luck = Luck(seed)
    fighters = (motley(catalog, luck), motley(catalog, luck))
    setup = DuelSetup(
        seed=f"{seed}", levels=(0, 0), fighters=fighters, visit=True, draw_seven=seed % 2 == 1
    )
    game = Duel.start(catalog, setup)
    while not game.result:
        before = game.clone()
        game.push(luck.choice(game.legal_moves()))
    assert sum(habits.read(before.state, luck).plays.values()) == pytest.approx(1)
    assert before.advise(4, luck) in before.legal_moves()


def test_a_game_verifies_though_the_computer_forgot_all_between_moves(catalog):
    luck = Luck("person")
    with Session.create(catalog, Duel, DuelSetup(seed="ash", levels=(0, 4)), sync=False) as session:
        while not session.game.result:
            forget()
            session.play(session.game.advise(1, luck))
    forget()
    assert verify(session.file, [catalog]).replayed == session.step + 1


@pytest.mark.parametrize("game", [Ruins, Tavern])
def test_no_other_game_has_it(catalog, game):
    with pytest.raises(BadSetup, match="has no level 4; its levels are 1 to 3"):
        game.start(catalog, game.setup_type(seed="ash", levels=(0, 4)))


def test_a_log_that_seats_it_in_the_tavern_is_refused(catalog):
    file = logs.played(logs.tavern(catalog), 0)[0]
    header, opening = logs.records(file)
    next(event for event in opening["events"] if "levels" in event)["levels"] = [0, 4]
    with pytest.raises(LogError, match="line 2"):
        Replay(logs.forge(file, [header, opening]))
