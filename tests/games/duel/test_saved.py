import sys

import pytest
from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import ready_made

BY_HAND = """\
version = 1
name = "Jabber"
avatar = "ice"
stats = { speed = 10 }

[deck]
jab = 30
super = 30
"""


def written(catalog, data):
    file = saved.fighters_folder() / "mine.toml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    (found,) = saved.saved_fighters(catalog)
    assert file.read_bytes() == data
    return found


@pytest.mark.parametrize("name", ["Zoë", '"[b]" \\ ../../x', "拳", "🥊"])
def test_a_fighter_comes_back_as_it_was_saved(catalog, name):
    fighter = replace(ready_made(catalog)[0], name=name)
    file = saved.save(fighter)
    assert file.parent == saved.fighters_folder()
    assert saved.saved_fighters(catalog) == [saved.Saved(file, fighter)]


def test_a_new_fighter_never_overwrites_a_namesake(catalog):
    fighter = ready_made(catalog)[0]
    assert [saved.save(fighter).name for _ in range(2)] == ["kenji.toml", "kenji-2.toml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(catalog, encoding):
    clean = written(catalog, BY_HAND.encode())
    untidy = BY_HAND.replace("jab = 30", "JAB = 30\nleap = 0").replace("ice", "Ice")
    assert written(catalog, untidy.replace("\n", "\r\n").encode(encoding)) == clean
    assert (clean.name, clean.fault) == ("Jabber", "")


@pytest.mark.parametrize(
    ("old", "new", "fault", "mendable"),
    [
        ("[deck]", "[deck", "is not valid TOML", False),
        (BY_HAND, "", "avatar: is missing", False),
        (BY_HAND, "#" * 30_000, "is larger than", False),
        ("version = 1", "version = 2", "saved by a newer Arco", False),
        ("version = 1", "version = true", "version: must be a whole number", False),
        ("version = 1", 'version = "one"', "a whole number; write version = 1", False),
        ("version = 1", "version = 1.5", "version: must be a whole number", False),
        ("version = 1", "version = [1]", "version: must be a whole number", False),
        ("version = 1", "version = 2026-01-01", "version: must be a whole number", False),
        ("version = 1", "version = 0", "version: must be at least 1", False),
        ("version = 1", 'version = "2"', "saved by a newer Arco", False),
        ("jab =", "jabb =", "unknown duel card 'jabb'; did you mean 'jab'?", False),
        ("jab = 30", "jab = -1", "deck.jab: must be at least 1", False),
        ("speed = 10", 'speed = "fast"', "stats.speed: must be a whole number", False),
        ("speed = 10", "speed = 11", "the stats add up to 11 points, not 10", True),
        ("jab = 30", "jab = 29", "the deck has 29 moves, not 30", True),
        ("super = 30", "super = 31", "the deck has 31 resources, not 30", True),
        ("jab = 30", "jab = 26\nburst = 4", "4 of the special Burst; 3 is the most", True),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_kept_and_its_fault_named(catalog, old, new, fault, mendable):
    found = written(catalog, BY_HAND.replace(old, new).encode())
    assert found.fault.startswith("mine.toml ")
    assert fault in found.fault
    assert (found.fighter is not None) == mendable


def test_cards_that_could_never_be_played_are_warned_of(catalog):
    text = BY_HAND.replace("jab = 30", "jab = 28\nstraight = 1\nflying_knives = 1")
    found = written(catalog, text.encode())
    assert found.fault == ""
    assert found.fighter.warnings(catalog) == [
        "Straight needs Strength 2",
        "Flying Knives costs 2 Ammo, more than the deck holds",
    ]


def test_a_failed_save_says_why(catalog, home):
    home.mkdir()
    saved.fighters_folder().touch()
    with pytest.raises(ArcoError, match="could not be saved"):
        saved.save(ready_made(catalog)[0])


@pytest.mark.parametrize("version", ['"1"', "'1'", "1.0", '"1.0"'])
def test_the_version_may_be_written_like_any_other_number(catalog, version):
    clean = written(catalog, BY_HAND.encode())
    assert written(catalog, BY_HAND.replace("= 1\n", f"= {version}\n", 1).encode()) == clean


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        *((name, f"{name.lower()}-2") for name in ("Con", "NUL", "prn", "Aux", "COM1", "Lpt9")),
        ("Con.", "con-2"),
        ("nul.txt", "nul-txt"),
        ("a:b?", "a-b"),
        ("Conan", "conan"),
    ],
)
def test_a_new_file_has_a_name_that_windows_allows(catalog, name, stem):
    fighter = replace(written(catalog, BY_HAND.encode()).fighter, name=name)
    file = saved.save(fighter)
    assert (file.name, saved.load(file, catalog).name) == (f"{stem}.toml", name)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot have such a file")
def test_a_file_that_has_a_device_s_name_opens_and_is_changed_and_deleted(catalog):
    file = written(catalog, BY_HAND.encode()).file.rename(saved.fighters_folder() / "con.toml")
    saved.save(replace(saved.load(file, catalog).fighter, name="Con"), file)
    assert [(each.file, each.name) for each in saved.saved_fighters(catalog)] == [(file, "Con")]
    saved.delete(file)
    assert saved.saved_fighters(catalog) == []
