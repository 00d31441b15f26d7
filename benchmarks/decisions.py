"""Random decisions per CPU second over whole runs, beside decapitate-the-spire.

python benchmarks/decisions.py

Both sides do the same work on the clock: set a run up, then list the legal moves, pick one with
`random.choice` and play it, until the run ends. The peer is installed from PyPI into a temporary
folder, and is no dependency of Arco.
"""

import gc
import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from importlib import import_module
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from arco_tui.content.loader import builtin
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import every_hero
from rig import report

PEER = "decapitate-the-spire==0.2.0"
SECONDS, ROUNDS = 0.5, 40
WARM_UP = 60
"""Untimed runs, enough to meet each side game: importing one is not a decision."""


class Arco:
    def __init__(self) -> None:
        self.heroes = every_hero(builtin())

    def play(self) -> int:
        setup = RunSetup(seed=str(random.random()), hero=random.choice(self.heroes))
        game, decisions = Run.start(builtin(), setup), 0
        while not game.result:
            game.push(random.choice(game.legal_moves()))
            decisions += 1
        return decisions


class Peer:
    def __init__(self, folder: str) -> None:
        install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, PEER]
        subprocess.run([sys.executable, *install], check=True, capture_output=True)
        sys.path.append(folder)
        self.spire = import_module("decapitate_the_spire.game")
        # It passes its own generator, which Python 3.11 no longer takes.
        shuffle = random.shuffle
        random.shuffle = lambda items, generator=None: shuffle(items)

    def play(self) -> int:
        game: Any = self.spire.Game(self.spire.TheSilent, self.spire.Exordium)
        decisions, over = 0, False
        while not over:
            rows = enumerate(game.generate_action_mask())
            legal = [(i, j) for i, row in rows for j, allowed in enumerate(row) if allowed]
            over = game.step(random.choice(legal))[1]
            decisions += 1
        return decisions


def measure() -> dict[str, float]:
    random.seed(0)
    with TemporaryDirectory() as folder:
        sides = {"arco": Arco(), "peer": Peer(folder)}
    decisions, seconds, runs, broken = (Counter[str]() for _ in range(4))
    for side in sides.values():
        for _ in range(WARM_UP):
            with suppress(Exception):  # the timed runs deal with these
                side.play()
    for _ in range(ROUNDS):
        for name, side in sides.items():
            gc.collect()  # so that neither pays for the other's litter
            end = seconds[name] + SECONDS
            while seconds[name] < end:
                started = process_time()
                try:
                    decisions[name] += side.play()
                except Exception:
                    if name == "arco":
                        raise
                    broken[name] += 1  # it has unfinished rooms; such a run is left out whole
                    continue
                seconds[name] += process_time() - started
                runs[name] += 1
    arco, peer = (decisions[name] / seconds[name] for name in sides)
    return {
        "arco_per_second": arco,
        "peer_per_second": peer,
        "ratio": arco / peer,
        **{f"{name}_decisions_a_run": decisions[name] / runs[name] for name in sides},
        "peer_runs": runs["peer"],
        "peer_runs_left_out": broken["peer"],
    }


if __name__ == "__main__":
    report(measure())
