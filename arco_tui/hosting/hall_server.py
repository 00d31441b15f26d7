"""The hall's links to the players' processes.

The hall works in a thread of its own, so that saving a move never holds up anybody's terminal.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from msgspec import DecodeError, json

from arco_tui.hosting.accounts import Account
from arco_tui.hosting.hall import Hall
from arco_tui.hosting.rooms import Member
from arco_tui.matches import messages as m

log = logging.getLogger("arco")

TICK_SECONDS = 0.25
MOST_UNREAD = 4_000_000
"""Bytes. A process that lets more pile up loses its link, so it counts as away."""

_REQUESTS = json.Decoder(m.Request)


class HallServer:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._thread = hall, ThreadPoolExecutor(1, "hall")
        self._links: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """At its end every match stands as it is, to be resumed by the next start."""
        ticking = asyncio.create_task(self._tick())
        try:
            yield
        finally:
            ticking.cancel()
            await self._run(self._hall.close)

    def connect(self, account: Account, identity: Hashable) -> socket.socket:
        """The player's end of a new link. Closing it is leaving."""
        ours, theirs = socket.socketpair()
        link = asyncio.create_task(self._serve(ours, account, identity))
        self._links.add(link)
        link.add_done_callback(self._links.discard)
        return theirs

    async def _serve(self, link: socket.socket, account: Account, identity: Hashable) -> None:
        reader, writer = await asyncio.open_connection(sock=link)
        loop = asyncio.get_running_loop()

        def write(line: bytes) -> None:
            if writer.transport.get_write_buffer_size() > MOST_UNREAD:
                writer.transport.abort()
            if not writer.is_closing():
                writer.write(line)

        def send(news: m.News) -> None:
            loop.call_soon_threadsafe(write, json.encode(news) + b"\n")

        member = Member(account, identity, send)
        try:
            await self._run(lambda: self._hall.join(member))
            with suppress(OSError, ValueError, DecodeError):  # it has gone, or talks nonsense
                while line := await reader.readline():
                    await self._answer(member, _REQUESTS.decode(line))
            await self._run(lambda: self._hall.drop(member))
        finally:
            writer.close()

    async def _answer(self, member: Member, request: m.Request) -> None:
        await self._run(lambda: self._hall.answer(member, request))

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self._run(self._hall.tick)

    async def _run(self, work: Callable[[], None]) -> None:
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except Exception:
            log.exception("the hall failed")
