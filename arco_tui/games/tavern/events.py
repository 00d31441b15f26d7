"""What can happen at the table. Draws, picks and discards are seen only by their owner."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.schemas.base import Name
from arco_tui.engine.game import Event, tagged
from arco_tui.games.side import Seat
from arco_tui.games.tavern.cards import FACE_DOWN, RANK, SUIT, Card, Cards, SeenCards, Suit
from arco_tui.games.tavern.state import Choice, TavernState

Number = Annotated[int, Meta(ge=0, le=99)]


class TavernEvent(Event, frozen=True, tag=tagged("tavern.")):
    pass


class TableLaid(TavernEvent, frozen=True):
    names: tuple[Name, Name]
    patrons: tuple[Name, Name]
    health: Number
    deals: Number
    hand: Number

    def fold(self, state: TavernState) -> None:
        state.full_health, state.deals, state.hand_size = self.health, self.deals, self.hand
        for player, name, patron in zip(state.players, self.names, self.patrons, strict=True):
            player.name, player.patron, player.health = name, patron, self.health


class DealBegan(TavernEvent, frozen=True):
    number: Number
    first: Seat

    def fold(self, state: TavernState) -> None:
        state.deal, state.first = self.number, self.first


class Shuffled(TavernEvent, frozen=True):
    """A player gathers all their cards into a new deck, and is back in the game."""

    seat: Seat
    deck: Cards

    def fold(self, state: TavernState) -> None:
        player = state.players[self.seat]
        player.deck, player.hand, player.board, player.discards = list(self.deck), [], {}, []
        player.suit, player.passed = None, False

    def seen_by(self, seat: int) -> Event:
        return Shuffled(self.seat, ())


class TurnBegan(TavernEvent, frozen=True):
    seat: Seat

    def fold(self, state: TavernState) -> None:
        state.active = self.seat


class Drew(TavernEvent, frozen=True):
    reveals: ClassVar[bool] = True
    seat: Seat
    cards: SeenCards

    def fold(self, state: TavernState) -> None:
        player = state.players[self.seat]
        player.hand += self.cards
        del player.deck[: len(self.cards)]

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Drew(self.seat, (FACE_DOWN,) * len(self.cards))


class Played(TavernEvent, frozen=True):
    seat: Seat
    card: Card

    def fold(self, state: TavernState) -> None:
        player = state.players[self.seat]
        player.hand.remove(self.card)
        player.board[RANK[self.card]] = self.card
        player.suit = SUIT[self.card]


class PushedOut(TavernEvent, frozen=True):
    seat: Seat
    card: Card

    def fold(self, state: TavernState) -> None:
        player = state.players[self.seat]
        player.discards.append(player.board.pop(RANK[self.card]))


class Discarded(TavernEvent, frozen=True):
    seat: Seat
    cards: SeenCards
    cause: Literal["move", "clubs", "pass"] = "move"

    def fold(self, state: TavernState) -> None:
        player = state.players[self.seat]
        for card in self.cards:
            player.hand.remove(card)
        player.discards += self.cards

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, cards=(FACE_DOWN,) * len(self.cards))


class Passed(TavernEvent, frozen=True):
    seat: Seat

    def fold(self, state: TavernState) -> None:
        state.players[self.seat].passed = True


class CounterSet(TavernEvent, frozen=True):
    seat: Seat
    counter: Number

    def fold(self, state: TavernState) -> None:
        state.players[self.seat].counter = self.counter


class FinisherFired(TavernEvent, frozen=True):
    seat: Seat
    suit: Suit
    severity: Number


class Hurt(TavernEvent, frozen=True):
    seat: Seat
    amount: Number
    health: Number

    def fold(self, state: TavernState) -> None:
        state.players[self.seat].health = self.health


class Healed(TavernEvent, frozen=True):
    seat: Seat
    amount: Number
    health: Number

    def fold(self, state: TavernState) -> None:
        state.players[self.seat].health = self.health


class ChoiceOpened(TavernEvent, frozen=True):
    seat: Seat
    owed: Number

    def fold(self, state: TavernState) -> None:
        state.choice = Choice(self.seat, self.owed)


class Picked(TavernEvent, frozen=True):
    """The places in the hand that are picked by now, counted from 1."""

    seat: Seat
    places: Annotated[tuple[Annotated[int, Meta(ge=1, le=52)], ...], Meta(max_length=52)]

    def fold(self, state: TavernState) -> None:
        state.choice = state.choice and replace(state.choice, picks=self.places)

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Picked(self.seat, ())


class ChoiceClosed(TavernEvent, frozen=True):
    def fold(self, state: TavernState) -> None:
        state.choice = None
