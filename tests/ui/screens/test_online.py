import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.journal.history import summary
from arco_tui.journal.lobby import LONGEST_NAME, Board, Entry
from arco_tui.ui.screens.navigation import Open
from tests.journal.logs import run
from tests.ssh.club import Club
from tests.ssh.hosting import Host, new_key, until
from tests.ui.driving import driving


@pytest.fixture
def club(tmp_path, catalog):
    return Club(tmp_path / "server", catalog)


async def test_the_stands_fill_as_games_start_and_one_is_watched(club, monkeypatch):
    monkeypatch.setattr("arco_tui.ui.screens.online.listing.REFRESH_SECONDS", 0.1)
    async with driving(lobby=club.join("[red]Eve", guest=True)) as game:
        await game.sees("You are a guest")
        assert "Welcome, [red]Eve" in game.text
        assert "Nobody else is playing" in await game.click("Watch others")
        with club.start(club.join("[b]Ada")) as session:
            await game.sees("1 game to watch")
            await game.snapshot("stands")
            assert "[b]Ada" in await game.press("enter")
            assert game.screen.replay.file == session.file
            session.play("abandon")
        assert "Nobody else is playing" in await game.press("escape")


async def test_the_boards_turn_from_the_season_to_today_and_open_a_replay(club):
    ada, bob = club.join("Ada"), club.join("漢字のとても長い名前のプレイヤーですよ")
    club.finish(ada, "daily")
    best = club.finish(bob, scoring=True)
    async with driving(Open("leaderboards"), lobby=ada) as game:
        await game.work()
        assert game.text.index("漢字") < game.text.index("Ada (you)")
        assert re.search(f" {summary(best).score:,} +║", game.text)
        assert "The daily run of" in await game.press("right")
        assert "漢字" not in game.text
        await game.click("The daily run of")
        assert "漢字" in await game.press("up", "enter")
        await game.press("home", "enter")
        assert game.screen.replay.file == best


async def test_a_locked_entry_says_why_and_a_full_board_cuts_off_nothing(catalog):
    with run(catalog) as session:
        lost = replace(summary(session.file), result="lost", act=2, floor=4, score=2150)
    won = replace(lost, result="won", score=7080)
    archetype = max(catalog.all(Archetype), key=len)
    hat, weapon = sorted(catalog.all(Calling), key=len)[-2:]
    longest = replace(lost, hero=f"{archetype}:{hat}:{weapon}", tier=10, floor=10, score=123_456)
    full = [Entry(f"{n:W>{LONGEST_NAME}}", False, longest, "No." * (n % 2)) for n in range(100)]
    boards = [
        Board("", [Entry("Bruno", False, won, "Not before midnight."), Entry("Ada", True, lost)]),
        Board("2026-03-20", full),
    ]
    lobby = SimpleNamespace(board_list=lambda: boards, filled=lambda board: board)
    async with driving(Open("leaderboards"), lobby=lobby) as game:
        await game.work()
        await game.snapshot("boards")
        await game.press("enter")
        await game.sees("Not before midnight.")
        assert f"{archetype.title()} {hat}/{weapon}" in await game.press("right", "end")
        assert re.search(r"100\.\sW.* 123,456", game.text)
        assert "…" not in game.text


async def test_the_account_is_renamed_hidden_and_linked(club):
    ada, name = club.join("Ada"), "लक्ष्मी น้ำผึ้ง ශ්\u200dරී"
    async with driving(lobby=ada) as game:
        assert "0.0 of" in await game.click("Account")
        await game.press("enter", "ctrl+u", "enter")
        await game.sees("needs a letter")
        await game.type(name)
        await game.press("enter", "2", "enter", "5", "enter")
        assert (ada.membership().name, ada.membership().watchable) == (name, False)
        code = game.text.partition("… link ")[2].split()[0]
        assert club.accounts.link(b"another key", code) == ada.account
        assert f"Welcome, {name}" in await game.press("escape", "escape")


async def test_a_server_opens_on_the_menu_or_in_a_game_whose_link_dropped(tmp_path, monkeypatch):
    with Host(tmp_path / "host") as host:
        async with host.terminal(key := new_key()) as player:
            await player.sees("Welcome, ada")
            await player.click("New run")
            await player.sees("Archetype")
            await player.click("Set sail")
            await player.sees("Act I")
            player.link.abort()
        await until(lambda: not host.processes())
        async with host.terminal(key) as player:
            await player.sees("Act I")
            assert "Welcome" not in player.output
