"""The server's folder, and the accounts in it.

    host_key
    daily_secret         what the dailies' seeds come from
    boards-N.sqlite      the leaderboards' index
    keys/DIGEST          the id of the account that this public key, or browser's cookie, opens
    links/DIGEST         a code that adds a key to an account
    online/ID            exists while that account is in the game
    matches/, races/     see `match_logs` and `races`
    accounts/ID/         that player's $ARCO_HOME
    viewers/ID/          the same for somebody who watches a shared replay, until they leave

Nothing that a client chose is ever part of a path: ids are random, and the rest are digests.
"""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.hosting.names import display_name
from arco_tui.journal.career.store import career_file, merge
from arco_tui.journal.errors import LogError
from arco_tui.journal.folders import logs_in
from arco_tui.journal.history import with_secrets
from arco_tui.journal.lobby import LINK_MINUTES

MOST_KEYS = 10
_GUEST = "guest-"
_BAD_CODE = f"that code is wrong, used, or more than {LINK_MINUTES} minutes old"
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


class Profile(Struct, frozen=True):
    format: int = 1
    name: str = "Stranger"
    watchable: bool = True
    challengeable: bool = True
    blocked: tuple[str, ...] = ()
    """Ids of accounts."""


@dataclass(frozen=True)
class Account:
    home: Path

    @property
    def id(self) -> str:
        return self.home.name

    @property
    def guest(self) -> bool:
        return self.id.startswith(_GUEST)

    @property
    def runs(self) -> Path:
        return self.home / "runs"

    @property
    def profile(self) -> Profile:
        try:
            profile = msgspec.json.decode(_read(self.home / "profile.json"), type=Profile)
        except msgspec.DecodeError:
            return Profile(watchable=False, challengeable=False)  # it may have opted out
        return replace(profile, name=display_name(profile.name) or Profile().name)

    def save(self, profile: Profile) -> None:
        write_whole(self.home / "profile.json", msgspec.json.encode(profile))

    @property
    def playing(self) -> Path | None:
        """The log that is open, or that was when the link dropped."""
        name = self.playing_name
        return next((log for log in logs_in(self.runs) if log.name == name), None) if name else None

    @property
    def playing_name(self) -> str:
        return _read(self.home / "playing")

    @property
    def is_playing(self) -> bool:
        return (self.home / "playing").exists()

    def note_playing(self, log: Path | None) -> None:
        with suppress(OSError):  # only watchers and the next greeting depend on it
            if log:
                (self.home / "playing").write_text(log.name)
            else:
                (self.home / "playing").unlink()

    def note_try(self, day: str, started: datetime) -> None:
        """Kept apart from the log, so that deleting a poor first try earns no second."""
        note = self.home / "daily" / day
        if not self.has_tried(day):
            note.parent.mkdir(exist_ok=True)
            note.write_text(started.isoformat())

    def has_tried(self, day: str) -> bool:
        return bool(_read(self.home / "daily" / day))

    def is_first_try(self, day: str, started: datetime) -> bool:
        return _read(self.home / "daily" / day) == started.isoformat()

    def stored_bytes(self) -> int:
        total = 0
        for folder, _, names in os.walk(self.home):
            for name in names:
                with suppress(OSError):
                    total += Path(folder, name).stat().st_size
        return total


@dataclass(frozen=True)
class Accounts:
    root: Path

    def __iter__(self) -> Iterator[Account]:
        return map(Account, _entries(self.root / "accounts"))

    @property
    def live_matches(self) -> Path:
        return self.root / "matches" / "live"

    def at(self, id: str) -> Account:
        """The account with this id, whether or not its folder is still there."""
        return Account(self.root / "accounts" / id)

    def of_key(self, key: bytes) -> Account | None:
        return self._by_id(_read(self._key_file(key)))

    def create(self, key: bytes | None, name: str) -> Account:
        """A new account for this key, or a throwaway one for a guest."""
        return self.establish(self.draft(guest=not key), key, name)

    def draft(self, guest: bool = False) -> Account:
        """An account that has an id, and as yet nothing on disk."""
        return self.at(f"{_GUEST * guest}{secrets.token_hex(8)}")

    def establish(self, draft: Account, key: bytes | None, name: str) -> Account:
        draft.save(Profile(name=display_name(name) or Profile().name))
        if key:
            write_whole(self._key_file(key), draft.id.encode())
        return draft

    def viewer(self) -> Account:
        """A throwaway home that is no account, and that no list or lobby has."""
        return Account(self.root / "viewers" / self.draft(guest=True).id)

    def count_keys(self, account: Account) -> int:
        return sum(_read(file) == account.id for file in _entries(self.root / "keys"))

    def offer_link(self, account: Account) -> str:
        """A code that lets one more key into this account. It replaces any earlier one."""
        if account.guest:
            raise ArcoError("a guest has no account to add a key to")
        if self.count_keys(account) >= MOST_KEYS:
            raise ArcoError(f"an account has {MOST_KEYS} keys at most")
        for file in _entries(self.root / "links"):
            if _read(file) == account.id or _expired(file):
                file.unlink(missing_ok=True)
        code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))
        self._link_file(code).parent.mkdir(exist_ok=True)
        self._link_file(code).write_text(account.id)
        return code

    def link(self, key: bytes, code: str, kind: str = "key") -> Account:
        """Add the key that has just proved itself to the account that gave out this code."""
        file = self._link_file(code)
        account = None if _expired(file) else self._by_id(_read(file))
        if not account:
            raise ArcoError(_BAD_CODE)
        own = self.of_key(key)
        if own == account:
            raise ArcoError(f"this {kind} already opens that account; use the code with another")
        if own and self.count_keys(own) == 1:
            self._check_nothing_is_left(own, kind)
            _bring_career(own, account)
        try:
            file.unlink()  # of two who bring it at once, only one can
        except FileNotFoundError:
            raise ArcoError(_BAD_CODE) from None
        write_whole(self._key_file(key), account.id.encode())
        return account

    def online(self) -> list[Account]:
        return [each for file in _entries(self.root / "online") if (each := self._by_id(file.name))]

    def arrive(self, account: Account) -> None:
        (self.root / "online").mkdir(exist_ok=True)
        (self.root / "online" / account.id).touch()

    def leave(self, account: Account) -> None:
        (self.root / "online" / account.id).unlink(missing_ok=True)
        if account.guest:
            shutil.rmtree(account.home, ignore_errors=True)

    def sweep(self) -> None:
        """Clear up after a server that was killed."""
        for account in [each for each in self if each.guest]:
            self.leave(account)
        for folder in ("online", "viewers"):
            shutil.rmtree(self.root / folder, ignore_errors=True)

    def _check_nothing_is_left(self, account: Account, kind: str) -> None:
        """In an account that is about to lose its last key."""
        only = f"this {kind} is the only one to an account with"
        other_way = "get a code from that account and link the other way"
        if logs_in(account.runs):
            raise ArcoError(f"{only} runs; delete them first, or {other_way}")
        live = (log for folder in _entries(self.live_matches) for log in logs_in(folder))
        if any(account.id in (with_secrets(log).terms.accounts or ()) for log in live):
            raise ArcoError(f"{only} an unfinished match; {other_way}")

    def _by_id(self, id: str) -> Account | None:
        account = self.at(id)
        return account if id.removeprefix(_GUEST).isalnum() and account.home.is_dir() else None

    def _key_file(self, key: bytes) -> Path:
        return self.root / "keys" / sha256(key).hexdigest()

    def _link_file(self, code: str) -> Path:
        letters = "".join(filter(str.isalnum, code.upper()))
        return self.root / "links" / sha256(letters.encode()).hexdigest()


def at_odds(one: Account, other: Account) -> bool:
    """Whether either has blocked the other."""
    return one.id in other.profile.blocked or other.id in one.profile.blocked


def _bring_career(left: Account, joined: Account) -> None:
    """No key will open the account that is left, and its career outlived its logs."""
    try:
        merge(career_file(left.home), career_file(joined.home))
    except LogError:  # whose message names the host's folders
        raise ArcoError("the two accounts' careers cannot be joined; tell the host") from None


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except FileNotFoundError:
        return []


def _expired(link: Path) -> bool:
    try:
        return time.time() - link.stat().st_mtime > LINK_MINUTES * 60
    except FileNotFoundError:
        return True
