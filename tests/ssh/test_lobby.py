import os

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.accounts import Accounts
from arco_tui.hosting.names import display_name
from arco_tui.hosting.terminal import environment
from arco_tui.journal.format import BOT, MODDED, TAKEN_OVER


def names(entries):
    return [entry.player for entry in entries]


def test_all_time_holds_each_players_best_fair_run(club):
    ada, bob, cheat, guest = *map(club.join, ("Ada", "Bob", "Cheat")), club.join("Guest", True)
    club.finish(ada, marks=[MODDED])
    club.finish(bob)
    best = club.finish(bob, scoring=True)
    club.finish(guest, scoring=True)
    for mark in (BOT, TAKEN_OVER):
        club.finish(cheat, marks=[mark])
    club.finish(cheat, "tavern")
    club.start(cheat).close()
    (cheat.account.runs / "torn.arco").write_text("{")
    all_time, today = ada.boards()
    assert [(e.player, e.yours) for e in all_time.entries] == [("Bob", False), ("Ada", True)]
    assert (all_time.entries[0].game.file, today.entries) == (best, ())


def test_only_the_first_try_of_a_daily_counts_even_if_it_is_deleted(club):
    ada, bob = club.join("Ada"), club.join("Bob")
    first = club.finish(ada, "daily")
    club.finish(ada, "daily", scoring=True)
    club.finish(bob, "daily").unlink()
    club.finish(bob, "daily", scoring=True)
    for board in ada.boards():
        assert [entry.game.file for entry in board.entries] == [first]


def test_only_those_who_are_here_playing_and_willing_can_be_watched(club):
    watcher, ada, shy, gone, twin, _ = map(club.join, ["Eve", "Ada", "Shy", "Gone", "ada", "Idle"])
    for lobby in (watcher, ada, shy, gone):
        club.start(lobby, "tavern").close()
    shy.let_watch(False)
    club.accounts.leave(gone.account)
    assert names(watcher.live()) == ["Ada"]
    assert not watcher.may_watch(shy.account.playing)
    club.start(twin, "tavern").close()
    assert f"Ada #{ada.account.id[-4:]}" in names(watcher.live())


def test_a_damaged_profile_is_not_watchable(club):
    ada = club.join("Ada")
    (ada.account.home / "profile.json").write_text("{")
    assert (ada.membership().name, ada.membership().watchable) == ("Stranger", False)


def test_a_code_expires_and_never_strands_another_accounts_runs(club):
    ada, bob = club.join("Ada"), club.join("Bob")
    club.finish(bob, "tavern")
    code = ada.offer_link()
    with pytest.raises(ArcoError, match="only one to an account with runs"):
        club.accounts.link(b"key 2", code)
    for file in (club.accounts.root / "links").iterdir():
        os.utime(file, (0, 0))
    with pytest.raises(ArcoError, match="more than 10 minutes old"):
        club.accounts.link(b"new", code)


def test_a_killed_servers_guests_and_marks_are_swept_away(club):
    ada, _ = club.join("Ada"), club.join("Guest", guest=True)
    club.accounts.sweep()
    assert (list(club.accounts), club.accounts.online()) == ([ada.account], [])


@pytest.mark.parametrize(
    ("wish", "name"),
    [("\x1b[31mRed\u202e", "[31mRed"), (" a\n b ", "a b"), ("x" * 99, "x" * 20), ("\u200b", "")],
)
def test_a_name_is_short_and_only_ever_prints(wish, name):
    assert display_name(wish) == name


def test_a_terminal_known_for_true_colour_gets_it():
    assert environment("xterm-kitty", {})["COLORTERM"] == "truecolor"
    assert environment("../../etc", {}) == {"TERM": "xterm"}


def test_a_code_that_two_keys_bring_at_once_works_for_one(club, monkeypatch):
    code, of_key = club.join("Ada").offer_link(), Accounts.of_key

    def be_overtaken(accounts, key):
        if key == b"slow":
            accounts.link(b"quick", code)
        return of_key(accounts, key)

    monkeypatch.setattr(Accounts, "of_key", be_overtaken)
    with pytest.raises(ArcoError, match="used"):
        club.accounts.link(b"slow", code)
    assert not of_key(club.accounts, b"slow")
