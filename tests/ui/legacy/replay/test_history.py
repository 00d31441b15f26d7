import gzip
import os
import shutil
from datetime import datetime

import pytest

from arco_tui.journal.folders import runs_folder
from arco_tui.ui.legacy.options import Options
from tests.journal import logs
from tests.ui.legacy.driving import SIZES, Driver, shown


@pytest.fixture
def shelf(catalog):
    """Logs whose ends are written by hand, the newest first, and a file that is no log."""
    session = logs.run(catalog)
    session.close()
    header = logs.records(session.file)[0]
    session.file.unlink()
    stories = [
        ("Ada", "wizard", 1, {"result": "lost", "score": 2150, "act": 2, "floor": 4}),
        ("Bruno", "duelist", 0, {"result": "won", "score": 7080, "act": 3, "floor": 10}),
        ("Cleo", "duelist", 0, {"result": "lost", "score": 310, "act": 1, "floor": 5}),
        ("Dov", "monk", 0, {"score": 90, "act": 1, "floor": 2, "marks": ["coached"]}),
    ]
    files = []
    for name, archetype, tier, tally in stories:
        header["setup"] |= {"seed": f"{archetype} sea", "tier": tier}
        header["setup"]["hero"] |= {"name": name, "archetype": archetype}
        step = {"step": 0, "tally": tally}
        files.append(logs.forge(runs_folder() / f"{name.lower()}.arco", [header, step]))
    files.append(runs_folder() / "notes.arco")
    files[-1].write_text("Buy wine.")
    for day, file in enumerate(files):
        os.utime(file, (datetime(2026, 3, 20 - day, 12).astimezone().timestamp(),) * 2)
    return files


def test_snapshots(shelf):
    game = Driver("history")
    game.snapshot("history")
    game.press("right").snapshot("records")


def test_an_empty_history_answers_every_key():
    game = Driver("history")
    assert "No games yet" in game.press("enter", "r", "s", "t", "c", "x", "delete", "down").text
    assert "Records come from" in game.press("left").text


def test_records_group_the_finished_runs(shelf):
    game = Driver("history")

    def rows(tab):
        return [line[2:].split() for line in game.click(tab).lines[2:5] if line]

    assert rows("By hero")[0][:5] == ["Duelist", "warrior/fire", "1", "2", "1"]
    assert [row[:5] for row in rows("By tier")] == [
        ["Tier", "1", "1", "1", "0"],
        ["Tier", "0", "1", "2", "1"],
    ]
    assert [row[0] for row in rows("By seed")] == ["duelist", "wizard"]


def test_search(shelf):
    game = Driver("history").press("/").type("LOST duel").press("enter")
    assert "Cleo" in game.text
    assert "Ada" not in game.text
    assert "Ada" in game.press("escape").text


def test_an_unreadable_file_is_listed_with_its_problem(shelf):
    game = Driver("history").press("end")
    assert "This file is not" in game.text
    assert "Watch" not in game.press("enter").text
    assert game.press("escape", "r").ui.pages[1:] == []


def test_deleting_asks_first(shelf):
    game = Driver("history").press("down", "delete")
    assert "keeps tier 1 open" in " ".join(game.text.replace("│", "").split())
    game.press("enter")
    assert shelf[1].exists()
    game.press("delete", "down", "enter")
    assert [file.exists() for file in shelf] == [True, False, True, True, True]
    assert "Bruno" not in game.text


def test_a_game_being_played_is_not_deleted(catalog):
    with logs.run(catalog) as session:
        assert "open elsewhere" in Driver("history").press("delete", "down", "enter").text
        assert session.file.exists()


def test_export_never_overwrites(shelf, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = Driver("history").press("x").type(".gz").press("enter")
    assert gzip.decompress((tmp_path / "ada.arco.gz").read_bytes()) == shelf[0].read_bytes()
    assert "already exists" in game.press("x").type(".gz").press("enter").text
    assert "not a path" in game.press("ctrl+u").type("~no-such-one/a").press("enter").text


def test_without_host_files_there_is_no_export_and_no_path(shelf):
    game = Driver("history", size=SIZES[1], options=Options(host_files=False))
    assert "xport" not in game.text + game.press("x", "enter").text
    assert ".arco" not in game.text


def test_continuing_and_coming_back(catalog):
    file = logs.played(logs.run(catalog), 0)[0]
    game = Driver("history").press("enter", "enter")
    assert game.ui.top.session.file == file
    game.ui.top.send("go 1")
    game.ui.top.close()
    assert "1 step" in game.text


def test_the_chosen_run_is_charted_once_it_has_been_read(won):
    game = Driver("history", size=SIZES[1])
    assert "Route" not in game.text
    game.wait(1)
    assert "Route" in game.text
    assert "Deck of" in game.text


def test_damage_in_the_middle_of_a_log_is_found_on_a_closer_look(won):
    won.write_bytes(won.read_bytes().replace(b'{"step":9,', b'{"step":8,'))
    game = Driver("history", size=SIZES[1])
    assert "damaged" not in game.text
    game.wait(1)
    assert "is damaged at line 11" in game.text


def test_demos_snapshot(shelf, tmp_path):
    (folder := tmp_path / "demos").mkdir()
    for file, name in zip(shelf, ["2-a-hard-road", "1-a-narrow-win"], strict=False):
        shutil.copy2(file, folder / f"{name}.arco")
    Driver("demos", folder).snapshot("demos")


def test_demos_are_listed_by_name_and_play_at_once(recorded, tmp_path):
    assert "No demos" in Driver("demos", tmp_path / "none").press("enter", "s").text
    shutil.copy(recorded["lost"], tmp_path / "2-a-quick-end.arco")
    (tmp_path / "1-champion.arco.gz").write_bytes(gzip.compress(recorded["won"].read_bytes()))
    game = Driver("demos", tmp_path)
    assert [line[2:13].strip() for line in game.lines[2:4]] == ["Champion", "A quick end"]
    viewer = game.click("A quick end").ui.top
    game.wait(2)
    assert (viewer.title, viewer.shot.step) == ("A quick end", 1)


async def test_by_key_and_mouse_in_the_real_app(won):
    game = Driver("history")
    async with game.piloted() as pilot:
        await pilot.click(offset=game.find("By tier"))
        assert "Tier 0" in shown(pilot)
        await pilot.press("enter", "down", "enter")
        assert "champion" in shown(pilot)
