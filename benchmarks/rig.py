"""What the benchmarks share: a real terminal, and ways to time and weigh. Linux only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

SMALL, LARGE = (80, 24), (140, 40)
PAINTED = b"help"
"""The last word of the key line, and so of a first paint."""
QUIET = 0.04
"""Seconds without output after which a picture counts as whole."""
PATIENCE = 30

ARCO = ("-c", "from arco_tui.cli import main; main()")
ONE_WIDGET = (
    "-c",
    """
from textual.app import App
from textual.widgets import Static

class OneWidget(App):
    def compose(self):
        yield Static("help")

    def on_key(self, event):
        self.query_one(Static).update(event.key, layout=False)

OneWidget().run()
""",
)


class Terminal:
    def __init__(self, screen: int, app: subprocess.Popen[bytes], started: float) -> None:
        self.screen, self.app = screen, app
        self._read_until(lambda seen: PAINTED in seen)
        self.first_paint_ms = 1000 * (time.perf_counter() - started)

    def press(self, key: str, until: bytes = b"") -> float:
        """Milliseconds until the first frame's last byte: Textual parks the cursor after each."""
        start = time.perf_counter()
        os.write(self.screen, key.encode())
        self._read_until(lambda seen: until in seen and seen.endswith(b"H"))
        return 1000 * (time.perf_counter() - start)

    def settle(self, key: str = "") -> None:
        os.write(self.screen, key.encode())
        while self._read(QUIET):
            pass

    def watch(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._read(left)

    def _read_until(self, enough: Callable[[bytes], bool]) -> None:
        seen = b""
        while not enough(seen):
            if not (more := self._read(PATIENCE)):
                raise TimeoutError(f"the app stopped painting after {seen[-500:]!r}")
            seen += more

    def _read(self, seconds: float) -> bytes:
        ready = select.select([self.screen], [], [], seconds)[0]
        return os.read(self.screen, 1 << 16) if ready else b""


@contextmanager
def scratch() -> Iterator[Path]:
    """Beside the code: the system's own temporary folder may be in memory, where sync is free."""
    with TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parent) as folder:
        yield Path(folder)


def environment(home: Path) -> dict[str, str]:
    """A player's: with compiled bytecode, as pip leaves it, and in colour."""
    unwanted = ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "COLUMNS", "LINES")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"ARCO_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}


@contextmanager
def running(home: Path, size: tuple[int, int], *arguments: str) -> Iterator[Terminal]:
    """Python with these arguments in a pty of its own, from its first paint on."""
    screen, tty = pty.openpty()
    fcntl.ioctl(tty, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    started, command = time.perf_counter(), [sys.executable, *arguments]
    app = subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=environment(home))
    try:
        yield Terminal(screen, app, started)
    finally:
        app.kill()
        app.wait()
        os.close(screen)
        os.close(tty)


def cpu_ms(work: Callable[[], object], tries: int = 3) -> float:
    """The least CPU time of a few tries."""
    times = []
    for _ in range(tries):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return 1000 * min(times)


def cpu_seconds(*pids: int) -> float:
    threads = [thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def megabytes(pid: int, kind: str = "Rss") -> float:
    """`Rss` is all that a process has in memory; `Pss` divides what it shares."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(rollup.split(f"\n{kind}:")[1].split()[0]) * 1024 / 1e6


def p99(values: list[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


def report(figures: Mapping[str, float]) -> None:
    width = max(map(len, figures))
    for name, figure in figures.items():
        print(f"{name:{width}} {figure:10.2f}")
