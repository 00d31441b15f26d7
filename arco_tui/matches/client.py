"""A player's side of a match, which is the same whoever sits opposite."""

from abc import ABC, abstractmethod
from collections import deque
from typing import Self

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Move
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.matches.match import Match
from arco_tui.matches.update import Update


class MatchClient(ABC):
    updates: deque[Update]
    """Those not yet taken, oldest first. Each step brings one for each of `seats`."""
    session: Session | None = None
    """The open log, if it is this process that keeps it. The coach and laurels need one."""

    @property
    @abstractmethod
    def seats(self) -> list[int]:
        """Those played from here: two at one keyboard, and for a watcher only `ONLOOKER`."""

    @abstractmethod
    def submit(self, seen: Update, move: Move | str) -> None:
        """Answer an update. This raises an `ArcoError`, or else the move's updates have come."""

    @abstractmethod
    def resign(self, seat: int) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Leave. The game stays as it is."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class LocalClient(MatchClient):
    """A game in this process: alone, against the computer, or for two at one keyboard."""

    def __init__(self, session: Session) -> None:
        if session.header.terms.players and not session.game.result:
            session.close()
            raise ArcoError(
                "a match from a server goes on only there; its replay can be taken over"
            )
        self.updates, self._match = deque(), Match(session)
        self.session = self._match.session
        for seat in self.seats:  # a subscriber has one seat, so each seat needs its own function
            self._match.subscribe(seat, lambda update: self._note(update))

    @property
    def seats(self) -> list[int]:
        return people(self._match.session.game)

    def submit(self, seen: Update, move: Move | str) -> None:
        self._match.submit(seen.seat, move, (seen.number, seen.step))

    def resign(self, seat: int) -> None:
        self._match.concede(seat, "resign")

    def close(self) -> None:
        self._match.close()

    def _note(self, update: Update) -> None:
        self.session = self._match.session
        self.updates.append(update)
