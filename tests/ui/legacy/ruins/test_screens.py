import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.ruins import Lair, Ruin
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins.muster import RuinsSetup
from arco_tui.games.ruins.rules import Ruins
from arco_tui.journal.session import Session
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.options import Options
from arco_tui.ui.legacy.ruins.board import token
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.sight import Sight
from arco_tui.ui.legacy.stage import Theatre
from tests.content.tiled.making import tmx
from tests.games.ruins.laying import HERO
from tests.ui.legacy.driving import SIZES, Driver, shown

HALL = Ruin(
    id="hall",
    name="The Hall",
    rows=("############", "#..........#", "#...#..~~..#", "#..........#", "############"),
    start=(2, 2),
    exit=(11, 2),
    caches=((8, 4), (2, 4)),
    lairs=(Lair((5, 2), "crab"), Lair((11, 4), "warden")),
)


@pytest.fixture
def enter(catalog):
    def enter(setup=None, **options):
        note_seen("ruins")
        setup = setup or replace(Ruins.visit(catalog, "a", HERO), ruin=HALL)
        session = Session.create(catalog, Ruins, setup, sync=False)
        driver = Driver("play", session, **options)
        driver.session = session
        return driver

    return enter


def test_the_chance_is_shown_before_an_attack_and_its_rolls_after(enter):
    game = enter().press("4")
    assert "Firebolt at Gate Crab: " in game.text
    assert "Hit 2d6+2 must beat parry 1d6+3 and dodge 0" in game.text
    game.snapshot("ruins")
    game.press("enter", "c")
    assert "Technique +2" in game.text
    assert "Shell 1d6+3 → " in game.text


def test_a_refusal_is_said_and_costs_nothing(enter):
    game = enter().press("2", "enter")
    assert "Gate Crab is not in the same cell." in game.text
    assert "A wall." in game.press("escape", "up", "enter").text
    assert game.session.step == 0


def test_sight_is_shown_from_the_cursor(enter):
    game = enter().press("s", "down", "right", "right")
    # From beside the pillar at 5,3, all of the bottom row east of it is hidden.
    bottom = game.lines[game.find("╔══╗")[1]]
    assert bottom.count("°") == 2
    assert "°" not in game.press("s").text


def test_the_cursor_leaves_a_neighbour_s_letters_whole(enter):
    game = enter(RuinsSetup(seed="a", ruin=HALL, parties=(("theon", "rheon", "ilsa"), ("vesk",))))
    for key in ("right", "right", "down", "left"):
        board = "".join(line[:50] for line in game.lines[1:14])
        assert all(letters in board for letters in ("Th", "Rh", "Il"))
        game.press(key)


def test_without_colour_only_friends_are_filled(enter):
    hero, mob, *_ = enter().session.game.view().fighters
    papers = [token(each, solid=False)[1].split(" on ")[1] for each in (hero, mob)]
    assert papers == ["good", "base"]


def test_a_fighter_s_numbers_open_up(enter):
    assert "Base +1d4 · Strength +2 · Gladius +1d6" in enter().press("i").text


def test_a_click_moves_and_undo_takes_it_back(enter):
    game = enter()
    x, y = game.find("◆◆")
    game.click((x + 2, y))
    assert game.session.game.state.fighter(1).at == (3, 4)
    game.press("u")
    assert game.session.game.state.fighter(1).at == (2, 2)


async def test_a_ruin_is_looted_and_left_by_keys(enter):
    game = enter()
    async with game.piloted() as pilot:
        await pilot.press("tab", "enter", "enter")
        assert "◆◇" in shown(pilot)
        while "Leave" not in shown(pilot):
            await pilot.press("enter" if "the exit" in shown(pilot) else "tab")
        await pilot.press("enter")
        verdict = shown(pilot).split("E S C A P E D")[1].splitlines()[1]
        assert verdict.strip(" ║") == "Out alive, with 1 Gem."
    assert game.session.game.result == "won"


def test_a_large_map_scrolls_to_follow_the_cursor(enter):
    plain = Ruin(id="p", rows=("." * 90,) * 60, start=(1, 1), exit=(90, 60), lairs=HALL.lairs[:1])
    game = enter(RuinsSetup(seed="a", ruin=plain, mode="delve"))
    assert ("▶" in game.text, "◀" in game.text, ">>" in game.text) == (True, False, False)
    game.press("shift+tab")
    assert ("▶" in game.text, "◀" in game.text, ">>" in game.text) == (False, True, True)
    assert "of 89 steps towards the exit" in game.text


def test_two_players_take_turns_and_pick_their_fighters(enter):
    game = enter(RuinsSetup(seed="a", levels=(0, 0)))
    assert "Player 1 to move" in game.text
    game.press("f", "e")
    assert [each.rested for each in game.session.game.state.standing(0)] == [False, True, False]
    assert "Player 2 to move" in game.text


def test_a_turn_is_played_back_before_it_is_told(enter):
    game = enter(animation="normal").press("e")
    assert "Turn 2." not in game.text
    game.wait(5)
    assert "Turn 2." in game.text


@pytest.mark.parametrize("size", [*SIZES, (110, 32), (200, 60)])
def test_any_keys_at_all_leave_a_whole_picture(enter, size):
    game = enter(RuinsSetup(seed="b", ruin=HALL), size=size, animation="normal")
    game.ui.settings.ascii = size == (110, 32)
    luck = Luck(*size)
    keys = [*"123456efsvaibct", "escape", "left", "down", "end", *["tab", "enter"] * 8]
    for _ in range(120):
        if not game.session.game.result:
            game.press(luck.choice(keys))
            game.ui.mouse_move(luck.below(size[0]), luck.below(size[1]))
            game.wait(0.3)
            if len(game.ui.pages) > 1:
                game.press("enter")
    assert game.session.step > 5


def test_an_onlooker_sees_a_whole_game_and_no_prompts(catalog):
    game, theatre = Ruins.start(catalog, RuinsSetup(seed="a", levels=(0, 3))), Theatre(Driver().ui)
    while not game.result:
        step = game.push(game.advise(1, Luck(game.state.turn)))
        theatre.show(Sight(game, step, ONLOOKER))
        theatre.paint(canvas := Canvas(80, 22))
        assert not canvas.sheet.clipped
        assert "Enter" not in "".join(canvas.lines())
    assert "party wins" in "".join(canvas.lines())


def test_the_door_sets_up_the_game():
    note_seen("ruins")
    door = Driver("ruins")
    door.snapshot("ruins-door")
    door.click("Against").click("Against").click("Map")
    door.click("Rheon").press("right", "right", "right", "right", "right")
    assert "nobody" in door.text
    state = door.click("Go in").ui.top.session.game.state
    assert (state.levels, state.ruin.id) == ((0, 0), "cistern")
    assert [each.name for each in state.standing(0)] == ["Theon", "Ilsa"]


def test_the_door_opens_a_player_s_own_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    door = Driver("ruins").click("Open a Tiled map").type("pit.tmx").press("enter")
    assert "pit.tmx: cannot be read" in door.text
    (tmp_path / "pit.tmx").write_text(tmx())
    assert door.press("enter", "enter").ui.top.session.game.state.ruin.name == "Pit"


def test_a_guest_of_a_server_cannot_name_a_file():
    assert "Tiled" not in Driver("ruins", options=Options(host_files=False)).text
