"""A duel as it stands.

No pile but a hand has an order. Cards are drawn at random when they are needed, so there is no
hidden order to leak, and a hand and a choice are the only secrets.
"""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct, field

from arco_tui.content.schemas.duel import Kind
from arco_tui.games.duel.fighter import CardId, Fighter
from arco_tui.games.side import Seat, SideState

Pile = Annotated[tuple[CardId, ...], Meta(max_length=99)]
Frames = Annotated[int, Meta(ge=-999, le=999)]
Points = Annotated[int, Meta(ge=0, le=9999)]
Mark = Literal["poison", "crowd", "stack"]

Reason = Literal[
    "faster",
    "disjoint",
    "breaker",
    "strike-beats-throw",
    "throw-beats-block",
    "slow-block",
    "broken-block",
    "slow-dodge",
    "caught",
    "counter",
    "open",
    "armor",
    "trade",
    "block",
    "dodge",
    "both-dodge",
    "quiet",
]


class Choice(Struct, frozen=True):
    """The cards to play; or none, which is a pass, and perhaps one to swap."""

    cards: Annotated[tuple[CardId, ...], Meta(max_length=9)] = ()
    swap: CardId = ""

    @property
    def spent(self) -> tuple[str, ...]:
        """The cards that leave the hand."""
        return (self.swap,) if self.swap else self.cards


class Showing(Struct, frozen=True):
    """How one side's move went, and where that leaves its owner."""

    name: Annotated[str, Meta(max_length=600)]
    cards: Annotated[tuple[CardId, ...], Meta(max_length=9)]
    kind: Kind | Literal["pass"]
    printed: Frames
    """Its startup before advantage and range."""
    startup: Frames
    hitstun: Frames
    """What it really inflicted, after the string's falloff and any block."""
    recovery: Frames
    works: bool
    """Whether an attack hit, or any other move came out."""
    damage: Points
    advantage: Frames
    guard: Points
    string: Points
    tally: Points
    ending: Literal["", "knockdown", "reset"]


class Clash(Struct, frozen=True):
    reason: Reason
    winner: Seat | None
    sides: tuple[Showing, Showing]


class Position(Struct, frozen=True):
    """What anyone could see of a corner while its seat chose."""

    unseen: tuple[str, ...]
    """Its hand and deck together."""
    held: int
    pool: tuple[str, ...]
    advantage: int
    guard: int
    string: int
    crowd: int
    apart: bool


class Corner(Struct):
    """One seat's side of the ring. Its fields are replaced, never changed: clones share them."""

    fighter: Fighter = Fighter()
    key: int = 0
    """The secret that hides the meaning of this seat's move texts."""
    choice: Choice | None = None

    deck: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    discarded: tuple[str, ...] = ()

    health: tuple[str, ...] = ()
    pool: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    out: bool = False

    advantage: int = 0
    guard: int = 0
    """What its last block can still soak."""
    string: int = 0
    """The hits of its unbroken string."""
    tally: int = 0
    """The damage that it has dealt since it last took any."""
    marks: dict[Mark, int] = {}
    active: tuple[str, ...] = ()
    """A card for each exchange in which a move of this seat's will strike again."""
    history: tuple[tuple[Position, Choice], ...] = ()
    """Each choice that it has revealed, and where it stood then. All of this is public."""

    def position(self, apart: bool) -> Position:
        return Position(
            unseen=merged(self.hand, self.deck),
            held=len(self.hand),
            pool=self.pool,
            advantage=self.advantage,
            guard=self.guard,
            string=self.string,
            crowd=self.marks.get("crowd", 0),
            apart=apart,
        )


class DuelState(SideState, kw_only=True):
    strongest: ClassVar[int] = 4

    corners: tuple[Corner, Corner] = field(default_factory=lambda: (Corner(), Corner()))
    exchange: int = 0
    """How many have been fought."""
    exchanges: int = 0
    draw_seven: bool = False
    apart: bool = True
    last: Clash | None = None
    first: int = 0
    """Who counts as to move while both may. It is 1 only in the copy that is masked for seat 1."""

    def clone(self) -> Self:
        twin = super().clone()
        twin.corners = (self.corners[0].__copy__(), self.corners[1].__copy__())  # type: ignore[attr-defined]
        return twin

    @property
    def seat(self) -> int:
        """The first that has yet to choose."""
        return self.first if self.corners[self.first].choice is None else 1 - self.first


def without(pile: Iterable[str], cards: Iterable[str]) -> tuple[str, ...]:
    rest = list(pile)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def merged(*piles: Iterable[str]) -> tuple[str, ...]:
    """One pile, which keeps no trace of where each card came from."""
    return tuple(sorted(card for pile in piles for card in pile))
