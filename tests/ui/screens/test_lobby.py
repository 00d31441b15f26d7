import re

import pytest

from arco_tui.matches import messages as m
from arco_tui.ui.screens.navigation import Open
from tests.ui.screens.meeting import hall as hall
from tests.ui.screens.meeting import screen_of


@pytest.fixture(autouse=True)
def quick_refresh(monkeypatch):
    monkeypatch.setattr("arco_tui.ui.screens.online.listing.REFRESH_SECONDS", 0.1)


async def test_a_challenge_waits_on_the_menu_and_its_sender_is_blocked_and_unblocked(hall):
    ada, bo = hall.come("Ada"), hall.come("[b]Bo")
    async with screen_of(ada) as game:
        bo.ask(m.Challenge(ada.id, m.Offer("duel", 3)))
        await game.sees("[b]Bo challenges you in the Lobby")
        assert not game.app._notifications
        assert "Duel, best of three" in await game.press("home", "right", "enter")
        await game.press("enter", "3", "enter")
        assert bo.news == [m.Closed("Ada declines.")]
        assert re.search(r"\[b\]Bo +blocked", game.text)
        assert "challenges you" not in await game.press("escape")
        await game.click("Account")
        await game.press("3", "enter", "4", "enter", "enter")
        assert (ada.lobby.blocked(), ada.lobby.membership().challengeable) == ({}, False)


async def test_rows_come_and_go_under_a_cursor_that_stays_on_its_own(hall):
    ada, zed = hall.come("Ada"), hall.come("Zed")
    hall.meet(ada, hall.come("Cy"), game="ruins")
    ada.link.leave()
    async with screen_of(ada, Open("lobby")) as game:
        await game.press("down")
        hall.come("Bo", guest=True).ask(m.OpenTable(m.Offer("tavern", 3, True)))
        await game.sees("Join Bo")
        assert "▸+ Open a table" in game.text
        await game.press("down", "down", "end")
        hall.come("Abe").ask(m.Challenge(ada.id, m.Offer("race")))
        await game.sees("Abe challenges you")
        await game.snapshot("lobby")
        await game.press("enter", "enter", "enter")
        assert [each.names for each in zed.status.challenges] == [("Ada",)]
        zed.ask(m.Decline(ada.room.name))
        await game.sees("Zed declines.")
        assert "Who is here" in game.text


async def test_a_table_that_has_gone_and_a_bad_name_lead_nowhere(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    bo.ask(m.Challenge(ada.id, m.Offer()))
    async with screen_of(ada, Open("lobby")) as game:
        await game.press("enter")
        bo.ask(m.Leave())
        await game.press("enter")
        await game.sees("Too late")
        assert ada.room is None
        await game.click("Enter a room")
        await game.press("!", "enter")
        await game.sees("cannot be a room's name")
        assert "Room v" in await game.press("backspace", "V", "enter")


async def test_a_rated_match_puts_both_on_its_games_board(hall):
    ada, bo = hall.pair(game="tavern")
    bo.ask(m.Resign())
    async with screen_of(ada, Open("leaderboards")) as game:
        await game.work()
        assert "Nobody has played a rated" in await game.press("right", "right")
        assert re.search(r"1\.\s+Ada \(you\) +1\d{3} +1 +0 +0", await game.press("right", "enter"))
        assert re.search(r"2\.\s+Bo +\d+ +0 +0 +1", game.text)


async def test_a_match_is_watched_from_the_stands(hall):
    ada, _ = hall.pair(game="tavern")
    async with screen_of(hall.come("Cy"), Open("players")) as game:
        assert re.search("Ada +Tavern with Bo", game.text)
        await game.press("enter")
        await game.sees("deal 1 of 12")
        assert ada.status.stands == ("Cy",)
