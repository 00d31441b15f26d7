"""Listening, counting the sessions, and stopping: what any server does, with accounts or none."""

import asyncio
import logging
import os
import resource
import signal
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress
from typing import Any, Protocol

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, plain
from arco_tui.hosting.forks import ForkServer
from arco_tui.hosting.limits import Limits, span
from arco_tui.hosting.visit import Stopping, Visit

log = logging.getLogger("arco")

KEEPALIVE_SECONDS = 20
GOODBYE_SECONDS = 3
FILES_PER_SESSION = 10
STOPPING = "The server is stopping."


class Listener(Protocol):
    async def open(self) -> None: ...

    def close(self) -> None:
        """Take no more connections."""


class Connection(Protocol):
    def close(self, reason: str) -> None: ...


class Connections:
    """All that are open. One with nothing running has only so long to start something."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.open: set[Connection] = set()
        self.waiting: dict[Connection, asyncio.TimerHandle] = {}

    def add(self, connection: Connection, link: Any) -> None:
        # A client can offer a huge window and then read nothing: only TCP notices that.
        with suppress(AttributeError, OSError):
            patience = int(self._limits.unread_seconds * 1000)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, patience)
        self.open.add(connection)
        self.wait(connection)

    def discard(self, connection: Connection) -> None:
        self.stop_waiting(connection)
        self.open.discard(connection)

    def wait(self, connection: Connection) -> None:
        self.stop_waiting(connection)
        seconds, loop = self._limits.login_seconds, asyncio.get_running_loop()
        reason = f"You have {span(seconds)} to log in."
        self.waiting[connection] = loop.call_later(seconds, self.close, connection, reason)
        if len(self.waiting) > self._limits.waiting:
            self.close(next(iter(self.waiting)), "Too many people are logging in; try again.")

    def stop_waiting(self, connection: Connection) -> None:
        if timer := self.waiting.pop(connection, None):
            timer.cancel()

    def close(self, connection: Connection, reason: str) -> None:
        self.stop_waiting(connection)
        connection.close(reason)


class Service:
    def __init__(self, limits: Limits, preload: Sequence[str]) -> None:
        self.limits, self.forks = limits, ForkServer(preload)
        self.connections = Connections(limits)
        self.visits: set[Visit] = set()
        self._stopping = asyncio.Event()

    def serve(self, listeners: Sequence[Listener], on_ready: Callable[[], None]) -> None:
        """Until SIGTERM or SIGINT."""
        limits = self.limits
        _allow_open_files(FILES_PER_SESSION * limits.sessions + 2 * limits.waiting + limits.rooms)
        with self.forks:
            asyncio.run(self._serve(listeners, on_ready))

    def count_in(self, visit: Visit) -> None:
        """Or refuse it, if there is no room."""
        if self._stopping.is_set():
            raise Stopping("the server is stopping; try again soon")
        if len(self.visits) >= self.limits.sessions:
            most = counted(self.limits.sessions, "session")
            raise ArcoError(f"the server is full ({most}); try again later")
        own = sum(other.caller.identity == visit.caller.identity for other in self.visits)
        if own >= self.limits.sessions_per_key:
            whose = "key" if visit.caller.key else "address"
            raise ArcoError(f"your {whose} has {counted(own, 'session')} open; close one first")
        self.visits.add(visit)

    def dismiss(self, visit: Visit) -> None:
        self.visits.discard(visit)
        visit.gone.set()

    def _running(self) -> AbstractAsyncContextManager[None]:
        """What else runs for as long as it listens."""
        return nullcontext()

    async def _serve(self, listeners: Sequence[Listener], on_ready: Callable[[], None]) -> None:
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, self._stopping.set)
        for listener in listeners:
            await listener.open()
        async with self._running():
            on_ready()
            await self._stopping.wait()
            for listener in listeners:
                listener.close()
        await self._say_goodbye()

    async def _say_goodbye(self) -> None:
        visits, connections = list(self.visits), self.connections
        log.info("stopping, with %s open", counted(len(visits), "session"))
        for connection in list(connections.waiting):
            connections.close(connection, STOPPING)
        for visit in visits:
            visit.end(f"{STOPPING} {visit.saved}", "passing")
        for visit in visits:
            await visit.gone.wait()
        with suppress(TimeoutError):  # a client hangs up by itself once it has read the message
            async with asyncio.timeout(GOODBYE_SECONDS):
                while connections.open:
                    await asyncio.sleep(0.02)
        for connection in list(connections.open):
            connections.close(connection, STOPPING)
        await asyncio.sleep(0)


@contextmanager
def listening_on(host: str, port: int) -> Iterator[None]:
    """Says why, if that cannot be done."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0  # negative if the name was not found
        cause = os.strerror(number).lower() if number > 0 else "no such address here"
        raise ArcoError(f"cannot listen on {plain(host)} port {port}: {cause}") from None


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
