"""What counts for a player's own records."""

import shutil
from datetime import date

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.journal import history
from arco_tui.journal.format import LATE, PRACTICE, SEASON
from arco_tui.journal.records import highest_tier, laurels, records
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import daily, late_notice, start_daily
from arco_tui.journal.verify import verify
from arco_tui.run.game import Run
from arco_tui.run.seeds import daily_setup
from tests.journal import logs


def ended(session, moves=0):
    with session:
        logs.wander(session, moves)
        session.play("abandon")
    return session.file


def begin_next_season(monkeypatch):
    for module in ("session", "starting"):
        monkeypatch.setattr(f"arco_tui.journal.{module}.SEASON", SEASON + 1)


def test_records_go_by_season_and_tiers_outlast_it(catalog, monkeypatch):
    old = logs.won(ended(logs.run(catalog)))
    begin_next_season(monkeypatch)
    new = ended(logs.run(catalog), 30)
    runs = history.summaries()
    best = [(r.season, r.best.file) for r in records(runs, "hero")]
    assert best == [(SEASON + 1, new), (SEASON, old)]
    assert history.summary(new).score > 0
    assert (highest_tier(runs), laurels(new).best_score) == (1, False)


def test_a_run_that_ends_in_another_season_is_unranked_but_opens_a_tier(catalog, monkeypatch):
    (session := logs.run(catalog)).close()
    begin_next_season(monkeypatch)
    session = Session.resume(session.file, catalog)
    assert f"began in season {SEASON}, which is over" in late_notice(session)
    verify(ended(session), [catalog])
    run = history.summary(logs.won(session.file))
    assert (run.season, run.marks, run.ranked) == (SEASON, (LATE,), False)
    assert (records([run], "hero"), laurels(run.file).opened_tier) == ([], 1)


def test_ones_own_ranked_run_is_not_scouted_even_in_a_copy(catalog, tmp_path):
    (session := logs.run(catalog)).close()
    copy = tmp_path / "copy.arco"
    shutil.copy(session.file, copy)
    for file in (session.file, copy):
        with pytest.raises(ArcoError, match="ranked run cannot be taken over before it ends"):
            Replay(file).take_over(0, catalog)
    ended(Session.resume(session.file, catalog))
    Replay(copy).take_over(0, catalog).close()


def test_a_friends_unfinished_run_can_be_taken_over(catalog, tmp_path):
    (friends := logs.run(catalog, folder=tmp_path / "friend")).close()
    with Replay(friends.file).take_over(0, catalog) as session:
        assert session.play("go 1")


def test_taking_over_a_friends_daily_spends_no_try(catalog, tmp_path):
    friends = ended(Session.create(catalog, Run, daily_setup(catalog), folder=tmp_path / "friend"))
    Replay(friends).take_over(0, catalog).close()
    assert (daily(catalog).tried, daily(catalog).unfinished) == (False, None)
    own = ended(start_daily(catalog)[0])
    assert [run.file for run in history.summaries() if run.ranked] == [own]


def test_a_daily_offered_before_midnight_never_spends_the_next_days_try(catalog, turn_calendar):
    offer = daily(catalog)
    turn_calendar(21)
    session, notice = start_daily(catalog, offer.day)
    ended(session)
    assert (session.header.setup.daily, PRACTICE in session.marks) == ("2026-03-20", True)
    assert "is over" in notice
    assert not daily(catalog).tried
    with pytest.raises(ArcoError, match="has not begun"):
        start_daily(catalog, date(2026, 3, 22))
