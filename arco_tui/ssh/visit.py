"""One session channel: carry bytes between a client and its process until either ends."""

import asyncio
import logging
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from socket import AF_UNIX, socket
from typing import TYPE_CHECKING, NamedTuple

import asyncssh

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.hosting import child, terminal
from arco_tui.hosting.accounts import Account
from arco_tui.hosting.limits import span
from arco_tui.hosting.process import PlayerProcess
from arco_tui.ssh.commands import BadCommand, is_full_screen, is_play

if TYPE_CHECKING:
    from arco_tui.ssh.server import Server

log = logging.getLogger("arco")

SAVED = "Your game is saved: connect again to go on."


@dataclass(frozen=True)
class Caller:
    address: str
    name: str
    key: bytes | None
    """None for a guest."""

    @property
    def identity(self) -> bytes | str:
        """What the limit on sessions for each key counts."""
        return self.key or self.address


class Ending(NamedTuple):
    status: int
    message: str = ""
    abrupt: bool = False
    """Whether the program had no chance to put the terminal back."""


class Visit(asyncssh.SSHServerSession[bytes]):
    """Subsystems, SFTP among them, signals and breaks are refused by the base class."""

    def __init__(
        self,
        server: "Server",
        caller: Caller,
        on_start: Callable[[], None],
        on_end: Callable[[str], None],
    ) -> None:
        self.caller = caller
        self.account: Account | None = None
        self.gone = asyncio.Event()
        """Set once its process is no more."""
        self._server, self._limits = server, server.limits
        self._on_start, self._on_end = on_start, on_end
        self._task: asyncio.Task[None] | None = None
        self._process: PlayerProcess | None = None
        self._ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()
        self._input: asyncio.Queue[bytes] = asyncio.Queue()
        self._may_send = asyncio.Event()
        self._may_send.set()
        self._size: tuple[int, int] | None = None
        self._too_large = self._full_screen = False

    # What asyncssh tells us.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._measure(*term_size[:2])
        return self._task is None

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._size:
            self._measure(width, height)
            if self._process:
                self._process.resize(self._size)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self._on_start()
        self._task = asyncio.create_task(self._run())

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._input.put_nowait(data)
        self._channel.pause_reading()  # until the process has taken it

    def eof_received(self) -> bool:
        self._input.put_nowait(b"")
        return True

    def pause_writing(self) -> None:
        self._may_send.clear()

    def resume_writing(self) -> None:
        self._may_send.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.end("The link dropped.")
        if not self._task:
            self._on_end("no session")

    # What we do about it.

    def end(self, message: str) -> None:
        self._settle(Ending(1, message, abrupt=True))

    @property
    def saved(self) -> str:
        return SAVED if self.caller.key else ""

    def _settle(self, ending: Ending) -> None:
        if not self._ending.done():
            self._ending.set_result(ending)

    def _measure(self, columns: int, rows: int) -> None:
        self._too_large |= columns > self._limits.columns or rows > self._limits.rows
        self._size = min(columns or 80, self._limits.columns), min(rows or 24, self._limits.rows)

    async def _run(self) -> None:
        command = self._channel.get_command() or ""
        try:
            ending = await self._serve(command)
        except ArcoError as error:
            ending = Ending(2 if isinstance(error, BadCommand) else 1, f"arco: {error}")
        except Exception:
            log.exception("a session could not be served")
            ending = Ending(1, "The server could not start your game. Please try again later.")
        finally:
            self._server.dismiss(self)
            self.gone.set()
        with suppress(OSError):  # the client may have gone first
            if ending.abrupt and self._full_screen:
                self._channel.write(terminal.TIDY.encode())
            self._mention_size()
            self._say(ending.message)
        self._channel.exit(ending.status)
        account = f" as {self.account.id}" if self.account else ""
        how = ending.message.partition("\n")[0] or f"exit {ending.status}"
        self._on_end(f"{quoted(command) if command else 'play'}{account}: {how}")

    async def _serve(self, command: str) -> Ending:
        words = command.lower().split()
        if words[:1] == ["link"] and words[1:]:
            return self._link("".join(words[1:]))
        program = self._server.programs.named(command)
        if is_full_screen(words) and not self._size:
            raise ArcoError("the full screen needs a terminal: use 'ssh -t', or add 'plain'")
        if is_full_screen(words) and self._channel.get_terminal_type() == "dumb":
            raise ArcoError("TERM=dumb cannot show the full screen: add 'plain' after the host")
        account = await self._server.admit(self, playing=is_play(words))
        if self._ending.done():
            return self._ending.result()
        self._mention_size()
        self._full_screen = is_full_screen(words)
        return await self._host(program, account, is_play(words))

    def _link(self, code: str) -> Ending:
        if not self.caller.key:
            raise ArcoError("connect with the key that you want to add")
        self.account = self._server.accounts.link(self.caller.key, code)
        return Ending(0, f"This key now opens the account of {self.account.profile.name}.")

    async def _host(self, program: child.Program, account: Account, playing: bool) -> Ending:
        channel = self._channel
        environment = terminal.environment(
            channel.get_terminal_type(), channel.get_environment_bytes()
        )
        errand = child.Errand(program, self._server.accounts, account, environment, self._limits)
        erase = channel.get_terminal_mode(asyncssh.PTY_VERASE)
        identity = account.id if self.caller.key else self.caller.address
        hall = self._server.hall.connect(account, identity) if playing else socket(AF_UNIX)
        process = await PlayerProcess.start(self._server.forks, errand, self._size, erase, hall)
        self._process, process.on_aside = process, self._say_aside
        try:
            if self._size:  # it may have changed meanwhile
                process.resize(self._size)
            async with asyncio.TaskGroup() as group:
                carriers = [
                    group.create_task(self._carry_input(process)),
                    group.create_task(self._carry_output(process, account)),
                ]
                ending = await self._ending
                for carrier in carriers:
                    carrier.cancel()
        finally:
            self._process = None
            await process.close()
        return ending

    async def _carry_input(self, process: PlayerProcess) -> None:
        try:
            while True:
                async with asyncio.timeout(self._limits.idle_seconds):
                    if data := await self._input.get():
                        await process.write(data)
                        self._channel.resume_reading()
                    elif self._full_screen:
                        self._settle(Ending(0, abrupt=True))  # no key can ever come again
                    else:
                        await process.end_input()
        except TimeoutError:
            self.end(f"Closed after {span(self._limits.idle_seconds)} idle. {self.saved}")

    async def _carry_output(self, process: PlayerProcess, account: Account) -> None:
        try:
            while data := await process.read():
                self._channel.write(data)
                async with asyncio.timeout(self._limits.unread_seconds):
                    await self._may_send.wait()
        except TimeoutError:
            unread = span(self._limits.unread_seconds)
            self.end(f"Closed because your terminal read nothing for {unread}. {self.saved}")
        except BrokenPipeError:
            self.end("The link dropped.")
        else:
            self._settle(self._explain(await process.ended(), process.complaint, account))

    def _explain(self, status: int, complaint: str, account: Account) -> Ending:
        if complaint:
            return Ending(1, f"arco: {complaint}")
        if status in (0, child.INTERRUPTED):
            return Ending(status)
        account.note_playing(None)  # going straight back in might only fail again
        if status == -signal.SIGPROF:
            busy = span(self._limits.busy_seconds)
            cause = f"Closed for using more than {busy} of processor time in a minute."
        else:
            cause = "Sorry: the game broke down, and the server's log says why."
        return Ending(1, f"{cause} {self.saved}", abrupt=True)

    def _mention_size(self) -> None:
        if self._too_large:
            self._too_large = False
            size = f"{self._limits.columns} columns and {self._limits.rows} rows"
            self._say(f"This server draws on {size} at most, so part of your window is unused.")

    def _say_aside(self, message: str) -> None:
        with suppress(OSError):
            self._say(message)

    def _say(self, message: str) -> None:
        if message and self._size:
            self._channel.write(f"{message.strip()}\n".replace("\n", "\r\n").encode())
        elif message:
            self._channel.write_stderr(f"{message.strip()}\n".encode())
