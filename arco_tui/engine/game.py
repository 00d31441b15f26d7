"""The protocol that every game speaks.

move ──rules──▶ events ──fold──▶ state ──view──▶ screens, line modes, bots
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import quoted

Result = Literal["won", "lost", "drawn", "abandoned"]

ONLOOKER = -1
"""The seat of somebody who may see only what every seat sees."""

_HYPHENATED = {code: f"-{chr(code).lower()}" for code in range(ord("A"), ord("Z") + 1)}


def tagged(prefix: str = "") -> Callable[[str], str]:
    """Tag structs by their class: `WindUp` is `wind-up`. Tags are stored, so names are for good."""
    return lambda name: prefix + name.translate(_HYPHENATED).removeprefix("-")


class Move(Struct, frozen=True, gc=False, tag_field="move", tag=tagged()):
    """A wish. Its text form is its tag and then its fields, and places count from 1."""

    def __str__(self) -> str:
        return " ".join(map(str, (self.__struct_config__.tag, *astuple(self))))


class Event(Struct, frozen=True, gc=False, tag_field="event", tag=tagged()):
    """A fact, with its outcome in it."""

    reveals: ClassVar[bool] = False
    """Whether the player learns something by it, so that the move cannot be undone."""

    def fold(self, state: Any) -> None:
        """Write the fact into the state. No rule and no luck belongs here."""

    def seen_by(self, seat: int) -> "Event":
        """The event with the fields that this seat may not see blanked."""
        return self


class View(Struct, frozen=True):
    """All that one seat may see, worked out and ready to draw."""


class State(Struct, kw_only=True, gc=False):
    """It never refers back to itself, so the collector need not watch its every change."""

    seed: str = ""
    rolls: dict[str, int] = {}
    """How often luck has been used for each purpose. Replaced, never changed: clones share it."""
    result: Result | None = None

    def clone(self) -> Self:
        """A copy that shares all that is frozen. Subclasses copy their lists and dicts."""
        return self.__copy__()  # type: ignore[attr-defined, no-any-return]


class LuckUsed(Event, frozen=True):
    reveals: ClassVar[bool] = True
    purpose: str

    def fold(self, state: State) -> None:
        state.rolls = rolls = state.rolls.copy()
        rolls[self.purpose] = rolls.get(self.purpose, 0) + 1


class Ended(Event, frozen=True):
    """The game is over. The result speaks for seat 0."""

    reveals: ClassVar[bool] = True
    result: Result

    def fold(self, state: State) -> None:
        state.result = self.result


S = TypeVar("S", bound=State)


class Game(ABC, Generic[S]):
    """Rules around a state. Only `apply` changes the state, and rules reach it through `emit`."""

    name: ClassVar[str]

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def scene(self) -> str:
        return "over" if self.result else self.name

    @property
    def seat(self) -> int:
        """Who is to move."""
        return 0

    @property
    def asking(self) -> bool:
        """Whether a move has stopped halfway for a choice."""
        return False

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """Every legal move of the seat to move. Empty only once there is a result."""

    @abstractmethod
    def resolve(self, move: Move) -> None:
        """The rules: emit the events of a legal move."""

    @abstractmethod
    def view(self, seat: int = 0) -> View: ...

    @abstractmethod
    def tell(self, event: Event, seat: int = 0) -> str:
        """An event of the last step, as this seat saw it, in a short sentence; or nothing."""

    @abstractmethod
    def label(self, move: Move) -> str:
        """A legal move in words, such as "Kick with the 4 at Pit Hound"."""

    @abstractmethod
    def redeal(self, seat: int, luck: Luck) -> None:
        """Deal afresh all that this seat cannot see, in a way that owes nothing to how it lay."""

    @abstractmethod
    def clone(self) -> Self: ...

    def tell_all(self, events: Sequence[Event], seat: int = 0) -> list[str]:
        """`tell` for each of the latest events, which may need each other to be told right."""
        return [self.tell(event, seat) for event in events]

    def refusal(self, words: list[str]) -> str:
        """Why these words are not a legal move, where the game can say more than that."""
        return ""

    def can_take_back(self, events: Sequence[Event]) -> bool:
        """Whether the move just played, which gave these events, may be undone."""
        return False

    def read(self, text: str) -> Move:
        """The legal move with this text form, whatever its letter case and spacing."""
        words = re.sub(r" ?, ?", ",", " ".join(text.lower().split())).split()
        wanted = " ".join(words)
        for move in self.legal_moves():
            if str(move).lower() == wanted:
                return move
        reason = "the game is over" if self.result else words and self.refusal(words)
        refused = f"{quoted(text.strip())} is not a legal move"
        raise IllegalMove(f"{refused}: {reason}" if reason else refused)

    def play(self, move: Move | str) -> list[Event]:
        """Check a move, play it and return its events."""
        return self.push(self.read(str(move)))

    def push(self, move: Move) -> list[Event]:
        """Play a move that is known to be legal."""
        self.events = []
        self.resolve(move)
        return self.events

    def apply(self, event: Event) -> None:
        """The fold. A replay is nothing but this, event by event."""
        event.fold(self.state)

    def emit(self, event: Event) -> None:
        event.fold(self.state)
        self.events.append(event)

    def luck(self, purpose: str) -> Luck:
        """A fresh stream: the nth for this purpose, whatever else has been rolled."""
        self.emit(LuckUsed(purpose))
        return Luck(self.state.seed, purpose, self.state.rolls[purpose])

    def imagine(self, seat: int, luck: Luck) -> Self:
        """A clone to search on: another seed, and the hidden parts dealt afresh."""
        game = self.clone()
        game.state.seed = f"{luck.bits():x}"
        game.redeal(seat, luck)
        return game
