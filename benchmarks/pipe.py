"""The JSON mode through a real pipe, over whole runs: steps a second, and the size of a line.

python benchmarks/pipe.py

The client rebuilds every full line with the reader in docs/examples. The time is the CPU time of
both ends, from a run's first line to its last. The moves are chosen beforehand, off the clock.
"""

import runpy
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from arco_tui.bots.players import BOTS
from arco_tui.bots.sim import Plan, setup_for
from arco_tui.content.loader import builtin
from arco_tui.run.game import Run, RunSetup
from rig import ARCO, cpu_seconds, environment, report

READER = Path(__file__).parent.parent / "docs" / "examples" / "compact.py"
RUNS = {"expert": 4, "random": 8}
QUICK = ("--compact", "--no-save")

Script = tuple[RunSetup, list[str]]


def script(name: str, number: int) -> Script:
    setup = setup_for(builtin(), Plan(runs=1, bot=name, seed="pipe"), number)
    game, bot, moves = Run.start(builtin(), setup), BOTS[name](setup.seed), []
    while not game.result:
        moves.append(str(move := bot.choose(game)))
        game.push(move)
    return setup, moves


def play(home: Path, script: Script, flags: Sequence[str]) -> tuple[float, list[int]]:
    """The seconds that it took, and the size of each step's line."""
    (setup, moves), read, sizes = script, runpy.run_path(str(READER))["read"], []
    words = ["play", "--json", "--seed", setup.seed, "--hero", str(setup.hero), *flags]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *ARCO, *words], env=environment(home), **pipes) as arco:
        state = read(arco.stdout.readline())
        started = process_time() + cpu_seconds(arco.pid)
        for move in moves:
            assert move in state["moves"]
            arco.stdin.write(f"{move}\n".encode())
            arco.stdin.flush()
            state = read(line := arco.stdout.readline())
            sizes.append(len(line))
        assert state["result"]
        return process_time() + cpu_seconds(arco.pid) - started, sizes


def measure() -> dict[str, float]:
    figures = {}
    with TemporaryDirectory() as home:
        for name, runs in RUNS.items():
            scripts = [script(name, number) for number in range(runs)]
            for way, flags in ((name, QUICK), (f"{name}_without_flags", ())):
                seconds, sizes = zip(*(play(Path(home), s, flags) for s in scripts), strict=True)
                lines = [size for run in sizes for size in run]
                figures[f"{way}_per_second"] = len(lines) / sum(seconds)
                figures[f"{way}_median_kb"] = median(lines) / 1000
            figures[f"{name}_steps"] = len(lines)
    return figures


if __name__ == "__main__":
    report(measure())
