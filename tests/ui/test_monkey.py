"""Seeded keys, clicks and resizes across the screens. Nothing may crash, hang or clip."""

import os

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.ui.keys import ACTIONS
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.seen import note_seen
from tests.journal import logs
from tests.ui.driving import driving

pytestmark = pytest.mark.usefixtures("true_colour")

PRESSES = int(os.environ.get("ARCO_MONKEY", "30"))
KEYS = [action.keys[0] for action in ACTIONS.values() if action.name not in ("quit", "settings")]
KEYS += ["enter", "enter", "enter", "escape", "1", "2", "3", "down", "right"] * 5
SIZES = [(80, 24), (81, 25), (100, 30), (140, 40), (40, 9)]


async def monkey(game, name):
    """Gives how many different things it saw."""
    luck, seen = Luck("monkey", name, PRESSES), set()
    game.app.exit = lambda *_, **__: None  # whatever it presses, it stays
    for _ in range(PRESSES):
        if luck.chance(6) or game.app.size.width < 80:
            await game.resize(luck.choice(SIZES))
        if luck.chance(15):
            ends = [tuple(map(luck.below, game.app.size)) for _ in range(2)]
            seen.add(await game.drag(ends[0], luck.choice(ends)))
        else:
            seen.add(await game.press(luck.choice(KEYS), gap=luck.below(100) / 100))
    del game.app.exit
    return len(seen)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Whatever it types as a file name, and whatever seed a new game gets, is contained."""
    monkeypatch.chdir(tmp_path)
    luck = Luck("seeds")
    monkeypatch.setattr("arco_tui.run.seeds.token_hex", lambda size: f"{luck.bits():x}")


@pytest.mark.parametrize("entry", ["New run", "Duel", "Ruins", "Tavern", "Tutorial", "Demos"])
async def test_from_the_menu(entry):
    note_seen(entry.lower())
    async with driving(animation="normal") as game:
        await game.click(entry)
        assert await monkey(game, entry) > 3


@pytest.mark.parametrize("course", ["tutorial-2", "duel", "ruins", "tavern"])
async def test_in_a_guide(course):
    async with driving(Open("course", {"course": course}), animation="normal") as game:
        assert await monkey(game, course) > 3


@pytest.mark.parametrize("scene", ["arena", "draft"])
async def test_in_a_run_and_then_in_its_replay(catalog, scene):
    with logs.run(catalog) as session:
        logs.until(session, scene)
        async with driving(Play(session), animation="normal") as game:
            assert await monkey(game, scene) > 3
            await game.send(Open("replay", {"log": session.file}))
            assert await monkey(game, f"replay of {scene}") > 1


async def test_the_ruins_and_the_compendium_outlast_a_tiny_window(catalog):
    note_seen("ruins")
    async with driving(Play(logs.exhibition(catalog, "ruins"))) as game:
        for key in ("z", "z", "/"):
            await game.press(key)
            assert "larger" in await game.resize((40, 9))
            assert "larger" not in await game.resize((80, 24))
