"""The game's memory after each of three whole runs in one sitting, at 140×40.

python benchmarks/memory.py

The game is the real one in a real pty, and paints after every move. Only the choosing is done from
inside, because a script outside cannot see which keys would make a legal move.
"""

import os
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from arco_tui.engine.luck import Luck
from arco_tui.journal.starting import start_run
from arco_tui.ui.legacy import launch
from arco_tui.ui.legacy.play import PlayPage
from arco_tui.ui.legacy.shell import Shell
from rig import LARGE, megabytes, report, running, scratch
from saves import careless_move, sturdy, whole_runs

RUNS = 3
BETWEEN_MOVES = 0.002
MOST_SECONDS = 400


class Sitting:
    """Plays each seed from the menu to the summary and back, and notes the memory there."""

    def __init__(self, ui: Shell, notes: Path, seeds: list[str]) -> None:
        self.ui, self.notes = ui, notes
        self.steps = self._play(seeds)
        ui.open("menu")
        ui.clock.after(1, self._go_on)

    def _go_on(self) -> None:
        self.ui.clock.finish()
        next(self.steps, None)
        self.ui.clock.after(BETWEEN_MOVES, self._go_on)

    def _play(self, seeds: list[str]) -> Iterator[None]:
        """The screen is painted at each `yield`."""
        ui, catalog, after = self.ui, sturdy(self.ui.catalog), []
        for seed in seeds:
            ui.open("play", start_run(catalog, seed)[0])
            luck = Luck(seed)
            while isinstance(ui.top, PlayPage):
                yield
                if ui.top.handler("confirm") == ui.top._go_on:  # a last moment is being held
                    ui.run("confirm")
                else:
                    ui.top.send(careless_move(ui.top.session.game, luck))
            yield
            ui.close(ui.pages[1])
            yield
            after.append(megabytes(os.getpid()))
        self.notes.write_text(" ".join(map(str, after)))
        ui.do_quit()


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
        launch.run(lambda ui: Sitting(ui, Path(sys.argv[1]), sys.argv[2:]))
    else:
        report(measure())
