import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from arco_tui.content import loader
from arco_tui.content.json_schema import json_schema
from arco_tui.content.kinds import KINDS
from arco_tui.engine.places import bundled
from tests.content.mods.making import content, put, zipped

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def faults():
    validator = Draft7Validator(json_schema())
    return lambda text: [error.json_path for error in validator.iter_errors(tomllib.loads(text))]


def test_it_is_a_sound_schema_of_every_table():
    schema = json.loads(content("schema").stdout)
    Draft7Validator.check_schema(schema)
    assert schema["properties"].keys() == {*KINDS, "tactic", "mod"}
    assert "kick" in schema["definitions"]["stunt_id"]["anyOf"][0]["enum"]


def test_it_accepts_the_built_in_files_and_the_example(faults):
    files = [*bundled("content").rglob("*.toml"), *(ROOT / "docs" / "examples").rglob("*.toml")]
    assert len(files) > 20
    assert [(file.name, at) for file in files for at in faults(file.read_text("utf-8"))] == []


def test_it_accepts_overrides_and_short_forms(faults):
    text = """
        mod = { name = "A", needs = "b" }
        enemy.kraken = { hp = 1, deck = "my_own", art = "<o>" }
        tactic.bite = { slots = -4, upgrade = { sp = 1 } }
        pose_sprite.calm.small_shift.hat = [1, -1]
    """
    assert faults(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "cards.a = {}",
        "card.a.efect = 'x'",
        "card.a.id = 'a'",
        "card.'a!' = {}",
        "card.a.rank = 9",
        "card.a.height = 'middle'",
        "card.a.upgrade = 'a+'",
        "card.a.upgrade.school = 'bnoes'",
        "event.a.options = [{ effect = 'gold|1' }]",
        "pose_sprite.calm.small_shift.hat = [99, 0]",
        "mod.version = 1.1",
    ],
)
def test_it_finds_a_mistake(faults, text):
    assert len(faults(text)) == 1


def test_a_new_mod_works_and_points_editors_at_the_schema(faults, catalog):
    assert content("new", "Zoë's 2nd").exit_code == 0
    folder = loader.mods_folder() / "Zoë's 2nd"
    text = (folder / "mod.toml").read_text("utf-8")
    named = folder / text.splitlines()[0].removeprefix("#:schema ")
    assert (json.loads(named.read_bytes()), faults(text)) == (
        json.loads(content("schema").stdout),
        [],
    )
    (report,) = loader.load_catalog().reports
    assert (report.title, report.state) == ("Zoë's 2nd 0.1", "on")
    assert report.sections() == {"Adds": ["card (1), gem (1)"]}


def test_a_new_mod_never_takes_another_s_place(tmp_path):
    put("download.zip", zipped({"mod.toml": '[mod]\nname = "Sea Legs"'}))
    kept = put("mine/mod.toml", "# mine", tmp_path)
    assert "already" in content("new", "sea_legs").stderr
    assert "already" in content("new", kept.parent).stderr and kept.read_text() == "# mine"
    for name in ("", "..", "a.zip", "CON", "what?"):
        assert "cannot name a mod" in content("new", name).stderr
    assert content("new", tmp_path / "fresh").exit_code == 0
    assert (tmp_path / "fresh" / "mod.toml").exists() and len(loader.installed_mods()) == 1
