import asyncio
from itertools import count
from types import SimpleNamespace

from arco_tui.ui.app import ArcoApp
from arco_tui.ui.shell import Shell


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
