"""settings.toml, as people write it and as it is saved back."""

from itertools import combinations
from pathlib import Path

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.preferences import settings_file
from arco_tui.ui.keys import ACTIONS, PICKS, Keymap
from arco_tui.ui.settings import Settings

KEYS = {"pass": ("f5",), "undo": ("f6",), "tip": ("f7",)}


def loaded(text, encoding="utf-8"):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(text.encode(encoding))
    return Settings.load()


def test_no_default_key_means_two_things_on_one_screen():
    keymap = Keymap()
    assert [(a.name, k) for a in ACTIONS.values() for k in a.keys if keymap.rival(a.name, k)] == []


def test_a_move_may_have_a_key_of_the_replay_viewer():
    keymap = Keymap({"pass": ["p"]})
    assert (keymap.rival("pass", "p"), keymap.actions("p")) == (None, ["mark_back", "pass"])


@pytest.mark.parametrize(("action", "left"), [("undo", ()), ("sight", ()), ("export", ("z",))])
def test_a_newer_action_gives_up_its_key_only_where_the_two_would_meet(action, left):
    settings = loaded(f'[keys]\n{action} = "z"')
    assert (settings.keys, settings.problems) == ({action: ("z",)}, [])
    assert Keymap(settings.keys).keys["zoom"] == left


def test_several_keys_in_one_label_never_read_as_a_word():
    groups = ["left", "right"], ["deck", "map", "gear"], ["first", "last"], PICKS[:5]
    assert [Keymap().label(*each) for each in groups] == ["←→", "d/m/g", "Home/End", "1-5"]


def test_a_file_as_people_save_it():
    text = 'Theme = "Light"\r\nASCII = true\r\n[Keys]\r\nPass = "F5"\r\nundo = ["z", "Ctrl+Z"]'
    settings = loaded(text, "utf-16")
    assert (settings.theme, settings.ascii, settings.problems) == ("light", True, [])
    assert settings.keys == {"pass": ("f5",), "undo": ("z", "ctrl+z")}


def test_a_key_may_be_written_as_the_game_prints_it():
    settings = loaded('[keys]\nback = ["Esc", "Shift+PgUp", "ctrl++"]\nleft = "←"\npass = "P"')
    keys = {"back": ("escape", "shift+pageup", "ctrl++"), "left": ("left",), "pass": ("P",)}
    assert settings.keys == keys


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('theme = "neon"', "theme: 'neon' is not one of dark, light, contrast, 16"),
        ("ascii = 3", "ascii: '3' is not one of false, true"),
        ('them = "dark"', "did you mean 'theme'?"),
        ('keys = "e"', "keys: must be a table"),
        ('[keys]\npas = "p"', "did you mean 'pass'?"),
        ('[keys]\npass = "banana"', "keys.pass: 'banana' is not a key"),
        ("[keys]\npass = []", "keys.pass: '' is not a key"),
        ('[keys]\npass = "u"', "keys.pass: 'u' is already the key for undo"),
        ('[keys]\nzoom = "u"', "keys.zoom: 'u' is already the key for undo"),
        ("theme = ", "is not valid TOML"),
    ],
)
def test_a_bad_entry_is_named_falls_back_and_is_never_overwritten(text, named):
    settings = loaded(text)
    (problem,) = settings.problems
    assert named in problem
    assert (settings.theme, settings.ascii, settings.keys) == ("dark", False, {})
    settings.theme = "light"
    with pytest.raises(ArcoError, match="not saved"):
        settings.save()
    assert settings_file().read_text() == text


def test_good_entries_beside_a_bad_one_still_count():
    settings = loaded('theme = "neon"\nanimation = "fast"\n[keys]\npass = "u"\nundo = "e"')
    assert (settings.animation, settings.keys) == ("fast", {"pass": ("u",), "undo": ("e",)})


def test_the_manual_names_every_action_and_its_example_loads():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert [name for name in ACTIONS if f"`{name}`" not in page and name not in PICKS] == []
    settings = loaded(page.split("```toml")[1].split("```")[0])
    assert (settings.theme, settings.problems) == ("light", [])


@pytest.mark.parametrize("text", ["", 'keys.undo = "z"', 'keys = { undo = "z" }', "[keys]\n# none"])
def test_changes_are_saved_into_any_form_of_file(text):
    settings = loaded(text)
    settings.theme, settings.keys = "light", settings.keys | {"pass": ("p",)}
    settings.save()
    assert Settings.load() == settings


def test_a_dotted_key_on_an_unended_last_line_outlasts_a_new_entry():
    settings = loaded('keys.undo = "z"')
    settings.theme, settings.keys = "light", {"undo": ("f7",)}
    settings.save()
    assert Settings.load() == settings


@pytest.mark.parametrize("between", ["\n", "\n# mine\n", "\nascii = true\n"])
def test_any_of_several_dotted_keys_can_be_cleared(between, home):
    home.mkdir()
    first, *others = (f'keys.{name} = "{key}"' for name, (key,) in KEYS.items())
    for kept in (names for size in range(3) for names in combinations(KEYS, size)):
        settings_file().write_text(first + between + "\n".join(others))
        settings = Settings.load()
        settings.keys = {name: KEYS[name] for name in kept} | {"wine": ("f8",)} if kept else {}
        settings.save()
        saved = Settings.load()
        assert (saved.keys, saved.problems) == (settings.keys, [])
        assert between.strip() in settings_file().read_text()


def test_a_file_that_was_broken_meanwhile_is_left_alone():
    settings = loaded("")
    settings_file().write_text("theme = ")
    settings.theme = "light"
    with pytest.raises(ArcoError, match="not saved"):
        settings.save()
    assert settings_file().read_text() == "theme = "


def test_a_linked_file_stays_a_link(tmp_path, home):
    (kept := tmp_path / "dotfile.toml").write_text('theme = "dark"\n')
    home.mkdir()
    settings_file().symlink_to(kept)
    settings = Settings.load()
    settings.theme = "light"
    settings.save()
    assert (settings_file().is_symlink(), kept.read_text()) == (True, 'theme = "light"\n')
