"""How quickly logs are saved, resumed, sought in and listed.

python benchmarks/logs.py
"""

import asyncio
import os
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

from arco_tui.content.loader import builtin
from arco_tui.engine.luck import Luck
from arco_tui.journal import history
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.screens.navigation import Open
from rig import cpu_ms, p99, report, scratch
from saves import on_the_last_floor


def opening(file: Path, name: str) -> dict[str, float]:
    tracemalloc.start()
    steps = Replay(file).last
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        f"{name}: steps": steps,
        f"{name}: file, MB": file.stat().st_size / 1e6,
        f"{name}: open as a replay, ms": cpu_ms(lambda: Replay(file)),
        f"{name}: peak memory, MB": peak / 1e6,
    }


def on_screen(file: Path, home: Path) -> dict[str, float]:
    """From the key to the last rendered line, in the real app at 140 by 40."""

    async def shown(app: ArcoApp, act: Callable[[], object]) -> float:
        painted, started = asyncio.Event(), time.process_time()
        act()
        await app.settle()
        app.screen.call_after_refresh(painted.set)
        await painted.wait()
        return 1000 * (time.process_time() - started)

    async def watch() -> dict[str, float]:
        async with (app := ArcoApp()).run_test(size=(140, 40)) as pilot:
            await pilot.pause(2)  # while the menu loads the game
            listed = await shown(app, partial(app.post_message, Open("history")))
            await shown(app, partial(app.post_message, Open("replay", {"log": file})))
            viewer = app.screen
            steps = Luck("seeks").shuffled(viewer.replay.path)
            seeks = [await shown(app, partial(viewer.action_seek, step)) for step in steps]
        return {
            "seek on screen, median, ms": statistics.median(seeks),
            "seek on screen, slowest, ms": max(seeks),
            "open history with 1,000 runs, ms": listed,
        }

    with patch.dict(os.environ, ARCO_HOME=str(home)):
        return asyncio.run(watch())


def measure() -> dict[str, float]:
    with scratch() as folder:
        file, waits = on_the_last_floor(folder / "one")
        replay = Replay(file)
        seeks = [cpu_ms(lambda n=n: replay.game_at(n).view(), 1) for n in replay.path]
        (folder / "runs").mkdir()
        for number in range(1000):
            (folder / "runs" / f"{number}.arco").hardlink_to(file)
        return {
            "play and sync a move, p99, ms": p99(waits),
            "resume on the last floor, ms": cpu_ms(lambda: Session.resume(file, builtin()).close()),
            "slowest seek, with its view, ms": max(seeks),
            "list 1,000 runs, ms": cpu_ms(lambda: history.summaries(folder / "runs")),
            **on_screen(file, folder),
            **opening(file, "a whole run"),
            **opening(on_the_last_floor(folder / "long", 36)[0], "a much longer log"),
        }


if __name__ == "__main__":
    report(measure())
