import pytest
from msgspec.structs import replace
from textual import events

from arco_tui.content.schemas.ruins import Ruin
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins.muster import RuinsSetup
from arco_tui.games.ruins.rules import Ruins
from arco_tui.journal.session import Session
from arco_tui.ui.scenes.ruins.board import BoardWidget
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.seen import note_seen
from arco_tui.ui.widgets.animation import Timeline
from tests.content.tiled.making import tmx
from tests.games.ruins.laying import HERO
from tests.ui.art.test_ruins_board import HALL
from tests.ui.driving import driving
from tests.ui.widgets.hosting import hosting

pytestmark = pytest.mark.usefixtures("true_colour")


@pytest.fixture
def enter(catalog):
    def enter(setup=None, **options):
        note_seen("ruins")
        setup = setup or replace(Ruins.visit(catalog, "a", HERO), ruin=HALL)
        return driving(Play(Session.create(catalog, Ruins, setup, sync=False)), **options)

    return enter


def square(game, cell):
    """Where a cell of the map is on the screen."""
    board = game.screen.query_one(BoardWidget)
    window, (x, y) = board.camera.window(board.canvas), board.camera.middle(cell)
    return board.region.x + window.left + x, board.region.y + window.top + y


async def test_an_attack_shows_its_chance_before_and_its_rolls_after(enter):
    async with enter() as game:
        assert "Gate Crab is not in the same cell." in await game.press("2", "enter")
        assert "A wall." in await game.press("escape", "up", "enter")
        assert game.screen.client.session.step == 0
        assert "Base +1d4 · Strength +2 · Gladius +1d6" in await game.press("i")
        assert "°" in await game.press("escape", "down", "s")
        assert "°" not in await game.press("s")
        assert "Heals " in await game.press("v")
        text = await game.press("4")
        assert "Firebolt at Gate Crab: " in text
        assert "Hit 2d6+2 must beat parry 1d6+3 and dodge 0" in text
        await game.snapshot("ruins")
        text = await game.press("enter", "c")
        assert "Technique +2" in text and "Shell 1d6+3 → " in text


async def test_the_mouse_moves_inspects_and_attacks(enter):
    async with enter() as game:
        assert "Move 2 steps to 3,4" in await game.hover(square(game, (3, 4)))
        await game.click(square(game, (3, 4)))
        assert game.scene.actor.at == (3, 4)
        await game.press("u")
        assert game.scene.actor.at == (2, 2)
        assert "hard to get a blade into" in await game.click(square(game, (5, 2)), button=3)
        await game.press("escape")
        await game.click("Stone Warden")
        assert game.scene.aiming.cursor == (11, 4)
        assert "Firebolt at Gate Crab" in await game.click("4 Firebolt")
        await game.click("Firebolt at")
        assert game.scene.view.rolls[0].means == "Firebolt"


async def test_a_ruin_is_looted_and_left_by_keys(enter):
    async with enter() as game:
        assert "◆◇" in await game.press("tab", "enter", "enter")
        for _ in range(30):
            if "Leave with" not in game.text:
                await game.press("enter" if "the exit" in game.text else "tab")
        verdict = (await game.press("enter")).split("E S C A P E D")[1].splitlines()[1]
        assert verdict.strip(" ║") == "Out alive, with 1 cache."
        assert game.screen.client.session.game.result == "won"


async def test_leaving_with_nothing_is_asked_about_and_the_coach_offers_a_move(enter, catalog):
    setup = replace(Ruins.visit(catalog, "a", HERO), ruin=replace(HALL, exit=(3, 2)))
    async with enter(setup) as game:
        assert "You have opened no cache." in await game.press("right", "enter")
        await game.press("enter", "a", "down", "down", "down", "enter")
        assert (game.screen.client.session.step, game.scene.aiming.ability.name) == (0, "Firebolt")
        before = game.scene.view
        await game.press("t")
        await game.work()
        await game.sees("Do that")
        await game.press("enter")
        assert game.scene.view != before


async def test_a_large_map_scrolls_by_cursor_wheel_and_arrow(enter):
    plain = Ruin(id="p", rows=("." * 90,) * 60, start=(1, 1), exit=(90, 60), lairs=HALL.lairs[:1])
    async with enter(RuinsSetup(seed="a", ruin=plain, mode="delve")) as game:
        board = game.screen.query_one(BoardWidget)
        await game.click("▶")
        assert board.camera.corner == (6, 1) and "←" in game.text
        await game.send(events.MouseScrollDown(None, 9, 9, 0, 0, 0, False, False, False, 9, 9))
        assert board.camera.corner == (6, 3)
        text = await game.press("z", "shift+tab")
        assert ("▶" in text, "◀" in text, ">>" in text) == (False, True, True)
        assert "of 89 steps towards the exit" in text


async def test_two_players_pick_their_fighters_and_can_see_the_whole_map(enter):
    async with enter(RuinsSetup(seed="a", levels=(0, 0))) as game:
        assert "Player 1 to move" in game.text
        assert "Player 2 to move" in await game.press("f", "e")
        party = game.screen.client.session.game.state.standing(0)
        assert [each.rested for each in party] == [False, True, False]
        await game.click(square(game, game.scene.view.fighter(6).at))
        assert game.scene.actor.number == 6
        board, grid = game.screen.query_one(BoardWidget), game.scene.view.ruin.grid
        assert board.camera.span != (grid.width, grid.height)
        await game.press("z")
        assert board.camera.span == (grid.width, grid.height)


async def test_a_turn_is_played_back_before_it_is_told(enter, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(Timeline, "clock", staticmethod(lambda: now[0]))
    async with enter(animation="normal") as game:
        assert "Turn 2." not in await game.press("e")
        while game.scene.timeline.busy:
            now[0] += 0.15
            game.scene.timeline.tick()
            text = await game.send()
        assert "Turn 2." in text


async def test_any_keys_at_all_leave_a_whole_picture(enter):
    keys = [*"123456efsvzaic", "left", "down", "end", *["tab", "enter"] * 8]
    async with enter(RuinsSetup(seed="b", ruin=HALL), animation="normal") as game:
        luck, play = Luck("keys"), game.screen
        for _ in range(30):
            await game.press(luck.choice(keys) if game.screen is play else "enter")
        assert play.client.session.step > 1


class Onlooking(GameScreen):
    def compose(self):
        yield self.scenes


async def test_an_onlooker_sees_a_whole_game_and_no_prompts(catalog):
    setup = RuinsSetup(seed="a", ruin=HALL, levels=(0, 3), parties=(("rheon",), ("vesk",)))
    game = Ruins.start(catalog, setup)
    async with hosting(Onlooking(playable=False)) as viewer:
        while not game.result:
            snapshot = Snapshot(game, game.push(game.advise(1, Luck(game.state.turn))), ONLOOKER)
            await viewer.screen.scenes.show(snapshot, Transcript([snapshot]))
            assert "Enter" not in await viewer.send()
        assert "party wins" in viewer.text


async def test_the_form_sets_up_the_game():
    note_seen("ruins")
    async with driving(Open("ruins")) as form:
        await form.snapshot("ruins-setup")
        await form.press("down", "right", "right", "down", "down", "right", "down", "down")
        assert "34 HP" in form.text
        assert "nobody" in await form.press("left", "left")
        await form.click("Go in")
        state = form.screen.client.session.game.state
        assert (state.levels, state.ruin.id) == ((0, 0), "cistern")
        assert [each.name for each in state.standing(0)] == ["Theon", "Ilsa"]


async def test_the_form_opens_a_player_s_own_map_but_not_on_a_server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    note_seen("ruins")
    async with driving(Open("ruins")) as form:
        await form.click("Open a Tiled map")
        await form.send(events.Paste("pit.tmx"))
        await form.press("enter")
        await form.sees("pit.tmx: cannot be read")
        (tmp_path / "pit.tmx").write_text(tmx())
        await form.press("enter", "enter")
        assert form.screen.client.session.game.state.ruin.name == "Pit"
        form.app.lobby = object()
        text = await form.send(Open("ruins"))
        assert "Go in" in text and "Tiled" not in text
