import json
import multiprocessing
import re
from math import comb
from pathlib import Path

import pytest

from arco_tui.bots.comparison import compare, paired_interval
from arco_tui.bots.own import BotFile
from arco_tui.bots.sim import Plan, setup_for
from arco_tui.bots.tables import comparison_as_text
from arco_tui.bots.trial import Trial
from arco_tui.cli.sim import BotChoice
from scripts.reference import DOCS
from tests.bots.test_sim import arco, simulate

EXAMPLE = DOCS / "examples" / "crowd_pleaser.py"


@pytest.fixture
def bot(tmp_path):
    def write(*body, top=""):
        file = tmp_path / "my bot.py"
        code = "\n    ".join([f"{top}\ndef play(view, moves):", *body])
        file.write_text(code, "utf-8-sig", newline="\r\n")
        return f"{file}:play"

    return write


def test_a_bot_with_a_sibling_gives_the_same_report_in_spawned_workers(bot, tmp_path, monkeypatch):
    (tmp_path / "habits.py").write_text("from random import choice\nprint('loaded')")
    mine = bot(
        "print('thinking')",
        "return 'pass' if 'pass' in moves else habits.choice(moves)",
        top="import habits",
    )
    alone = simulate("--bot", mine, "--runs", 2, "--jobs", 1)
    monkeypatch.setattr("arco_tui.bots.sim.multiprocessing", multiprocessing.get_context("spawn"))
    assert simulate("--bot", mine, "--runs", 2, "--jobs", 2) == alone
    assert list(alone) == list(simulate("--bot", "random", "--runs", 1))


def test_the_example_is_in_the_docs_and_is_compared_on_the_same_seed():
    assert EXAMPLE.read_text("utf-8") in (DOCS / "bots.md").read_text("utf-8")
    words = ("--only", 2)
    against = simulate("--bot", f"{EXAMPLE}:play", "--against", "RANDOM", *words)["against"]
    assert (against["bot"], against["pairs"]) == ("random", 1)
    assert against["figures"].pop("cpu_seconds") > 0
    assert against["figures"] == simulate("--bot", "random", *words)


@pytest.mark.parametrize(
    ("failing", "said"),
    [
        ("1 / 0", r"raised an error(?s:.*)my bot.py\", line 3(?s:.*)ZeroDivisionError"),
        ("exit()", "raised an error(?s:.*)SystemExit"),
        ("return 'undo'", "played an illegal move(?s:.*)'undo' is not a legal move"),
        ("return", "gave no move(?s:.*)returned None"),
    ],
)
def test_a_fault_names_its_seed_and_step_and_how_to_see_it_again(bot, tmp_path, failing, said):
    mine = bot(
        f"if view.hero.id.startswith('wizard') and view.floor: {failing}",
        "return 'pass' if 'pass' in moves else moves[0]",
    )
    result = arco("sim", "--bot", mine, "--runs", 3, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(said, result.stderr)
    assert "at step 1 of the run with the seed 'sim 2'" in result.stderr
    assert "--only 2" in result.stderr
    again = arco("sim", "--bot", mine, "--only", 2, "--save", tmp_path / "kept")
    assert again.stderr == result.stderr
    (log,) = (tmp_path / "kept").iterdir()
    assert json.loads(arco("show", log, "--json").stdout)["step"] == 1


def test_a_bot_that_never_answers_is_stopped(bot):
    mine = bot("if view.floor: time.sleep(600)", "return moves[0]", top="import time")
    result = arco("sim", "--bot", mine, "--runs", 1, "--move-seconds", 1)
    assert result.exit_code == 1
    assert "no move within 1 second at step 1 of the run with the seed 'sim 1'" in result.stderr
    assert not multiprocessing.active_children()


def test_a_bot_that_goes_round_in_circles_loses_the_run(bot, monkeypatch):
    monkeypatch.setattr("arco_tui.bots.sim.MOST_IN_A_ROOM", 6)
    if multiprocessing.get_start_method() != "fork":
        pytest.skip("the lower limit would not reach a worker")
    mine = bot("return next(m for m in ('cancel', 'wind-up', moves[0]) if m in moves)")
    result = arco("sim", "--bot", mine, "--runs", 1, "--json")
    assert (result.exit_code, json.loads(result.stdout)["wins"]) == (0, 0)
    assert "getting nowhere at step 7 of the run with the seed 'sim 1'" in result.stderr


@pytest.mark.parametrize(
    ("top", "name", "status", "said"),
    [
        ("import nowhere", ":play", 1, "cannot be loaded(?s:.*)No module named 'nowhere'"),
        ("", ":plya", 1, "did you mean 'play'"),
        ("class Mine: ...", ":Mine", 1, "must be a function"),
        ("", "x:play", 1, "there is no file"),
        ("", "", 2, "FILE.py:NAME"),
    ],
)
def test_a_bot_that_cannot_be_found_or_loaded_is_explained(bot, top, name, status, said):
    result = arco("sim", "--runs", 1, "--bot", bot("pass", top=top).removesuffix(":play") + name)
    assert (result.exit_code, result.stdout) == (status, "")
    assert re.search(said, result.stderr)


def test_a_windows_path_keeps_its_colon():
    found = BotChoice().convert(r"C:\bots\mine.py:play", None, None)
    assert found == BotFile(Path(r"C:\bots\mine.py"), "play")


def test_a_comparison_goes_by_the_seeds_that_both_played(catalog):
    setup = setup_for(catalog, Plan(runs=1, bot="random", seed=""), 0)
    ours = [Trial(setup, won=n < 30) for n in range(50)]
    theirs = [Trial(setup, won=n < 20 or n == 39) for n in range(40)]
    found = compare(ours, theirs, "expert", 50)
    assert (found.pairs, found.only_ours_won, found.only_theirs_won) == (40, 10, 1)
    assert (found.difference, found.interval) == (0.225, (0.059, 0.3696))
    assert found.figures.interrupted
    assert list(comparison_as_text(found.figures, found))[-1] == "This bot wins more often."


@pytest.mark.parametrize(("ours", "theirs"), [(0.3, 0.1), (0.05, 0.05), (0.02, 0.6)])
def test_the_paired_interval_holds_the_true_difference_95_times_in_100(ours, theirs):
    pairs, covered = 40, 0
    for gained in range(pairs + 1):
        for dropped in range(pairs + 1 - gained):
            low, high = paired_interval(gained, dropped, pairs)
            ways = comb(pairs, gained) * comb(pairs - gained, dropped)
            alike = (1 - ours - theirs) ** (pairs - gained - dropped)
            covered += (
                ways * ours**gained * theirs**dropped * alike * (low <= ours - theirs <= high)
            )
    assert 0.94 < covered < 0.995
