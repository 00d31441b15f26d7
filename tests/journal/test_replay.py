from itertools import pairwise

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.games.arena.events import Hurt
from arco_tui.journal import history
from arco_tui.journal.format import TAKEN_OVER
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import report
from arco_tui.journal.starting import start_daily
from arco_tui.journal.verify import verify
from tests.journal.logs import played, run, tavern, wander


@pytest.fixture(scope="module")
def recorded(catalog, tmp_path_factory):
    """A whole run, played badly and with second thoughts."""
    return played(run(catalog, folder=tmp_path_factory.mktemp("runs")), 3000, undos=20)


def test_any_step_can_be_sought_in_any_order(recorded):
    file, states = recorded
    replay = Replay(file)
    assert replay.game_at(replay.last).result == "lost"
    for step in sorted(states, key=lambda step: step * 37 % 101):
        assert replay.game_at(step).state == states[step]
    with pytest.raises(ArcoError, match="has no step -1"):
        replay.game_at(-1)


def test_the_path_is_the_run_without_its_second_thoughts(recorded):
    file, states = recorded
    replay = Replay(file)
    assert any(step.move == "undo" for step in replay.steps)
    game = replay.game_at(0)
    for step in replay.path[1:]:
        assert replay.steps[step].move != "undo"
        for event in replay.steps[step].events:
            game.apply(event)
        assert game.state == states[step]


def test_moments_agree_with_the_view(recorded):
    replay = Replay(recorded[0])
    for now in replay.moments[::5]:
        view = replay.game_at(now.step).view()
        assert (now.hp, now.max_hp, now.sp) == (view.hp, view.max_hp, view.score)
        assert (now.act, now.floor, now.scene) == (view.act, view.floor, view.scene)


@pytest.mark.parametrize(("by", "starts"), [("move", None), ("turn", "pass"), ("room", "go")])
def test_strides_forwards_and_backwards_stop_at_the_same_places(recorded, by, starts):
    replay, stops = Replay(recorded[0]), [0]
    while stops[-1] != replay.path[-1]:
        stops.append(replay.after(stops[-1], by))
    assert all(replay.before(later, by) == earlier for earlier, later in pairwise(stops))
    assert (replay.before(0, by), replay.after(replay.last, by)) == (0, replay.last)
    assert {s for s in replay.path if replay.steps[s].move.startswith(starts or "")} <= set(stops)
    assert by == "move" or len(stops) < len(replay.path) * 0.7


def test_a_growing_log_is_followed_through_undo_and_half_written_lines(catalog, tmp_path):
    with tavern(catalog) as session:
        states = wander(session, 25, undos=40)
    data, growing = session.file.read_bytes(), tmp_path / "live.arco"
    start = data.index(b'{"step":1,')
    growing.write_bytes(data[:start])
    replay = Replay(growing)
    assert not replay.follow()
    for size in range(start, len(data) + 97, 97):
        growing.write_bytes(data[:size])
        known = replay.last
        assert replay.follow() == (replay.last > known)
        assert replay.game_at(replay.last).state == states[replay.last]
    assert (replay.last, replay.path, replay.damage) == (25, Replay(growing).path, None)


def test_taking_over_makes_an_unranked_log_and_leaves_the_original(recorded, catalog):
    file, states = recorded
    before, replay = file.read_bytes(), Replay(file)
    with replay.take_over(20, catalog) as session:
        assert (session.game.state, session.marks) == (states[20], {TAKEN_OVER})
        wander(session, 3)
    assert file.read_bytes() == before
    assert verify(session.file, [catalog]).replayed == 24
    assert [each.ranked for each in history.summaries()] == [False]
    with pytest.raises(ArcoError, match="the game is over"):
        replay.take_over(replay.last, catalog)


def test_a_daily_cannot_be_scouted_by_taking_it_over(catalog):
    with start_daily(catalog)[0] as session:
        with pytest.raises(ArcoError, match="before it ends"):
            Replay(session.file).take_over(0, catalog)
        session.play("abandon")
    Replay(session.file).take_over(0, catalog).close()


def test_the_report_tells_the_run_that_stands(recorded):
    replay = Replay(recorded[0])
    told = report(replay)
    hurts = [e for s in replay.path for e in replay.steps[s].events if isinstance(e, Hurt)]
    assert sum(amount for _, amount in told.dealt) == sum(e.amount for e in hurts if e.who)
    assert sum(amount for _, amount in told.taken) >= sum(e.amount for e in hurts if not e.who)
    assert told.slain_by in dict(told.taken)
    assert [leg.floor for leg in told.route] == list(range(1, told.final.floor + 1))
    assert all(replay.steps[leg.step].move.startswith("go") for leg in told.route)
    assert (told.route[-1].hp, told.route[-1].sp) == (0, told.final.score)
    assert told.route[0].foes
    assert (report(replay, 0).route, report(replay, 0).slain_by) == ((), "")
