import os
import re
from io import FileIO
from types import SimpleNamespace

import pytest

from arco_tui.hosting import match_logs
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.lines import plain_room
from arco_tui.lines.listening import HostedInput
from arco_tui.matches import messages as m
from tests.lines.rooms import by_ear


@pytest.fixture(autouse=True)
def same_deal(monkeypatch):
    monkeypatch.setattr(match_logs, "secrets", SimpleNamespace(token_hex=lambda _: "otters"))


def in_room(person, script):
    catalog = person.club.catalog
    return by_ear(person, script, lambda hall: plain_room.enter(hall, catalog, "otters"))


def waiting(hall, game, **offer):
    bo = hall.come("Bo")
    for request in (m.Enter("otters"), m.Pick(m.Offer(game, **offer)), m.Ready()):
        bo.ask(request)
    return bo


def test_the_first_comer_picks_by_number_name_or_enter(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")

    def script():
        assert "Which game?\n1. The Duel." in (yield)
        assert "Type a number from 1 to 4" in (yield "9")
        yield "Tavern"
        yield "2"
        assert "Waiting for another player." in (yield "")
        assert "No game is on yet." in (yield "1")
        bo.ask(m.Enter("otters"))
        assert bo.room.offer == m.Offer("tavern", 3, False)
        assert (yield None) == "Bo has come.\n"
        bo.ask(m.Ready())
        assert "Game 1 of at most 3." in (yield None)

    assert in_room(ada, script()).endswith("To play on, enter the room otters.\n")


@pytest.mark.parametrize("game", SIDE_GAMES)
def test_choices_come_only_on_the_player_s_move(hall, game):
    ada, bo = hall.come("Ada"), waiting(hall, game)

    def script():
        yield
        heard = yield ""
        for _ in range(12):
            if numbers := re.findall(r"^(\d+)\. ", heard, re.M):
                heard = yield numbers[0]
                assert "not your move" not in heard
            else:
                assert (yield "1") == "It is not your move: waiting for Bo.\n"
                bo.play()
                heard = yield None
            if "is over" in heard:
                break
        else:
            yield "resign"
            assert "The game is over. You have lost." in (yield "yes")
        yield ""

    heard = in_room(ada, script())
    assert "Waiting for Bo to move." in heard and "Your move." in heard


def test_the_other_s_commit_does_not_repeat_the_choices(hall):
    ada, bo = hall.come("Ada"), waiting(hall, "duel")

    def script():
        yield
        yield ""
        bo.play()
        assert (yield None) == "Bo has chosen.\n"
        assert "Exchange 2 of" in (yield "1")
        assert "no undo against a person" in (yield "undo")
        assert "no coach" in (yield "tip")

    in_room(ada, script())


def test_the_clock_speaks_when_asked_and_once_at_each_warning(hall):
    ada, _ = hall.come("Ada"), waiting(hall, "duel", clock=True)

    def script():
        yield
        yield ""
        assert (yield "clocks") == "Bo has 5 minutes. You have 5 minutes.\n"
        hall.wait(10 + 271)
        assert (yield None) == "You have 29 seconds left.\n"
        hall.wait(1)
        assert (yield None) == ""
        hall.wait(20)
        assert (yield None) == "You have 8 seconds left.\n"

    in_room(ada, script())


def test_an_absence_is_told_and_the_match_can_be_claimed(hall):
    ada, bo = hall.come("Ada"), waiting(hall, "tavern")

    def script():
        yield
        yield ""
        bo.drop()
        assert (yield None) == "Bo is away.\nIn 1 minute you may claim the match.\n"
        assert "more to come back" in (yield "claim")
        (back := bo.again()).ask(m.Enter("otters"))
        assert (yield None) == "Bo is back.\n"
        back.drop()
        yield None
        hall.wait(60)
        assert (yield None) == "Type claim to take the match, or go on waiting.\n"
        assert "The game is over. You have won." in (yield "claim")

    in_room(ada, script())


def test_phrases_shouts_watchers_and_a_rematch(hall):
    ada, bo, cy = hall.come("Ada"), waiting(hall, "ruins"), hall.come("Cy")

    def script():
        yield
        yield "ready"
        assert "Say 2: Good luck.\n" in (yield "say")
        assert (yield "say good") == "Say 2: Good luck.\nSay 6: Good game.\n"
        assert (yield "say good luck") == "You say: Good luck.\n"
        assert bo.news == [m.Said("Ada", "Good luck.", shouted=False)]
        cy.ask(m.Enter("otters"))
        cy.ask(m.Say("Bravo!"))
        assert (yield None) == "Cy is watching.\nCy shouts: Bravo!\n"
        bo.ask(m.Resign())
        assert "Type rematch" in (yield None)
        bo.ask(m.Ready())
        assert (yield None) == "Bo wants a rematch.\n"
        yield "rematch"
        assert (bo.room.phase, bo.room.seat) == ("playing", 1)

    in_room(ada, script())


@pytest.mark.parametrize("game", SIDE_GAMES)
def test_a_third_comer_watches(hall, game):
    ada, bo = hall.pair(game=game)

    def script():
        assert "You are watching." in (yield)
        assert "Only a player can move." in (yield "1")
        assert (yield "say 1") == "You shout: Bravo!\n"
        for _ in range(4):
            (ada if ada.seen.moves else bo).play()
        assert (yield None)
        yield "look"
        bo.ask(m.Resign())
        assert "The game is over. Ada has won." in (yield None)
        ada.drop(), bo.drop()
        yield None

    heard = in_room(hall.come("Cy"), script())
    assert heard.endswith("The players have left.\n")
    assert "Your hand" not in heard and not re.search(r"^\d+\. ", heard, re.M)


def test_a_race_starts_the_run_tells_the_standings_and_is_gone_back_to(hall):
    ada, _ = hall.come("Ada"), waiting(hall, "race")

    def starting():
        yield
        assert "The race is on." in (yield "")
        yield "1"
        standings = yield "race"
        assert re.match(r"Place 1: you, in act 1, floor 1, \d+ of \d+ HP, score 0", standings)
        assert "Place 2: Bo, in act 1, floor 0" in standings

    def returning():
        assert "Turn 1." in (yield)

    assert in_room(ada, starting()).endswith("Saved.\n")
    in_room(ada, returning())


def test_lines_that_came_ahead_are_kept_in_order_and_one_typed_later_is_not(hall):
    ada = hall.come("Ada")
    reading, writing = os.pipe()
    with FileIO(reading) as raw, FileIO(writing, "w") as pipe:
        pipe.write(b"1\n2\nquit\n")
        lines = HostedInput(raw, ada.link)
        assert (lines.read(waiting=True), lines.ahead) == ("1", True)
        lines.keep("1")
        assert lines.read(waiting=True, seconds=0) is None
        pipe.write(b"claim\n")
        assert (lines.read(waiting=True), lines.ahead) == ("claim", False)
        pipe.close()
        assert lines.read(waiting=True, seconds=0) is None
        assert [lines.read() for _ in range(3)] == ["1", "2", "quit"]
        with pytest.raises(EOFError):
            lines.read()


def test_the_break_is_announced_and_a_block_ends_the_wait_for_a_rematch(hall):
    ada, bo = hall.come("Ada"), waiting(hall, "tavern", best_of=3, clock=True)

    def script():
        yield
        yield ""
        bo.ask(m.Resign())
        assert "The clocks start in 20 seconds." in (yield None)
        bo.ask(m.Resign())
        yield None
        assert "Waiting for Bo to agree to a rematch." in (yield "rematch")
        bo.lobby.block(ada.id, True)
        hall.wait(1)
        yield None

    assert in_room(ada, script()).endswith("There is no rematch.\n")
