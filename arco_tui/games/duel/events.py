"""What can happen in a duel."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from arco_tui.engine.game import Event, tagged
from arco_tui.games.duel.fighter import Fighter
from arco_tui.games.duel.state import (
    Choice,
    Clash,
    Corner,
    DuelState,
    Mark,
    Pile,
    Points,
    merged,
    without,
)
from arco_tui.games.side import Seat

KEYS = 999_999_999


class DuelEvent(Event, frozen=True, tag=tagged("duel.")):
    reveals: ClassVar[bool] = True


class Opened(DuelEvent, frozen=True):
    exchanges: Points
    draw_seven: bool

    def fold(self, state: DuelState) -> None:
        state.exchanges, state.draw_seven = self.exchanges, self.draw_seven


class SeatEvent(DuelEvent, frozen=True):
    """Something that happens in one corner."""

    seat: Seat

    def fold(self, state: DuelState) -> None:
        self.change(state.corners[self.seat])

    def change(self, corner: Corner) -> None:
        raise NotImplementedError


class Entered(SeatEvent, frozen=True):
    """Deck lists are open, as a fighting game's move lists are."""

    fighter: Fighter
    moves: Pile
    resources: Pile

    def change(self, corner: Corner) -> None:
        corner.fighter, corner.deck, corner.health = self.fighter, self.moves, self.resources


class Keyed(SeatEvent, frozen=True):
    key: Annotated[int, Meta(ge=0, le=KEYS)]

    def change(self, corner: Corner) -> None:
        corner.key = self.key

    def seen_by(self, seat: int) -> Event:
        return Keyed(self.seat, 0)


class Drew(SeatEvent, frozen=True):
    cards: Pile

    def change(self, corner: Corner) -> None:
        corner.deck = without(corner.deck, self.cards)
        corner.hand += self.cards

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Drew(self.seat, ("",) * len(self.cards))


class Committed(SeatEvent, frozen=True):
    choice: Choice | None

    def change(self, corner: Corner) -> None:
        corner.choice = self.choice

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Committed(self.seat, None)


class Revealed(SeatEvent, frozen=True):
    choice: Choice

    def fold(self, state: DuelState) -> None:
        corner = state.corners[self.seat]
        corner.history += ((corner.position(state.apart), self.choice),)
        self.change(corner)

    def change(self, corner: Corner) -> None:
        corner.choice = None
        corner.hand = without(corner.hand, self.choice.cards)
        corner.played += self.choice.cards


class Discarded(SeatEvent, frozen=True):
    cards: Pile
    cause: Literal["swap", "disrupt"]

    def change(self, corner: Corner) -> None:
        corner.hand = without(corner.hand, self.cards)
        corner.discarded += self.cards


class Paid(SeatEvent, frozen=True):
    resources: Pile

    def change(self, corner: Corner) -> None:
        corner.pool = without(corner.pool, self.resources)
        corner.spent += self.resources


class Clashed(DuelEvent, frozen=True):
    clash: Clash

    def fold(self, state: DuelState) -> None:
        state.last, state.apart = self.clash, False
        state.exchange += 1
        for corner, side in zip(state.corners, self.clash.sides, strict=True):
            corner.advantage, corner.guard = side.advantage, side.guard
            corner.string, corner.tally = side.string, side.tally


class Hurt(SeatEvent, frozen=True):
    damage: Points
    drawn: Pile
    cause: Literal["hit", "riposte", "poison", "active"]

    def change(self, corner: Corner) -> None:
        corner.health = without(corner.health, self.drawn)
        corner.pool = merged(corner.pool, self.drawn)


class Burned(SeatEvent, frozen=True):
    lost: Pile

    def change(self, corner: Corner) -> None:
        corner.health = without(corner.health, self.lost)
        corner.spent += self.lost


class Healed(SeatEvent, frozen=True):
    resources: Pile

    def change(self, corner: Corner) -> None:
        corner.pool = without(corner.pool, self.resources)
        corner.health = merged(corner.health, self.resources)


class KnockedOut(SeatEvent, frozen=True):
    def change(self, corner: Corner) -> None:
        corner.out = True


class Marked(SeatEvent, frozen=True):
    mark: Mark
    amount: Points
    gained: bool

    def change(self, corner: Corner) -> None:
        corner.marks = {**corner.marks, self.mark: self.amount}


class Lingers(SeatEvent, frozen=True):
    """The strikes still to come from this seat's active move."""

    cards: Pile
    begun: bool

    def change(self, corner: Corner) -> None:
        corner.active = self.cards


class Cleared(SeatEvent, frozen=True):
    """The played moves are discarded."""

    def change(self, corner: Corner) -> None:
        corner.played, corner.discarded = (), corner.discarded + corner.played


class Recalled(SeatEvent, frozen=True):
    """The played moves go back into the deck."""

    def change(self, corner: Corner) -> None:
        corner.played, corner.deck = (), merged(corner.deck, corner.played)


class Reshuffled(SeatEvent, frozen=True):
    def change(self, corner: Corner) -> None:
        corner.deck = merged(corner.deck, corner.played, corner.discarded)
        corner.played = corner.discarded = ()


class Parted(DuelEvent, frozen=True):
    """The fighters stand apart, by this seat's doing."""

    seat: Seat
    cause: Literal["knockdown", "reset", "retreat", "reshuffle"]

    def fold(self, state: DuelState) -> None:
        state.apart = True
