import asyncio
from itertools import count
from types import SimpleNamespace

import pytest
from textual._xterm_parser import XTermParser

from arco_tui.ui.legacy import launch
from arco_tui.ui.legacy.app import ArcoApp
from arco_tui.ui.legacy.shell import Shell
from tests.ui.legacy.arena.ring import Fight


async def test_a_frame_comes_even_if_the_machine_stalls_as_it_is_set(monkeypatch):
    shell, rung = Shell(), asyncio.Event()
    shell.open("menu")
    app = ArcoApp(shell)
    async with app.run_test():
        monkeypatch.setattr("textual.timer._time", SimpleNamespace(get_time=count().__next__))
        shell.tick()
        shell.clock.after(0.3, rung.set)
        app.repaint()
        await asyncio.wait([asyncio.create_task(rung.wait())], timeout=5)
    assert rung.is_set()


async def test_what_is_put_off_before_the_app_starts_is_done_after_its_first_frame():
    shell, rung, frames = Shell(), asyncio.Event(), []
    shell.open("menu")
    app = ArcoApp(shell)
    shell.clock.after(0, lambda: (frames.append(app.glass.canvas.width), rung.set()))
    async with app.run_test(size=(80, 24)):
        await asyncio.wait_for(rung.wait(), 5)
    assert frames == [80]


@pytest.mark.parametrize(("read", "health"), [("\r", 24), ("\x1b\r", 30), ("\x1b2\r", 25)])
async def test_esc_counts_when_it_comes_in_one_read_with_the_next_key(read, health):
    launch.keep_escapes()
    fight, parser = Fight().press("1"), XTermParser()
    async with fight.piloted() as pilot:
        for event in [*parser.feed(read), *parser.feed("")]:
            await pilot.app.on_event(event)
        assert fight.health[1] == health
