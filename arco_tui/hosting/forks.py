"""The fork server: one process that has loaded the game, from which every player's is forked.

The one in `multiprocessing` is reached by a socket in the temporary folder, which cleaners remove,
and it loses track of its children when it dies. This one has no file, and they outlive it.
"""

import asyncio
import logging
import multiprocessing
import signal
import socket
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import child

log = logging.getLogger("arco")

ANSWER_SECONDS = 60
_PID_BYTES = 8


class ForkServer:
    def __init__(self, preload: Sequence[str]) -> None:
        self._preload = preload
        self._turn = asyncio.Lock()

    def __enter__(self) -> None:
        self._start()
        if not self._requests.recv(1):
            self._stop()
            raise ArcoError("the game could not be loaded; the cause is printed above")
        self._requests.setblocking(False)

    def __exit__(self, *_: object) -> None:
        self._stop()

    async def fork(self, wire: int, hall: int) -> tuple[int, Connection]:
        """A new process on this wire and link: its id, and the line on which it awaits its errand.

        The line brings back its complaint, if any, and its exit status, and closes once it is gone.
        """
        async with self._turn:
            try:
                return await self._ask(wire, hall)
            except OSError:
                log.warning("the fork server is gone; starting another")
                self._stop()
                self._start()
                self._requests.setblocking(False)
                await self._answer(1)
                return await self._ask(wire, hall)

    async def _ask(self, wire: int, hall: int) -> tuple[int, Connection]:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(self._requests, [b"?"], [wire, theirs.fileno(), hall])
            return int.from_bytes(await self._answer(_PID_BYTES)), Connection(ours.detach())

    async def _answer(self, size: int) -> bytes:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                if answer := await asyncio.get_running_loop().sock_recv(self._requests, size):
                    return answer
        except TimeoutError:
            self._requests.close()  # a late answer would be taken for the next one
        raise ConnectionError("the fork server did not answer")

    def _start(self) -> None:
        self._requests, theirs = socket.socketpair()
        with theirs:
            spawn = multiprocessing.get_context("spawn")
            process = spawn.Process(target=_serve, args=(theirs, self._preload))
            process.start()
        self._process = process

    def _stop(self) -> None:
        self._requests.close()
        self._process.kill()
        self._process.join()


def _serve(requests: socket.socket, preload: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which says goodbye
    for module in preload:
        import_module(module)
    forking = multiprocessing.get_context("fork")
    players: dict[object, tuple[BaseProcess, Connection]] = {}
    with suppress(ConnectionError):  # the server has been killed
        requests.sendall(b"!")
        while True:
            sentinels = [process.sentinel for process, _ in players.values()]
            for ready in wait([requests, *sentinels]):
                if ready is not requests:
                    _report_end(*players.pop(ready))
                    continue
                asked, ends, _, _ = socket.recv_fds(requests, 1, 3)
                if not asked:
                    return
                wire, line = Connection(ends[0]), Connection(ends[1])
                not_its_own = [requests, *(other for _, other in players.values())]
                with wire, socket.socket(fileno=ends[2]) as hall:
                    process = forking.Process(target=_begin, args=(wire, line, hall, not_its_own))
                    process.start()
                players[process.sentinel] = process, line
                requests.sendall((process.pid or 0).to_bytes(_PID_BYTES))


def _begin(
    wire: Connection,
    line: Connection,
    hall: socket.socket,
    others: Iterable[socket.socket | Connection],
) -> None:
    for other in others:
        other.close()
    with suppress(EOFError):  # the server gave up on this fork
        child.main(line.recv(), wire, line, hall)


def _report_end(process: BaseProcess, line: Connection) -> None:
    """A process that a signal ends cannot say so itself."""
    process.join()
    with line, suppress(OSError):
        line.send(process.exitcode)
    process.close()
