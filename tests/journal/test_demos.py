"""The logs in saves/ are never recorded again: they prove that old logs still open whole."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.engine.places import bundled
from arco_tui.journal.folders import logs_in
from arco_tui.journal.replay import Replay

FINAL = json.loads((Path(__file__).parent / "demos.json").read_text("utf-8"))
DEMOS = logs_in(bundled("saves"))


def final_state(file):
    replay = Replay(file)
    assert replay.damage is None
    view = replay.game_at(replay.last).view()
    return {
        "steps": replay.last,
        "hero": view.hero.id,
        "result": view.result,
        "hp": f"{view.hp}/{view.max_hp}",
        "gold": view.gold,
        "score": view.score,
        "route": " ".join(visit.kind for visit in view.route),
        "deck": ", ".join(card.name for card in view.deck),
        "worn": ", ".join(i.name for worn in view.kit.worn for i in (worn.gear, *worn.gems) if i),
    }


def test_every_demo_has_a_recorded_final_state_and_one_is_a_win():
    assert {file.name for file in DEMOS} == set(FINAL)
    assert "won" in {state["result"] for state in FINAL.values()}


@pytest.mark.parametrize("file", DEMOS, ids=lambda file: file.stem)
def test_a_demo_replays_to_its_final_state_and_verifies(file):
    assert final_state(file) == FINAL[file.name]
    assert CliRunner().invoke(main, ["verify", str(file)]).exit_code == 0


@pytest.mark.parametrize("file", DEMOS, ids=lambda file: file.stem)
def test_a_demo_can_be_taken_over_under_todays_rules(file, catalog, tmp_path):
    replay = Replay(Path(shutil.copy(file, tmp_path)))
    with replay.take_over(replay.last // 2, catalog) as session:
        step = session.step
        session.play(session.moves()[0])
        assert session.step == step + 1
