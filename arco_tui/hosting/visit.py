"""One session, by either door: carry bytes between a client and its process until either ends."""

import asyncio
import logging
import signal
from abc import ABC, abstractmethod
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import child
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.limits import Limits, span
from arco_tui.hosting.process import PlayerProcess

log = logging.getLogger("arco")

SAVED = "Your game is saved: connect again to go on."
MOVED = "You connected from somewhere else, and your game has moved there."
DROPPED = "The link dropped."

Cause = Literal["", "moved", "passing", "private"]
"""The game has gone elsewhere, will soon be there to come back to, or is not for this caller."""


@dataclass(frozen=True)
class Caller:
    address: str
    name: str
    key: bytes | None
    """A public key, or a browser's cookie. None for a guest."""

    @property
    def identity(self) -> bytes | str:
        """What the limit on sessions for each key counts."""
        return self.key or self.address


class Ending(NamedTuple):
    status: int
    message: str = ""
    abrupt: bool = False
    """Whether the program had no chance to put the terminal back."""
    cause: Cause = ""

    @property
    def story(self) -> str:
        """For the server's log."""
        return self.message.partition("\n")[0] or f"exit {self.status}"


class Refusal(ArcoError):
    status = 1
    cause: Cause = ""


class Stopping(Refusal):
    cause = "passing"


class Visit(ABC):
    def __init__(self, caller: Caller, limits: Limits) -> None:
        self.caller, self.limits = caller, limits
        self.account: Account | None = None
        self.size: tuple[int, int] | None = None
        """None if the client has no terminal."""
        self.full_screen = False
        self.came_to = ""
        """The server's own address on this connection, if it is one that `ssh` can use."""
        self.gone = asyncio.Event()
        """Set once its process is no more."""
        self._process: PlayerProcess | None = None
        self._ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()

    @abstractmethod
    async def receive(self) -> bytes:
        """The next input, or nothing at its end. It is not called until the last has been taken."""

    @abstractmethod
    async def send(self, data: bytes) -> None:
        """Returns once the client has room for more."""

    def say_aside(self, message: str) -> None:  # noqa: B027 - a full screen has no asides
        """Tell the player something, apart from the output that a program reads."""

    async def new_account(self, accounts: Accounts) -> Account:
        """Making one waits for the disk, which those who are playing must not."""
        return await asyncio.to_thread(accounts.create, self.caller.key, self.caller.name)

    @property
    def saved(self) -> str:
        return SAVED if self.caller.key else ""

    def end(self, message: str, cause: Cause = "") -> None:
        self._settle(Ending(1, message, abrupt=True, cause=cause))

    def resize(self, columns: int, rows: int) -> None:
        self.size = min(columns or 80, self.limits.columns), min(rows or 24, self.limits.rows)
        if self._process:
            self._process.resize(self.size)

    async def outcome(self, serving: Awaitable[Ending]) -> Ending:
        """How the session ended, even if it could not begin."""
        try:
            return await serving
        except Refusal as error:
            return Ending(error.status, f"arco: {error}", cause=error.cause)
        except ArcoError as error:
            return Ending(1, f"arco: {error}")
        except Exception:
            log.exception("a session could not be served")
            return Ending(1, "The server could not start your game. Please try again later.")

    async def carry(self, process: PlayerProcess) -> Ending:
        """Until either side ends. The process is gone by then."""
        self._process, process.on_aside = process, self.say_aside
        try:
            if self.size:  # it may have changed meanwhile
                process.resize(self.size)
            async with asyncio.TaskGroup() as group:
                carriers = [
                    group.create_task(self._carry_input(process)),
                    group.create_task(self._carry_output(process)),
                ]
                ending = await self._ending
                for carrier in carriers:
                    carrier.cancel()
        finally:
            self._process = None
            await process.close()
        return ending

    @property
    def ending(self) -> Ending | None:
        return self._ending.result() if self._ending.done() else None

    def _settle(self, ending: Ending) -> None:
        if not self._ending.done():
            self._ending.set_result(ending)

    async def _carry_input(self, process: PlayerProcess) -> None:
        try:
            while not self.ending:
                async with asyncio.timeout(self.limits.idle_seconds):
                    if data := await self.receive():
                        await process.write(data)
                    elif self.full_screen:
                        self._settle(Ending(0, abrupt=True))  # no key can ever come again
                    else:
                        await process.end_input()
        except TimeoutError:
            self.end(f"Closed after {span(self.limits.idle_seconds)} idle. {self.saved}")

    async def _carry_output(self, process: PlayerProcess) -> None:
        try:
            while data := await process.read():
                async with asyncio.timeout(self.limits.unread_seconds):
                    await self.send(data)
        except TimeoutError:
            unread = span(self.limits.unread_seconds)
            self.end(f"Closed because your terminal read nothing for {unread}. {self.saved}")
        except ConnectionError:
            self.end(DROPPED)
        else:
            self._settle(self._explain(await process.ended(), process.complaint))

    def _explain(self, status: int, complaint: str) -> Ending:
        if complaint:
            return Ending(1, f"arco: {complaint}")
        if status in (0, child.INTERRUPTED):
            return Ending(status)
        if self.account:
            self.account.note_playing(None)  # going straight back in might only fail again
        if status == -signal.SIGPROF:
            busy = span(self.limits.busy_seconds)
            cause = f"Closed for using more than {busy} of processor time in a minute."
        else:
            cause = "Sorry: the game broke down, and the server's log says why."
        return Ending(1, f"{cause} {self.saved}", abrupt=True)
