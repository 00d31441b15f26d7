"""A player's process as the server sees it: bytes in, bytes out, and an end."""

import asyncio
import multiprocessing
import os
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection

from arco_tui.engine.errors import ArcoError
from arco_tui.ssh import child, terminal

_FORKS = multiprocessing.get_context("forkserver")
_CHUNK = 64 * 1024


def start_fork_server(preload: Sequence[str]) -> None:
    """Import these modules once, in the process that every player's is forked from."""
    _FORKS.set_forkserver_preload([child.__name__, *preload])
    # The fork server passes over an import that fails, so a first process tries each again.
    trial = _FORKS.Process(target=_import_all, args=(preload,))
    with suppress(EOFError, OSError):  # any other failure ends the fork server
        trial.start()
        trial.join()
    if trial.exitcode != 0:
        raise ArcoError("the game could not be loaded; the cause is printed above")


def _import_all(modules: Sequence[str]) -> None:
    for module in modules:
        import_module(module)


class PlayerProcess:
    def __init__(self, errand: child.Errand, size: tuple[int, int] | None, erase: int | None):
        """Start on a pty of this size or, with none, on a plain socket."""
        self._pty = size is not None
        if self._pty:
            self._wire, theirs = terminal.open_pty(erase)
        else:
            self._wire, theirs = (end.detach() for end in socket.socketpair())
        try:
            with Connection(theirs) as wire:
                if size:
                    self.resize(size)
                self._complaints, complain = _FORKS.Pipe(duplex=False)
                with complain:
                    self._process = _FORKS.Process(target=child.main, args=(errand, wire, complain))
                    self._process.start()
        except BaseException:
            os.close(self._wire)
            raise
        os.set_blocking(self._wire, False)

    def resize(self, size: tuple[int, int]) -> None:
        if self._pty:
            terminal.resize(self._wire, *size)

    async def read(self) -> bytes:
        """The next of its output, or nothing once it has ended."""
        loop = asyncio.get_running_loop()
        await _ready(self._wire, loop.add_reader, loop.remove_reader)
        try:
            return os.read(self._wire, _CHUNK)
        except BlockingIOError:
            return await self.read()
        except OSError:  # how a pty says that its other end is closed
            return b""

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
        loop = asyncio.get_running_loop()
        while (status := self._process.exitcode) is None:
            await _ready(self._process.sentinel, loop.add_reader, loop.remove_reader)
        return status

    def complaint(self) -> str:
        """The message of the `ArcoError` that ended it, if one did."""
        with suppress(EOFError, OSError):
            if self._complaints.poll():
                return self._complaints.recv_bytes().decode(errors="replace")
        return ""

    async def close(self) -> None:
        """There is no need to ask first: each step was saved before it was shown."""
        self._process.kill()
        await self.ended()
        self._process.close()
        self._complaints.close()
        os.close(self._wire)


async def _ready(
    fd: int, watch: Callable[[int, Callable[[], None]], None], unwatch: Callable[[int], object]
) -> None:
    ready = asyncio.Event()
    watch(fd, ready.set)
    try:
        await ready.wait()
    finally:
        unwatch(fd)
