"""What a key costs in frames, layouts and new widgets. Times are for the benchmarks."""

import asyncio
import threading

import pytest
from textual import events
from textual.screen import Screen

from arco_tui.ui.rehearsal import rehearse
from tests.ui.arena.fights import FightScreen, fighting
from tests.ui.driving import LARGE


@pytest.fixture
def work(monkeypatch):
    """Each frame and each layout of the fight, as they are made."""
    done, lay_out = [], Screen._refresh_layout

    def laying_out(screen, *arguments, **options):
        done.extend(["layout"] * isinstance(screen, FightScreen))
        lay_out(screen, *arguments, **options)

    def displaying(app, screen, frame):
        done.extend(["frame"] * bool(frame))

    monkeypatch.setattr(Screen, "_refresh_layout", laying_out)
    monkeypatch.setattr("textual.app.App._display", displaying)
    monkeypatch.setattr("arco_tui.ui.textual_compat.WholeFrames.LONGEST_HOLD", 30)
    return done


async def test_a_key_paints_one_frame_and_only_a_move_lays_the_fight_out(work):
    async with fighting() as fight:
        await fight.begin()
        await fight.pilot.pause(0.05)
        for key in ("2", "1", "enter", "d", "d", "i", "i", "e"):
            work.clear()
            await fight.press(key)
            await fight.pilot.pause(0.05)
            assert sorted(work) == ["frame", *["layout"] * (key == "enter")], key


async def test_a_key_that_takes_its_time_does_not_freeze_the_screen(work, monkeypatch):
    async with fighting() as fight:
        await fight.begin()
        fight.app.LONGEST_HOLD, answered = 0.01, asyncio.Event()

        async def slowly(_):
            fight.scene.prompt.value = None
            await answered.wait()

        monkeypatch.setattr(type(fight.scene), "action_log", slowly)
        work.clear()
        fight.app.post_message(events.Key(fight.app.keymap.keys["log"][0], None))
        async with asyncio.timeout(10):
            while "frame" not in work:
                await asyncio.sleep(0.01)
        answered.set()
        await fight.settle()


async def test_the_piles_and_the_inspector_share_one_dialog_until_the_look_or_size_changes():
    async with fighting() as fight:
        await fight.begin()
        piles, kept = await fight.press("d"), fight.screen
        await fight.press("end", "d")
        inspector = await fight.press("i")
        assert "Inspect" in inspector and "Draw pile" not in inspector
        assert (await fight.press("i", "d"), fight.screen) == (piles, kept)

        await fight.press("d")
        await fight.resize(LARGE)
        assert "Draw pile" in await fight.press("d")
        assert fight.screen.has_class("-wide") and not kept.is_attached
        kept = fight.screen
        await fight.press("d")
        fight.app.settings.theme = "light"
        fight.app.apply_settings()
        await fight.press("d")
        assert fight.screen is not kept


def test_the_rehearsal_reaches_the_inspector_and_leaves_no_thread(catalog, monkeypatch):
    opened, threads = [], set(threading.enumerate())
    show = "arco_tui.ui.widgets.dialogs.titled"
    monkeypatch.setattr(show, lambda box, title: opened.append(title) or box.add_class("box"))
    assert rehearse(catalog).crash is None
    assert opened == ["Your cards", "Inspect", "Paused"]
    assert set(threading.enumerate()) <= threads
