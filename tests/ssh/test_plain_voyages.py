"""Challenges and Encores in a server's plain mode."""

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.journal import history
from arco_tui.ssh.commands import is_play
from tests.journal.career.careers import first_release


def test_a_challenge_is_listed_started_and_gone_on_with(club, command):
    ada = club.join("Ada")
    assert "Its ID is leg_day." in command(ada, "plain challenge")
    assert not is_play(["plain", "challenge"])
    assert "Challenge: Leg Day." in command(ada, "plain challenge Leg-Day", b"1\n")
    command(ada, "plain challenge leg day")
    (run,) = history.summaries(ada.account.runs)
    assert (run.challenge, run.marks, run.floor) == ("leg_day", ("challenge",), 1)
    with pytest.raises(ArcoError, match="did you mean 'leg_day'"):
        command(ada, "plain challenge leg_dy")


def test_an_encore_follows_the_latest_win_or_the_one_named(club, command):
    with club.process_of(ada := club.join("Ada")):
        with pytest.raises(ArcoError, match="you have none yet"):
            command(ada, "plain encore")
        first_release("run-won", "20260101-000000-run-abc123.arco")
        first_release("run-lost", "20260101-000000-run-def456.arco")
    assert "so you sail on" in command(ada, "plain encore")
    assert "under way already" in command(ada, "plain encore abc123")
    encore = history.summaries(ada.account.runs)[0]
    assert (encore.act, encore.marks, encore.ranked) == (4, ("encore",), False)
    with pytest.raises(ArcoError, match="not a run that was won"):
        command(ada, "plain encore def456")
    with pytest.raises(ArcoError, match="not a command here"):
        command(ada, "plain encore ../abc123")


def test_the_menu_opens_on_a_server(club, command):
    assert is_play(["plain", "menu"])
    assert "Your career." in command(club.join("Ada"), "plain menu", b"career\nfigures\n")
