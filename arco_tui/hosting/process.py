"""A player's process as the server sees it: bytes in, bytes out, and an end."""

import asyncio
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Self

from arco_tui.hosting import child, terminal
from arco_tui.hosting.forks import ForkServer

_CHUNK = 64 * 1024


class PlayerProcess:
    def __init__(self, pid: int, wire: int, line: Connection) -> None:
        self.complaint = ""
        """The message of the `ArcoError` that ended it, if one did."""
        self._pid, self._wire, self._line = pid, wire, line
        self._pty = os.isatty(wire)
        self.on_aside: Callable[[str], None] = lambda text: None
        self._status = child.CRASHED
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def start(
        cls,
        forks: ForkServer,
        errand: child.Errand | child.OwnErrand,
        size: tuple[int, int] | None,
        erase: int | None,
        hall: socket.socket,
    ) -> Self:
        """Start on a pty of this size or, with none, on a plain socket. It takes over `hall`."""
        if size:
            wire, theirs = terminal.open_pty(erase)
            terminal.resize(wire, *size)
        else:
            wire, theirs = (end.detach() for end in socket.socketpair())
        try:
            pid, line = await forks.fork(theirs, hall.fileno())
            line.send(errand)
        except BaseException:
            os.close(wire)
            raise
        finally:
            os.close(theirs)
            hall.close()
        os.set_blocking(wire, False)
        return cls(pid, wire, line)

    def resize(self, size: tuple[int, int]) -> None:
        if self._pty:
            terminal.resize(self._wire, *size)

    async def read(self) -> bytes:
        """The next of its output, or nothing once it has ended."""
        loop = asyncio.get_running_loop()
        await _ready(self._wire, loop.add_reader, loop.remove_reader)
        data = b""
        try:
            # A pty gives 4 KB at a time, and each piece would be a packet of its own.
            while len(data) < _CHUNK and (more := os.read(self._wire, _CHUNK)):
                data += more
        except BlockingIOError:
            return data or await self.read()
        except OSError:  # how a pty says that its other end is closed
            pass
        return data

    async def write(self, data: bytes) -> None:
        loop = asyncio.get_running_loop()
        while data:
            try:
                data = data[os.write(self._wire, data) :]
            except BlockingIOError:
                await _ready(self._wire, loop.add_writer, loop.remove_writer)
            except OSError:
                return

    async def end_input(self) -> None:
        if self._pty:
            await self.write(b"\x04")
            return
        with suppress(OSError), socket.socket(fileno=os.dup(self._wire)) as wire:
            wire.shutdown(socket.SHUT_WR)

    async def ended(self) -> int:
        """Its exit status, or minus the signal that ended it."""
        await asyncio.shield(self._listening)
        return self._status

    async def close(self) -> None:
        """There is no need to ask first: each step was saved before it was shown."""
        if self._running():
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
        await self.ended()
        self._line.close()
        os.close(self._wire)

    async def _listen(self) -> None:
        loop = asyncio.get_running_loop()
        while self._running():
            await _ready(self._line.fileno(), loop.add_reader, loop.remove_reader)

    def _running(self) -> bool:
        """Take in what has come down the line, which is open for as long as the process lives."""
        try:
            while self._line.poll():
                match self._line.recv():
                    case str(complaint):
                        self.complaint = complaint
                    case child.Aside(text):
                        self.on_aside(text)
                    case int(status):
                        self._status = status
        except (EOFError, OSError):
            return False
        return True


async def _ready(
    fd: int, watch: Callable[[int, Callable[[], None]], None], unwatch: Callable[[int], object]
) -> None:
    ready = asyncio.Event()
    watch(fd, ready.set)
    try:
        await ready.wait()
    finally:
        unwatch(fd)
