"""The share of one core that `arco` uses while nobody touches it, in percent, at 140×40.

python benchmarks/idle.py
"""

from pathlib import Path

from rig import ARCO, LARGE, cpu_seconds, report, running, scratch
from saves import in_a_fight

SETTLING = 3


def idle(home: Path, seconds: float, *arguments: str) -> float:
    with running(home, LARGE, *ARCO, *arguments) as terminal:
        terminal.watch(SETTLING)
        before = cpu_seconds(terminal.app.pid)
        terminal.watch(seconds)
        if terminal.app.poll() is not None:
            raise RuntimeError("the game ended by itself")
        return 100 * (cpu_seconds(terminal.app.pid) - before) / seconds


def measure(seconds: float = 6) -> dict[str, float]:
    with scratch() as home:
        return {
            "menu": idle(home, seconds),
            "fight": idle(home, seconds, "continue", str(in_a_fight(home, "idle"))),
            "sea": idle(home, seconds, "play", "--seed", "idle"),
        }


if __name__ == "__main__":
    report(measure())
