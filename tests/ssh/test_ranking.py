"""On a server no ranked run can be rehearsed."""

import re

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.journal import history
from arco_tui.journal.format import LATE, MODDED, PRACTICE
from arco_tui.journal.records import highest_tier, records
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import daily, start_daily, start_run
from arco_tui.lines.summary import summary
from tests.journal import logs
from tests.ssh.club import Club
from tests.ssh.hosting import new_key

pytestmark = pytest.mark.usefixtures("turn_calendar")


def sail(club, lobby, start=start_daily, *arguments, finish=True):
    with club.process_of(lobby), start(club.catalog, *arguments)[0] as session:
        if finish:
            session.play("abandon")
    return session


def all_that_is_shown(club, lobby, file):
    with club.process_of(lobby):
        replay, runs = Replay(file), history.summaries()
        return repr([runs, records(runs, "seed"), summary(replay, replay.last), lobby.boards()])


def ranked(lobby):
    return {b.day: [e.game.file for e in b.entries] for b in lobby.boards() if b.entries}


def test_a_ranked_runs_seed_has_128_bits_and_shows_only_once_it_has_ended(club):
    ada = club.join("Ada")
    run = sail(club, ada, start_run, finish=False)
    seed = run.header.setup.seed
    assert re.fullmatch("[0-9a-f]{32}", seed)
    assert seed not in all_that_is_shown(club, ada, run.file)
    with club.process_of(bob := club.join("Bob")):
        ada.account.note_playing(run.file)
        assert [entry.game.seed for entry in bob.live()] == [""]
        with pytest.raises(ArcoError, match="cannot be taken over before it ends"):
            Replay(run.file).take_over(0, club.catalog)
    with club.process_of(ada), Session.resume(run.file, club.catalog) as session:
        session.play("abandon")
    assert seed in all_that_is_shown(club, ada, run.file)
    assert ranked(ada) == {"": [run.file]}


def test_a_typed_seed_is_played_and_kept_but_not_ranked(club):
    with club.process_of(ada := club.join("Ada")):
        session, notice = start_run(club.catalog, "salt")
        with session:
            session.play("abandon")
        assert "ranks only the seeds that it chooses" in notice
        assert [(run.seed, run.ranked) for run in history.summaries()] == [("salt", False)]
    assert ranked(ada) == {}


def test_the_daily_comes_from_the_date_and_the_servers_secret(club, turn_calendar):
    def seed(club, guest=False):
        return sail(club, club.join("Ada", guest)).header.setup.seed

    today = seed(club)
    assert re.fullmatch("[0-9a-f]{32}", today)
    assert seed(Club(club.accounts.root.with_name("other"), club.catalog)) != today == seed(club)
    assert seed(club, guest=True) == "daily 2026-03-20"
    turn_calendar(21)
    assert seed(club) != today


def test_todays_daily_is_watched_only_by_those_who_have_finished_theirs(club, turn_calendar):
    ada, bob, eve, guest = *map(club.join, ("Ada", "Bob", "Eve")), club.join("Guest", True)
    leader = sail(club, ada).file
    sail(club, guest)
    trying = sail(club, bob, finish=False).file
    for watcher, log in [(bob, leader), (eve, leader), (guest, leader), (eve, trying)]:
        with club.process_of(watcher), pytest.raises(ArcoError, match="today's run"):
            Replay(log)
    assert [bool(e.why_no_watching) for board in bob.boards() for e in board.entries] == [True] * 2
    with club.process_of(bob), Session.resume(trying, club.catalog) as session:
        assert Replay(trying).last == 0
        session.play("abandon")
        assert Replay(leader).result == "abandoned"
    turn_calendar(21)
    for watcher in (eve, guest):
        with club.process_of(watcher):
            assert Replay(leader).result == "abandoned"


def test_the_dailys_seed_and_its_copies_stay_in_until_the_day_is_over(club, command, turn_calendar):
    ada = club.join("Ada")
    first = sail(club, ada)
    with club.process_of(ada), Replay(first.file).take_over(0, club.catalog) as copy:
        copy.play("abandon")
    seed = first.header.setup.seed
    for log in (first.file, copy.file, sail(club, ada).file):
        assert seed not in all_that_is_shown(club, ada, log) + command(ada, "runs")
        for words in ("export", "export daily 2026-03-20", f"export {log.stem[-6:]}"):
            with pytest.raises(ArcoError, match="until 00:00 UTC on 2026-03-21"):
                command(ada, words)
    turn_calendar(21)
    assert seed in all_that_is_shown(club, ada, first.file)
    assert command(ada, "export daily 2026-03-20") == first.file.read_text("utf-8")
    with pytest.raises(ArcoError, match="no finished daily run of 2026-03-19"):
        command(ada, "export daily 2026-03-19")


async def test_a_withheld_export_writes_nothing_and_exits_1(host):
    await host.run(key := new_key(), "plain daily", "abandon\nyes\n")
    done = await host.run(key, "export")
    assert (done.exit_status, done.stdout) == (1, "")
    assert "is a secret until 00:00 UTC on" in done.stderr


def test_there_is_no_practice_beside_an_unfinished_try_and_no_second_try(club):
    first = sail(club, ada := club.join("Ada"), finish=False)
    with pytest.raises(ArcoError, match="Finish your ranked try"):
        sail(club, ada)
    first.file.unlink()
    assert PRACTICE in sail(club, ada).marks


def test_a_daily_that_is_played_on_after_its_day_is_off_the_boards(club, turn_calendar):
    with club.process_of(ada := club.join("Ada")):
        session, notice = start_daily(club.catalog)
        with session:
            turn_calendar(21)
            session.play("abandon")
    assert "must end by midnight UTC" in notice
    assert (LATE in session.marks, ranked(ada)) == (True, {})


def test_taking_over_a_daily_spends_no_try(club):
    ada, bob = club.join("Ada"), club.join("Bob")
    friends = club.finish(ada, "daily")  # as 1.0.0 made them, with the seed that anybody knows
    with club.process_of(bob):
        Replay(friends).take_over(0, club.catalog).close()
        assert not daily(club.catalog).tried
    assert sail(club, bob).file in ranked(bob)["2026-03-20"]


def test_plain_daily_starts_todays_run_and_names_an_old_one(club, command, turn_calendar):
    old = sail(club, ada := club.join("Ada"), finish=False).file
    turn_calendar(21)
    said = command(ada, "plain daily")
    assert "This is the daily run of 2026-03-21" in said
    assert f"Your run of 2026-03-20 is kept. To go on with it: plain {old.stem[-6:]}" in said
    command(ada, "plain daily")
    assert len(history.summaries(ada.account.runs)) == 2
    assert "daily run of 2026-03-20, which is over" in command(ada, f"plain {old.stem[-6:]}")


def test_a_win_with_the_hosts_mods_opens_a_tier(club):
    logs.won(club.finish(ada := club.join("Ada"), marks=[MODDED]))
    with club.process_of(ada):
        assert highest_tier(history.summaries()) == 1
    assert PRACTICE not in sail(club, ada, start_run, None, None, 1).marks


def test_games_are_listed_and_deleted_by_name(club, command):
    ada = club.join("Ada")
    win, other = logs.won(club.finish(ada)), club.finish(ada, "tavern")
    listed = command(ada, "runs")
    assert re.search(f"^{win.stem[-6:]}: run, won,", listed, re.M)
    with pytest.raises(ArcoError, match="no game called"):
        command(ada, f"delete {other.stem[-6:]} ../profile.json")
    twin = other.with_stem(f"twin-{other.stem[-6:]}")
    twin.write_bytes(other.read_bytes())
    with pytest.raises(ArcoError, match="several games"):
        command(ada, f"delete {other.stem[-6:]}")
    assert command(ada, f"delete {other.stem} {twin.stem}").count("Deleted") == 2
    assert list(ada.account.runs.iterdir()) == [win]


async def test_a_full_account_makes_room_without_the_full_screen(host):
    await host.run(key := new_key(), "plain")
    with (host.account(key).runs / "old-abc123.arco").open("wb") as ballast:
        ballast.truncate(100_000_000)
    assert f"ssh -p {host.port} 127.0.0.1 runs" in (await host.run(key, "plain", "1\n")).stdout
    assert "abc123: unreadable file" in (await host.run(key, "runs")).stdout
    assert (await host.run(key, "delete abc123")).exit_status == 0
    assert "Your dice" in (await host.run(key, "plain", "1\n")).stdout
