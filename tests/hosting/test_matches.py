"""A match on a server from its start to the players' histories and the ratings."""

import os
from datetime import UTC, datetime, timedelta

import pytest

from arco_tui.engine import files
from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import referee
from arco_tui.hosting.ratings import NEWCOMER
from arco_tui.hosting.sharing import Sharing
from arco_tui.journal.history import summaries
from arco_tui.journal.verify import verify
from arco_tui.matches import messages as m
from arco_tui.matches.match import OPENING_SECONDS


def board(person, game="tavern"):
    rows = person.ask(m.ListRatings(game)).ratings
    return [(row.name, row.rating, row.won, row.lost) for row in rows]


def mover(*people):
    return next(each for each in people if each.seen.moves)


def live_logs(hall):
    return list((hall.accounts.root / "matches" / "live").glob("*/*.arco"))


def test_both_get_the_match_only_when_all_of_it_is_over(hall, catalog):
    ada, bo = hall.pair(best_of=3)
    mover(ada, bo).play()
    ada.ask(m.Resign())
    assert (bo.seen.number, bo.seen.wins, bo.room.phase) == (2, (0, 1), "playing")
    assert not summaries(ada.account.runs)
    ada.play("abandon")
    assert (bo.seen.outcome, bo.room.phase, live_logs(hall)) == ("lost", "over", [])
    for seat, person in enumerate((ada, bo)):
        games = summaries(person.account.runs)
        assert [(each.terms.seat, each.result) for each in games] == [(seat, "lost")] * 2
        assert games[0].file.name == person.seen.log
        for each in games:
            assert verify(each.file, [catalog]).replayed == each.step + 1
            assert b"otters" not in each.file.read_bytes()
            assert ada.id.encode() not in each.file.read_bytes()


def test_a_rematch_needs_both_and_swaps_the_seats(hall):
    ada, bo = hall.pair()
    ada.ask(m.Resign())
    ada.ask(m.Ready())
    assert [each.ready for each in bo.room.players] == [True, False]
    bo.ask(m.Ready())
    assert (ada.seen.seat, ada.seen.step, ada.seen.terms.players) == (1, 0, ("Bo", "Ada"))


def test_ratings_come_from_the_logs_whatever_the_players_delete(hall):
    ada, bo = hall.pair()
    for loser in (ada, ada, bo):
        loser.ask(m.Resign())
        ada.ask(m.Ready())
        bo.ask(m.Ready())
    rated = board(ada)
    assert [(name, won, lost) for name, _, won, lost in sorted(rated)] == [
        ("Ada", 1, 2),
        ("Bo", 2, 1),
    ]
    assert rated[0][1] > rated[1][1] != NEWCOMER
    assert board(ada, "duel") == []
    for log in ada.account.runs.iterdir():
        log.unlink()
    for log in hall.accounts.root.rglob("*.arco"):  # as a careless restore leaves them
        os.utime(log, (0, 0))
    hall.restart()
    assert board(ada.again()) == rated


def test_a_guest_plays_unrated_and_forfeits_by_leaving(hall):
    ada, guest = hall.meet(hall.come("Ada"), hall.come("Passer", guest=True))
    assert not ada.seen.terms.rated
    guest.drop()
    hall.wait(1)
    assert (ada.seen.outcome, board(ada)) == ("won", [])
    assert len(summaries(ada.account.runs)) == 1
    assert not list((hall.accounts.root / "matches").rglob("*.arco"))


def test_a_dropped_player_has_the_seat_back(hall):
    ada, bo = hall.pair()
    mover(ada, bo).play()
    before = bo.seen
    bo.drop()
    assert ada.room.players[1].away
    assert ada.room.claim_from == hall.time.now + hall.limits.claim_seconds
    bo = bo.again()
    assert bo.status.dropped_from == "otters"
    assert [each.names for each in bo.ask(m.ListLobby()).listing.unfinished] == [("Ada",)]
    bo.ask(m.Enter("otters"))
    assert (bo.seen.game.state, len(bo.seen.story)) == (before.game.state, 2)
    assert (ada.room.players[1].away, ada.room.claim_from) == (False, None)


def test_the_one_who_stayed_may_claim_the_whole_match_after_the_stated_time(hall):
    ada, bo = hall.pair(best_of=3)
    ada.ask(m.Resign())
    with pytest.raises(ArcoError, match="only from a player who is away"):
        ada.ask(m.Claim())
    bo.drop()
    hall.wait(hall.limits.claim_seconds - 1)
    with pytest.raises(ArcoError, match="more to come back"):
        ada.ask(m.Claim())
    hall.wait(1)
    ada.ask(m.Claim())
    assert ada.seen.outcome == "won"
    assert [row[0] for row in board(ada)] == ["Ada", "Bo"]
    hall.restart()
    assert [row[0] for row in board(ada.again())] == ["Ada", "Bo"]


def test_after_a_restart_the_clocks_stand_until_both_are_back(hall):
    ada, bo = hall.pair(clock=True)
    hall.wait(OPENING_SECONDS + 30)
    mover(ada, bo).play()
    state = ada.seen.game.state
    hall.restart()
    hall.wait(10_000)
    ada = ada.again()
    ada.ask(m.Enter(ada.status.dropped_from))
    with pytest.raises(ArcoError, match="more to come back"):
        ada.ask(m.Claim())
    hall.wait(10_000)
    assert (ada.room.paused, ada.seen.game.state) == (True, state)
    assert sorted(each.clock.left(hall.time.now) for each in ada.room.players) == [270, 300]
    bo = bo.again()
    bo.ask(m.Enter("otters"))
    slow = mover(ada, bo)
    hall.wait(301)
    assert slow.seen.game.state.conceded == "timeout"
    assert board(ada)[1][0] == slow.account.profile.name


def test_a_damaged_log_resumes_from_its_last_sound_step_and_is_kept(hall):
    ada, bo = hall.pair()
    for _ in range(2):
        mover(ada, bo).play()
    [log] = live_logs(hall)
    log.write_bytes(log.read_bytes().replace(b'"step":2', b'"step":7'))
    hall.restart()
    ada = ada.again()
    ada.ask(m.Enter("otters"))
    assert ada.seen.step == 1
    assert b'"step":7' in log.with_suffix(".damaged").read_bytes()


def test_a_move_that_cannot_be_saved_is_refused_without_a_path(hall, monkeypatch):
    ada, bo = hall.pair()

    def full(size):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(ArcoError) as refusal:
        patch.setattr(files, "guard", full)
        mover(ada, bo).play()
    assert "/" not in str(refusal.value)
    mover(ada, bo).play()
    assert ada.seen.step == 1


def test_a_match_that_both_have_left_is_abandoned_in_the_end(hall, monkeypatch):
    ada, bo = hall.pair()
    ada.drop()
    bo.drop()
    hall.wait(3600)
    assert live_logs(hall)

    class Later(datetime):
        @classmethod
        def now(cls, zone=UTC):
            return datetime.now(zone) + timedelta(days=hall.limits.match_days + 1)

    monkeypatch.setattr(referee, "datetime", Later)
    hall.wait(3600)
    assert [each.result for each in summaries(bo.account.runs)] == ["abandoned"]
    assert (live_logs(hall), board(ada.again())) == ([], [])


def test_a_link_needs_the_other_player_to_be_public_even_once_their_copy_is_gone(hall):
    ada, bo = hall.pair()
    ada.ask(m.Resign())
    (log,), sharing = ada.account.runs.iterdir(), Sharing(hall.accounts)
    (bo.account.runs / log.name).unlink()
    assert not sharing.has_link(ada.account, log)
    link = sharing.share(ada.account, log)
    assert sharing.find(link)
    bo.lobby.let_watch(False)
    assert not sharing.find(link)
    sharing.withdraw(ada.account, log)
    with pytest.raises(ArcoError, match="other player"):
        sharing.share(ada.account, log)


def test_a_link_code_does_not_strand_an_unfinished_match(hall):
    hall.pair()
    code = hall.come("Cy").lobby.offer_link()
    with pytest.raises(ArcoError, match="unfinished match"):
        hall.accounts.link(b"key 1", code)
    assert hall.accounts.link(b"new", code).profile.name == "Cy"
