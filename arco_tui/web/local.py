"""The routes of `arco web`: one person's own game, for browsers that have been given its key."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from socket import AF_UNIX, socket

from aiohttp import web

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.engine.places import user_folder
from arco_tui.hosting import terminal
from arco_tui.hosting.accounts import Account
from arco_tui.hosting.child import OwnErrand
from arco_tui.hosting.process import PlayerProcess
from arco_tui.hosting.service import Service
from arco_tui.hosting.visit import MOVED, Caller, Ending
from arco_tui.journal.errors import reason
from arco_tui.web import pages, previews
from arco_tui.web.front import Front, new_token, token_in
from arco_tui.web.visit import ENVIRONMENT, BrowserVisit

COOKIE = "arco-own"
NO_KEY = "Open the whole address that 'arco web' printed, with its key."


class LocalDoor:
    def __init__(self, service: Service, front: Front, program: Callable[[], None]) -> None:
        self._service, self._front, self._program = service, front, program
        self._home, self._turn = Account(user_folder("data")), asyncio.Lock()
        self.key = new_token()
        self.ticket: str | None = new_token()
        """A key that works once, for a browser's command line, which other users can read."""

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self._game), web.get("/log/{name}", self._log)]

    async def _game(self, request: web.Request) -> web.StreamResponse:
        if pages.wants_socket(request):
            visit = BrowserVisit(request, Caller("loopback", "", b"own"), self._service.limits)
            return await visit.run(self._service, partial(self._play, visit, request))
        if key := request.query.get("key"):
            return self._take_key(request, key)
        if not _is_known(request):
            return pages.notice(403, NO_KEY)
        return pages.game(previews.GAME, self._front.socket_url(request))

    async def _log(self, request: web.Request) -> web.StreamResponse:
        if not _is_known(request):
            return pages.notice(403, NO_KEY)
        if log := pages.log_named(request, self._home.runs):
            return pages.download(log)
        raise web.HTTPNotFound

    def _take_key(self, request: web.Request, key: str) -> web.Response:
        """In exchange for a cookie, which outlasts a restart."""
        onward = web.Response(status=303, headers={"Location": "/"})
        if _digest(key) in (_digest(each) for each in (self.key, self.ticket) if each):
            self.ticket = None if key == self.ticket else self.ticket
            if not _is_known(request):
                self._front.set_cookie(request, onward, COOKIE, _remembered(new_token()))
        return onward

    async def _play(self, visit: BrowserVisit, request: web.Request) -> Ending:
        if not _is_known(request):
            raise ArcoError(NO_KEY)
        async with self._turn:
            for earlier in list(self._service.visits):
                visit.stay_away_from(earlier)
                earlier.end(MOVED, "moved")
                await earlier.gone.wait()
            self._service.count_in(visit)
        visit.account = self._home
        own = {name: value for name, value in os.environ.items() if name not in terminal.VARIABLES}
        errand, forks = OwnErrand(self._program, own | ENVIRONMENT), self._service.forks
        process = await PlayerProcess.start(forks, errand, visit.size, None, socket(AF_UNIX))
        return await visit.carry(process)


def _is_known(request: web.Request) -> bool:
    token = token_in(request, COOKIE)
    return bool(token) and _note_of(token).exists()


def _remembered(token: str) -> str:
    try:
        write_whole(_note_of(token), b"")
    except OSError as error:
        raise ArcoError(f"{_note_of(token).parent} cannot be written: {reason(error)}") from None
    return token


def _note_of(token: str) -> Path:
    return user_folder("cache") / "browsers" / _digest(token)


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
