"""What a server offers its players beyond the game. `ssh` provides it, and `ui` shows it."""

from pathlib import Path
from typing import Protocol

from msgspec import Struct

from arco_tui.journal.history import Summary

LONGEST_NAME = 20
LINK_MINUTES = 10


class Entry(Struct, frozen=True):
    """Somebody's game: one being played, or one on a leaderboard."""

    player: str
    yours: bool
    game: Summary
    why_no_watching: str = ""


class Board(Struct, frozen=True):
    day: str
    """The date of a daily run; empty for the whole season."""
    entries: tuple[Entry, ...]
    season: int = 1


class Membership(Struct, frozen=True):
    name: str
    guest: bool
    watchable: bool
    keys: int
    stored_bytes: int
    most_bytes: int


class Lobby(Protocol):
    def membership(self) -> Membership: ...

    def rename(self, name: str) -> None: ...

    def let_watch(self, allowed: bool) -> None: ...

    def offer_link(self) -> str:
        """A code with which another key can join this account."""

    def live(self) -> list[Entry]:
        """The games that others are playing now, and allow to be watched."""

    def may_watch(self, log: Path) -> bool:
        """Whether the player of a live game still allows it."""

    def board_list(self) -> list[Board]:
        """This season, today's daily run, earlier days and then earlier seasons, all empty."""

    def filled(self, board: Board) -> Board:
        """One of those, with its entries."""

    def boards(self) -> list[Board]:
        return [self.filled(board) for board in self.board_list()]
