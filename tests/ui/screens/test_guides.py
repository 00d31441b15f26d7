"""The side games' guided games, played by the keys that they name."""

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.guides import guides_in
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.teaching.scripts import OFF_SCRIPT, ScriptedGame
from arco_tui.ui.art.words import wrapped
from arco_tui.ui.keys import Keymap
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.match.screen import MatchScreen
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.screens.tutorial.screen import TutorialScreen
from arco_tui.ui.seen import has_seen
from arco_tui.ui.text.hints import with_keys
from tests.journal import logs
from tests.ui.driving import LARGE, SMALL, driving

each_game = pytest.mark.parametrize("name", SIDE_GAMES)

OFFER = "first time here?"
# For each task: the keys before Enter, and what the next task then says has happened.
KEYS = {
    "duel": [
        ("2", "advantage +3"),
        ("2", "startup 0 against 2"),
        ("2", "KNOCKDOWN"),
        ("2", "BLOCKED"),
        ("5", "Super 8"),
        ("5 3", "dodges Low Kick and hits"),
        ("4", "V I C T O R Y"),
    ],
    "ruins": [
        ("right right right right", "Bilge Rat wakes"),
        ("3", "Bilge Rat hits Recruit"),
        ("2", "Bilge Rat falls"),
        ("tab", "Search the cache"),
        ("", "Gate Crab wakes"),
        ("tab tab", "Gate Crab hits Recruit"),
        ("v", "Recruit heals"),
        ("tab", "E S C A P E D"),
    ],
    "tavern": [
        ("", "counter 2"),
        ("", "3/5"),
        ("1", "5/5 · counter 1 · last ♥"),
        ("w 3 4 5 6 7", "counter 5"),
        ("", "counter 6"),
        ("e", "V I C T O R Y"),
    ],
}
WRONG = {"duel": "1", "ruins": "down", "tavern": "e"}


async def play_through(game, name):
    for number, (keys, outcome) in enumerate(KEYS[name], 1):
        assert f"{number} of {len(KEYS[name])} ▸" in game.text
        assert outcome in await game.press(*keys.split(), "enter")
    assert "Well fought!" in game.text
    return await game.press("enter")


@each_game
async def test_a_guide_is_won_by_its_keys_and_leaves_no_log(name):
    async with driving() as game:
        await game.press("enter")
        await game.click(f"The {name.title()}")
        await game.snapshot(f"guide-{name}")
        assert "▸Tutorial" in await play_through(game, name)
    assert has_seen(name)
    assert not runs_folder().exists()


@each_game
@pytest.mark.usefixtures("true_colour")
async def test_a_wrong_move_is_refused_and_the_tip_sets_up_the_right_one(name):
    async with driving(Open("course", {"course": name}), size=SMALL) as game:
        await game.press(WRONG[name], "enter")
        await game.sees("Not that one just yet")
        assert len(game.screen.practice.steps) == 1
        for keys, _ in KEYS[name]:
            await game.press("e" if keys == "e" else "t", "enter")  # a pass cannot be set up
        assert game.scene.snapshot.result == "won"


@each_game
async def test_an_exhibition_offers_its_guide_once_and_its_help_has_it_for_good(name):
    async with driving(Open(name), size=LARGE) as game:
        assert OFFER in game.text
        await game.press("escape")
        form = game.screen
        await game.press("?")
        assert "1 of " in await game.click("Play the guided game")
        await game.press("escape")
        await game.click("Leave the guide")
        assert game.screen is form
        assert OFFER not in await game.press("enter")
        assert isinstance(game.screen, MatchScreen)


async def test_a_game_that_is_begun_directly_offers_it_unless_hints_are_off(catalog):
    async with driving(Play(session := logs.exhibition(catalog, "tavern"))) as game:
        assert OFFER in game.text
        assert OFFER not in await game.press("down", "enter")
        assert (session.step, has_seen("tavern")) == (0, True)
        game.app.settings.hints = False
        assert OFFER not in await game.send(Play(logs.exhibition(catalog, "duel")))


@each_game
async def test_the_first_door_offers_it_and_the_run_is_left_as_it_was(name, monkeypatch):
    session, catalog = logs.set_down(f"event|{name}_door")
    in_act_two = property(lambda snapshot: (2, 1) if snapshot.in_run else None)
    monkeypatch.setattr(Snapshot, "place", in_act_two)
    written = session.file.read_bytes()
    async with driving(Play(session), catalog=catalog) as game:
        assert OFFER in game.text
        assert "1 of " in await game.press("enter")
        await game.press("t", "enter", "?")
        assert "1 of " in await game.click("Play the guided game")
        assert game.app.look.act == 1
        await game.press("escape")
        assert "Walk on" in await game.click("Leave the guide")
        assert (game.screen.session, game.app.look.act) == (session, 2)
        assert session.file.read_bytes() == written
        assert [*runs_folder().glob(f"*{session.file.suffix}")] == [session.file]
        assert OFFER not in await game.press("enter")
        assert game.scene.snapshot.scene == name


async def test_the_palette_finds_each_guide_and_one_takes_the_place_of_another():
    async with driving() as game:
        for name in ("duel", "ruins"):
            await game.press("ctrl+p")
            await game.type(f"tutorial {name}")
            await game.press("enter")
            await game.sees("1 of ")
            assert game.scene.snapshot.scene == name
        assert [*map(type, game.app.screen_stack)].count(TutorialScreen) == 1


@each_game
def test_the_words_name_real_keys_and_fit(catalog, name):
    guide = guides_in(catalog)[name]
    rows = {guide.outro: 2} | {task.text: 2 for task in guide.tasks}
    rows |= {f"1 of 9 ▸ {task.goal}": 1 for task in guide.tasks}
    for text, most in rows.items():
        assert "{" not in with_keys(text, Keymap())
        assert len(wrapped(with_keys(text, Keymap()), 78)) <= most, text


@each_game
def test_a_script_that_no_longer_fits_its_game_gives_way_to_free_play(catalog, name):
    guide = guides_in(catalog)[name]
    first, second, *rest = guide.tasks
    tasks = (replace(first, replies=("dance",)), replace(second, move="dance"), *rest)
    practice = ScriptedGame(catalog, name, replace(guide, tasks=tasks))
    practice.play(practice.wanted())
    for _ in range(2):
        assert practice.task is OFF_SCRIPT
        moves = practice.game.legal_moves()[:1]
        assert practice.allows(moves)
        practice.play(moves)
