"""Links to replays. A link's id is its account's id, and then a token that cannot be guessed.

`accounts/ID/shared/LOG` holds what the player chose for that log. A ranked run with no such file
has a token all the same, by which the boards link to it.
"""

import hmac
import re
import secrets
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.boards import counts
from arco_tui.hosting.venue import ServerVenue, daily_secret, opening_time
from arco_tui.journal.errors import reason
from arco_tui.journal.folders import logs_in
from arco_tui.journal.history import Summary, with_secrets

_TOKEN_BYTES = 6
_ID = re.compile("([0-9a-f]{16})([0-9a-f]{12})")


class _Share(Struct, frozen=True):
    token: str = ""
    """Empty if the link is withdrawn, or a match has yet to be given one."""
    opponent: str = ""
    """The other account in a match, whose privacy counts too."""


class Sharing:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts

    def share(self, account: Account, log: Path) -> str:
        """The id of the log's link, which is made if it has none."""
        if log not in logs_in(account.runs):
            raise ArcoError("Only a game of your own can be given a link.")
        game, before = with_secrets(log), self._chosen(account, log)
        opponent = before.opponent if before else ""
        if refusal := self._why_no_link(account, game, opponent):
            raise ArcoError(refusal)
        token = before.token if before else self._first_token(account, log)
        share = _Share(token or secrets.token_hex(_TOKEN_BYTES), opponent)
        self._choose(account, log, share)
        return account.id + share.token

    def withdraw(self, account: Account, log: Path) -> None:
        """For good: sharing it again gives another link."""
        self._choose(account, log, replace(self._chosen(account, log) or _Share(), token=""))

    def note_opponent(self, account: Account, log: Path, opponent: str) -> None:
        """Before a match's log is handed over, as a player's copy names no account."""
        if not self._chosen(account, log):
            self._choose(account, log, _Share(opponent=opponent))

    def has_link(self, account: Account, log: Path) -> bool:
        """Whether there is one to withdraw, even if it opens nothing just now."""
        share = self._chosen(account, log)
        return bool(share.token) if share else counts(account, with_secrets(log))

    def id_of(self, account: Account, log: Path) -> str:
        """Empty unless the log has a link that opens now."""
        game, share = with_secrets(log), self._chosen(account, log)
        if not share and counts(account, game):
            share = _Share(self._first_token(account, log))
        if not (share and share.token) or self._why_no_link(account, game, share.opponent):
            return ""
        return account.id + share.token

    def find(self, id: str) -> tuple[Account, Summary] | None:
        """Whose game a link opens, and which."""
        if not (parts := _ID.fullmatch(id)):
            return None
        account = self._accounts.at(parts[1])
        for log in logs_in(account.runs):
            share = self._chosen(account, log)
            token = share.token if share else self._first_token(account, log)
            if hmac.compare_digest(token.encode(), parts[2].encode()):
                return (account, with_secrets(log)) if self.id_of(account, log) else None
        return None

    def why_kept_back(self, account: Account, game: Summary) -> str:
        """Why a log, given with its seed, may not leave the server yet, even for its owner."""
        venue = ServerVenue(self._accounts.root, account)
        if game.problem:
            return f"This log {game.problem}."
        if not game.result:
            return "Not until the game has ended."
        if game.daily and venue.hides_seed(game.seed, game.daily, may_yet_rank=False):
            return f"Today's daily run is a secret until {opening_time(game.daily)}."
        return venue.why_withheld(game.seed)

    def _why_no_link(self, account: Account, game: Summary, opponent: str) -> str:
        if account.guest:
            return "A guest's games are not kept, so they get no link."
        if not account.profile.watchable:
            return "Your games are private. To give one a link, let others watch you."
        other = self._accounts.at(opponent)
        if opponent and other.home.is_dir() and not other.profile.watchable:
            return "The other player's games are private."
        return self.why_kept_back(account, game)

    @cached_property
    def _secret(self) -> bytes:
        return daily_secret(self._accounts.root)

    def _first_token(self, account: Account, log: Path) -> str:
        name = f"link {account.id} {log.name}".encode(errors="replace")
        return hmac.digest(self._secret, name, "sha256")[:_TOKEN_BYTES].hex()

    def _chosen(self, account: Account, log: Path) -> _Share | None:
        try:
            return msgspec.json.decode(_file(account, log).read_bytes(), type=_Share)
        except FileNotFoundError:
            return None
        except (OSError, msgspec.DecodeError):
            return _Share()  # it may have been withdrawn

    def _choose(self, account: Account, log: Path, share: _Share) -> None:
        try:
            write_whole(_file(account, log), msgspec.json.encode(share))
        except OSError as error:
            raise ArcoError(f"That could not be saved: {reason(error)}.") from None


def _file(account: Account, log: Path) -> Path:
    return account.home / "shared" / log.name
