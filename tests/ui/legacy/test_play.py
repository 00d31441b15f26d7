import errno
import os

import pytest
from msgspec.structs import replace

from arco_tui.journal.format import COACHED
from arco_tui.ui.legacy.play import PlayPage
from arco_tui.ui.legacy.sight import Sight
from arco_tui.ui.legacy.stage import Theatre
from tests.journal import logs
from tests.ui.legacy.driving import Driver, shown


@pytest.fixture
def session(catalog):
    with logs.run(catalog) as session:
        logs.until(session, "arena")
        yield session


def playable(session):
    hand = session.game.hosted.view().hand
    return str(next(n for n, held in enumerate(hand, 1) if held.plays))


def near_victory(session):
    """Every enemy is a blow from falling. Gives the key of a card that strikes one."""
    while True:
        fight = session.game.hosted
        for enemy in fight.state.fighters[1:]:
            enemy.hp, enemy.marks = 1, {}
        for place, held in enumerate(fight.view().hand, 1):
            for dice, target in held.plays[:1]:
                move = fight.read(f"play {place} {','.join(map(str, dice)) or 0} {target}")
                if fight.preview(move).result == "won":
                    return str(place)
        session.play(session.moves()[0])


def test_a_full_disk_refuses_the_move_and_loses_nothing(session, monkeypatch):
    game, step = Driver("play", session), session.step

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr("arco_tui.engine.files.guard", full)
        game.press(playable(session), "enter")
    assert "not" in game.ui.message[0]
    assert (game.ui.message[1], session.step) == ("bad", step)
    game.press("enter")
    assert session.step == step + 1


def test_victory_is_held_and_mashing_takes_no_reward(session):
    key = near_victory(session)
    game = Driver("play", session).press(key, "enter", gap=0.1)
    step = session.step
    game.press(*[key, "enter", "2", "enter"] * 5, gap=0.1)
    assert "Won on turn" in game.text
    game.press("enter")
    assert game.ui.top.theatre.scene == session.game.scene != "arena"
    game.press("enter", gap=0.5).press(*["enter"] * 10, gap=0.03)  # held down
    assert session.step == step


def test_esc_pauses_and_returns_exactly(session):
    game = Driver("play", session)
    before = game.text
    assert "Paused" in game.press("escape").text
    assert game.press("escape").text == before
    assert game.press("o", "escape").text == before


def test_abandoning_is_asked_about(session):
    game = Driver("play", session).press("escape").click("Abandon the run").press("enter")
    assert session.game.result is None
    game.press("escape").click("Abandon the run").press("down", "enter")
    assert session.game.result == "abandoned"
    assert not isinstance(game.ui.top, PlayPage)


def test_a_hint_is_given_once(session):
    game = Driver("play", session)
    assert "Press the key at a card's foot" in game.text
    game.press(playable(session), "enter")
    assert "Press the key at a card's foot" not in Driver("play", session).text


def test_the_coach_marks_the_log_and_offers_a_legal_move(session):
    game = Driver("play", session).press("t")
    assert "Coach" in game.text
    assert COACHED in session.marks
    step = session.step
    game.press("enter", "enter")
    assert session.step > step


def test_the_coach_is_silent_in_a_ranked_daily(session):
    session.header = replace(
        session.header, setup=replace(session.header.setup, daily="2026-01-01")
    )
    assert "ranked daily" in Driver("play", session).press("t").text
    assert COACHED not in session.marks


def test_a_stage_without_a_player_sends_nothing(session):
    game = Driver("play", session)
    theatre = game.ui.top.focus = game.ui.top.theatre = Theatre(game.ui)
    theatre.show(Sight(session.game))
    step = session.step
    game.press(playable(session), "enter", "e", "e", "w", "v", "t", "r")
    assert session.step == step


def test_two_people_never_see_each_others_hand(catalog):
    with logs.tavern(catalog, levels=(0, 0)) as session:
        game = Driver("play", session)
        first = session.game.seat
        assert f"Player {first + 1}, take the keyboard" in game.text
        page = game.press("enter").ui.top
        while session.game.seat == first:
            page.send(session.moves()[-1])
        assert page.theatre.stage.sight.seat == first
        assert f"Player {2 - first}, take the keyboard" in game.press("enter").text
        assert "take the keyboard" in game.press("enter", "enter", gap=0.05).text
        game.press("enter")
        assert page.theatre.stage.sight.seat == 1 - first


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (30, 3), (8, 2), (1, 1)])
def test_too_small_a_window_gets_a_notice_and_takes_no_moves(session, size):
    game, step = Driver("play", session, size=size), session.step
    assert size == (1, 1) or "80×24" in game.text
    game.press(playable(session), "enter", "e", "e").click((0, 0))
    assert session.step == step


async def test_resizing_and_quitting_in_the_real_app(session):
    game = Driver("play", session)
    async with game.piloted() as pilot:
        for size in [(20, 5), (200, 60), (79, 30)]:
            await pilot.resize_terminal(*size)
        assert "make the window larger" in shown(pilot)
        await pilot.resize_terminal(80, 24)
        assert shown(pilot) == game.text
        await pilot.press("ctrl+q")
    assert not game.ui.pages
