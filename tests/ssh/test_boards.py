"""The leaderboards' index says what the logs do, whatever happens to either."""

import shutil

import pytest

from arco_tui.hosting import boards
from arco_tui.hosting.boards import BoardIndex
from arco_tui.journal import history
from arco_tui.journal.format import SEASON
from arco_tui.journal.starting import start_run
from tests.ssh.club import Club


def top(lobby):
    return [(entry.player, entry.game.file) for entry in lobby.boards()[0].entries]


def test_opening_the_boards_reads_no_log(club, monkeypatch):
    ada, bob = club.join("Ada"), club.join("Bob")
    expected = [("Bob", club.finish(bob, scoring=True)), ("Ada", club.finish(ada))]
    monkeypatch.setattr(history, "opened", None)
    assert top(ada) == expected


@pytest.mark.parametrize("spoil", [lambda f: f.unlink(), lambda f: f.write_bytes(b"spoilt" * 999)])
def test_an_index_that_is_deleted_or_spoilt_is_built_again(club, spoil):
    ada, bob = club.join("Ada"), club.join("Bob")
    club.finish(bob, "daily", scoring=True)
    club.finish(ada)
    before = ada.boards()
    spoil(BoardIndex(club.accounts).file)
    assert ada.boards() == before
    assert [len(board.entries) for board in before] == [2, 1]


def test_a_run_is_ranked_as_it_ends_though_the_link_then_drops(club):
    ada, bob = club.join("Ada"), club.join("Bob")
    assert top(bob) == []
    with club.process_of(ada), start_run(club.catalog)[0] as session:
        session.play("abandon")
        assert top(bob) == [("Ada", session.file)]


def test_deleted_logs_and_accounts_leave_and_a_new_name_shows(club):
    ada, bob, eve = map(club.join, ("Ada", "Bob", "Eve"))
    poor, best = club.finish(ada), club.finish(ada, scoring=True)
    club.finish(bob)
    assert len(top(eve)) == 2
    best.unlink()
    shutil.rmtree(bob.account.home)
    assert top(eve) == [("Ada", poor)]
    ada.rename("Juno")
    assert top(eve) == [("Juno", poor)]


def test_a_check_finds_an_account_that_was_copied_in(club, tmp_path):
    elsewhere = Club(tmp_path / "elsewhere", club.catalog)
    elsewhere.finish(ada := elsewhere.join("Ada"))
    assert top(bob := club.join("Bob")) == []
    shutil.copytree(ada.account.home, club.accounts.at(ada.account.id).home)
    BoardIndex(club.accounts).check()
    assert [name for name, _ in top(bob)] == ["Ada"]


def test_boards_go_by_season_and_then_by_day(club, monkeypatch, turn_calendar):
    monkeypatch.setattr(boards, "DAYS", 2)
    ada = club.join("Ada")
    for day in (17, 18, 19):
        turn_calendar(day)
        club.finish(ada, "daily")
    straddling = club.start(ada)
    straddling.close()
    for module in ("journal.session", "hosting.lobby"):
        monkeypatch.setattr(f"arco_tui.{module}.SEASON", SEASON + 1)
    turn_calendar(20)
    with straddling.resume(straddling.file, club.catalog) as session:
        while not session.game.view().score:
            session.play(session.moves()[0])
        session.play("abandon")
    new = club.finish(ada)
    found = ada.boards()
    assert [(board.season, board.day, len(board.entries)) for board in found] == [
        (SEASON + 1, "", 1),
        (SEASON + 1, "2026-03-20", 0),
        (SEASON, "2026-03-19", 1),
        (SEASON, "2026-03-18", 1),
        (SEASON, "", 1),
    ]
    assert (found[0].entries[0].game.file, found[-1].entries[0].game.score) == (new, 0)
