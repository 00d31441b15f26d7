"""One session channel: its command, its terminal, and its last words."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import asyncssh

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.hosting import terminal
from arco_tui.hosting.visit import DROPPED, Caller, Ending, Visit
from arco_tui.ssh.commands import is_full_screen, is_play

if TYPE_CHECKING:
    from arco_tui.ssh.server import Server


class SSHVisit(Visit, asyncssh.SSHServerSession[bytes]):
    """Subsystems, SFTP among them, signals and breaks are refused by the base class."""

    def __init__(
        self,
        server: "Server",
        caller: Caller,
        on_start: Callable[[], None],
        on_end: Callable[[str], None],
    ) -> None:
        super().__init__(caller, server.limits)
        self._server, self._on_start, self._on_end = server, on_start, on_end
        self._task: asyncio.Task[None] | None = None
        self._input: asyncio.Queue[bytes] = asyncio.Queue()
        self._may_send = asyncio.Event()
        self._may_send.set()
        self._too_large = False

    # What asyncssh tells us.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self.came_to = chan, chan.get_extra_info("sockname", [""])[0]

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.resize(*term_size[:2])
        return self._task is None

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self.size:
            self.resize(width, height)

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
        self.end(DROPPED)
        if not self._task:
            self._on_end("no session")

    # What we do about it.

    async def receive(self) -> bytes:
        if self._input.empty():
            self._channel.resume_reading()
        return await self._input.get()

    async def send(self, data: bytes) -> None:
        self._channel.write(data)
        await self._may_send.wait()

    def say_aside(self, message: str) -> None:
        with suppress(OSError):
            self._say(message)

    def resize(self, columns: int, rows: int) -> None:
        self._too_large |= columns > self.limits.columns or rows > self.limits.rows
        super().resize(columns, rows)

    async def _run(self) -> None:
        command = self._channel.get_command() or ""
        try:
            ending = await self.outcome(self._serve(command))
        finally:
            self._server.dismiss(self)
        with suppress(OSError):  # the client may have gone first
            if ending.abrupt and self.full_screen:
                self._channel.write(terminal.TIDY.encode())
            self._mention_size()
            self._say(ending.message)
        self._channel.exit(ending.status)
        account = f" as {self.account.id}" if self.account else ""
        self._on_end(f"{quoted(command) if command else 'play'}{account}: {ending.story}")

    async def _serve(self, command: str) -> Ending:
        words, channel = command.lower().split(), self._channel
        if words[:1] == ["link"] and words[1:]:
            return self._link("".join(words[1:]))
        program, term = self._server.programs.named(command), channel.get_terminal_type()
        if is_full_screen(words) and not self.size:
            raise ArcoError("the full screen needs a terminal: use 'ssh -t', or add 'plain'")
        if is_full_screen(words) and term == "dumb":
            raise ArcoError("TERM=dumb cannot show the full screen: add 'plain' after the host")
        await self._server.admit(self, playing=is_play(words))
        if self.ending:
            return self.ending
        self._mention_size()
        self.full_screen = is_full_screen(words)
        environment = terminal.environment(term, channel.get_environment_bytes())
        erase = channel.get_terminal_mode(asyncssh.PTY_VERASE)
        return await self._server.attend(self, program, environment, erase)

    def _link(self, code: str) -> Ending:
        if not self.caller.key:
            raise ArcoError("connect with the key that you want to add")
        self.account = self._server.accounts.link(self.caller.key, code)
        return Ending(0, f"This key now opens the account of {self.account.profile.name}.")

    def _mention_size(self) -> None:
        if self._too_large:
            self._too_large = False
            size = f"{self.limits.columns} columns and {self.limits.rows} rows"
            self._say(f"This server draws on {size} at most, so part of your window is unused.")

    def _say(self, message: str) -> None:
        if message and self.size:
            self._channel.write(f"{message.strip()}\n".replace("\n", "\r\n").encode())
        elif message:
            self._channel.write_stderr(f"{message.strip()}\n".encode())
