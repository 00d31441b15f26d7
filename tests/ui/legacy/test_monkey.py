"""Seeded keys, clicks and resizes across every screen. No paint may crash or clip."""

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.ui.legacy.keys import ACTIONS
from tests.journal import logs
from tests.ui.legacy.driving import Driver

KEYS = [action.keys[0] for action in ACTIONS.values() if action.name not in ("quit", "settings")]
KEYS += ["enter", "enter", "enter", "escape", "1", "2", "3", "down", "right"] * 5


def monkey(game, luck, presses):
    """Gives the kinds of page and stage that it came through."""
    met = set()
    for _ in range(presses):
        if not game.ui.pages:
            game.ui.open("menu")
        met |= {type(game.ui.top).__name__, getattr(game.ui.top, "scope", "")}
        if luck.chance(20):
            game.size = luck.choice([(80, 24), (80, 24), (81, 25), (100, 30), (140, 40), (40, 9)])
        if luck.chance(15):
            ends = [(luck.below(game.size[0]), luck.below(game.size[1])) for _ in range(2)]
            game.drag(ends[0], luck.choice(ends))
        elif type(game.ui.top).__name__ == "SettingsPage":  # or its keys would all be rebound
            game.ui.top.close()
        else:
            game.press(luck.choice(KEYS), gap=luck.below(100) / 100)
        if game.size[0] < 80 and luck.chance(40):
            game.size = 80, 24
    return met


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Whatever it types as a file name, and whatever seed a new game gets, is contained."""
    monkeypatch.chdir(tmp_path)
    luck = Luck("seeds")
    monkeypatch.setattr("os.urandom", lambda size: bytes(luck.below(256) for _ in range(size)))


@pytest.mark.parametrize("entry", ["New run", "Duel", "Ruins", "Tavern", "Compendium", "Tutorial"])
def test_from_the_menu(entry):
    game = Driver("menu", animation="normal").click(entry)
    assert len(monkey(game, Luck("monkey", entry), 100) - {""}) > 1


@pytest.mark.parametrize("scene", ["map", "arena", "draft"])
def test_in_a_run_and_then_in_its_replay(catalog, scene):
    with logs.run(catalog) as session:
        logs.until(session, scene)
        game = Driver("play", session, animation="normal")
        assert scene in monkey(game, Luck("monkey", scene), 120)
    assert "ReplayPage" in monkey(Driver("replay", session.file), Luck("replay", scene), 40)
