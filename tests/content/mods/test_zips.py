import random
import re
import zipfile
from pathlib import Path

import pytest

from arco_tui.content import loader, mod_files
from arco_tui.content.schemas.ruins import Ruin
from arco_tui.content.sources import read_entries
from tests.content.mods.making import ZAP, card, put, reports, states, zipped

pytestmark = pytest.mark.usefixtures("small_game")

MAP = (Path(__file__).parents[1] / "tiled" / "samples" / "class-on-tile.tmx").read_text("utf-8")
TILESET = re.search("<tileset.*</tileset>", MAP, re.DOTALL)[0]


def map_using(tileset):
    return MAP.replace(TILESET, f'<tileset firstgid="1" source="{tileset}"/>')


def unflagged(files, encoding):
    """With names in an encoding that the zip does not state."""
    raw = {name: name.encode(encoding) for name in files}
    standing_in = {name: chr(ord("Q") + n) * len(raw[name]) for n, name in enumerate(files)}
    data = zipped({standing_in[name]: text for name, text in files.items()})
    for name in files:
        data = data.replace(standing_in[name].encode(), raw[name])
    return data


def locked(data):
    at = data.index(b"PK\x01\x02") + 8
    return data[:at] + bytes([data[at] | 1]) + data[at + 1 :]


SOUND = {
    "bare": zipped({"a.toml": ZAP}),
    "stored": zipped({"a.toml": ZAP}, zipfile.ZIP_STORED),
    "top folder": zipped({"other/": "", "other/cards/a.toml": ZAP}),
    "macOS": zipped({"z/a.toml": ZAP, "z/.DS_Store": "\0", "__MACOSX/z/._a.toml": "\0\5"}),
    "Windows": zipped({"z\\": "", "z\\A.TOML": ZAP.encode("utf-16"), "z\\.git\\b.toml": "["}),
    "rooted": zipped({"./a.toml": ZAP, "/b.toml": "", "C:\\c.toml": ""}),
    "Shift JIS": unflagged({"海/カード.toml": ZAP}, "shift_jis"),
}


@pytest.mark.parametrize("kind", SOUND)
def test_a_zip_loads_however_it_was_made(kind):
    put("Zap.ZIP", SOUND[kind])
    catalog = loader.load_catalog()
    assert (catalog.mods, catalog.warnings, card("zap").text) == (("Zap",), (), "3 damage.")
    assert reports()["Zap.ZIP"].passed_over == ()
    assert [each.name for each in loader.mods_folder().iterdir()] == ["Zap.ZIP"]


REFUSED = {
    "cut short": lambda: SOUND["bare"][:-30],
    "another kind": lambda: b"Rar!\x1a\x07",
    "is damaged": lambda: SOUND["stored"].replace(b"damage|3", b"damage|4"),
    "password": lambda: locked(SOUND["bare"]),
    "with Deflate": lambda: zipped({"a.toml": ZAP}, zipfile.ZIP_BZIP2),
    "larger than 1,000,000": lambda: zipped({"a.toml": "#" * 1_000_001}),
    "more than 500 TOML": lambda: zipped({f"{n}.toml": "" for n in range(501)}),
    "leads out of it": lambda: zipped({"../a.toml": ZAP}),
    "more than 500 characters": lambda: zipped({"a" * 5000 + ".toml": ZAP}),
    "holds one mod": lambda: zipped({"a/mod.toml": "[mod]", "b/mod.toml": "[mod]"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_zip_is_skipped_with_its_cause(cause):
    put("bad.zip", REFUSED[cause]())
    (message,) = loader.load_catalog().skipped
    assert "'bad.zip'" in message and cause in message


def test_many_files_that_are_each_small_enough_meet_a_limit_together(monkeypatch):
    monkeypatch.setattr(mod_files, "MOST_UNPACKED", 250)
    put("bomb.zip", zipped({f"{n}.toml": "#" * 100 for n in range(3)}))
    assert ["2.toml: takes the zip past 250" in e for e in reports()["bomb.zip"].errors] == [True]


def test_no_damage_to_a_zip_crashes_or_changes_what_it_says():
    luck, whole, refused = random.Random(1), SOUND["top folder"], 0
    for _ in range(300):
        data, problems = bytearray(whole), []
        data[luck.randrange(len(data))] = luck.randrange(256)
        entries = read_entries(put("a.zip", bytes(data)), problems)
        assert [each.fields for each in entries] in ([], [{"effect": "damage|3"}])
        refused += bool(problems)
    assert refused > 50


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_map_finds_its_tileset_in_the_zip(encoding):
    files = {"z\\maps\\Höhle.tmx": map_using("../Sets/grün.tsx"), "z\\sets\\grün.tsx": TILESET}
    put("caves.zip", unflagged(files, encoding))
    inline = loader.with_mods([put("Höhle.tmx", MAP, loader.mods_folder().parent)])
    assert loader.load_catalog().get(Ruin, "hohle") == inline.get(Ruin, "hohle")


def test_a_zipped_map_reads_nothing_outside_the_zip():
    put("caves.zip", zipped({"pit.tmx": map_using("../marks.tsx")}))
    without = loader.load_catalog().get(Ruin, "pit")
    put("marks.tsx", TILESET)
    assert loader.load_catalog().get(Ruin, "pit") == without
    assert without.start != loader.with_mods([put("pit.tmx", MAP)]).get(Ruin, "pit").start


def test_the_cache_notices_a_tileset_that_lies_outside_the_mod(home):
    put("caves/pit.tmx", map_using("../../marks.tsx"))
    guessed = loader.load_catalog().get(Ruin, "pit")
    put("marks.tsx", TILESET, home)
    marked = loader.load_catalog().get(Ruin, "pit")
    put(
        "marks.tsx",
        TILESET.replace("start", "_").replace("exit", "start").replace("_", "exit"),
        home,
    )
    assert guessed.start != marked.start == loader.load_catalog().get(Ruin, "pit").exit


@pytest.mark.parametrize(
    ("archive", "inside", "unpacked", "edit"),
    [
        ("zap.zip", "a.toml", "zap/a.toml", "sp = 7"),
        ("Zap-1.2 (1).zip", "zap/a.toml", "zap/a.toml", "sp = 7"),
        ("download.zip", "zap/a.toml", "download/zap/a.toml", "sp = 7"),
        ("download.zip", "a.toml", "renamed/a.toml", ""),
        ("download.zip", "a.toml", "a.toml", ""),
    ],
)
def test_beside_its_unpacked_folder_a_zip_loads_once(archive, inside, unpacked, edit):
    put(archive, zipped({inside: ZAP}))
    put(unpacked, ZAP + edit)
    catalog, folder = loader.load_catalog(), unpacked.split("/")[0]
    assert (catalog.mods, catalog.warnings, card("zap").sp) == ((folder,), (), 7 * bool(edit))
    assert f"same mod as '{folder}'" in reports()[archive].passed_over[0]


def test_zips_that_only_share_a_folder_s_name_both_load():
    put("a.zip", zipped({"cards/a.toml": ZAP}))
    put("b.zip", zipped({"cards/a.toml": ZAP.replace("zap", "zip")}))
    assert loader.load_catalog().mods == ("a", "b")


def test_of_two_zips_the_newer_loads_and_a_folder_beats_both_with_a_word():
    def version(number):
        return f'[mod]\nname = "Zap"\nversion = "{number}"\n{ZAP}'

    put("a.zip", zipped({"a.toml": version("1.9")}))
    put("b.zip", zipped({"a.toml": version("1.10")}))
    assert states() == {"a.zip": "passed over", "b.zip": "on"}
    put("c/a.toml", version("1.9"))
    (warning,) = loader.load_catalog().warnings
    assert "b.zip" in warning and "'c', which is used in its place, though that is older" in warning
