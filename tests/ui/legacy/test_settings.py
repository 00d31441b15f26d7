from pathlib import Path

import pytest

from arco_tui.ui.legacy.keys import ACTIONS, PICKS, Keymap
from arco_tui.ui.legacy.options import Options
from arco_tui.ui.legacy.settings import Settings, settings_file
from tests.ui.legacy.arena.ring import Fight
from tests.ui.legacy.driving import Driver


def write(text, encoding="utf-8"):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(text.encode(encoding))


def rebind(game, action, key):
    page = game.ui.top
    page.list.move_to([item.value for item in page.list.items].index(action))
    return game.press("enter", key)


def test_no_default_key_means_two_things_on_one_screen():
    keymap = Keymap()
    assert [(a.name, k) for a in ACTIONS.values() for k in a.keys if keymap.rival(a.name, k)] == []


def test_a_file_as_people_save_it():
    write(
        'Theme = "Light"\r\nASCII = true\r\n[Keys]\r\nPass = "F5"\r\nundo = ["z", "Ctrl+Z"]',
        "utf-16",
    )
    settings = Settings.load()
    assert (settings.theme, settings.ascii, settings.keys["undo"]) == (
        "light",
        True,
        ("z", "ctrl+z"),
    )
    assert (settings.keys["pass"], settings.problems) == (("f5",), [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('theme = "neon"', "theme: 'neon' is not one of dark, light, contrast, 16"),
        ("ascii = 3", "ascii: '3' is not one of false, true"),
        ('them = "dark"', "did you mean 'theme'?"),
        ('keys = "e"', "keys: must be a table"),
        ('[keys]\npas = "p"', "did you mean 'pass'?"),
        ('[keys]\npass = "banana"', "keys.pass: 'banana' is not a key"),
        ("[keys]\npass = []", "keys.pass: '[]' is not a key"),
        ('[keys]\npass = "u"', "keys.pass: 'u' is already the key for undo"),
        ("theme = ", "is not valid TOML"),
    ],
)
def test_a_bad_entry_is_named_falls_back_and_is_never_overwritten(text, named):
    write(text)
    game = Driver("settings")
    assert named in game.ui.message[0]
    assert (game.ui.settings.theme, game.ui.settings.keys) == ("dark", {})
    assert "not saved" in game.press("right").text
    assert game.ui.look.theme == "light"
    assert settings_file().read_text() == text


def test_good_entries_beside_a_bad_one_still_count():
    write('theme = "neon"\nanimation = "fast"\n[keys]\npass = "u"\nundo = "e"')
    settings = Settings.load()
    assert (settings.animation, settings.keys) == ("fast", {"pass": ("u",), "undo": ("e",)})


def test_a_move_may_have_a_key_of_the_replay_viewer():
    keymap = Keymap({"pass": ["p"]})
    assert (keymap.rival("pass", "p"), keymap.actions("p")) == (None, ["mark_back", "pass"])


def test_changes_are_saved():
    game = Driver("settings").press("right", "down", "enter")
    rebind(game, "pass", '"')
    settings = Settings.load()
    assert (settings.theme, settings.ascii, settings.keys) == ("light", True, {"pass": ('"',)})


def test_a_rebound_key_works_and_is_on_the_key_line():
    fight = Fight([]).press("o")
    rebind(fight, "pass", "u").press("escape")
    assert "u pass" in fight.lines[-1]
    assert fight.ui.keymap.label("undo") == "e"
    assert fight.press("e").view.turn == 1
    assert fight.press("u").view.turn == 2


def test_rebinding_can_be_cancelled_and_reset():
    game = rebind(Driver("settings"), "pass", "escape")
    assert game.ui.settings.keys == {}
    assert rebind(game, "pass", "f5").ui.settings.keys == {"pass": ("f5",)}
    assert game.press("end", "enter").ui.settings.keys == Settings.load().keys == {}


def test_snapshot():
    game = Driver("settings", options=Options(host_files=False))
    game.ui.top.list.set(game.ui.top.list.items[:20])  # the rest are other screens' keys
    game.snapshot("settings")


def test_the_manual_names_every_action_and_its_example_loads():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert [name for name in ACTIONS if f"`{name}`" not in page and name not in PICKS] == []
    write(page.split("```toml")[1].split("```")[0])
    assert (Settings.load().theme, Settings.load().problems) == ("light", [])


def test_a_change_keeps_comments_spelling_and_edits_made_meanwhile():
    write('# mine\nTheme = "dark"  # for the night\n[Keys]\nundo = "z"\n')
    game = Driver("settings", animation="normal")
    write(settings_file().read_text() + 'tip = "f5"  # added later\n')
    rebind(game.press("right"), "pass", "p")
    assert settings_file().read_text() == (
        '# mine\nTheme = "light"  # for the night\n'
        '[Keys]\nundo = "z"\ntip = "f5"  # added later\npass = ["p"]\n'
    )


@pytest.mark.parametrize("text", ["", 'keys.undo = "z"', 'keys = { undo = "z" }', "[keys]\n# none"])
def test_changes_are_saved_into_any_form_of_file(text):
    write(text)
    game = rebind(Driver("settings").press("right"), "pass", "p")
    saved = Settings.load()
    assert (saved.theme, saved.keys["pass"], saved.problems) == ("light", ("p",), [])
    assert saved.keys == game.ui.settings.keys


def test_a_dotted_key_on_an_unended_last_line_outlasts_a_new_entry():
    write('keys.undo = "z"')
    settings = Settings.load()
    settings.theme, settings.keys = "light", {"undo": ("f7",)}
    settings.save()
    saved = Settings.load()
    assert (saved.theme, saved.keys, saved.problems) == ("light", {"undo": ("f7",)}, [])


def test_a_file_that_was_broken_meanwhile_is_left_alone():
    game = Driver("settings")
    write("theme = ")
    assert "not saved" in game.press("right").text
    assert settings_file().read_text() == "theme = "


def test_a_linked_file_stays_a_link(tmp_path):
    (kept := tmp_path / "dotfile.toml").write_text('theme = "dark"\n')
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().symlink_to(kept)
    Driver("settings", animation="normal").press("right")
    assert (settings_file().is_symlink(), kept.read_text()) == (True, 'theme = "light"\n')


def test_a_key_may_be_written_as_the_game_prints_it():
    write('[keys]\nback = ["Esc", "Shift+PgUp", "ctrl++"]\nleft = "←"\npass = "P"')
    keys = {"back": ("escape", "shift+pageup", "ctrl++"), "left": ("left",), "pass": ("P",)}
    assert Settings.load().keys == keys
