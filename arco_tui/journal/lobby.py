"""What a server offers its players beyond the game. `hosting` provides it, and `ui` shows it."""

from pathlib import Path
from typing import Protocol
from urllib.parse import quote

from msgspec import Struct

from arco_tui.journal.history import Summary

LONGEST_NAME = 20
LINK_MINUTES = 10
MOST_BLOCKED = 200


class Entry(Struct, frozen=True):
    """Somebody's game: one being played, or one on a leaderboard."""

    player: str
    yours: bool
    game: Summary
    why_no_watching: str = ""
    account: str = ""
    """The player's id."""


class Rival(Struct, frozen=True):
    """How far somebody has got on the same sea, in a race or in the day's run."""

    name: str
    yours: bool
    run: Summary
    """Without its seed."""
    place: int = 0
    """In a race, from 1. Those who are level share one."""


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
    challengeable: bool = True


class Lobby(Protocol):
    site: str = ""
    """Where the server's pages are, such as "https://example.org", if links can be made."""
    ssh_host: str = "HOST"
    """What follows `ssh` to reach the server, such as "-p 2222 example.org"."""

    def membership(self) -> Membership: ...

    def rename(self, name: str) -> None: ...

    def let_watch(self, allowed: bool) -> None: ...

    def let_challenge(self, allowed: bool) -> None: ...

    def block(self, account: str, blocked: bool) -> None:
        """Neither can then challenge, join, watch or hear the other."""

    def blocked(self) -> dict[str, str]:
        """The name of each, by id."""

    def rivals(self, log: Path) -> list[Rival]:
        """The racers in this run, or those who have ended this daily. The best is first."""

    def race_in(self, room: str) -> Path | None:
        """The player's unfinished run in a race that began there."""

    def offer_link(self) -> str:
        """A code with which another key can join this account."""

    def share(self, log: Path, step: int = 0) -> str:
        """A link that opens one of the player's finished games for anyone, at that step."""

    def room_link(self, room: str) -> str:
        """Empty if the server has no pages."""
        return self.site and f"{self.site}/room/{quote(room)}"

    def take_missed(self) -> list[str]:
        """How games ended while the player was away from them. Each is given only once."""
        return []

    def room_command(self, room: str) -> str:
        return f"ssh -t {self.ssh_host} room {room}"

    def has_link(self, log: Path) -> bool: ...

    def withdraw(self, log: Path) -> None:
        """Its link opens nothing from now on, and the boards' page drops it."""

    def why_kept_back(self, log: Path) -> str:
        """Why it cannot be downloaded yet."""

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
