"""The share of one core that `arco` uses while nobody touches it. Linux only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

SCREENS = {"menu": [], "chart": ["play", "--seed", "idle"]}


def measure(seconds: float = 10) -> dict[str, float]:
    """Percent, at 140×40."""
    return {name: _idle(arguments, seconds) for name, arguments in SCREENS.items()}


def _idle(arguments: list[str], seconds: float) -> float:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 140, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        terminal = {"ARCO_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        game = subprocess.Popen(
            [sys.executable, "-m", "arco_tui", *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | terminal,
        )
        try:
            _read_for(ours, 6)
            before = _cpu_seconds(game.pid)
            _read_for(ours, seconds)
            if game.poll() is not None:
                raise RuntimeError("the game ended by itself")
            return 100 * (_cpu_seconds(game.pid) - before) / seconds
        finally:
            game.kill()
            game.wait()
            os.close(ours)
            os.close(theirs)


def _read_for(terminal: int, seconds: float) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        if select.select([terminal], [], [], left)[0]:
            os.read(terminal, 1 << 16)


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    for name, percent in measure().items():
        print(f"{name}: {percent:.1f}% of a core")
