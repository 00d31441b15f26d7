import errno
import os

import pytest
from msgspec.structs import replace

from arco_tui.journal.format import COACHED
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.screens.play import PlayScreen
from tests.journal import logs
from tests.ui.driving import driving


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


def full_disk(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


async def test_a_full_disk_refuses_the_move_and_loses_nothing(session, monkeypatch):
    async with driving(Play(session)) as game:
        step = session.step
        with monkeypatch.context() as patch:
            patch.setattr("arco_tui.engine.files.guard", full_disk)
            for keys in (["escape", "5", "enter", "2", "enter"], [playable(session), "enter"]):
                game.app.last_refusal = None
                await game.press(*keys)
                assert str(game.app.last_refusal)[:40] in game.text
                assert (session.step, session.game.result) == (step, None)
        await game.press("enter")
        assert session.step == step + 1


async def test_victory_is_held_and_mashing_takes_no_reward(session):
    key = near_victory(session)
    async with driving(Play(session)) as game:
        await game.press(key, "enter", gap=0.1)
        step = session.step
        assert "Won on turn" in await game.press(*[key, "enter", "2", "enter"] * 2, gap=0.1)
        await game.press("u", "enter")
        assert game.scene.snapshot.scene == session.game.scene != "arena"
        await game.press("enter", gap=0.5)
        await game.press(*["enter"] * 4, gap=0.03)  # held down
        assert session.step == step


async def test_a_click_on_the_key_line_leaves_a_victory_and_does_no_more(session):
    key = near_victory(session)
    async with driving(Play(session)) as game:
        await game.press(key, "enter")
        step = session.step
        await game.click("Enter continue")
        assert game.scene.snapshot.scene != "arena"
        assert (session.step, type(game.screen)) == (step, PlayScreen)


async def test_esc_pauses_and_returns_exactly_and_abandoning_is_asked_about(session):
    async with driving(Play(session)) as game:
        assert "Paused" in await game.press("escape")
        before = await game.press("escape")
        assert await game.press("escape", "escape") == before
        assert await game.press("o", "escape") == before
        for keys, result in [(["enter"], None), (["down", "enter"], "abandoned")]:
            await game.press("escape")
            await game.click("Abandon the run")
            await game.press(*keys)
            assert session.game.result == result
        assert not isinstance(game.screen, PlayScreen)


async def test_a_hint_is_given_once_and_hides_no_warning(catalog):
    async with driving(Play(logs.run(catalog), "Mind the gap.")) as game:
        assert "Sail one floor at a time" in game.text
        assert "Mind the gap." in game.text
        await game.press("left")
        assert "Sail one floor at a time" not in await game.send(Play(logs.run(catalog)))


async def test_the_coach_is_silent_in_a_ranked_daily_and_else_marks_the_log(session):
    header = session.header
    async with driving(Play(session)) as game:
        session.header = replace(header, setup=replace(header.setup, daily="2026-01-01"))
        assert "ranked daily" in await game.press("t")
        assert COACHED not in session.marks
        session.header, step = header, session.step
        await game.press("t")
        await game.work()
        assert "Coach" in game.text
        assert COACHED in session.marks
        await game.press("enter", "enter")
        assert session.step > step


async def test_a_scene_that_is_only_watched_sends_nothing(session):
    async with driving(Play(session)) as game:
        game.scene.playable, step = False, session.step
        await game.press(playable(session), "enter", "e", "e", "w", "t", "r")
        assert (session.step, session.marks) == (step, set())


async def test_too_small_a_window_gets_a_notice_and_takes_no_moves(session):
    async with driving(Play(session)) as game:
        before, step = await game.press("escape", "escape"), session.step
        for size in [(80, 23), (30, 3), (8, 2), (1, 1)]:
            text = await game.resize(size)
            assert size == (1, 1) or "80×24" in text
        assert "80×24" in await game.resize((79, 24))
        await game.press(playable(session), "enter", "e", "e")
        await game.click((40, 20))
        assert session.step == step
        assert await game.resize((80, 24)) == before
        await game.press("ctrl+q")
    assert game.app.return_code == 0
