"""The routes of `arco serve --web-port`."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from aiohttp import web

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.child import Program
from arco_tui.hosting.host import Host
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.hosting.sharing import Sharing
from arco_tui.hosting.visit import Caller, Ending
from arco_tui.journal.history import with_secrets
from arco_tui.matches.messages import room_name
from arco_tui.web import boards, pages, previews
from arco_tui.web.front import Front, household, new_token, token_in
from arco_tui.web.players import COOKIE, PRIVATE, Players, PlayerVisit, ViewerVisit
from arco_tui.web.visit import ENVIRONMENT

NO_REPLAY = "This link opens no replay. It may have been withdrawn, or the game may be private."


@dataclass(frozen=True)
class Screens:
    """The game, which lives in layers that the server may not import."""

    menu: Program
    stands: Program
    room: Callable[[str, str, str, ServerLobby], None]
    """First told the mode, the room's name, and no game."""
    replay: Callable[[Path, str, int, ServerLobby], None]
    """First told the log, its player's name, and the step to open at."""


class Door:
    def __init__(self, host: Host, front: Front, screens: Screens) -> None:
        self._host, self._front, self._screens = host, front, screens
        self._players, self._sharing = Players(host, front), Sharing(host.accounts)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._menu),
            web.get("/watch", self._stands),
            web.get("/room/{name}", self._room),
            web.get("/replay/{id}", self._replay),
            web.get("/boards", self._boards),
            web.get("/log/{name}", self._log),
            web.get("/link", self._link_form),
            web.post("/link", self._link),
        ]

    async def _menu(self, request: web.Request) -> web.StreamResponse:
        return await self._play(request, self._screens.menu, previews.GAME)

    async def _stands(self, request: web.Request) -> web.StreamResponse:
        return await self._play(request, self._screens.stands, previews.STANDS)

    async def _room(self, request: web.Request) -> web.StreamResponse:
        """A match can begin before a key is pressed, so entering a room makes the account."""
        program = partial(self._screens.room, "screen", room_name(request.match_info["name"]), "")
        return await self._play(request, program, previews.ROOM, at_once=True)

    async def _play(
        self,
        request: web.Request,
        program: Program,
        preview: previews.Preview,
        at_once: bool = False,
    ) -> web.StreamResponse:
        if not pages.wants_socket(request):
            return self._with_cookie(request, pages.game(preview, self._front.socket_url(request)))
        visit = PlayerVisit(request, self._players)
        return await visit.run(self._host, partial(visit.play, program, at_once))

    async def _replay(self, request: web.Request) -> web.StreamResponse:
        found = await asyncio.to_thread(self._sharing.find, request.match_info["id"])
        if not pages.wants_socket(request):
            if not found:
                return pages.notice(404, NO_REPLAY)
            return pages.game(previews.of_game(*found), self._front.socket_url(request))
        caller = Caller(household(self._front.address(request)), "", None)
        visit = ViewerVisit(request, caller, self._host.limits)

        async def show() -> Ending:
            if not found:
                raise ArcoError(NO_REPLAY)
            owner, game = found
            step = min(_number(request.query.get("step", "")), game.step)
            program = partial(self._screens.replay, game.file, owner.profile.name, step)
            await self._host.admit(visit, playing=False)
            return await self._host.attend(visit, program, ENVIRONMENT)

        return await visit.run(self._host, show)

    async def _boards(self, request: web.Request) -> web.StreamResponse:
        if self._is_shut_out(request):
            return self._ask_for_code(request, 403, PRIVATE)
        wanted = request.query.get("day", ""), _number(request.query.get("season", ""))
        page = await asyncio.to_thread(boards.page, self._host.accounts, self._sharing, *wanted)
        return pages.render("boards.html", page=page)

    async def _log(self, request: web.Request) -> web.StreamResponse:
        account = self._players.account_of(request) or self._players.guest_of(request)

        def fetch() -> web.Response:
            if not (account and (log := pages.log_named(request, account.runs))):
                return pages.notice(404, "You have no log of that name.")
            refusal = self._sharing.why_kept_back(account, with_secrets(log))
            return pages.notice(403, refusal) if refusal else pages.download(log)

        return await asyncio.to_thread(fetch)

    async def _link_form(self, request: web.Request) -> web.StreamResponse:
        return self._ask_for_code(request, 200, PRIVATE * self._is_shut_out(request))

    async def _link(self, request: web.Request) -> web.StreamResponse:
        try:
            code = str((await request.post()).get("code", ""))
        except (ValueError, LookupError):  # not a form, or in no known encoding
            code = ""
        try:
            await self._players.link(request, code)
        except ArcoError as error:
            return self._ask_for_code(request, 400, pages.sentence(str(error)))
        raise web.HTTPSeeOther(_own_path(request.query.get("next", "")))

    def _is_shut_out(self, request: web.Request) -> bool:
        return self._host.private and not (self._host.guests or self._players.account_of(request))

    def _ask_for_code(self, request: web.Request, status: int, message: str) -> web.StreamResponse:
        after = _own_path(request.query.get("next", request.path))
        ssh_host = self._host.ssh_host(self._front.site(request))
        page = pages.render("link.html", status, message=message, after=after, ssh_host=ssh_host)
        return self._with_cookie(request, page)

    def _with_cookie(self, request: web.Request, page: web.Response) -> web.Response:
        """The server keeps nothing of a cookie until its browser plays."""
        self._front.set_cookie(request, page, COOKIE, token_in(request, COOKIE) or new_token())
        return page


def _number(written: str) -> int:
    return int(written) if written.isascii() and written.isdigit() and len(written) < 10 else 0


def _own_path(wanted: str) -> str:
    """Where to go once a code has been entered."""
    is_room = wanted.startswith("/room/") and wanted.isprintable()
    return wanted if is_room or wanted in ("/watch", "/boards") else "/"
