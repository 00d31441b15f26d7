"""Random decisions per CPU second over whole runs, beside decapitate-the-spire.

python benchmarks/decisions.py

The peer is installed from PyPI into a temporary folder, and is no dependency of Arco.
"""

import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from itertools import count
from time import process_time
from typing import Any

from arco_tui.bots.players import RandomBot
from arco_tui.bots.sim import Plan, setup_for
from arco_tui.bots.trial import play_out
from arco_tui.content.loader import builtin

PEER = "decapitate-the-spire==0.2.0"
SECONDS, ROUNDS = 1.5, 4


def arco_run(number: int) -> int:
    setup = setup_for(builtin(), Plan(runs=1, bot="random", seed="speed"), number)
    return play_out(builtin(), setup, RandomBot(setup.seed)).decisions


def peer_run(number: int) -> int:
    spire = import_module("decapitate_the_spire.game")
    random.seed(number)
    game, decisions, over = spire.Game(spire.TheSilent, spire.Exordium), 0, False
    while not over:
        mask = game.generate_action_mask()
        legal = [(i, j) for i, row in enumerate(mask) for j, allowed in enumerate(row) if allowed]
        try:
            over = game.step(random.choice(legal))[1]
        except Exception:  # it has rooms that it has not finished; what it did until then counts
            over = True
        decisions += 1
    return decisions


def restore_two_argument_shuffle() -> None:
    """The peer passes its own generator, which Python 3.11 no longer takes."""
    shuffle = random.shuffle

    def lenient(items: Any, generator: Any = None) -> None:
        shuffle(items)  # any fair shuffle costs it the same

    random.shuffle = lenient


def measure() -> dict[str, float]:
    players: dict[str, Callable[[int], int]] = {"arco": arco_run, "peer": peer_run}
    decisions, seconds, numbers = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0), count()
    with tempfile.TemporaryDirectory() as folder:
        install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, PEER]
        subprocess.run([sys.executable, *install], check=True, capture_output=True)
        sys.path.append(folder)
        restore_two_argument_shuffle()
        for play in players.values():
            play(-1)  # imports and content are not decisions
        for _ in range(ROUNDS):
            for name, play in players.items():
                start = process_time()
                while process_time() - start < SECONDS:
                    decisions[name] += play(next(numbers))
                seconds[name] += process_time() - start
    arco, peer = (decisions[name] / seconds[name] for name in players)
    return {"arco_per_second": arco, "peer_per_second": peer, "ratio": arco / peer}


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:16} {figure:8.1f}")
