"""A game being played and the log that saves it."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Ended, Event, Move
from arco_tui.games.side import Concession, conceding
from arco_tui.games.table import AnyTable, Setup
from arco_tui.journal import venue
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.format import (
    ABANDON,
    BOT,
    CANCEL,
    FORMAT,
    LATE,
    RECOVERED,
    SEASON,
    TAKEN_OVER,
    UNDO,
    Header,
    Step,
    Terms,
    marks_of,
    rules_version,
)
from arco_tui.journal.games import RUN
from arco_tui.journal.position import Position
from arco_tui.journal.reader import Log
from arco_tui.journal.tally import tally
from arco_tui.journal.verify import suspecting
from arco_tui.journal.writer import Writer, write_log
from arco_tui.run import seeds

announce: Callable[[Path, bool], None] = lambda file, playing: None  # noqa: E731
"""Told when a log is opened for play, and when it ends or is closed. A server listens here."""


class Session:
    """Every step is saved before it is shown. After an `ArcoError`, nothing has changed."""

    def __init__(self, header: Header[Any], position: Position, writer: Writer | None) -> None:
        self.header = header
        self.position = position
        self.listeners: list[Callable[[Step[Event]], None]] = []
        """Each is told of every step, once it has been saved and taken."""
        self._writer = writer

    @classmethod
    def create(
        cls,
        catalog: Catalog,
        game_type: type[AnyTable],
        setup: Setup,
        *,
        folder: Path | None = None,
        marks: Iterable[str] = (),
        sync: bool = True,
        terms: Terms | None = None,
        save: bool = True,
    ) -> Self:
        """Start a game in a new log. A bot, which can play it again, need not `sync` or `save`."""
        game = game_type.start(catalog, setup)
        if not save:
            return cls.unsaved(game, setup, marks=marks, terms=terms)
        header, opening = _beginning(game, setup, marks, terms)
        return cls.resume(write_log(folder or runs_folder(), header, [opening]), catalog, sync=sync)

    @classmethod
    def unsaved(
        cls, game: AnyTable, setup: Setup, *, marks: Iterable[str] = (), terms: Terms | None = None
    ) -> Self:
        """Play a game that has just been started with no log, so that it counts for nothing."""
        header, opening = _beginning(game, setup, marks, terms)
        position = Position(header)
        position.advance(opening, game)
        return cls(header, position, None)

    @classmethod
    def resume(cls, file: Path, catalog: Catalog, *, sync: bool = True) -> Self:
        """Go on from a log's last step. Raises `Damaged` if `recover` is the only way on."""
        writer = Writer(file.absolute(), sync=sync)
        try:
            log, position = _read_to_end(file)
            session = cls(log.header, position, writer)
            if log.damage:
                raise log.damage
            if log.packed:  # nothing can be appended to a gzip file
                writer.close()
                if session.game.result:
                    return session
                return cls.resume(branch(log, session.step, ""), catalog, sync=sync)
            writer.go_on_from(log.end, log.checksum)
            session._adopt(catalog)
            session._mark_if_late()
        except BaseException:
            writer.close()
            raise
        announce(session.file, True)
        return session

    @classmethod
    def recover(cls, file: Path, catalog: Catalog) -> Self:
        """Go on from a damaged log's last sound step, in a new log. The old one is kept."""
        log = Log(file)
        return cls.resume(branch(log, Position.at_end(log).step, RECOVERED), catalog)

    @classmethod
    def resume_unsaved(cls, file: Path, catalog: Catalog) -> Self:
        """Go on from a log's last step in memory. The log is only read."""
        log, position = _read_to_end(file)
        if log.damage:
            raise log.damage
        session = cls(log.header, position, None)
        session._adopt(catalog)
        return session

    @property
    def game(self) -> AnyTable:
        """Another object after each move, and never to be played on directly."""
        return self.position.game

    @property
    def saved(self) -> bool:
        """Whether it has a log."""
        return self._writer is not None

    @property
    def file(self) -> Path:
        return self._writer.file if self._writer else Path(os.devnull)

    @property
    def step(self) -> int:
        return self.position.step

    @property
    def events(self) -> Sequence[Event]:
        """The last step's, with nothing blanked: show them through `seen_by`."""
        return self.position.events

    @property
    def marks(self) -> frozenset[str]:
        return frozenset((*marks_of(self.header), *self.position.marks))

    @property
    def can_undo(self) -> bool:
        return bool(self.position.earlier)

    def moves(self) -> list[str]:
        """The text of every legal move. `undo` and `abandon` are understood but not listed."""
        return self.position.moves()

    def play(self, move: Move | str, clocks: tuple[int, int] | None = None) -> Sequence[Event]:
        """Play a move on a clone, save it, and only then let the clone be the game."""
        self._mark_if_late()
        word, number = str(move).strip().lower(), self.step + 1
        game = self.game.clone()
        if word == UNDO:
            if not self.can_undo:
                raise IllegalMove("there is nothing to undo: what has been revealed stands")
            previous, game = self.position.earlier[-1]
            step: Step[Event] = Step(number, UNDO, back=previous)
        elif word == CANCEL and (back := self.position.before_prompt()) is not None:
            step, game = Step(number, CANCEL, back=back), dict(self.position.earlier)[back]
        elif word == ABANDON and not game.result:
            step = Step(number, ABANDON, (Ended("abandoned"),))
            game.apply(step.events[0])
        else:
            legal = game.read(str(move))
            with self.suspecting_log():
                events = tuple(game.push(legal))
            step = Step(number, str(legal), events, not game.result and game.can_take_back(events))
        self._take(replace(step, clocks=clocks), game)
        if game.result and self.saved:
            announce(self.file, False)
            self._count()
        return step.events

    def concede(self, seat: int, how: Concession, clocks: tuple[int, int] | None = None) -> None:
        """End a side game against this seat."""
        game, events = self.game.clone(), conceding(seat, how)
        for event in events:
            game.apply(event)
        self._take(Step(self.step + 1, how, events, clocks=clocks), game)
        if self.saved:
            announce(self.file, False)

    def mark(self, mark: str) -> None:
        """Note something, such as `COACHED`, against the whole log. No undo takes it back."""
        if mark not in self.marks:
            self._take(Step(self.step + 1, mark=mark), self.game)

    def suspecting_log(self) -> AbstractContextManager[None]:
        """If play breaks within it, and the log is to blame, the error says where."""
        return suspecting(self.file, self.game.catalog) if self.saved else nullcontext()

    def close(self) -> None:
        if self._writer and not self._writer.closed:
            self._writer.close()
            announce(self.file, False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _adopt(self, catalog: Catalog) -> None:
        if getattr(self.header.setup, "daily", ""):  # it is the same for everybody
            catalog = without_mods(catalog)
        self.game.catalog = catalog
        rules = rules_version(catalog.fingerprint)
        if rules != self.position.rules and not self.game.result:
            game = self.game.clone()
            events = tuple(game.adopt(catalog))
            self._take(Step(self.step + 1, events=events, rules=rules, mods=catalog.mods), game)

    def _mark_if_late(self) -> None:
        """After its day a daily's seed is known, and in a new season scores are counted anew."""
        day = getattr(self.header.setup, "daily", "")
        expired = day and venue.current.dailies_expire and day < seeds.today().isoformat()
        out_of_season = self.header.game == RUN and self.header.season != SEASON
        if (expired or out_of_season) and not self.game.result:
            self.mark(LATE)

    def _take(self, step: Step[Event], game: AnyTable) -> None:
        step = replace(step, tally=tally(game, self.position.marks_after(step)))
        if self.header.terms.accounts:
            step = replace(step, at=datetime.now(UTC))
        if self._writer:
            self._writer.append(step)
        self.position.advance(step, game)
        for listener in self.listeners:
            listener(step)

    def _count(self) -> None:
        """The move stands whatever goes wrong here: the log is counted in later, or says why."""
        if self.header.game == RUN and BOT not in self.marks:
            with suppress(Exception):
                from arco_tui.journal.career.counting import count  # no start should wait for it

                count(self.file, self.game.catalog)


def _beginning(
    game: AnyTable, setup: Setup, marks: Iterable[str], terms: Terms | None
) -> tuple[Header[Any], Step[Event]]:
    header = Header(
        arco=FORMAT,
        game=game.name,
        rules=rules_version(game.catalog.fingerprint),
        started=datetime.now(UTC),
        setup=setup,
        mods=game.catalog.mods,
        marks=tuple(marks),
        season=SEASON,
        terms=terms or Terms(),
    )
    return header, Step(0, events=tuple(game.events), tally=tally(game, ()))


def _read_to_end(file: Path) -> tuple[Log, Position]:
    log = Log(file, skim=True)
    position = Position.at_end(log)
    if log.damage or log.packed:  # its steps will be copied, so they are needed whole
        log = Log(file)
        position = Position.at_end(log)
    return log, position


def branch(log: Log, step: int, mark: str) -> Path:
    """Copy a log up to a step into a new one."""
    marks = tuple(dict.fromkeys(filter(None, (*log.header.marks, mark))))
    header = replace(log.header, marks=marks, origin=log.file.name)
    if mark == TAKEN_OVER:
        header = replace(header, started=datetime.now(UTC), terms=Terms())
    return write_log(runs_folder(), header, log.steps[: step + 1])
