"""The ways into the full screen. Each returns when the player quits, or raises an `ArcoError`."""

import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

# Textual reads this as it is imported.
os.environ.setdefault("ESCDELAY", "25")

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.crash import report_crash
from arco_tui.ui import textual_compat
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.terminal.abilities import need_terminal, shows_unicode
from arco_tui.ui.terminal.decoder import TerminalDecoder

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.journal.session import Session
    from arco_tui.teaching.yard.visit import Yard

COLLECT_AFTER = 10_000, 1, 50
"""Small collections and rare full ones. Python's own hold up a key by 80 ms in most fights."""
THREAD_TURN = 0.0002
"""Seconds. A thread writes each frame, and Python would keep it waiting for up to 5 ms."""
GRACE = 1.5
"""Seconds that the app gets to end by itself once its terminal has gone."""


def menu() -> None:
    run(ArcoApp)


def play(session: "Session", catalog: "Catalog") -> None:
    """Straight into a game, with the main menu behind it."""
    run(lambda: ArcoApp(Play(session), catalog))


def yard(yard: "Yard") -> None:
    run(lambda: ArcoApp(Open("yard", {"yard": yard})))


def replay(file: Path) -> None:
    run(lambda: ArcoApp(Open("replay", {"log": file})))


def run(make_app: Callable[[], ArcoApp]) -> None:
    need_terminal()
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # set but empty means nothing, though Textual obeys it
    textual_compat.decode_input_with(TerminalDecoder)
    textual_compat.keep_alt()
    textual_compat.read_without_polling()
    textual_compat.free_removed_widgets()
    textual_compat.free_painted_lines()
    textual_compat.parse_styles_once()
    gc.set_threshold(*COLLECT_AFTER)
    sys.setswitchinterval(THREAD_TURN)
    app = make_app()
    app.ascii_only = not shows_unicode()
    app.apply_settings()
    _end_with_terminal(app)
    app.run()
    if isinstance(app.crash, ArcoError):
        raise app.crash
    if app.crash:
        raise ArcoError(report_crash(app.crash, name_file=not app.lobby))


def _end_with_terminal(app: ArcoApp) -> None:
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
