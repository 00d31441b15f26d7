"""The leaderboards' index: each account's best runs, in SQLite.

It holds nothing that the logs do not, so one that is missing or spoilt is built again from them.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.journal.format import LATE, UNRANKED_ON_A_SERVER
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary, summaries

T = TypeVar("T")

PLACES = 100
DAYS = 30
WHOLE_SEASON = ""
"""In place of a day."""

_FILE = "boards-1.sqlite"
"""Renumber it when the tables, or what they count, change."""
_TABLES = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS accounts (id TEXT PRIMARY KEY, name TEXT, stamp BLOB) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS best (
        day TEXT, season INTEGER, score INTEGER, played REAL, account TEXT, run BLOB,
        PRIMARY KEY (day, season, score DESC, played, account)
    ) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS best_of_account ON best (account);
"""
_HASTE_SECONDS = 5
"""After this long, a player's process builds the index at a pace that its limits allow."""

_RUNS = msgspec.msgpack.Decoder(Summary, dec_hook=lambda kind, text: kind(text))


class Place(NamedTuple):
    account: str
    name: str
    run: Summary


class BoardIndex:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts, self.file = accounts, accounts.root / _FILE

    def check(self) -> None:
        """Bring all of it into line with the folders, which a host may have changed."""
        self._with_tables(lambda db: self._check(db, paced=False))

    def refresh(self, account: Account) -> None:
        """A failure never stops a game: the next refresh or check makes it good."""
        if not account.guest:
            with suppress(ArcoError):
                self._with_tables(lambda db: self._refresh(db, account))

    def boards(self) -> list[tuple[str, int]]:
        """The day and season of each: every season's own, and those of the latest days."""
        return self._with_tables(lambda db: list(_boards(self._whole(db))))

    def places(self, day: str, season: int) -> list[Place]:
        return self._with_tables(lambda db: self._places(self._whole(db), day, season))

    def _with_tables(self, work: Callable[[sqlite3.Connection], T], again: bool = True) -> T:
        try:
            with closing(sqlite3.connect(self.file, timeout=10)) as db:
                db.executescript(_TABLES)
                return work(db)
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            if not again or getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise ArcoError(f"the leaderboards cannot be read: {error}") from None
        with suppress(OSError):
            self.file.unlink()
        return self._with_tables(work, again=False)

    def _whole(self, db: sqlite3.Connection) -> sqlite3.Connection:
        if not db.execute("PRAGMA user_version").fetchone()[0]:
            self._check(db, paced=True)
        return db

    def _places(self, db: sqlite3.Connection, day: str, season: int) -> list[Place]:
        query = (
            "SELECT account, name, run FROM best JOIN accounts ON id = account"
            " WHERE day = ? AND season = ? ORDER BY score DESC, played LIMIT ?"
        )
        while True:
            rows = db.execute(query, (day, season, PLACES))
            places = [Place(id, name, _RUNS.decode(run)) for id, name, run in rows]
            if not (gone := [place for place in places if not place.run.file.exists()]):
                return places
            for place in gone:
                self._refresh(db, self._accounts.at(place.account), anew=True)

    def _check(self, db: sqlite3.Connection, *, paced: bool) -> None:
        known = {id for (id,) in db.execute("SELECT id FROM accounts")}
        haste = time.monotonic() + _HASTE_SECONDS
        for id in known | {account.id for account in self._accounts if not account.guest}:
            began = time.monotonic()
            self._refresh(db, self._accounts.at(id))
            if paced and began > haste:
                time.sleep(2 * (time.monotonic() - began))
        db.execute("PRAGMA user_version = 1")  # it is whole

    def _refresh(self, db: sqlite3.Connection, account: Account, *, anew: bool = False) -> None:
        row = (account.id, account.profile.name, _stamp(account))
        known = db.execute("SELECT * FROM accounts WHERE id = ?", (account.id,)).fetchone()
        if row == known and not anew:
            return
        best = [
            (day, season, run.score, run.played.timestamp(), account.id, _packed(run))
            for (day, season), run in _best_runs(account).items()
        ]
        with db:
            db.execute("REPLACE INTO accounts VALUES (?, ?, ?)", row)
            db.execute("DELETE FROM best WHERE account = ?", (account.id,))
            db.executemany("INSERT INTO best VALUES (?, ?, ?, ?, ?, ?)", best)


def _boards(db: sqlite3.Connection) -> Iterator[tuple[str, int]]:
    """One seek for each, as DISTINCT would walk through every run."""
    days = _descending(db, "SELECT max(day) FROM best WHERE day < ?", "9999")
    for day in {*islice(days, DAYS), WHOLE_SEASON}:
        query = "SELECT max(season) FROM best WHERE season < ? AND day = ?"
        yield from ((day, season) for season in _descending(db, query, sys.maxsize, day))


def _descending(db: sqlite3.Connection, query: str, below: T, *others: str) -> Iterator[T]:
    while (below := db.execute(query, (below, *others)).fetchone()[0]) is not None:
        yield below


def _stamp(account: Account) -> bytes:
    """It changes when any of the account's logs does, or when their folder moves."""
    logs = []
    with suppress(OSError), os.scandir(account.runs) as entries:
        logs = [(log.path, log.stat().st_size, log.stat().st_mtime_ns) for log in entries]
    return blake2b(repr(sorted(logs)).encode(), digest_size=16).digest()


def _best_runs(account: Account) -> dict[tuple[str, int], Summary]:
    best: dict[tuple[str, int], Summary] = {}
    for run in sorted(summaries(account.runs), key=lambda run: (-run.score, run.played)):
        if counts(account, run):
            for day in (WHOLE_SEASON, run.daily):
                best.setdefault((day, run.season), run)
    return best


def counts(account: Account, run: Summary) -> bool:
    """Whether a run can have a place on the boards."""
    return (
        run.game == RUN
        and run.result is not None
        and not run.problem
        and LATE not in run.marks
        and UNRANKED_ON_A_SERVER.isdisjoint(run.marks)
        and (not run.daily or account.is_first_try(run.daily, run.started))
    )


def _packed(run: Summary) -> bytes:
    """Without its seed, which may be a secret still."""
    return msgspec.msgpack.encode(replace(run, seed=""), enc_hook=Path.__fspath__)
