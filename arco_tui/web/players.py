"""Who a browser is: a player with an account, a newcomer who has yet to play, or a guest."""

import asyncio
import re
import time

from aiohttp import web

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.child import Program
from arco_tui.hosting.host import Host
from arco_tui.hosting.limits import span
from arco_tui.hosting.rates import Limiter
from arco_tui.hosting.visit import Caller, Ending, Refusal
from arco_tui.journal.errors import reason
from arco_tui.web.front import Front, household, token_in
from arco_tui.web.visit import ENVIRONMENT, BrowserVisit

COOKIE = "arco"
PRIVATE = "This server is private. To come in, enter a link code from your account on it."
NO_COOKIES = "Your account is kept by a cookie. Allow this site's cookies, and reload the page."

# What a terminal says unasked: the mouse's moves, the focus, and answers about its modes.
_REPORTS = re.compile(rb"(\x1b\[(<(3[5-9]|[4-9]\d);\d+;\d+M|[IO]|\?[\d;]*(\$y|[cu])))*")


class Uninvited(Refusal):
    cause = "private"


class Players:
    def __init__(self, host: Host, front: Front) -> None:
        self.host, self.front = host, front
        self._new_accounts = Limiter(host.limits.new_accounts, time.monotonic)
        self._link_codes = Limiter(host.limits.link_codes, time.monotonic)

    def account_of(self, request: web.Request) -> Account | None:
        """On a private server, a browser counts only while a key of its account is listed."""
        host, cookie = self.host, cookie_of(request)
        account = host.accounts.of_key(cookie) if cookie else None
        if account and host.private and not host.is_listed(account, self.front.address(request)):
            return None
        return account

    def guest_of(self, request: web.Request) -> Account | None:
        cookie, players = cookie_of(request), self.host.players.items()
        own = (a for a, v in players if isinstance(v, PlayerVisit) and v.cookie == cookie)
        return next(own, None) if cookie else None

    def caller(self, request: web.Request) -> Caller:
        """It has no key if it can only be a guest."""
        welcome = not self.host.private or self.account_of(request)
        key = cookie_of(request) if welcome else None
        return Caller(household(self.front.address(request)), "", key)

    def check_room_for_newcomer(self, address: str) -> None:
        """Cookies cost nothing, so those who have no account yet are counted by their address."""
        visits = (each for each in self.host.visits if each.caller.address == address)
        newcomers = sum(isinstance(each, PlayerVisit) and each.is_new for each in visits)
        if newcomers >= self._new_accounts.rate[0]:
            raise ArcoError(f"your address has {counted(newcomers, 'new player')} here already")

    def count_new_account(self, address: str) -> None:
        if not self._new_accounts.take(address):
            most, seconds = self._new_accounts.rate
            rate = f"{counted(most, 'new account')} in {span(seconds)}"
            raise ArcoError(f"your address may make {rate}; try again later, or use a link code")

    async def link(self, request: web.Request, code: str) -> Account:
        """Add this browser to the account that gave the code, and send its tabs there."""
        if not (cookie := cookie_of(request)):
            raise ArcoError(NO_COOKIES)
        if not self._link_codes.take(household(self.front.address(request))):
            most, seconds = self._link_codes.rate
            raise ArcoError(f"your address may try {most} codes in {span(seconds)}")
        account = await asyncio.to_thread(self.host.accounts.link, cookie, code, "browser")
        for visit in self.host.visits:
            if isinstance(visit, PlayerVisit) and visit.cookie == cookie:
                visit.end("This browser has joined another account.", "moved")
        return account


class PlayerVisit(BrowserVisit):
    """A newcomer is shown the menu with nothing on disk, and gets an account by a key or click."""

    def __init__(self, request: web.Request, players: Players) -> None:
        super().__init__(request, players.caller(request), players.host.limits)
        self.cookie, self.is_new = cookie_of(request), False
        self._players, self._site = players, players.front.site(request)
        self._making: asyncio.Future[Account] | None = None

    async def play(self, program: Program, at_once: bool = False) -> Ending:
        """With `at_once`, coming at all counts as playing."""
        host, key = self._players.host, self.caller.key
        if not (key or host.guests):
            raise Uninvited(PRIVATE) if host.private else ArcoError(NO_COOKIES)
        self.stay_away_from(host.playing_with(key) if key else None)
        await host.admit(self, playing=True)
        try:
            if at_once:
                await self._make_account()
            return await host.attend(self, program, ENVIRONMENT, site=self._site)
        finally:
            if self._making:  # the next tab must find the account
                await asyncio.wait([self._making])

    async def new_account(self, accounts: Accounts) -> Account:
        if not self.caller.key:
            return await super().new_account(accounts)
        self._players.check_room_for_newcomer(self.caller.address)
        self.is_new = True
        return accounts.draft()

    async def receive(self) -> bytes:
        data = await super().receive()
        if self.is_new and not _REPORTS.fullmatch(data):
            try:
                await self._make_account()
            except ArcoError as error:
                self.end(str(error))
                return b""
        return data

    async def _make_account(self) -> None:
        if not (self.is_new and self.account):
            return
        self._players.count_new_account(self.caller.address)
        self.is_new, establish = False, self._players.host.accounts.establish
        making = asyncio.to_thread(establish, self.account, self.caller.key, self.caller.name)
        self._making = asyncio.ensure_future(making)
        try:
            await asyncio.shield(self._making)
        except OSError as error:
            raise ArcoError(f"your account could not be made: {reason(error)}") from None


class ViewerVisit(BrowserVisit):
    """Somebody who follows a link to a replay, and is counted by their address."""

    async def new_account(self, accounts: Accounts) -> Account:
        return accounts.viewer()


def cookie_of(request: web.Request) -> bytes | None:
    """As a key, of which the accounts keep only a digest. No public key begins like this."""
    token = token_in(request, COOKIE)
    return f"browser {token}".encode() if token else None
