"""What one seat sees of the table, with the outcome of each of its moves worked out."""

from msgspec import Struct

from arco_tui.content.schemas.tavern import Patron
from arco_tui.engine.game import Result, View
from arco_tui.games.ladder import highest_rank, least_wind_up, may_play
from arco_tui.games.side import SEATS
from arco_tui.games.tavern.cards import RANK, SUIT, Suit, in_order
from arco_tui.games.tavern.finishers import Finisher, finisher
from arco_tui.games.tavern.state import Player, TavernState


class Outcome(Struct, frozen=True):
    """Where a move leaves the counter, and the finisher that it fires on the way."""

    counter: int
    finisher: Finisher | None


class HeldCard(Struct, frozen=True):
    card: str
    place: int
    """The N of `pick N`."""
    needs: int
    """The lowest counter that it can be played from."""
    outcome: Outcome | None
    """None while it is out of reach."""
    picked: bool


class PlayerView(Struct, frozen=True):
    name: str
    art: tuple[str, ...]
    suit: Suit | None
    passed: bool
    reach: int
    """The highest rank that this player may play."""
    board: tuple[str, ...]
    hand: int
    deck: int
    discards: int
    patron: str = ""
    """The id of the regular in this seat, if there is one."""


class ChoiceView(Struct, frozen=True):
    owed: int
    """How many cards clubs demand of the seat to move; 0 in a discard of its own."""


class TavernView(View, frozen=True, kw_only=True):
    seat: int
    """Who is to move."""
    viewer: int
    result: Result | None
    deal: int
    deals: int
    full_health: int
    health: tuple[int, int]
    counter: tuple[int, int]
    players: tuple[PlayerView, PlayerView]
    choice: ChoiceView | None
    hand: tuple[str, ...] = ()
    """The viewer's cards, in the order that `pick N` counts them."""
    cards: tuple[HeldCard, ...] = ()
    """The same cards, by rank."""
    least_discard: int = 0
    discarding: tuple[Outcome, ...] = ()
    """One for each number of cards that the viewer could discard; its counter is that number."""
    passing: Outcome | None = None

    @property
    def to_move(self) -> bool:
        return self.seat == self.viewer and not self.result

    def after_discarding(self, count: int) -> Outcome | None:
        return next((each for each in self.discarding if each.counter == count), None)


def view_of(state: TavernState, seat: int) -> TavernView:
    one, two = state.players
    seated = seat in SEATS
    player = state.players[seat] if seated else Player()
    picks = state.choice.picks if state.choice and state.choice.seat == seat else ()
    least = least_wind_up(player.counter)

    def outcome(to: int, suit: Suit | None) -> Outcome:
        return Outcome(to, finisher(state, seat, to, suit))

    def held(card: str) -> HeldCard:
        rank, place = RANK[card], player.hand.index(card) + 1
        played = outcome(rank, SUIT[card]) if may_play(rank, player.counter) else None
        return HeldCard(card, place, max(1, rank - 1), played, place in picks)

    return TavernView(
        seat=state.seat,
        viewer=seat,
        result=state.result,
        deal=state.deal,
        deals=state.deals,
        full_health=state.full_health,
        health=state.health,
        counter=(one.counter, two.counter),
        players=(_player_view(state, 0), _player_view(state, 1)),
        choice=ChoiceView(state.choice.owed) if state.choice else None,
        hand=tuple(player.hand),
        cards=tuple(map(held, in_order(player.hand))),
        least_discard=least,
        discarding=tuple(outcome(n, player.suit) for n in range(least, len(player.hand) + 1)),
        passing=outcome(1, player.suit) if seated and not player.passed else None,
    )


def _player_view(state: TavernState, seat: int) -> PlayerView:
    player = state.players[seat]
    patron = state.lore.all(Patron).get(player.patron)
    return PlayerView(
        name=player.name,
        art=patron.art if patron else (),
        suit=player.suit,
        passed=player.passed,
        reach=min(highest_rank(player.counter), max(RANK.values())),
        board=tuple(in_order(player.board.values())),
        hand=len(player.hand),
        deck=len(player.deck),
        discards=len(player.discards),
        patron=player.patron,
    )
