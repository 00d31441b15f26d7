"""What the hall does for a player who is looking elsewhere, or has gone."""

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.matches import messages as m
from arco_tui.matches.match import BREAK_SECONDS, OPENING_SECONDS
from tests.hosting.test_matches import mover


def test_a_move_in_the_break_does_not_start_the_other_clock(hall):
    ada, bo = hall.pair(best_of=3, clock=True)
    assert ada.room.clocks_start_in(hall.time.now) == OPENING_SECONDS
    ada.ask(m.Resign())
    hall.wait(2)
    mover(ada, bo).play("pass")
    assert (bo.room.number, bo.room.clocks_start_in(hall.time.now)) == (2, BREAK_SECONDS - 2)
    hall.wait(BREAK_SECONDS + 1)
    assert min(each.clock.left(hall.time.now) for each in bo.room.players) == 297


def test_a_claim_is_told_once_to_the_one_who_was_away(hall):
    ada, bo = hall.pair()
    bo.drop()
    hall.wait(hall.limits.claim_seconds)
    ada.ask(m.Claim())
    hall.restart()
    told = "While you were away, you lost your Tavern match against Ada: Ada claimed it."
    assert [each.lobby.take_missed() for each in (bo.again(), bo, ada)] == [[told], [], []]


def test_so_is_one_game_that_was_lost_on_time(hall):
    ada, bo = hall.pair(best_of=3, clock=True)
    (slow := mover(ada, bo)).drop()
    hall.wait(OPENING_SECONDS + hall.limits.clock_seconds)
    [told] = slow.lobby.take_missed()
    assert "you lost game 1 of your Tavern match" in told and told.endswith("your time ran out.")


def test_after_a_restart_a_claim_waits_three_times_as_long_but_only_once(hall):
    ada, bo = hall.pair()
    hall.restart()
    (ada := ada.again()).ask(m.Enter("otters"))
    hall.wait(hall.limits.claim_seconds + 1)
    with pytest.raises(ArcoError, match="has 119 seconds more"):
        ada.ask(m.Claim())
    (bo := bo.again()).ask(m.Enter("otters"))
    bo.drop()
    assert ada.room.claim_from == hall.time.now + hall.limits.claim_seconds


def test_a_block_withdraws_and_refuses_a_rematch(hall):
    ada, bo = hall.pair()
    ada.ask(m.Resign())
    bo.ask(m.Ready())
    ada.lobby.block(bo.id, True)
    hall.wait(1)
    with pytest.raises(ArcoError, match=r"^there is no rematch$"):
        bo.ask(m.Ready())
    assert not any(each.ready for each in ada.room.players)


def test_a_challenger_is_told_while_the_other_is_in_a_game(hall):
    ada, _ = hall.pair()
    (cy := hall.come("Cy")).ask(m.Challenge(ada.id, m.Offer()))
    assert cy.room.invited_busy
    ada.ask(m.Leave())
    assert not cy.room.invited_busy


def test_a_watcher_is_in_the_stands_of_one_game_only(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    watched, other = (ada.account.runs / name for name in ("one.arco", "two.arco"))
    ada.account.note_playing(watched)
    bo.ask(m.Watch(ada.id))
    assert (ada.status.watching_as, bo.status.watching_as) == ("", "Bo")
    for log in (None, other, watched):
        ada.account.note_playing(log)
        hall.wait(1)
        bo.ask(m.Say("Bravo!"))
        assert (ada.status.stands, len(ada.news)) == ((("Bo",), 1) if log == watched else ((), 0))


def test_a_restart_leads_each_player_back_to_the_game_that_was_in_hand(hall):
    ada, bo = hall.pair(room="first")
    for room in ("second", "third", "last"):
        hall.meet(ada, bo, room=room)
    mover(ada, bo).play("pass")
    bo.ask(m.Leave())
    hall.start(bo.lobby).close()
    hall.restart()
    assert [each.again().status.dropped_from for each in (ada, bo)] == ["last", ""]


def test_two_guests_who_drop_together_leave_their_room_free(hall):
    guests = hall.meet(hall.come("Ada", guest=True), hall.come("Bo", guest=True))
    for guest in guests:
        guest.drop_link()
    (cy := hall.come("Cy")).ask(m.Enter("otters", program=True))
    assert (cy.room.phase, cy.room.seat) == ("waiting", 0)
