import re

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.preferences import settings_file
from arco_tui.ui.scenes.ruins.scene import SumsDialog
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.screens.rebinding import rebound
from arco_tui.ui.seen import note_seen
from arco_tui.ui.settings import Settings
from tests.journal import logs
from tests.ssh.club import Club
from tests.ui.driving import LARGE, driving
from tests.ui.voyage.harbour import in_port, run_of

pytestmark = pytest.mark.usefixtures("true_colour")


def write(text):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(text)


async def rebind(game, action, key):
    keys = game.screen.keys
    keys.highlighted = [each.value for each in keys.choices].index(action)
    game.screen.set_focus(keys)
    assert "Press the new key" in await game.press(game.app.keymap.keys["confirm"][0])
    return await game.press(key)


async def test_a_change_shows_at_once_and_keeps_comments_and_edits_made_meanwhile():
    write('# mine\nTheme = "dark"  # for the night\n[Keys]\nundo = "f6"\n')
    async with driving(Open("settings"), animation="normal") as game:
        write(settings_file().read_text() + 'tip = "f5"  # added later\n')
        await game.press("right")
        assert game.app.look.theme == "light"
        await rebind(game, "pass", "p")
        assert settings_file().read_text() == (
            '# mine\nTheme = "light"  # for the night\n'
            '[Keys]\nundo = "f6"\ntip = "f5"  # added later\npass = ["p"]\n'
        )
        await game.click("ASCII only")
        assert (await game.press("enter")).isascii()
        assert Settings.load().ascii

        write("theme = ")
        await game.press("up", "right")
        await game.sees("not saved")
        assert (game.app.look.theme, settings_file().read_text()) == ("contrast", "theme = ")


async def test_any_key_can_be_bound_and_rebinding_can_be_cancelled_and_reset():
    async with in_port() as game:
        await game.press("o")
        await rebind(game, "pass", "escape")
        assert game.app.settings.keys == {}
        for key in ('"', "E", "alt+x", "ctrl+p", "space", "?"):
            await rebind(game, "pass", key)
            assert Settings.load().keys["pass"] == (key,)
        await game.sees("“help” is now on F1.")
        await game.press("end", "enter")
        assert game.app.settings.keys == Settings.load().keys == {}

        await rebind(game, "confirm", "f5")
        await game.press("escape")
        assert "F5 " in game.lines[-1]
        await game.press("enter", "f5")
        assert run_of(game).floor == 1


def test_a_key_that_is_taken_changes_hands():
    assert rebound({}, "pass", "u") == {"pass": ("u",), "undo": ("e",)}
    assert rebound({}, "pass", "h") == {"pass": ("h",), "left": ("left",)}
    assert rebound({"pass": ("x",)}, "pass", "e") == {}
    assert rebound({}, "undo", "z") == {"undo": ("z",), "zoom": ("u",)}
    with pytest.raises(ArcoError, match="That is the key for “deck”; rebind that first"):
        rebound({}, "reroll", "d")
    with pytest.raises(ArcoError, match="'caps_lock' is not a key"):
        rebound({}, "pass", "caps_lock")


def test_an_action_with_no_key_can_be_given_one():
    own = {"undo": ("z",)}
    assert rebound(own, "zoom", "x") == {"undo": ("z",), "zoom": ("x",)}
    assert rebound(own, "zoom", "z") == rebound(own, "undo", "u") == {}
    with pytest.raises(ArcoError, match="That is the key for “pass”"):
        rebound(own, "zoom", "e")


async def test_an_action_with_no_key_says_so_and_is_reached_by_the_palette(catalog):
    write('[keys]\ninspect = "z"')
    note_seen("ruins")
    async with driving(Play(logs.exhibition(catalog, "ruins")), size=LARGE) as game:
        before = game.text
        assert "(no key) " in game.lines[-1]
        await game.press("z")
        assert isinstance(game.screen, SumsDialog)
        assert await game.press("escape") == before
        assert "(no key) " in await game.press("?")
        await game.press("escape", "ctrl+p", *"close")
        await game.work()
        assert re.search(r"close up.* \(no key\)", game.text)
        assert await game.press("enter") != before
        assert game.scene.has_focus
        await game.press("o")
        assert re.search(r"close up +\(no key\)", await rebind(game, "zoom", "escape"))
        assert re.search(r"close up +x", await rebind(game, "zoom", "x"))


async def test_on_a_server_no_path_is_shown_and_a_bad_file_is_named(tmp_path, catalog):
    lobby = Club(tmp_path / "server", catalog).join("Ada")
    async with driving(Open("settings"), lobby=lobby) as game:
        await game.snapshot("settings")
    write(text := 'theme = "neon"')
    async with driving(Open("settings")) as game:
        assert "Nothing is saved until" in game.text
        await game.press("right")
        await game.sees("not saved")
        assert (game.app.look.theme, settings_file().read_text()) == ("light", text)
