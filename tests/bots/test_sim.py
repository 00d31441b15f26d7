import json
import os
import signal
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from arco_tui.bots.figures import figures, rate
from arco_tui.bots.sim import Plan, setup_for
from arco_tui.bots.trial import Trial
from arco_tui.cli import main


def arco(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


def simulate(*words):
    found = json.loads(arco("sim", "--json", *words).stdout)
    assert found.pop("cpu_seconds") > 0
    return found


def test_the_results_are_the_same_for_any_number_of_jobs():
    alone = simulate("--bot", "random", "--runs", 8, "--jobs", 1)
    assert alone == simulate("--bot", "random", "--runs", 8, "--jobs", 3)
    assert alone != simulate("--bot", "random", "--runs", 8, "--seed", "other")
    assert [each["runs"] for each in alone["by_archetype"].values()] == [1] * 8
    assert sum(each["runs"] for each in alone["by_calling"].values()) == 16
    assert sum(alone["deaths_by_floor"].values()) == 8 - alone["wins"]


def test_a_saved_run_is_the_same_run_and_verifies(tmp_path):
    words = ("--bot", "greedy", "--runs", 1, "--hero", "wizard:ice:fire", "--tier", 10)
    saved = simulate(*words, "--save", tmp_path / "kept")
    assert saved == simulate(*words)
    assert (list(saved["by_archetype"]), list(saved["by_tier"])) == (["wizard"], ["10"])
    (file,) = (tmp_path / "kept").iterdir()
    assert arco("verify", file).exit_code == 0
    assert json.loads(arco("show", file, "--json").stdout)["step"] == saved["decisions"]


@pytest.mark.parametrize("words", [["--hero", "nobody"], ["--tier", 11], ["--runs", 0]])
def test_bad_usage_gets_one_message(words):
    result = arco("sim", "--bot", "random", *words)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_an_interrupt_keeps_the_results_so_far(tmp_path):
    words = [
        "sim",
        "--bot",
        "random",
        "--runs",
        "99999",
        "--jobs",
        "2",
        "--json",
        "--save",
        tmp_path / "kept",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "arco_tui", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as sim:
        while sim.poll() is None and len(list(tmp_path.glob("kept/*.arco"))) < 12:
            time.sleep(0.05)
        os.killpg(sim.pid, signal.SIGINT)
        out, errors = sim.communicate(timeout=60)
    found = json.loads(out)
    assert (sim.returncode, errors, found["interrupted"]) == (130, b"", True)
    assert 0 < found["runs"] < 99999


def test_every_hero_gets_its_turn(catalog):
    plan = Plan(runs=240, bot="random", seed="all")
    assert len({setup_for(catalog, plan, number).hero for number in range(240)}) == 240


def test_the_interval_is_wilsons():
    assert rate([Trial(None, won=n < 20) for n in range(100)]).interval == (0.1334, 0.2888)


def test_a_card_taken_late_gets_no_credit_for_surviving(catalog):
    setup = setup_for(catalog, Plan(runs=1, bot="random", seed=""), 0)
    both = {"card.early", "card.late"}
    trials = [
        Trial(setup, True, act=3, floor=10, offered=both, taken={"card.early": 1, "card.late": 29}),
        Trial(setup, False, act=1, floor=5, offered=both),
    ]
    assert {id: use.lift for id, use in figures(trials).cards.items()} == {"early": 0.5, "late": 0}


def test_a_run_that_would_never_end_is_given_up(monkeypatch):
    monkeypatch.setattr("arco_tui.bots.trial.MOST_DECISIONS", 5)
    found = simulate("--bot", "random", "--runs", 1)
    assert (found["decisions"], found["wins"]) == (5, 0)
