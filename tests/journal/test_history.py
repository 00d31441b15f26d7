import os
import subprocess
import sys

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.voyage import Tier
from arco_tui.journal import history, housekeeping
from arco_tui.journal.format import BOT, PRACTICE
from arco_tui.journal.starting import start_daily, start_run
from tests.journal.logs import forge, played, records, run, tavern


def test_a_summary_says_what_the_whole_log_would(catalog):
    session = run(catalog, seed="brine", hero="duelist:warrior:fire")
    file, _ = played(session, 70)
    view, (found,) = session.game.view(), history.summaries()
    assert (found.file, found.seed, found.hero) == (file, "brine", "duelist:warrior:fire")
    assert (found.name, found.result, found.step) == (view.hero.name, view.result, session.step)
    assert (found.score, found.act, found.floor) == (view.score, view.act, view.floor)
    assert found.ranked


def test_continue_means_the_run_last_played_that_is_not_over(catalog):
    older, newer, over, side = run(catalog), run(catalog), run(catalog), tavern(catalog)
    over.play("abandon")
    for time, session in enumerate((newer, older, over, side)):
        session.close()
        os.utime(session.file, (time, time))
    assert history.latest_unfinished().file == older.file
    assert history.latest_unfinished(game=None).file == history.latest().file == side.file
    assert [s.file for s in history.summaries()] == [s.file for s in (side, over, older, newer)]


def test_bad_files_block_nothing(catalog):
    good, _ = played(run(catalog), 1)
    (good.parent / "empty.arco").touch()
    (good.parent / "noise.arco").write_bytes(bytes(range(256)) * 99)
    (good.parent / "folder.arco").mkdir()
    (good.parent / "notes.txt").write_text("not a log")
    header, *steps = records(good)
    forge(good.parent / "odd.arco", [header | {"setup": 3}, *steps])
    forge(good.parent / "odder.arco", [header, *steps, {"step": "x"}])
    found = history.summaries()
    assert [each.file for each in found if not each.problem] == [good]
    assert len(found) == 6
    for each in found:
        if each.problem and each.file.is_file():
            housekeeping.delete(each.file)
    assert history.latest_unfinished().file == good


def test_listing_runs_imports_no_game_and_no_content(catalog):
    played(run(catalog), 1)
    code = (
        "import sys; from arco_tui.journal import history;"
        "print(history.latest_unfinished().seed, len(history.summaries()),"
        "[m for m in sys.modules if m.startswith(('arco_tui.games', 'arco_tui.content'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "ash 1 []\n"


def test_only_the_first_try_at_a_daily_is_ranked(catalog):
    (first, silence), (second, notice) = start_daily(catalog), start_daily(catalog)
    assert (silence, first.marks, second.marks) == ("", set(), {PRACTICE})
    assert "not ranked" in notice
    first.close()
    second.close()
    header, *steps = records(second.file)
    forge(second.file, [header | {"marks": []}, *steps])  # as if played on another machine
    assert [each.file for each in history.summaries() if each.ranked] == [first.file]


def test_a_bots_run_and_an_exhibition_are_not_ranked(catalog):
    played(run(catalog, marks=[BOT]), 0)
    played(tavern(catalog), 0)
    assert [each.ranked for each in history.summaries()] == [False, False]


def test_a_tier_that_is_not_open_is_practice(catalog):
    session, notice = start_run(Catalog([Tier(id="x", number=1), *catalog], catalog.named), tier=1)
    session.close()
    assert "practice" in notice
    assert not history.summary(session.file).ranked
