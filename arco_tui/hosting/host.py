"""A server with accounts and a hall: it admits each visit, and starts its process."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from io import FileIO
from pathlib import Path
from socket import AF_UNIX, socket
from urllib.parse import urlsplit

from arco_tui.content.loader import load_catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import child
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.address import Address
from arco_tui.hosting.boards import BoardIndex
from arco_tui.hosting.hall import Hall
from arco_tui.hosting.hall_server import HallServer
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.process import PlayerProcess
from arco_tui.hosting.service import Service
from arco_tui.hosting.venue import daily_secret
from arco_tui.hosting.visit import MOVED, Ending, Visit
from arco_tui.journal.errors import reason
from arco_tui.journal.writer import lock


class Host(Service):
    private = False
    """Whether only those whom the host has listed get accounts."""
    public_url = ""
    """Where its pages are, for the links that players are given."""
    public_name = Address()
    """Where `ssh` reaches it. What this leaves out is taken from each player's own connection."""
    ssh_port = 0

    def __init__(self, root: Path, limits: Limits, preload: Sequence[str], guests: bool) -> None:
        super().__init__(limits, preload)
        self.accounts, self.guests = Accounts(root), guests
        self.hall: HallServer
        self.players: dict[Account, Visit] = {}
        self._admitting = asyncio.Lock()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Hold the folder against other servers, and put it in order."""
        root = self.accounts.root
        os.umask(0o077)
        try:
            root.mkdir(parents=True, exist_ok=True)
            claim = FileIO(root / "lock", "w")
        except OSError as error:
            raise ArcoError(f"{root} cannot be written: {reason(error)}") from None
        with claim:
            try:
                lock(claim)
            except OSError:
                raise ArcoError(f"another server is using {root}; set $ARCO_HOME apart") from None
            self.accounts.sweep()
            daily_secret(root)
            BoardIndex(self.accounts).check()
            self.hall = HallServer(Hall(self.accounts, load_catalog(), self.limits))
            yield

    async def admit(self, visit: Visit, playing: bool) -> Account:
        """Find a visit its account. An account plays in one place: the newest."""
        async with self._admitting:  # or a new key that came twice at once would get two accounts
            key = visit.caller.key
            while playing and key and (earlier := self.playing_with(key)):
                earlier.end(MOVED, "moved")
                await earlier.gone.wait()
            self.count_in(visit)
            account = self.accounts.of_key(key) if key else None
            account = visit.account = account or await visit.new_account(self.accounts)
            if playing:
                self.players[account] = visit
                self.accounts.arrive(account)
            return account

    def playing_with(self, key: bytes) -> Visit | None:
        """The visit that plays on this key's account, or that is about to make it."""
        if account := self.accounts.of_key(key):
            return self.players.get(account)
        return next((each for each in self.players.values() if each.caller.key == key), None)

    def is_listed(self, account: Account, address: str) -> bool:
        """Whether a private server would let one of this account's keys in from there."""
        return False

    def ssh_host(self, site: str, came_to: str = "") -> str:
        """What follows `ssh`, for somebody who came to this address or else to these pages."""
        name = self.public_name.host or came_to
        with suppress(ValueError):  # `site` can be made of whatever `Host` a client sent
            name = name or urlsplit(site).hostname or ""
        return Address(name, self.public_name.port or self.ssh_port).for_ssh

    async def attend(
        self,
        visit: Visit,
        program: child.Program,
        environment: dict[str, str],
        erase: int | None = None,
        site: str = "",
    ) -> Ending:
        """Run a program for a visit that has been admitted, until either ends."""
        if visit.ending:
            return visit.ending
        account = visit.account
        assert account
        site = self.public_url or site
        ssh = self.ssh_host(site, visit.came_to)
        errand = child.Errand(program, self.accounts, account, environment, self.limits, site, ssh)
        identity = account.id if visit.caller.key else visit.caller.address
        playing = self.players.get(account) is visit
        hall = self.hall.connect(account, identity) if playing else socket(AF_UNIX)
        process = await PlayerProcess.start(self.forks, errand, visit.size, erase, hall)
        return await visit.carry(process)

    def dismiss(self, visit: Visit) -> None:
        if (account := visit.account) and self.players.get(account, visit) is visit:
            self.players.pop(account, None)
            with suppress(OSError):
                self.accounts.leave(account)
        super().dismiss(visit)

    def _running(self) -> AbstractAsyncContextManager[None]:
        return self.hall.running()
