"""The logs in saves/ are never recorded again: they prove that old logs still open whole."""

import json
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.places import bundled
from arco_tui.journal.folders import logs_in
from arco_tui.journal.format import RULES
from arco_tui.journal.replay import Replay
from arco_tui.journal.verify import verify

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
def test_a_demos_moves_are_played_again(file, catalog):
    """`arco verify` passes over steps made with other content, so it may check none of these."""
    replay = Replay(file)
    if replay.header.rules == f"{RULES}-{catalog.fingerprint}":  # then all its events come again
        assert verify(file, [catalog]).replayed == replay.last + 1
    tried, played = Counter(), Counter()
    for step in replay.path[1::3]:
        game, move = replay.game_at(step - 1), replay.steps[step].move
        game.adopt(catalog)
        tried[word := move.split()[0]] += 1
        with suppress(IllegalMove):  # today's rules and content may forbid some
            game.play(move)
            played[word] += 1
    assert played.total() > tried.total() / 2 > 50
    assert [word for word, times in tried.items() if times >= 5 and not played[word]] == []


@pytest.mark.parametrize("file", DEMOS, ids=lambda file: file.stem)
def test_a_demo_can_be_taken_over_under_todays_rules(file, catalog, tmp_path):
    replay = Replay(Path(shutil.copy(file, tmp_path)))
    with replay.take_over(replay.last // 2, catalog) as session:
        step = session.step
        session.play(session.moves()[0])
        assert session.step == step + 1
