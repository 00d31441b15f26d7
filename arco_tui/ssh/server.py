"""A server that listens for SSH, and knows which keys to let in."""

from collections.abc import Callable, Sequence
from pathlib import Path

import asyncssh

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.hosting.accounts import Account
from arco_tui.hosting.host import Host
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.service import KEEPALIVE_SECONDS, Listener, listening_on
from arco_tui.journal.errors import reason
from arco_tui.ssh.authorized import AuthorizedKeys
from arco_tui.ssh.commands import Programs
from arco_tui.ssh.door import Door, take_any_login_name


class Server(Host):
    def __init__(
        self,
        root: Path,
        programs: Programs,
        limits: Limits,
        *,
        authorized_keys: Path | None = None,
        guests: bool = False,
    ) -> None:
        super().__init__(root, limits, programs.preload, guests)
        self.programs, self.private = programs, authorized_keys is not None
        self._authorized_keys = AuthorizedKeys(authorized_keys) if authorized_keys else None

    def run(
        self,
        host: str,
        port: int,
        on_ready: Callable[[int, str], None],
        also: Sequence[Listener] = (),
    ) -> None:
        """Serve until SIGTERM or SIGINT. `on_ready` is told the port and the key's fingerprint."""
        if self._authorized_keys:
            self._authorized_keys.check()
        take_any_login_name()
        with self.claimed():
            key = _host_key(self.accounts.root / "host_key")
            ssh = _SSHListener(self, host, port, key)
            self.serve([ssh, *also], lambda: on_ready(ssh.port, key.get_fingerprint()))

    def accepts_key(self, key: asyncssh.SSHKey, address: str) -> bool:
        return not self._authorized_keys or self._authorized_keys.accepts(key, address)

    def is_listed(self, account: Account, address: str) -> bool:
        listed = self._authorized_keys.listed() if self._authorized_keys else []
        own = (key for key in listed if self.accounts.of_key(key.public_data) == account)
        return any(self.accepts_key(key, address) for key in own)


class _SSHListener:
    def __init__(self, server: Server, host: str, port: int, key: asyncssh.SSHKey) -> None:
        self._server, self._host, self.port, self._key = server, host, port, key

    async def open(self) -> None:
        with listening_on(self._host, self.port):
            self._acceptor = await asyncssh.listen(
                self._host,
                self.port,
                config=None,
                server_factory=lambda: Door(self._server),
                server_host_keys=[self._key],
                server_version="Arco",
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["none"],
                login_timeout=0,  # the door keeps that time, and says so
                # Nor may asyncssh's other limits cut in before ours, which say what they are.
                max_startups=None,
                max_sessions=None,
                max_auth_tries=None,
                backlog=self._server.limits.waiting,
                keepalive_interval=KEEPALIVE_SECONDS,
            )
        self.port = self._server.ssh_port = self._acceptor.get_port()

    def close(self) -> None:
        self._acceptor.close()


def _host_key(file: Path) -> asyncssh.SSHKey:
    try:
        if not file.exists():
            write_whole(file, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        file.chmod(0o600)  # a restored backup may have loosened it
        return asyncssh.read_private_key(file)
    except OSError as error:
        raise ArcoError(f"{file} cannot be used: {reason(error)}") from None
    except ValueError:
        raise ArcoError(f"{file} is not a private key; restore it, or delete it") from None
