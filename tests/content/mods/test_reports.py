import json
from pathlib import Path

import pytest

from arco_tui.content import loader
from arco_tui.content.kinds import KINDS
from arco_tui.content.listing import LISTS
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.content.tiled import map_ids
from tests.content.mods.making import ZAP, card, content, put, reports, zipped
from tests.content.tiled.making import tmx


def test_a_new_kraken_is_listed_as_an_override(small_game):
    mod = put("mine/foes.toml", '[enemy.kraken]\nhp = 9\ndeck = ["kick"]\n' + ZAP).parent
    for checked in content("check", mod), content("mods"):
        assert "enemy.kraken: changes hp and deck of the built-in one" in checked.stdout
    (told,) = json.loads(content("mods", "--json").stdout)
    assert told["overrides"] == [{"entry": "enemy.kraken", "mod": "", "fields": ["hp", "deck"]}]
    assert told["adds"] == {"card": 1}


def test_what_gives_way_to_a_mod_is_listed_too(catalog):
    ruin = map_ids(catalog)[0]
    put(f"mine/{ruin}.tmx", tmx())
    put("mine/foes.toml", '[enemy.kraken]\nart = ["<o>"]')
    assert sorted(map(str, reports()["mine"].overrides)) == [
        "enemy.kraken: changes art of the built-in one",
        f"ruin.{ruin}: displaces the built-in one",
        "sprite.kraken: displaces the built-in one",
    ]
    assert loader.load_catalog().get(Enemy, "kraken").art == ("<o>",)


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        ("[card.kick]\nsp = 1", "[card.kick]\nsp = 2\nrank = 2", "both set sp, and 'b' wins"),
        (ZAP, ZAP.replace("3", "4"), "both define it, and the fields of 'b' win"),
        ("[card.kick]\nsp = 1", "[card.kick]\nsp = 1\nrank = 2", ""),
        ("[card.kick]\nsp = 1", '[mod]\nneeds = "a"\n[card.kick]\nsp = 2', ""),
    ],
)
def test_mods_clash_where_one_overrules_another_that_it_does_not_need(
    small_game, tmp_path, first, second, clash
):
    put("a/mod.toml", first)
    checked = content("check", put("b/mod.toml", second, tmp_path).parent)
    assert (checked.exit_code, "Clashes" in checked.stdout) == (0, bool(clash))
    put("b/mod.toml", second)
    a, b = reports().values()
    assert a.clashes == b.clashes
    assert [each.endswith(clash) for each in a.clashes] == [True] * bool(clash)
    assert all(each in checked.stdout for each in a.clashes)


def test_a_check_names_a_mod_that_would_be_skipped_beside_it(small_game, tmp_path):
    put("b.toml", '[stunt.x]\n[combo.theirs]\nrecipe = ["x", "x"]')
    mine = put("a.toml", '[stunt.x]\n[combo.mine]\nrecipe = ["x", "x"]', tmp_path)
    printed = content("check", mine).stdout
    assert "'b.toml' is skipped" in printed and "'mine' has the same one" in printed


@pytest.mark.parametrize(
    ("name", "reason", "at_start"),
    [
        ("cards.toml.txt", "its name ends in .txt; rename it to cards.toml", True),
        ("Cards.TOML.rtf", "save it as plain text", True),
        ("pit.tmx.xml", "rename it to pit.tmx", True),
        ("cards.tml", "did you mean .toml?", False),
        ("cards.toml.bak", "only .toml files and Tiled maps are read", False),
        (".cards.toml", "begins with a dot", False),
        ("more.zip", "in the mods folder itself", False),
        ("cards.json", "not a Tiled map", False),
    ],
)
@pytest.mark.parametrize("in_zip", [False, True])
def test_a_file_that_is_passed_over_is_named(small_game, name, reason, at_start, in_zip):
    files = {name: "{}", "a.toml": ZAP, "Thumbs.db": "", "._a.toml": "", "marks.tsx": ""}
    if in_zip:
        mod = put("mine.zip", zipped(files))
    else:
        (mod,) = {put(f"mine/{each}", text).parent for each, text in files.items()}
    (line,) = reports()[mod.name].passed_over
    assert line.startswith(f"{mod / name}: ") and reason in line
    assert [name in each for each in loader.load_catalog().warnings] == [True] * at_start
    checked = content("check", mod)
    assert (checked.exit_code, reason in checked.stdout, bool(card("zap"))) == (0, True, True)


@pytest.mark.parametrize("name", ["mine/cards.txt", "cards.toml.txt", "mine.rar"])
def test_a_mod_of_which_nothing_is_read_is_named_at_a_start(small_game, name):
    file = put(name, ZAP)
    assert f"{file} was passed over: " in content("list", "cards").stderr
    checked = content("check", loader.mods_folder() / Path(name).parts[0])
    assert "Passed over:" in checked.stdout


def test_the_cache_notices_every_change(small_game):
    put("a/mod.toml", ZAP)
    seen = [loader.load_catalog().reports]
    for change in (
        lambda: put("a/deep/b.toml", "[card.kick]\nsp = 1"),
        lambda: put("a/notes.txt"),
        lambda: put("stray.toml.txt"),
        lambda: put("b.zip", zipped({"a.toml": "[mod]\nversion = 1"})),
        lambda: put("b.zip", zipped({"a.toml": "[mod]\nversion = 2"})),
        lambda: content("off", "b"),
        lambda: (loader.mods_folder() / "a").rename(loader.mods_folder() / "c"),
    ):
        change()
        seen.append(loader.load_catalog().reports)
        assert seen[-1] not in seen[:-1] and seen[-1] == loader.load_catalog().reports


def test_every_table_is_listed(catalog):
    put("mine.toml", '[status.wet]\nsign = "~"')  # none is built in
    listed = json.loads(content("list", "--json").stdout)
    ids = {(table, each["id"]) for name, table in LISTS.items() for each in listed[name]}
    assert {table for table, _ in ids} == {*KINDS, "tactic"}
    as_stored = {("card" if table == "tactic" else table, id) for table, id in ids}
    assert as_stored >= {(each.table(), each.id) for each in catalog if "+" not in each.id}
    assert list(json.loads(content("list", "Story", "rare-dice", "--json").stdout)) == [
        "stories",
        "rare_dice",
    ]
    assert "did you mean 'enemies'" in content("list", "enemys").stderr
