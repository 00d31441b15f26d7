"""The life of one player's process, from the fork to its exit status."""

import fcntl
import os
import resource
import signal
import sys
import termios
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from socket import socket
from typing import NoReturn

from arco_tui.engine import files
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.places import user_folder
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.hosting.quota import Quota
from arco_tui.journal import errors, session, venue

Program = Callable[[ServerLobby], None]
"""What a player's process runs. It must be a module's own function, as it is sent by name."""

REFUSED, CRASHED, INTERRUPTED = 1, 70, 130
LONGEST_COMPLAINT = 2000


@dataclass(frozen=True)
class Errand:
    """A server's program, which is confined to its account and held to the limits."""

    program: Program
    accounts: Accounts
    account: Account
    environment: dict[str, str]
    limits: Limits
    site: str = ""
    """Where the server's pages are, such as "https://example.org", if it has any."""
    ssh_host: str = "HOST"

    def run(self, line: Connection, hall: socket) -> None:
        _confine(self)
        lobby = ServerLobby(self.accounts, self.account, self.limits, hall, self.site)
        lobby.ssh_host = self.ssh_host
        lobby.aside = lambda text: line.send(Aside(text))
        session.announce, venue.current = lobby.note_session, lobby.venue
        try:
            self.program(lobby)
        except ArcoError:
            _pass_on_crash_logs()
            raise


@dataclass(frozen=True)
class OwnErrand:
    """The game of the person who started the server, with their own saves and no limits."""

    program: Callable[[], None]
    environment: dict[str, str]

    def run(self, line: Connection, hall: socket) -> None:
        os.environ.clear()
        os.environ.update(self.environment)
        self.program()


@dataclass(frozen=True)
class Aside:
    """For the client's standard error, as the process's own is the server's log."""

    text: str


def main(errand: Errand | OwnErrand, wire: Connection, line: Connection, hall: socket) -> NoReturn:
    """Run a program on the wire. An `ArcoError` is for the player, and all else for the log."""
    status = 0
    try:
        _take_over(wire)
        errand.run(line, hall)
        sys.stdout.flush()
    except ArcoError as error:
        line.send(str(error).encode(errors="replace").decode()[:LONGEST_COMPLAINT])
        status = REFUSED
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BaseException:
        traceback.print_exc()
        status = CRASHED
    finally:
        with suppress(OSError):
            sys.stdout.flush()
        with suppress(OSError):
            line.send(status)  # the fork server, which would also tell, may be gone
        os._exit(status)  # no thread that the program left behind may keep the process alive


def _pass_on_crash_logs() -> None:
    """The game files these in the player's folder, where no host would think to look."""
    for file in user_folder("log").glob("crash-*.log"):
        sys.stderr.write(file.read_text("utf-8", "replace"))
        sys.stderr.flush()
        file.unlink()


def _take_over(wire: Connection) -> None:
    """Make the wire this process's terminal. Standard error stays the server's log."""
    os.setsid()
    for number in (signal.SIGHUP, signal.SIGPROF):
        signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if os.isatty(wire.fileno()):
        fcntl.ioctl(wire.fileno(), termios.TIOCSCTTY, 0)
    os.dup2(wire.fileno(), 0)
    os.dup2(wire.fileno(), 1)
    wire.close()
    reading = os.fdopen(0, encoding="utf-8", errors="replace", closefd=False)
    writing = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
    # Textual draws on `__stderr__`, and prints its crashes to `stderr`.
    vars(sys).update(stdin=reading, __stdin__=reading)
    vars(sys).update(stdout=writing, __stdout__=writing, __stderr__=writing)


def _confine(errand: Errand) -> None:
    limits, home = errand.limits, errand.account.home
    os.environ.clear()
    os.environ.update(errand.environment, ARCO_HOME=str(home), HOME=str(home))
    os.chdir(home if home.is_dir() else "/")  # a newcomer has no folder yet
    for what, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, limits.memory_bytes)):
        with suppress(ValueError, OSError):  # a lower limit is already in force
            resource.setrlimit(what, (most, most))
    errors.name_of = lambda log: log.name
    files.guard = Quota(errand.account, limits.stored_bytes, errand.ssh_host)
    threading.Thread(target=_ration, args=(limits.busy_seconds,), daemon=True).start()


def _ration(seconds: float) -> None:
    """Renew the minute's processor time. The kernel ends a process that uses it all up."""
    while True:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        time.sleep(60)
