"""The lines of a log, and the checksum that chains them. See docs/log-format.md."""

from datetime import datetime
from typing import Annotated, Generic, Literal, TypeVar
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from arco_tui.engine.game import Result
from arco_tui.journal.errors import BadLine

FORMAT = 1
"""Raised when a log may hold something that older readers would get wrong."""
RULES = 3
"""Raised when a change to the code makes any move give other events."""
SEASON = 2
"""Raised when the rules change what a score means. Boards and records go by it."""
SUFFIX = ".arco"

UNDO, CANCEL, ABANDON = "undo", "cancel", "abandon"

BOT = "bot"
CHALLENGE = "challenge"
COACHED = "coached"
CUSTOM = "custom"
"""Played under edicts of the player's own choice."""
ENCORE = "encore"
LATE = "late"
"""Played on after its season or, on a server, its day. It is unranked, but can open a tier."""
MODDED = "modded"
PRACTICE = "practice"
RACE = "race"
RECOVERED = "recovered"
TAKEN_OVER = "taken-over"
UNRANKED = frozenset({BOT, CHALLENGE, CUSTOM, ENCORE, MODDED, PRACTICE, TAKEN_OVER})
"""The marks that keep a run out of the records."""
UNRANKED_ON_A_SERVER = UNRANKED - {MODDED}
"""There the mods are the host's, and the same for everybody."""

Word = Annotated[str, Meta(max_length=300)]
S = TypeVar("S")
E = TypeVar("E")


Milliseconds = Annotated[int, Meta(ge=0)]


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a match is played for. Each of its games has a log, and each log has these."""

    best_of: Literal[1, 3] = 1
    earlier: Annotated[tuple[Result, ...], Meta(max_length=2)] = ()
    """The results of its games before this one, which speak for seat 0."""
    players: tuple[Word, Word] | None = None
    """Their names, if they met on a server."""
    clock: Milliseconds = 0
    """What each player starts a game with, if there is a clock."""
    increment: Milliseconds = 0
    rated: bool = False
    seat: Literal[0, 1] | None = None
    """Whose copy this is, in a player's history."""
    room: Word = ""
    accounts: tuple[Word, Word] | None = None
    """This and `room` are only in the server's own log."""

    @property
    def opponent(self) -> str:
        """In a player's copy of a match on a server."""
        return self.players[1 - self.seat] if self.players and self.seat is not None else ""

    def in_words(self) -> list[str]:
        """Such as "against Bo" and "game 2 of 3"; nothing for one game played at home."""
        who = f"against {self.opponent}" if self.opponent else " against ".join(self.players or ())
        which = f"game {len(self.earlier) + 1} of {self.best_of}" * (self.best_of > 1)
        return [*filter(None, [who, which, "rated" * self.rated])]


def for_seat(result: Result, seat: int) -> Result:
    """A result speaks for seat 0. This is what it means to either."""
    opposite: dict[Result, Result] = {"won": "lost", "lost": "won"}
    return opposite.get(result, result) if seat == 1 else result


class Header(Struct, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    arco: int
    """The format's version. It comes first, so that a log is known by its first bytes."""
    game: Word
    rules: Word
    started: Annotated[datetime, Meta(tz=True)]
    setup: S
    mods: tuple[Word, ...] = ()
    marks: tuple[Word, ...] = ()
    origin: Word = ""
    """The name of the log that this one was copied from."""
    season: int = 1
    """The one in which the game began."""
    terms: Terms = Terms()


class Tally(Struct, frozen=True, omit_defaults=True):
    """Where the game stands. Each step ends in one, so a list of runs reads only last lines."""

    result: Result | None = None
    score: int = 0
    act: int = 0
    floor: int = 0
    marks: tuple[Word, ...] = ()
    hp: tuple[int, int] | None = None
    """The hero's, and the most that it can be. Only a race notes it, for the other racers."""


class Step(Struct, Generic[E], frozen=True, omit_defaults=True):
    """Step 0 is the opening. A later one is a move, a going back, a mark or a change of rules."""

    step: int
    move: Word = ""
    events: tuple[E, ...] = ()
    undoable: bool = False
    back: int | None = None
    """The earlier step whose state this one returns to."""
    mark: Word = ""
    rules: Word = ""
    mods: tuple[Word, ...] = ()
    tally: Tally | None = None
    at: Annotated[datetime, Meta(tz=True)] | None = None
    """When it was made. Only a match on a server notes it."""
    clocks: tuple[Milliseconds, Milliseconds] | None = None
    """What each seat had left."""


def marks_of(header: Header[S]) -> tuple[str, ...]:
    """The marks that a log has from its start."""
    return (*header.marks, MODDED) if header.mods else header.marks


def rules_version(fingerprint: str) -> str:
    return f"{RULES}-{fingerprint}"


_SEAL = b',"sum":"%08x"}'
_SEAL_SIZE = len(_SEAL % 0)


def seal(record: Struct, previous: int) -> tuple[bytes, int]:
    """A record's line, without its line end, and the checksum that the next one starts from."""
    body = msgspec.json.encode(record)[:-1]
    checksum = crc32(body, previous)
    return body + _SEAL % checksum, checksum


def unseal(line: bytes, previous: int) -> int:
    """The line's checksum, if it is the one that the line states."""
    checksum = crc32(line[:-_SEAL_SIZE], previous)
    if line[-_SEAL_SIZE:] != _SEAL % checksum:
        raise BadLine("its checksum does not match")
    return checksum


def stated_sum(line: bytes) -> int:
    try:
        return int(line[-10:-2], 16) & 0xFFFFFFFF
    except ValueError:
        raise BadLine("it has no checksum") from None


def overruns(fragment: bytes) -> bool:
    """Whether a line goes on past its seal, which no line that was merely cut short does."""
    start = fragment.find(_SEAL[:8])
    return start >= 0 and len(fragment) > start + _SEAL_SIZE
