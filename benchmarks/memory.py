"""The game's memory after each of three whole runs in one sitting, at 140×40.

python benchmarks/memory.py

The game is the real one in a real pty, and paints after every move. Only the choosing is done from
inside, because a script outside cannot see which keys would make a legal move.
"""

import asyncio
import os
import sys
import time
from itertools import islice
from pathlib import Path

from textual.dom import DOMNode
from textual.message import Message

import arco_tui.ui
from arco_tui.engine.luck import Luck
from arco_tui.journal.starting import start_run
from arco_tui.ui import launch
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.screens.navigation import GoToMenu, Play
from arco_tui.ui.screens.play import PlayScreen
from rig import LARGE, megabytes, report, running, scratch
from saves import careless_move, sturdy, whole_runs

RUNS = 3
A_FRAME = 1 / 60
MOST_SECONDS = 900


class Sitting(ArcoApp):
    """Plays each seed from the menu to the summary and back, and notes the memory there."""

    CSS_PATH = Path(arco_tui.ui.__file__).with_name("app.tcss")

    def __init__(self, notes: Path, seeds: list[str]) -> None:
        super().__init__()
        self._notes, self._seeds = notes, seeds

    def on_ready(self) -> None:
        self.run_worker(self._play_all())

    async def _play_all(self) -> None:
        catalog, after = sturdy(self.catalog), []
        for seed in self._seeds:
            await self._do(self, Play(start_run(catalog, seed)[0]))
            luck = Luck(seed)
            while isinstance(screen := self.screen, PlayScreen):
                if screen.scene.live:
                    await self._do(screen, Scene.Moved([careless_move(screen.session.game, luck)]))
                else:  # a last moment is being held
                    await self.run_binding("confirm")
                    await self._painted()
            await asyncio.sleep(1)
            await self._do(self, GoToMenu())
            await asyncio.sleep(1)
            after.append(megabytes(os.getpid()))
        self._notes.write_text(" ".join(map(str, after)))
        self.exit()

    async def _do(self, node: DOMNode, message: Message) -> None:
        self.interrupted.publish(None)
        node.post_message(message)
        await self._painted()

    async def _painted(self) -> None:
        await self.settle()
        await asyncio.sleep(A_FRAME)


def measure() -> dict[str, float]:
    with scratch() as home:
        notes, seeds = home / "megabytes.txt", [seed for seed, _ in islice(whole_runs(), RUNS)]
        deadline = time.monotonic() + MOST_SECONDS
        with running(home, LARGE, __file__, str(notes), *seeds) as terminal:
            while terminal.app.poll() is None:
                terminal.watch(0.2)
                if time.monotonic() > deadline:
                    raise TimeoutError("the three runs did not end")
            if terminal.app.returncode:
                raise RuntimeError("the game crashed")
        after = [float(line) for line in notes.read_text().split()]
    figures = {f"after_run_{number}_mb": each for number, each in enumerate(after, 1)}
    return figures | {"last_rise_mb": after[-1] - after[-2]}


if __name__ == "__main__":
    if len(sys.argv) > 1:
        launch.run(lambda: Sitting(Path(sys.argv[1]), sys.argv[2:]))
    else:
        report(measure())
