"""The installed program in a real pty."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from tests.journal import logs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")

ARCO = str(Path(sys.executable).with_name("arco"))
LEAVE_SCREEN = "\x1b[?1049l"


class Terminal:
    def __init__(self, *command, **env):
        self.screen, tty = os.openpty()
        self._set_size(80, 24)
        inherited = {name: os.environ[name] for name in os.environ.keys() - {"COLUMNS", "LINES"}}
        env = {**inherited, "TERM": "xterm-256color", **env}
        self.process = subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=env)
        os.close(tty)
        self.raw = b""

    @property
    def output(self):
        return self.raw.decode(errors="replace")

    def _set_size(self, width, height):
        import fcntl
        import termios

        fcntl.ioctl(self.screen, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def resize(self, width, height):
        self._set_size(width, height)
        self.process.send_signal(signal.SIGWINCH)
        time.sleep(0.005)

    def expect(self, text, keys=""):
        start = len(self.raw)
        os.write(self.screen, keys if isinstance(keys, bytes) else keys.encode())
        while text.encode() not in self.raw[start:]:
            assert select.select([self.screen], [], [], 30)[0], (text, self.output[-2000:])
            self.raw += os.read(self.screen, 1 << 16)


@pytest.fixture
def terminal():
    started = []

    def start(*command, **env):
        started.append(Terminal(*command, **env))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        each.process.wait()


@pytest.fixture
def saved(catalog):
    with logs.run(catalog) as session:
        logs.until(session, "arena")
        return session


def test_a_turn_is_played_without_colour_in_ascii_and_quitting_restores_the_terminal(
    terminal, saved, home
):
    (home / "settings.toml").write_text('ascii = true\nanimation = "off"\nconfirm_pass = false')
    arco = terminal(ARCO, "continue", NO_COLOR="1")
    arco.expect("Ladder")
    arco.expect("Inspect", b"\xe9i")
    arco.expect("turn 2/", "\x1be")
    arco.expect(LEAVE_SCREEN, "\x11")
    assert arco.process.wait(30) == 0
    assert Replay(saved.file).steps[-1].move == "pass"
    codes = {int(n) for sgr in re.findall(r"\x1b\[([\d;]+)m", arco.output) for n in sgr.split(";")}
    assert codes <= {0, 1, 2, 3, 4, 7, 39, 49}
    assert arco.raw.isascii()


def test_a_storm_of_resizes_breaks_nothing_and_closing_the_input_saves_and_ends(
    terminal, saved, home, catalog
):
    (home / "settings.toml").write_text('animation = "off"\nconfirm_pass = false')
    arco, luck = terminal(ARCO, "continue"), Luck("resizes")
    arco.expect("Ladder")
    for _ in range(60):
        arco.resize(1 + luck.below(119), 1 + luck.below(60))  # all too narrow for the log
    arco.resize(140, 40)
    arco.expect("Blow by blow")
    arco.expect("turn 2/", "e")
    os.close(arco.screen)
    assert arco.process.wait(30) == 0
    with Session.resume(saved.file, catalog) as session:
        assert session.game.view().game.turn == 2


def test_a_crash_restores_the_terminal_and_names_its_log(terminal, saved, home):
    broken = (
        "from arco_tui.ui.scenes.arena.scene import ArenaScene; from arco_tui.cli import main;"
        "ArenaScene.action_pass = lambda self: 1 / 0; main()"
    )
    arco = terminal(sys.executable, "-c", broken, "continue")
    arco.expect("Ladder")
    arco.expect(".log", "e")
    assert arco.process.wait(30) == 1
    (log,) = (home / "log").iterdir()
    assert str(log) in arco.output.partition(LEAVE_SCREEN)[2]
    assert "Traceback" not in arco.output
    assert "ZeroDivisionError" in log.read_text()


def test_other_keyboards_and_old_mice_play_and_a_bare_locale_gets_ascii(terminal, saved, home):
    (home / "settings.toml").write_text('animation = "off"\n[keys]\nlog = "alt+."')
    arco = terminal(ARCO, "continue", LC_ALL="en_US.ISO-8859-1")
    arco.expect("Ladder")
    arco.expect("Your cards", b"\x1b[48;30;100;0;0t\x1b[<35;10;10M\x1b[M \x9f1\x1b[M#\x9f1\xd0\xb2")
    arco.expect("Ladder", "\x1b")
    arco.expect("cancel", "&")
    arco.expect("Blow by blow", "\x1b.")
    arco.expect(LEAVE_SCREEN, "\x1b[1081;5u")
    assert (arco.process.wait(30), arco.raw.isascii()) == (0, True)


def test_an_error_in_the_input_thread_is_a_crash_like_any_other(terminal, home):
    broken = (
        "from arco_tui.ui.terminal.decoder import TerminalDecoder; from arco_tui.cli import main;"
        "TerminalDecoder.decode = lambda *_, **__: 1 / 0; main()"
    )
    arco = terminal(sys.executable, "-c", broken)
    arco.expect("Tutorial")
    arco.expect(".log", "x")
    assert arco.process.wait(30) == 1
    assert "ZeroDivisionError" in next((home / "log").iterdir()).read_text("utf-8")


def test_the_screen_comes_back_after_ctrl_z_or_a_stop_signal(terminal, saved):
    arco = terminal(ARCO, "continue")
    arco.expect("Ladder")
    for stop in (
        lambda: os.write(arco.screen, b"\x1a"),
        lambda: arco.process.send_signal(signal.SIGTSTP),
    ):
        stop()
        arco.expect(LEAVE_SCREEN)
        os.waitpid(arco.process.pid, os.WUNTRACED)
        arco.process.send_signal(signal.SIGCONT)
        arco.expect("Ladder")
    arco.expect("Inspect", "i")


def test_without_a_terminal_it_names_the_line_modes():
    done = subprocess.run([ARCO], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode
    assert "--plain" in done.stderr
