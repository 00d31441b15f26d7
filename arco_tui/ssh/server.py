"""Listening, counting who is here, and stopping."""

import asyncio
import logging
import os
import resource
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

import asyncssh

from arco_tui.content.loader import load_catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.engine.text import counted, plain
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.boards import BoardIndex
from arco_tui.hosting.forks import ForkServer
from arco_tui.hosting.hall import Hall
from arco_tui.hosting.hall_server import HallServer
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.venue import daily_secret
from arco_tui.journal.errors import reason
from arco_tui.journal.writer import lock
from arco_tui.ssh.authorized import AuthorizedKeys
from arco_tui.ssh.commands import Programs
from arco_tui.ssh.door import Door, take_any_login_name
from arco_tui.ssh.visit import Visit

log = logging.getLogger("arco")

KEEPALIVE_SECONDS = 20
GOODBYE_SECONDS = 3
FILES_PER_SESSION = 10


class Server:
    def __init__(
        self,
        root: Path,
        programs: Programs,
        limits: Limits,
        *,
        authorized_keys: Path | None = None,
        guests: bool = False,
    ) -> None:
        self.accounts = Accounts(root)
        self.programs, self.limits, self.guests = programs, limits, guests
        self.private = authorized_keys is not None
        self.doors: set[Door] = set()
        self.waiting: dict[Door, asyncio.TimerHandle] = {}
        self.forks = ForkServer(programs.preload)
        self.hall: HallServer
        self._authorized_keys = AuthorizedKeys(authorized_keys) if authorized_keys else None
        self._admitting = asyncio.Lock()
        self._visits: set[Visit] = set()
        self._players: dict[Account, Visit] = {}
        self._stopping = asyncio.Event()

    def run(self, host: str, port: int, on_ready: Callable[[int, str], None]) -> None:
        """Serve until SIGTERM or SIGINT. `on_ready` is told the port and the key's fingerprint."""
        if self._authorized_keys:
            self._authorized_keys.check()
        take_any_login_name()
        os.umask(0o077)
        limits = self.limits
        _allow_open_files(FILES_PER_SESSION * limits.sessions + 2 * limits.waiting + limits.rooms)
        with _claimed(self.accounts.root) as key:
            self.accounts.sweep()
            daily_secret(self.accounts.root)
            BoardIndex(self.accounts).check()
            self.hall = HallServer(Hall(self.accounts, load_catalog(), self.limits))
            with self.forks:
                asyncio.run(self._serve(host, port, key, on_ready))

    def accepts_key(self, key: asyncssh.SSHKey, address: str) -> bool:
        return not self._authorized_keys or self._authorized_keys.accepts(key, address)

    async def admit(self, visit: Visit, playing: bool) -> Account:
        """Find a visit its account. An account plays in one place: the newest."""
        async with self._admitting:  # or a new key that came twice at once would get two accounts
            return await self._admit(visit, playing)

    async def _admit(self, visit: Visit, playing: bool) -> Account:
        caller = visit.caller
        account = self.accounts.of_key(caller.key) if caller.key else None
        while playing and account and (earlier := self._players.get(account)):
            earlier.end("You connected from somewhere else, and your game has moved there.")
            await earlier.gone.wait()
        if self._stopping.is_set():
            raise ArcoError("the server is stopping; try again soon")
        if len(self._visits) >= self.limits.sessions:
            most = counted(self.limits.sessions, "session")
            raise ArcoError(f"the server is full ({most}); try again later")
        own = sum(other.caller.identity == caller.identity for other in self._visits)
        if own >= self.limits.sessions_per_key:
            whose = "key" if caller.key else "address"
            raise ArcoError(f"your {whose} has {counted(own, 'session')} open; close one first")
        self._visits.add(visit)
        if not account:  # making one waits for the disk, which those who are playing must not
            account = await asyncio.to_thread(self.accounts.create, caller.key, caller.name)
        visit.account = account
        if playing:
            self._players[account] = visit
            self.accounts.arrive(account)
        return account

    def dismiss(self, visit: Visit) -> None:
        self._visits.discard(visit)
        if (account := visit.account) and self._players.get(account, visit) is visit:
            self._players.pop(account, None)
            with suppress(OSError):
                self.accounts.leave(account)

    async def _serve(
        self, host: str, port: int, key: asyncssh.SSHKey, on_ready: Callable[[int, str], None]
    ) -> None:
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, self._stopping.set)
        try:
            listener = await asyncssh.listen(
                host,
                port,
                config=None,
                server_factory=lambda: Door(self),
                server_host_keys=[key],
                server_version="Arco",
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["none"],
                login_timeout=0,  # the door keeps that time, and says so
                # Nor may asyncssh's other limits cut in before ours, which say what they are.
                max_startups=None,
                max_sessions=None,
                max_auth_tries=None,
                backlog=self.limits.waiting,
                keepalive_interval=KEEPALIVE_SECONDS,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0  # negative if the name was not found
            cause = os.strerror(number).lower() if number > 0 else "no such address here"
            raise ArcoError(f"cannot listen on {plain(host)} port {port}: {cause}") from None
        async with self.hall.running():
            on_ready(listener.get_port(), key.get_fingerprint())
            await self._stopping.wait()
            listener.close()
        await self._say_goodbye()

    async def _say_goodbye(self) -> None:
        visits = list(self._visits)
        log.info("stopping, with %s open", counted(len(visits), "session"))
        for door in list(self.waiting):
            door.close("The server is stopping.")
        for visit in visits:
            visit.end(f"The server is stopping. {visit.saved}")
        for visit in visits:
            await visit.gone.wait()
        with suppress(TimeoutError):  # a client hangs up by itself once it has read the message
            async with asyncio.timeout(GOODBYE_SECONDS):
                while self.doors:
                    await asyncio.sleep(0.02)
        for door in list(self.doors):
            door.close("The server is stopping.")
        await asyncio.sleep(0)


@contextmanager
def _claimed(root: Path) -> Iterator[asyncssh.SSHKey]:
    """Hold the folder against other servers, and give its host key."""
    try:
        root.mkdir(parents=True, exist_ok=True)
        claim = FileIO(root / "lock", "w")
    except OSError as error:
        raise ArcoError(f"{root} cannot be written: {reason(error)}") from None
    with claim:
        try:
            lock(claim)
        except OSError:
            raise ArcoError(f"another server is using {root}; set $ARCO_HOME apart") from None
        yield _host_key(root / "host_key")


def _host_key(file: Path) -> asyncssh.SSHKey:
    try:
        if not file.exists():
            write_whole(file, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        file.chmod(0o600)  # a restored backup may have loosened it
        return asyncssh.read_private_key(file)
    except OSError as error:
        raise ArcoError(f"{file} cannot be used: {reason(error)}") from None
    except ValueError:
        raise ArcoError(f"{file} is not a private key; restore it, or delete it") from None


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
