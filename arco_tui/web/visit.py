"""One websocket: JSON from the page, and the terminal's bytes back to it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Meta, Struct

from arco_tui.engine.text import plain, quoted
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.service import GOODBYE_SECONDS, KEEPALIVE_SECONDS, Service
from arco_tui.hosting.visit import DROPPED, MOVED, Caller, Ending, Refusal, Visit
from arco_tui.web.pages import sentence

log = logging.getLogger("arco")

ENVIRONMENT = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "TERM_PROGRAM": "arco-web"}

Cells = Annotated[int, Meta(ge=0, le=65_535)]


class _Size(Struct):
    width: Cells = 80
    height: Cells = 24


class _Opening(_Size):
    tab: Annotated[str, Meta(max_length=64)] = ""
    """A random name, which a page keeps until it is closed or reloaded."""
    again: bool = False
    """Whether the page is coming back by itself."""


class _Stdin(Struct, array_like=True, tag="stdin"):
    text: str


class _Resize(Struct, array_like=True, tag="resize"):
    size: _Size


class _Ping(Struct, array_like=True, tag="ping"):
    echo: str | int | float | None = None


class _Focus(Struct, array_like=True, tag="focus"):
    """textual-serve's own client sends this and the next, and the game has no use for either."""


class _Blur(Struct, array_like=True, tag="blur"):
    pass


_MESSAGES = msgspec.json.Decoder(_Stdin | _Resize | _Ping | _Focus | _Blur)


class Moved(Refusal):
    cause = "moved"


class BrowserVisit(Visit):
    def __init__(self, request: web.Request, caller: Caller, limits: Limits) -> None:
        super().__init__(caller, limits)
        try:
            opening = msgspec.convert(dict(request.query), _Opening, strict=False)
        except msgspec.ValidationError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        self.tab, self.again, self.full_screen = opening.tab, opening.again, True
        self.resize(opening.width, opening.height)
        self._request = request
        self._socket = web.WebSocketResponse(
            timeout=GOODBYE_SECONDS,
            heartbeat=KEEPALIVE_SECONDS,
            compress=False,
            max_msg_size=limits.message_bytes,
        )
        self._second, self._messages = 0, 0

    async def run(
        self, service: Service, serve: Callable[[], Awaitable[Ending]]
    ) -> web.StreamResponse:
        """Open the websocket, serve it, and tell the page how that ended."""
        opened = time.monotonic()
        await self._socket.prepare(self._request)
        try:
            await self._replace_own(service)
            ending = await self.outcome(serve())
        finally:
            service.dismiss(self)
        last_words = {"cause": ending.cause, "message": sentence(ending.message)}
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(GOODBYE_SECONDS):
                await self._socket.send_json(["end", last_words])
                await self._socket.close()
        account = f" as {self.account.id}" if self.account and self.account.home.is_dir() else ""
        story = f"{quoted(self._request.path)}{account}: {plain(ending.story)}"
        log.info("%s browser %.0fs: %s", self.caller.address, time.monotonic() - opened, story)
        return self._socket

    def stay_away_from(self, playing: Visit | None) -> None:
        """A tab that comes back by itself must not take the game from where it has gone since."""
        if self.again and playing:
            raise Moved(MOVED)

    async def receive(self) -> bytes:
        while True:
            await self._keep_to_the_rate()
            match await self._next_message():
                case _Stdin(text) if text:
                    return text.encode()
                case _Resize(size):
                    self.resize(size.width, size.height)
                case _Ping(echo):
                    with suppress(ConnectionError):
                        await self._socket.send_json(["pong"] if echo is None else ["pong", echo])
                case None:
                    return b""

    async def send(self, data: bytes) -> None:
        await self._socket.send_bytes(data)

    async def _replace_own(self, service: Service) -> None:
        """A page can know of a dead link long before the server does."""
        for other in [each for each in service.visits if each.caller.key == self.caller.key]:
            if self.tab and isinstance(other, BrowserVisit) and other.tab == self.tab:
                other.end(DROPPED)
                await other.gone.wait()

    async def _next_message(self) -> object:
        message = await self._socket.receive()
        if message.type is WSMsgType.ERROR:
            self.end(f"{DROPPED} {message.data}")
        elif message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            self.end(DROPPED)
        else:
            try:
                return _MESSAGES.decode(message.data)
            except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
                self.end(f"The page sent something that makes no sense: {str(error)[:100]}")
        return None

    async def _keep_to_the_rate(self) -> None:
        now = time.monotonic()
        if int(now) != self._second:
            self._second, self._messages = int(now), 0
        self._messages += 1
        if self._messages > self.limits.messages_a_second:
            await asyncio.sleep(self._second + 1 - now)
