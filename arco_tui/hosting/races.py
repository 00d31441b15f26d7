"""Races. Each racer has an ordinary run, and `races/DIGEST` says which runs are one race."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.engine.files import write_whole
from arco_tui.engine.luck import Luck
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.journal.format import RACE
from arco_tui.journal.history import Summary, with_secrets
from arco_tui.journal.session import Session
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero

LONGEST_HOURS = 24
"""Then a race is over, so that one who never comes back keeps nobody's log from them."""


class Racer(Struct, frozen=True):
    account: str
    name: str
    log: str


class Race(Struct, frozen=True):
    room: str
    started: datetime
    racers: tuple[Racer, ...]

    @property
    def expired(self) -> bool:
        return datetime.now(UTC) - self.started > timedelta(hours=LONGEST_HOURS)


class Races:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts, self._folder = accounts, accounts.root / "races"

    def begin(self, catalog: Catalog, room: str, names: Mapping[Account, str], seed: str) -> Race:
        """The same sea and the same hero for all. Its seed is a secret before any log has it."""
        now = datetime.now(UTC)
        stamp = f"{now:%Y%m%d-%H%M%S}-run"
        racers = [Racer(a.id, n, f"{stamp}-{secrets.token_hex(3)}.arco") for a, n in names.items()]
        race = Race(room, now, tuple(racers))
        write_whole(self._file(seed), msgspec.json.encode(race))
        setup = RunSetup(seed=seed, hero=random_hero(catalog, Luck(seed, "hero")))
        for racer in racers:
            with Session.create(catalog, Run, setup, folder=self._folder) as session:
                session.mark(RACE)
            self.log_of(racer).parent.mkdir(exist_ok=True)
            session.file.rename(self.log_of(racer))
        return race

    def of(self, seed: str) -> Race | None:
        """The race on this seed, whether or not it is over."""
        try:
            return msgspec.json.decode(self._file(seed).read_bytes(), type=Race)
        except (OSError, msgspec.DecodeError):
            return None

    def on(self, seed: str) -> Race | None:
        """The same, until its last racer has ended."""
        race = self.of(seed)
        going = race and not race.expired and any(map(self.is_racing, race.racers))
        return race if going else None

    def is_racing(self, racer: Racer) -> bool:
        """One whose log is deleted is out, but a damaged log may yet be recovered."""
        return self.run_of(racer).unfinished

    def note_recovery(self, copy: Path) -> None:
        """If it is a copy of a racer's damaged log, it stands for that from now on."""
        run = with_secrets(copy)
        if race := self.of(run.seed):
            damaged = copy.with_name(run.origin)
            racers = [
                replace(each, log=copy.name) if self.log_of(each) == damaged else each
                for each in race.racers
            ]
            write_whole(
                self._file(run.seed), msgspec.json.encode(replace(race, racers=tuple(racers)))
            )

    def run_of(self, racer: Racer) -> Summary:
        return self.read(self.log_of(racer))

    def read(self, log: Path) -> Summary:
        """With its seed. Every racer asks each second, so it is read only when it has changed."""
        try:
            status = log.stat()
        except OSError:
            return with_secrets(log)
        return _read(log, status.st_size, status.st_mtime_ns)

    def log_of(self, racer: Racer) -> Path:
        return self._accounts.at(racer.account).runs / racer.log

    def _file(self, seed: str) -> Path:
        return self._folder / sha256(seed.encode()).hexdigest()


@lru_cache(maxsize=64)
def _read(log: Path, _size: int, _changed: int) -> Summary:
    return with_secrets(log)
