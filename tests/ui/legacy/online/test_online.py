import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.journal.history import summary
from arco_tui.journal.lobby import LONGEST_NAME, Board, Entry
from arco_tui.ui.legacy.online.boards import BoardsPage
from arco_tui.ui.legacy.online.entries import menu_entries
from arco_tui.ui.legacy.options import Options
from tests.journal.logs import run, wander
from tests.ssh.club import Club
from tests.ui.legacy.driving import Driver


@pytest.fixture
def club(tmp_path, catalog):
    return Club(tmp_path / "server", catalog)


def at_menu(lobby):
    return Driver("menu", options=Options(menu_entries(lobby), host_files=False))


def test_the_stands_fill_as_games_start_and_a_run_is_followed(club):
    game = at_menu(club.join("Eve")).click("Watch others")
    assert "Nobody else is playing" in game.text
    with club.start(club.join("[b]Ada")) as session:
        game.wait(3)
        game.snapshot("stands")
        assert "[b]Ada" in game.press("enter").text
        wander(session, 1)
        for _ in range(4):
            game.wait(1)
        assert game.ui.top.theatre.stage.view == session.game.hosted.view(0)
        session.play("abandon")
    assert "Nobody else is playing" in game.press("escape").text


def test_the_boards_turn_from_all_time_to_today_and_open_a_replay(club):
    ada, bob = club.join("Ada"), club.join("漢字のとても長い名前のプレイヤーですよ")
    club.finish(ada, "daily")
    best = club.finish(bob, scoring=True)
    game = at_menu(ada).click("Leaderboards")
    assert game.text.index("漢字") < game.text.index("Ada (you)")
    assert re.search(f" {summary(best).score:,} +║", game.text)
    assert "The daily run of" in game.press("right").text
    assert "漢字" not in game.text
    game.press("left", "home", "enter")
    assert game.ui.top.replay.file == best


def test_the_account_page_renames_hides_and_links(club):
    ada = club.join("Ada")
    game = at_menu(ada).click("Account")
    game.snapshot("account")
    assert "needs a letter" in game.press("enter", "ctrl+u", "enter").text
    game.type("Juno").press("enter", "2", "enter", "3", "enter")
    assert (ada.membership().name, ada.membership().watchable) == ("Juno", False)
    code = game.text.partition("… link ")[2].split()[0]
    assert club.accounts.link(b"another key", code) == ada.account
    assert "Welcome, Juno" in game.press("escape", "escape").text


def test_boards_snapshot(catalog):
    with run(catalog) as session:
        game = replace(summary(session.file), result="lost", act=2, floor=4, score=2150)
    best = replace(game, result="won", score=7080)
    boards = [Board("", [Entry("Bruno", False, best), Entry("Ada", True, game)])]
    screen = Driver()
    screen.ui.open(
        BoardsPage(screen.ui, SimpleNamespace(board_list=lambda: boards, filled=lambda b: b))
    )
    screen.snapshot("boards")


def test_a_full_board_at_80_columns_cuts_off_no_name_hero_or_score(catalog):
    with run(catalog) as session:
        game = replace(summary(session.file), result="lost", act=3, floor=10, score=123_456)
    archetype = max(catalog.all(Archetype), key=len)
    hat, weapon = sorted(catalog.all(Calling), key=len)[-2:]
    game = replace(game, hero=f"{archetype}:{hat}:{weapon}", tier=10)
    boards = [Board("", [Entry(f"{n:W>{LONGEST_NAME}}", False, game) for n in range(100)])]
    screen = Driver()
    screen.ui.open(
        BoardsPage(screen.ui, SimpleNamespace(board_list=lambda: boards, filled=lambda b: b))
    )
    assert f"{archetype.title()} {hat}/{weapon}" in screen.press("end").text
    assert "100 W" in screen.text
    assert "…" not in screen.text
