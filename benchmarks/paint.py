"""How long after a key the fight is on screen, in a real pty, beside a one-widget Textual app.

python benchmarks/paint.py [COLUMNS ROWS]
"""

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
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from arco_tui.content.loader import builtin
from arco_tui.games.arena.view import ArenaView
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from arco_tui.ui.mashing import PAUSE

PLAYS = 200
QUIET = 0.04
"""Seconds without output after which a picture counts as whole."""

ARCO = "from arco_tui.cli import main; main()"
ONE_WIDGET = """
from textual.app import App
from textual.widgets import Static

class OneWidget(App):
    def compose(self):
        yield Static("help")

    def on_key(self, event):
        self.query_one(Static).update(event.key, layout=False)

OneWidget().run()
"""


class Terminal:
    def __init__(self, screen: int) -> None:
        self.screen = screen

    def press(self, key: str) -> float:
        """Milliseconds until the first frame's last byte: Textual parks the cursor after each."""
        start = time.perf_counter()
        os.write(self.screen, key.encode())
        self.read_until(b"H", ending=True)
        return 1000 * (time.perf_counter() - start)

    def settle(self, key: str = "") -> None:
        os.write(self.screen, key.encode())
        while select.select([self.screen], [], [], QUIET)[0]:
            os.read(self.screen, 1 << 16)

    def read_until(self, mark: bytes, ending: bool = False) -> None:
        seen = b""
        while not (seen.endswith(mark) if ending else mark in seen):
            if not select.select([self.screen], [], [], 20)[0]:
                raise TimeoutError(f"the app painted no {mark!r}")
            seen += os.read(self.screen, 1 << 16)


@contextmanager
def running(home: Path, size: tuple[int, int], *command: str) -> Iterator[Terminal]:
    screen, tty = pty.openpty()
    fcntl.ioctl(tty, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    env = {**os.environ, "ARCO_HOME": str(home), "TERM": "xterm", "COLORTERM": "truecolor"}
    env |= {"COLUMNS": str(size[0]), "LINES": str(size[1])}
    app = subprocess.Popen(
        [sys.executable, "-c", *command], stdin=tty, stdout=tty, stderr=tty, env=env
    )
    try:
        terminal = Terminal(screen)
        terminal.read_until(b"help")
        time.sleep(0.3)
        terminal.settle("z")
        yield terminal
    finally:
        app.kill()
        app.wait()
        os.close(screen)
        os.close(tty)


def saved_in_a_fight(folder: Path, seed: str) -> Path:
    setup = RunSetup(seed=seed, hero=suggested(builtin()))
    with Session.create(builtin(), Run, setup, folder=folder) as session:
        while session.game.scene != "arena":
            session.play(session.moves()[0])
        return session.file


def fight_view(file: Path) -> ArenaView | None:
    replay = Replay(file)
    fight = getattr(replay.game_at(replay.last), "hosted", None)
    view = fight and fight.view()
    return view if isinstance(view, ArenaView) and not view.choice else None


def fight(terminal: Terminal, file: Path, picks: list[float], plays: list[float]) -> None:
    """Play the first playable card until the fight is over. An unbound key ends each animation."""
    while view := fight_view(file):
        places = [place for place, held in enumerate(view.hand, 1) if held.plays]
        if places:
            picks.append(terminal.press(str(places[0] % 10)))
            terminal.settle()
            plays.append(terminal.press("\r"))
        else:
            terminal.press("e")
            if fight_view(file) == view:  # it asks before a fatal pass
                terminal.settle("e")
            time.sleep(PAUSE)
        terminal.settle("z")


def measure(size: tuple[int, int] = (80, 24)) -> dict[str, float]:
    picks: list[float] = []
    plays: list[float] = []
    bare: list[float] = []
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:  # a real disk, so that sync counts
        home = Path(folder)
        with running(home, size, ONE_WIDGET) as one_widget:
            while len(plays) < PLAYS:
                file = saved_in_a_fight(home, f"paint {len(plays)}")
                with running(home, size, ARCO, "continue", str(file)) as terminal:
                    fight(terminal, file, picks, plays)
                while len(bare) < len(picks):
                    bare.append(one_widget.press("ab"[len(bare) % 2]))
                    one_widget.settle()
    return {
        "one_widget_ms": median(bare),
        "pick_ms": median(picks),
        "pick_ratio": median(picks) / median(bare),
        "play_ms": median(plays),
        "play_p99_ms": quantiles(plays, n=100)[-1],
    }


if __name__ == "__main__":
    columns, rows = map(int, sys.argv[1:] or (80, 24))
    for name, figure in measure((columns, rows)).items():
        print(f"{name:15} {figure:6.1f}")
