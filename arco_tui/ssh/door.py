"""One connection: who may come in. asyncssh refuses all forwarding unless a server allows it."""

import logging
import time
from typing import TYPE_CHECKING

import asyncssh

from arco_tui.engine.text import plain, quoted
from arco_tui.hosting.visit import Caller
from arco_tui.ssh.visit import SSHVisit

if TYPE_CHECKING:
    from arco_tui.ssh.server import Server

log = logging.getLogger("arco")

MAKE_A_KEY = """\
On this Arco server your SSH key is your account, and you offered none.
Make one, then connect again:

    ssh-keygen -t ed25519

"""
PRIVATE = """\
This Arco server is private. Send its host your public key, such as ~/.ssh/id_ed25519.pub.
If you have no key, make one:

    ssh-keygen -t ed25519

"""
BAD_NAME = "That login name is too long, or is not UTF-8. Any other will do: ssh NAME@HOST"


def take_any_login_name() -> None:
    """A login name is only a wish, which `display_name` tidies.

    asyncssh has no setting for this. Its SASLprep hangs up on an emoji, or on an Arabic name that
    ends in a digit, and takes the joiners out of a Persian one.
    """
    vars(asyncssh.connection).update(
        saslprep=str, IllegalUserName=lambda _: asyncssh.IllegalUserName(BAD_NAME)
    )


class Door(asyncssh.SSHServer):
    def __init__(self, server: "Server") -> None:
        self._server, self._connections = server, server.connections
        self._opened = time.monotonic()
        self._key: asyncssh.SSHKey | None = None
        self._caller: Caller | None = None
        self._told = False
        self._failure = ""
        self._visits = 0
        self._story: list[str] = []

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = str((conn.get_extra_info("peername") or ["unknown"])[0])
        self._connections.add(self, conn.get_extra_info("socket"))

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._failure = f"{type(exc).__name__}: {exc}" if exc else ""
        if not self._visits:  # else the last of them logs, once it can say how it ended
            self._log()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Also asked of keys that are merely offered. The last one asked about is proven."""
        self._key = key
        return self._server.accepts_key(key, self._address)

    def kbdint_auth_supported(self) -> bool:
        """Clients try this once they have run out of keys. It asks them nothing."""
        return not self._told

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._key = None
        if not self._server.guests:
            self._told = True
            self._story.append("no key that is let in")
            self._connection.send_auth_banner(PRIVATE if self._server.private else MAKE_A_KEY)
        return self._server.guests

    def auth_completed(self) -> None:
        name = self._connection.get_extra_info("username")
        self._caller = Caller(self._address, name, self._key.public_data if self._key else None)

    def session_requested(self) -> SSHVisit:
        assert self._caller
        if self._visits > self._server.limits.sessions_per_key:
            reason = "Too many sessions on one connection."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        self._visits += 1
        return SSHVisit(self._server, self._caller, self._visit_started, self._visit_ended)

    def close(self, reason: str) -> None:
        self._story.append(reason)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _visit_started(self) -> None:
        self._connections.stop_waiting(self)

    def _visit_ended(self, story: str) -> None:
        self._visits -= 1
        self._story = [*self._story[-9:], story]
        if self._visits:
            return
        if self in self._connections.open:
            self._connections.wait(self)
        else:
            self._log()

    def _log(self) -> None:
        who = "-"
        if self._caller:
            key = self._key.get_fingerprint() if self._key else "guest"
            who = f"{quoted(self._caller.name)} {key}"
        story = "; ".join(filter(None, [*self._story, self._failure[:200]])) or "left"
        seconds = time.monotonic() - self._opened
        log.info("%s %s %.0fs: %s", self._address, who, seconds, plain(story))
