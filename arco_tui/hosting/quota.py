"""The limit on what one account stores."""

import errno

from arco_tui.hosting.accounts import Account
from arco_tui.hosting.limits import MEGABYTE

_SMALL, _RESERVE = 150, 2000
"""An account's last bytes are for small writes, so that a full one can still opt out or abandon."""


class Quota:
    """Refuses writes to a full account. It counts the folder again only when it seems full."""

    def __init__(self, account: Account, most: int, ssh_host: str = "HOST") -> None:
        self._account, self._most, self._ssh_host = account, most, ssh_host
        self._left = 0

    def __call__(self, size: int) -> None:
        needed = size if size <= _SMALL else size + _RESERVE
        if needed > self._left:
            self._left = self._most - self._account.stored_bytes()
        if needed > self._left:
            full = f"your {self._most / MEGABYTE:g} MB on this server are full; delete old runs"
            raise OSError(errno.EDQUOT, f"{full}, in History or with 'ssh {self._ssh_host} runs'")
        self._left -= size
