import pytest

from arco_tui.engine.game import ONLOOKER
from arco_tui.games.tavern.rules import Tavern
from arco_tui.journal.session import Session
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.sight import Sight
from arco_tui.ui.legacy.stage import Theatre
from tests.games.tavern.tables import laid
from tests.ui.legacy.driving import Driver, shown


@pytest.fixture
def sit(catalog):
    """A seat at a table, which may be laid by hand."""
    drivers = []

    def sit(game=None, level=3, **options):
        note_seen("tavern")
        setup = Tavern.setup_type(seed="demo", levels=(0, level), game="visit")
        session = Session.create(catalog, Tavern, setup)
        if game:
            game.state.levels = (0, level)
            session.position.game = game
        drivers.append(Driver("play", session, **options))
        return drivers[-1], session

    yield sit
    for driver in drivers:
        driver.ui.do_quit()


def test_the_table(sit, catalog):
    game, _ = sit(laid(catalog, "2S 3H 4D AC 7S 10H KD", counter=6, suit="S", health=(17, 9)))
    game.press("2").snapshot("tavern")
    for note in ("♣ take 2", "♠ hit 4", "♥ heal 3", "♦ draw 1", "▲ to 7", "needs 12", "♠ 5 damage"):
        assert note in game.text


def test_a_digit_and_enter_play_a_card(sit, catalog):
    game, session = sit(laid(catalog, "KD 2S 7H", counter=6))
    assert "counter 6 → 2 · ♠ 4 damage" in game.press("1").text
    game.press("enter")
    assert session.game.view().health == (24, 20)


def test_a_card_out_of_reach_says_why(sit, catalog):
    game, session = sit(laid(catalog, "KD 2S"))
    assert "needs a counter of 12" in game.press("2", "enter").text
    assert session.step == 0


def test_marks_cost_nothing_until_they_are_confirmed(sit, catalog):
    game, session = sit(laid(catalog, "KD 9S 2H QC"))
    assert "you have marked 1 card" in game.press("w", "4", "enter").text
    game.press("escape")
    assert session.step == 0
    assert "Discard 3: counter 1 → 3" in game.press("w", "2", "3", "right", "space").text
    game.press("enter")
    assert sorted(session.game.state.players[0].discards) == ["9S", "KD", "QC"]


def test_clubs_ask_for_cards_and_a_half_made_choice_is_taken_up(sit, catalog):
    table = laid(catalog, "AC", "2S KD QD", counter=5, seat=1)
    for move in ("play AC", "pick 1"):
        table.play(move)
    game, session = sit(table)
    assert "Pick 2 cards to lose to the clubs finisher: 1 marked" in game.text
    game.press("1", "2", "3", "enter")
    assert sorted(session.game.state.players[0].discards) == ["KD", "QD"]


def test_the_mouse_plays_discards_and_passes(sit, catalog):
    game, session = sit(laid(catalog, "2S KD QD JD", counter=1))
    game.click("2♠")
    assert session.game.view().players[0].board == ("2S",)
    game.click("Discard:").click("K♦").click("Q♦").click("Enter discard")
    assert session.game.view().players[0].discards == 2
    assert "sit out the deal" in game.click("Pass:").text
    game.click("1 Pass")
    assert session.game.state.deal == 2


def test_the_computers_turns_are_shown_one_by_one_until_a_key(sit):
    game, _ = sit(animation="normal")
    assert "You pass" in game.press("e", "enter").text
    game.wait(0.5)
    assert "Sitting out" in game.text
    assert "deal 1 of 3" in game.text
    assert "deal 2 of 3" in game.press("left").text


def test_two_people_never_see_each_others_hands(sit, catalog):
    game, _ = sit(laid(catalog, "2S KD", "QH JH"), level=0)
    assert "K♦" in game.press("enter").text
    assert "Q♥" not in game.press("enter").text
    assert "take the keyboard" in game.press("enter").text
    game.snapshot("curtain")
    assert "Q♥" in game.press("enter").text
    assert "K♦" not in game.text


@pytest.mark.parametrize("size", [(80, 22), (100, 30), (116, 23), (200, 60)])
@pytest.mark.parametrize("seat", [0, ONLOOKER])
def test_a_watcher_gets_no_prompts_and_a_huge_hand_fits(catalog, size, seat):
    table = laid(catalog, " ".join(f"{face}{suit}" for face in "A259K" for suit in "SHDC"))
    table.state.players[0].name = "A name of 24 letters, no"
    theatre, canvas = Theatre(Driver().ui), Canvas(*size)
    theatre.show(Sight(table, (), seat))
    for action in ("confirm", "wind_up", "pass", "mark", "tip"):
        theatre.handler(action)()
    theatre.paint(canvas)
    text = "\n".join(canvas.lines())
    assert not canvas.sheet.clipped
    assert ("K♣" in text) == (seat == 0)
    assert "Discard" not in text


def test_a_replay_raises_the_card_that_comes_next(sit):
    game, session = sit()
    game.press("enter")
    replay = Driver("replay", session.file)
    assert "┏2♦" in replay.text
    assert "Discard:" not in replay.text


async def test_a_whole_game_from_the_door(catalog):
    note_seen("tavern")
    game = Driver("tavern")
    game.snapshot("tavern-door")
    game.press("down", "left", "down", "enter").type("ale").press("enter", "home", "enter")
    session = game.ui.top.session
    assert (session.header.setup.seed, session.header.setup.levels) == ("ale", (0, 1))
    async with game.piloted() as pilot:
        await pilot.press("t")
        assert "Tip:" in shown(pilot)
    game.ui.clock.time = lambda: game.time
    while not session.game.result:
        game.press("t")
        game.press(*(["e", "enter"] if "Tip: Pass" in game.text else ["enter"]))
    assert session.game.result == "won"
    assert "V I C T O R Y" in game.text
    game.ui.do_quit()
