import pytest
from msgspec.structs import replace

from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.fighter import ready_made
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.journal.session import Session
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.duel import ring
from arco_tui.ui.legacy.duel.frames import Stretch, stretches
from arco_tui.ui.legacy.duel.stage import DuelStage
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.sight import Sight
from tests.games.duel.sparring import Spar
from tests.games.duel.test_exchange import TABLE
from tests.games.duel.test_rules import motley
from tests.ui.legacy.driving import SIZES, Driver, shown

DECK = {"light_punch": 8, "straight": 8, "leap": 8, "hip_throw": 3, "hadouken": 3, "super": 30}


@pytest.fixture
def duel(catalog):
    """Against a rival who only jabs, from a hand of all five different cards."""
    kenji = ready_made(catalog)[0]
    rival = replace(kenji, name="Rook", avatar="ice", deck={"jab": 30, "super": 30})
    setup = DuelSetup(seed="", fighters=(replace(kenji, deck=DECK), rival))
    seeds = (replace(setup, seed=f"{number}") for number in range(999))
    setup = next(s for s in seeds if len(set(Duel.start(catalog, s).view().hand)) == 5)

    def sit(levels=(0, 1), **options):
        note_seen("duel")
        session = Session.create(catalog, Duel, replace(setup, levels=levels), sync=False)
        driver = Driver("play", session, **options)
        driver.session = session
        driver.key = {held.card: f"{n}" for n, held in enumerate(session.game.view().hand, 1)}
        return driver

    return sit


def played(driver):
    return driver.session.game.state.last.sides[0].cards


def test_an_exchange_is_previewed_and_then_explained(duel):
    game = duel()
    game.press(game.key["straight"])
    assert "Straight · startup 3 · 5 damage · +4 on hit · +0 on block" in game.text
    assert "loses to 30 of 30: Jab" in game.text
    assert "Jab beats Straight: startup 2 against 3." in game.press("enter").text
    game.snapshot("duel")


def test_digits_combine_cards_that_go_together(duel):
    game = duel()
    game.press(game.key["hip_throw"], game.key["light_punch"], game.key["straight"], "enter")
    assert played(game) == ("light_punch", "straight")


def test_arrows_run_through_a_cards_combinations(duel):
    game = duel()
    game.press(game.key["leap"], "up", "enter")
    assert played(game)[0] == "leap"
    assert len(played(game)) == 2


def test_the_mouse_combines_inspects_and_plays(duel):
    game = duel()
    game.drag("1/-/4", "3/8/4")
    assert "Leap + Straight · startup 4" in game.text
    assert "Disjoint: Wins a tie" in game.click("5/8/5", button=3).text
    game.press("escape").click("3/8/4")
    assert played(game) == ("leap", "straight")


def test_an_unplayable_card_says_why_and_is_offered_for_a_swap(duel):
    game = duel()
    assert "Hadouken costs 3 Super." in game.press(game.key["hadouken"], "enter").text
    assert game.session.step == 0
    game.press("e", "enter")
    assert game.session.game.state.corners[0].discarded == ("hadouken",)


@pytest.mark.parametrize(("key", "words"), [("c", "30 Jab"), ("t", "Tip: ")])
def test_there_is_help_at_hand(duel, key, words):
    assert words in duel().press(key).text


def test_two_people_never_see_each_others_cards(duel):
    screens = set()
    for card in ("straight", "leap"):
        game = duel(levels=(0, 0)).press("enter")
        assert "Player 2" in game.press(game.key[card], "enter", "enter").text
        assert "has chosen" in game.press("enter").text
        screens.add(game.text + game.press("b").text + game.press("escape", "c").text)
        assert "Kenji draws" not in game.press("escape", "b").text
    assert len(screens) == 1


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_game_with_animation(duel, size):
    game = duel(size=size, animation="normal")
    while not game.session.game.result:
        stuck = not game.session.game.view().options[0].cards
        game.press(*["e"] * stuck, "enter")
        for _ in range(3):
            game.wait(0.3)
            assert "Rook" in game.text
    game.wait(1)
    assert " wins" in game.text


async def test_a_move_through_the_real_app(duel):
    game = duel()
    async with game.piloted() as pilot:
        await pilot.press(game.key["straight"], "enter")
        assert "Jab beats Straight" in shown(pilot)


@pytest.mark.parametrize("solid", [True, False])
def test_any_sight_fits_a_replay(catalog, solid):
    luck, ui = Luck(solid), Driver().ui
    fighters = [replace(motley(catalog, luck), name="W" * 20) for _ in range(2)]
    setup = DuelSetup(seed="", levels=(0, 0), fighters=fighters, draw_seven=solid, visit=True)
    game = Duel.start(catalog, setup)
    while not game.result:
        step = game.push(game.advise(1, luck))
        stage = DuelStage(ui)
        stage.show(Sight(game, step, luck.choice([0, 1, ONLOOKER])))
        canvas = Canvas(*luck.choice([(80, 22), (100, 32), (120, 22), (200, 60)]), solid)
        stage.paint(canvas)
        assert canvas.sheet.clipped == []


def test_a_replay_points_out_the_next_move(catalog):
    game, stage = Duel.start(catalog, DuelSetup(seed="ash")), DuelStage(Driver().ui)
    stage.show(Sight(game))
    option = game.view().options[1]
    stage.foretell(option.move)
    stage.paint(canvas := Canvas(80, 22))
    assert f"{option.name} · startup {option.startup}" in "".join(canvas.lines())


def test_the_bars_of_the_worked_case():
    clash = Spar().exchange("jab", "straight").state.last
    assert stretches(clash, 0) == [Stretch("startup", 0, 2, 2), Stretch("recovery", 2, 5, 3)]
    assert stretches(clash, 1) == [Stretch("startup", 0, 3, 3), Stretch("hitstun", 3, 8, 6)]


def test_the_bars_end_as_far_apart_as_the_advantage():
    for ann, bob, reason, _, advantage in TABLE:
        clash = Spar().exchange(ann, bob).state.last
        if any(advantage):
            ends = [stretches(clash, seat)[-1].end for seat in (0, 1)]
            assert ends[1] - ends[0] == advantage[0] - advantage[1], reason


@pytest.mark.parametrize("size", [(48, 39), (88, 24), (80, 70)])
def test_the_fighters_keep_their_sides_in_a_ring_of_any_shape(catalog, monkeypatch, size):
    view, spots = Duel.start(catalog, DuelSetup(seed="")).view(), {}
    monkeypatch.setattr(ring, "paint_figure", lambda _, x, figure: spots.update({figure.facing: x}))
    ring.paint_ring(Canvas(*size, True), view, 1)
    assert size[0] / 5 < spots[1] < size[0] / 2 < spots[-1] < size[0] * 4 / 5
