import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.engine.game import ONLOOKER
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_daily
from arco_tui.ui.screens.frames import Frame, Frames
from arco_tui.ui.widgets.timeline import Scale
from tests.journal import logs


def seen(frames, frame):
    snapshot = frames.snapshot(frame)
    return frame, snapshot.view, frames.transcript(frame, snapshot)


@pytest.mark.parametrize("name", SIDE_GAMES)
@pytest.mark.parametrize("levels", [(0, 1), (0, 0)])
def test_stepping_back_shows_what_stepping_on_did(catalog, name, levels):
    replay = Replay(logs.played(logs.exhibition(catalog, name, levels=levels), 14, undos=0.3)[0])
    onward, backward = Frames(replay), Frames(replay)
    shown = [seen(onward, Frame(0))]
    while shown[-1][0] != onward.end:
        shown.append(seen(onward, onward.after(shown[-1][0])))
    assert [frame.step for frame, *_ in shown] == replay.path
    for later, wanted in zip(shown[::-1], shown[-2::-1], strict=False):
        assert seen(backward, backward.before(later[0])) == wanted


def test_every_frame_of_a_run_names_its_move_but_for_the_last_blows(recorded):
    frames, frame, blows = Frames(Replay(recorded["won"])), Frame(0), 0
    while frame != frames.end:
        snapshot = frames.snapshot(frame)
        assert bool(snapshot.result) == frame.last_blow != all(frames.next_move(frame, snapshot))
        frame, blows = frames.after(frame), blows + frame.last_blow
    assert blows and frames.snapshot(frame).scene == "over"


@pytest.mark.parametrize("name", SIDE_GAMES)
def test_a_watcher_sees_no_secret_of_two_people(catalog, name):
    file = logs.played(logs.exhibition(catalog, name, levels=(0, 0)), 3)[0]
    frames = Frames(Replay(file), live=True)
    for frame in map(Frame, frames.replay.path):
        snapshot = frames.snapshot(frame)
        assert (snapshot.seat, frames.next_move(frame, snapshot)) == (ONLOOKER, ("", ""))


@pytest.mark.parametrize("width", [1, 7, 30, 138])
def test_a_column_leads_to_a_step_that_is_drawn_in_it(recorded, width):
    scale = Scale(Replay(recorded["won"]).moments, width)
    assert len(scale.columns) == width
    for x in range(width):
        assert scale.step_at(scale.x_of(scale.step_at(x))) == scale.step_at(x)


def test_a_turn_in_the_ruins_is_the_whole_partys(catalog):
    frames, step = Frames(Replay(logs.played(logs.exhibition(catalog, "ruins"), 24)[0])), 0
    for turn in (1, 2, 3):
        assert frames.snapshot(Frame(step)).view.turn == turn
        step = frames.replay.after(step, "turn")


def test_the_command_reviews_no_unfinished_ranked_daily_either(catalog):
    file = logs.played(start_daily(catalog)[0], 3)[0]
    assert "keeps quiet" in CliRunner().invoke(main, ["review", str(file)]).stderr
