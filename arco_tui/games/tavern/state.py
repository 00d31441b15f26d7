"""All that is true at the table. Only events write to it."""

from typing import Self

from msgspec import Struct, field

from arco_tui.games.side import SideState
from arco_tui.games.tavern.cards import Suit


class Player(Struct, kw_only=True):
    name: str = ""
    patron: str = ""
    """The regular in this seat, when the computer plays it."""
    health: int = 0
    counter: int = 1
    suit: Suit | None = None
    """That of the last card played this deal, and so of the next finisher."""
    passed: bool = False
    deck: list[str] = []
    """The top card is first."""
    hand: list[str] = []
    """In the order drawn, so that `pick 3` tells the other seat nothing about ranks."""
    board: dict[int, str] = {}
    discards: list[str] = []

    def clone(self) -> Self:
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.deck, twin.hand, twin.discards = self.deck[:], self.hand[:], self.discards[:]
        twin.board = self.board.copy()
        return twin


class Choice(Struct, frozen=True):
    """A discard that is being picked, card by card."""

    seat: int
    owed: int
    """How many cards the other seat's clubs demand, or 0 when it is this seat's own move."""
    picks: tuple[int, ...] = ()


class TavernState(SideState, kw_only=True):
    players: tuple[Player, Player] = field(default_factory=lambda: (Player(), Player()))
    full_health: int = 0
    deals: int = 0
    hand_size: int = 0
    deal: int = 0
    first: int = 0
    """Who had the first turn of this deal."""
    active: int = 0
    """Whose turn it is."""
    choice: Choice | None = None

    @property
    def seat(self) -> int:
        """Who is to move."""
        return self.choice.seat if self.choice else self.active

    @property
    def health(self) -> tuple[int, int]:
        return self.players[0].health, self.players[1].health

    def clone(self) -> Self:
        twin = super().clone()
        twin.players = (self.players[0].clone(), self.players[1].clone())
        return twin
