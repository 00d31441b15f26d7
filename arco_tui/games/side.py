"""What the side games share: two seats, computer players, and visits from a run."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Stats
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.game import Ended, Event, Move, Result
from arco_tui.engine.luck import Luck
from arco_tui.engine.modifiers import Modifier
from arco_tui.games.table import Setup, Table, TableState

SEATS = (0, 1)
Seat = Annotated[int, Meta(ge=0, le=1)]

PERSON = 0
Level = Annotated[int, Meta(ge=0, le=4)]
"""Who has a seat: a `PERSON`, or the computer at a strength from 1 to its state's `strongest`."""


class SideSetup(Setup, frozen=True, kw_only=True):
    """A seed and the levels are enough for an exhibition: every other field has a default."""

    levels: tuple[Level, Level] = (PERSON, 2)


class Visitor(Struct, frozen=True, kw_only=True):
    """The hero of a run, at a side game's door."""

    name: str
    hat: str
    weapon: str
    stats: Stats
    hp: int
    max_hp: int
    act: int
    modifiers: tuple[Modifier, ...] = ()
    """What worn gear and socketed Gems add to the attributes of the Ruins."""
    spells: tuple[str, ...] = ()
    wines: tuple[str, ...] = ()

    def levels(self, by_act: Sequence[int]) -> tuple[int, int]:
        """The hero against the computer. Acts past the last listed keep its strength."""
        return PERSON, by_act[max(1, min(self.act, len(by_act))) - 1]


class Takings(Struct, frozen=True, kw_only=True):
    """What a visit leaves the hero with, beside its result. None is unchanged."""

    hp: int | None = None
    wines: tuple[str, ...] | None = None
    caches: int = 0


Concession = Literal["resign", "timeout", "forfeit"]
"""How a game is lost without being played out. To forfeit is to have left, and ends a match."""


class SideState(TableState, kw_only=True):
    strongest: ClassVar[int] = 3

    levels: tuple[int, int] = (PERSON, PERSON)
    conceded: Concession | None = None


class Seated(Event, frozen=True):
    levels: tuple[Level, Level]

    def fold(self, state: SideState) -> None:
        if max(self.levels) > state.strongest:
            raise ValueError("no such level")
        state.levels = self.levels


class Conceded(Event, frozen=True):
    seat: Seat
    how: Concession

    def fold(self, state: SideState) -> None:
        state.conceded = self.how


def conceding(seat: int, how: Concession) -> tuple[Event, ...]:
    return Conceded(seat, how), Ended("won" if seat else "lost")


def concession_in_words(who: str, how: Concession) -> str:
    did = {"resign": "resigned", "timeout": "ran out of time", "forfeit": "left the table"}
    return f"{who} {did[how]}."


def on_health(ours: int, theirs: int) -> Result:
    return "won" if ours > theirs else "lost" if ours < theirs else "drawn"


S = TypeVar("S", bound=SideState)


class SideGame(Table[S]):
    """The computer answers within the person's step, so a step always ends on a person's turn."""

    @classmethod
    @abstractmethod
    def visit(cls, catalog: Catalog, seed: str, visitor: Visitor) -> SideSetup:
        """The short game that a run plays, with the hero in seat 0."""

    @abstractmethod
    def computer_move(self, level: int, luck: Luck) -> Move:
        """The computer's choice for the seat to move. Only ever asked of an imagined game."""

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return () if self.result else (self.seat,)

    def move_of(self, seat: int, text: str) -> Move:
        """What one of the `movers` means by this text, or else an `IllegalMove`."""
        return self.read(text)

    def masked(self, seat: int) -> Self:
        """A copy that looks the same from this seat, and holds nothing that is hidden from it.

        It has no seed, and the hidden cards lie as they would for any game that looks like this.
        """
        game = self.imagine(seat, Luck("masked"))
        game.state.seed, game.state.levels = "", self.state.levels
        return game

    def next_setup(self, setup: SideSetup, seed: str) -> SideSetup:
        """For the next game of a match, given this one's."""
        return replace(setup, seed=seed)

    def pauses(self, events: Sequence[Event]) -> list[int]:
        """After how many of a step's events the table is worth a look, before the step goes on."""
        return []

    def takings(self) -> Takings:
        return Takings()

    def advise(self, level: int, luck: Luck) -> Move:
        """What the computer would play, knowing only what the seat to move knows."""
        return self.imagine(self.seat, luck).computer_move(level, luck)

    def open(self, setup: Setup) -> list[Event]:
        assert isinstance(setup, SideSetup)
        game, level, top = self.name.title(), max(setup.levels), self.state.strongest
        if level > top:
            raise BadSetup(f"the {game} has no level {level}; its levels are 1 to {top}")
        super().open(setup)
        self.emit(Seated(setup.levels))
        return self._let_computer_play()

    def push(self, move: Move) -> list[Event]:
        super().push(move)
        return self._let_computer_play()

    def imagine(self, seat: int, luck: Luck) -> Self:
        game = super().imagine(seat, luck)
        game.state.levels = (PERSON, PERSON)  # a search moves for both seats itself
        return game

    def play_computer(self, level: int) -> None:
        """One move of the computer's, or several that follow from one thought."""
        self.resolve(self.advise(level, self.luck("computer")))

    def _let_computer_play(self) -> list[Event]:
        while not self.result and (level := self.state.levels[self.seat]):
            self.play_computer(level)
        return self.events
