"""The ways into the full screen. Each returns when the player quits, or raises an `ArcoError`."""

import codecs
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.legacy.options import Options
from arco_tui.ui.legacy.warming import warm_up

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.journal.session import Session
    from arco_tui.ui.legacy.app import ArcoApp
    from arco_tui.ui.legacy.shell import Shell

GRACE = 1.5
"""Seconds that the app gets to end by itself once its terminal has gone."""


def menu() -> None:
    def start(ui: "Shell") -> None:
        ui.open("menu")
        warm_up(ui.clock)

    run(start)


def play(session: "Session", catalog: "Catalog") -> None:
    """Straight into a game, with the main menu beneath it."""

    def start(ui: "Shell") -> None:
        ui.keep_place("menu")
        ui.open("play", session)

    run(start, Options(catalog=catalog))


def replay(file: Path) -> None:
    run(lambda ui: ui.open("replay", file))


def need_terminal() -> None:
    """Ask before making a save that could then not be played."""
    if not (os.isatty(0) and os.isatty(1)) or os.environ.get("TERM") == "dumb":
        raise ArcoError(
            "the full screen needs a terminal; without one, add --plain or --json to "
            "'arco play', 'arco continue' or 'arco exhibition'"
        )


def run(start: Callable[["Shell"], object], options: Options | None = None) -> None:
    need_terminal()
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # set but empty means nothing, though Textual obeys it
    os.environ.setdefault("ESCDELAY", "25")
    os.environ.setdefault("TEXTUAL_FPS", "500")  # so that a paint never waits for the next frame
    from arco_tui.ui.legacy.app import ArcoApp
    from arco_tui.ui.legacy.shell import Shell

    _forgive_stray_bytes()
    keep_escapes()
    shell = Shell(options)
    try:
        start(shell)
        app = ArcoApp(shell)
        _end_with_terminal(app)
        app.run()
    finally:
        shell.do_quit()
    if app.crash:
        from arco_tui.journal.crash import report_crash

        raise ArcoError(report_crash(app.crash, name_file=shell.options.host_files))


def _forgive_stray_bytes() -> None:
    """Textual's reader dies of a byte that is not UTF-8, as an old terminal sends for "é"."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), "ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: lenient


def keep_escapes() -> None:
    """On a slow link Esc and the next key come as one. Textual would lose the Esc of some pairs."""
    from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
    from textual.keys import Keys

    sequences = cast(dict[str, object], ANSI_SEQUENCES_KEYS)
    sequences |= {"\x1b\r": (Keys.Escape, Keys.Enter), "\x1b ": (Keys.Escape, Keys.Space)}
    for key in "0123456789-=bf":  # read as a Mac's Option key; now as alt, which the shell parts
        sequences.pop(f"\x1b{key}", None)


def _end_with_terminal(app: "ArcoApp") -> None:
    """Left alone, Textual spins for ever on closed input. Every step is already saved."""

    def end(*_: object) -> None:
        with suppress(RuntimeError):
            app.call_later(app.exit)
        last_resort = threading.Timer(GRACE, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()

    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, end)
    threading.Thread(target=_watch_for_hang_up, args=[end], daemon=True).start()


def _watch_for_hang_up(then: Callable[[], None]) -> None:
    if sys.platform != "win32":
        poll = select.poll()
        poll.register(0, select.POLLHUP)
        if not poll.poll()[0][1] & select.POLLNVAL:  # macOS cannot poll a terminal
            then()
