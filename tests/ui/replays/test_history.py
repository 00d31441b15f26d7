import gzip
import os
import shutil
from datetime import datetime
from types import SimpleNamespace

import pytest

from arco_tui.journal.folders import runs_folder
from arco_tui.ui.screens.navigation import Open
from tests.journal import logs
from tests.journal.career.careers import first_release
from tests.ui.driving import LARGE, driving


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


async def test_the_list_the_records_and_the_search(shelf):
    async with driving(Open("history")) as game:

        async def rows(tab):
            await game.click(tab)
            return [line.lstrip("▸ ").split() for line in game.lines[2:5] if line]

        assert (await rows("By hero"))[0][:5] == ["Duelist", "warrior/fire", "2", "2", "1"]
        tiers = [" ".join(row[:5]) for row in await rows("By tier")]
        assert tiers == ["Tier 1 2 1 0", "Tier 0 2 2 1"]
        assert [row[0] for row in await rows("By seed")] == ["duelist", "wizard"]
        await game.press("right", "/")
        text = await game.type("LOST du")
        assert "Cleo" in text and "Ada" not in text
        assert "Summary" in await game.press("enter", "enter")
        assert "Ada" in await game.press("escape", "escape")
        assert "This file is not" in await game.press("end")
        await game.snapshot("history")
        assert "Watch" not in await game.press("enter")
        await game.press("escape", "r")
        assert len(game.app.screen_stack) == 2


async def test_a_won_run_offers_its_encore_and_deleting_it_warns_of_that():
    first_release("run-won")
    async with driving(Open("history")) as game:
        assert "Encore" in await game.press("delete")
        assert "Encore" in await game.press("escape", "enter")
        await game.press("escape", "c")
        assert game.screen.session.game.view(0).encore == 1


async def test_an_empty_history_answers_every_key():
    async with driving(Open("history")) as game:
        assert "No games yet" in await game.press(*"rstcx/", "enter", "delete", "down")
        assert "Records come from" in await game.press("left")


async def test_deleting_asks_first_and_export_never_overwrites(shelf, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with driving(Open("history")) as game:
        await game.press("x", *".gz", "enter")
        assert gzip.decompress((tmp_path / "ada.arco.gz").read_bytes()) == shelf[0].read_bytes()
        assert "already exists" in await game.press("x", *".gz", "enter")
        assert "not a path" in await game.press("ctrl+u", *"~zq/a", "enter")
        text = await game.press("escape", "down", "delete")
        assert "Your career keeps what it earned" in " ".join(text.replace("│", "").split())
        await game.press("enter")
        assert shelf[1].exists()
        assert "Bruno" not in await game.press("delete", "down", "enter")
        assert [file.exists() for file in shelf] == [True, False, True, True, True]


async def test_on_a_server_there_is_no_export_and_no_path(shelf):
    async with driving(Open("history"), size=LARGE, lobby=SimpleNamespace(site="")) as game:
        text = game.text + await game.press("x", "enter")
        assert "xport" not in text and ".arco" not in text


async def test_a_game_is_not_deleted_while_it_is_played_and_can_be_continued(catalog):
    session = logs.run(catalog)
    async with driving(Open("history")) as game:
        assert "open elsewhere" in await game.press("delete", "down", "enter")
        session.close()
        await game.press("enter", "enter")
        assert game.screen.session.file == session.file


async def test_the_chosen_run_is_read_whole_which_can_find_damage(won, lost):
    won.write_bytes(won.read_bytes().replace(b'{"step":9,', b'{"step":8,'))
    os.utime(won, (0, 0))
    async with driving(Open("history"), size=LARGE) as game:
        await game.work()
        assert "Route" in game.text and "Deck of" in game.text and "damaged" not in game.text
        await game.press("down")
        await game.work()
        assert "is damaged at line 11" in game.text


async def test_a_long_history_is_filled_as_it_is_scrolled(shelf):
    for number in range(150):
        shutil.copyfile(shelf[0], runs_folder() / f"{number}.arco")
    async with driving(Open("history")) as game:
        table = game.screen.table
        first = table.row_count
        await game.press("pagedown", "pagedown")
        assert first < table.row_count < 150
        assert "This file is not" in await game.press("end")


async def test_demos_are_listed_by_name_and_play_at_once(recorded, tmp_path):
    shutil.copy(recorded["lost"], tmp_path / "2-a-quick-end.arco")
    (tmp_path / "1-champion.arco.gz").write_bytes(gzip.compress(recorded["won"].read_bytes()))
    async with driving(Open("demos", {"folder": tmp_path / "none"})) as game:
        assert "No demos" in await game.press("enter", "s")
        await game.send(Open("demos", {"folder": tmp_path}))
        assert [line[1:13].strip() for line in game.lines[2:4]] == ["Champion", "A quick end"]
        await game.click("A quick end")
        assert (game.screen.heading, game.screen.playing) == ("A quick end", True)
