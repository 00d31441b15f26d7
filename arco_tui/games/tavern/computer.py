"""The computer at the table. It plans with the cards in its hand; a stronger one looks further.

Cards that are still to be drawn count only as something to discard, and as a little hope. No plan
depends on luck, so the computer sticks to it from `discard` through each `pick` to `done`.
"""

from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.ladder import finisher_size, highest_rank, least_wind_up
from arco_tui.games.moves import Done, Pass, Pick
from arco_tui.games.tavern.cards import DECK, RANK, SCHOOLS, SUIT, Suit
from arco_tui.games.tavern.moves import Discard, Play
from arco_tui.games.tavern.state import TavernState

TURNS_AHEAD = {1: 1, 2: 2, 3: 5}
CARELESS_PERCENT = {1: 40, 2: 10, 3: 0}
MOST_CARDS_PLANNED = 8

# What things are worth, in points of health.
WIN = 50.0
CARD_TAKEN = 0.8
HOPE_PER_CARD = 0.5
HOPE_PER_NEW_CARD = 0.4
HOPE_PER_RUNG = 0.4
PATIENCE = 0.98

# How much sooner than its rank alone would say a card is thrown away.
SPARE: dict[Suit, int] = {"S": -3, "H": -1, "D": 0, "C": 0}
SPARENESS = {card: RANK[card] + SPARE[SUIT[card]] for card in DECK}
KEEPING_ORDER = {card: place for place, card in enumerate(sorted(DECK, key=SPARENESS.__getitem__))}

_worth = attrgetter("worth")


class Stakes(Struct, frozen=True, gc=False):
    """What finishers can do just now."""

    to_win: int
    to_heal: int
    to_take: int


class Position(Struct, frozen=True, gc=False):
    """The start of a turn, after its draw."""

    known: tuple[str, ...]
    """Cards of today's hand that the plan has not played."""
    kept: int
    """How many of those the plan's discards leave it; which ones is settled by playing them."""
    held: int
    deck: int
    counter: int
    suit: Suit | None


class Plan(Struct, frozen=True, gc=False):
    worth: float
    steps: tuple[str | int, ...] = ()
    """Cards to play and numbers of cards to discard. With none, it is to pass."""


def choose(state: TavernState, level: int, luck: Luck) -> Move:
    playable = _playable(state)
    if playable and luck.chance(CARELESS_PERCENT[level]):
        return Play(luck.choice(playable))
    return planned(state, level)[0]


def is_settled(state: TavernState, level: int) -> bool:
    """Whether the choice is sure to be the planned one, whatever the luck."""
    return not (CARELESS_PERCENT[level] and _playable(state))


def planned(state: TavernState, level: int) -> list[Move]:
    """The best move or, in a discard, all the picks that are left and then `done`."""
    player, other, choice = state.players[state.seat], state.players[1 - state.seat], state.choice
    stakes = Stakes(other.health, state.full_health - player.health, len(other.hand))
    known = _best_cards(player.hand)
    held = len(player.hand) - (choice.owed if choice else 0)
    position = Position(
        known, min(len(known), held), held, len(player.deck), player.counter, player.suit
    )
    # Many cards within a discard's reach make so many lines that only short ones can be searched.
    turns = min(TURNS_AHEAD[level], max(3, 10 - sum(RANK[card] <= held for card in known)))
    if choice and choice.owed:
        plan = _best(_drawn(position), stakes, turns)
        return _picks(player.hand, choice.picks, choice.owed, plan)
    if choice:
        plan = max(_discards(position, stakes, turns), key=_worth)
        return _picks(player.hand, choice.picks, int(plan.steps[0]), plan)
    match max(_plans(position, stakes, turns), key=_worth).steps:
        case (str(card), *_):
            return [Play(card)]
        case (int(), *_):
            return [Discard()]
    return [Pass()]


def _best_cards(hand: list[str]) -> tuple[str, ...]:
    return tuple(sorted(hand, key=KEEPING_ORDER.__getitem__)[:MOST_CARDS_PLANNED])


def _playable(state: TavernState) -> list[str]:
    if state.choice:
        return []
    player = state.players[state.seat]
    highest = highest_rank(player.counter)
    return [card for card in _best_cards(player.hand) if RANK[card] <= highest]


def _picks(hand: list[str], picked: tuple[int, ...], count: int, plan: Plan) -> list[Move]:
    """The sparest cards go first, and those that the plan needs last."""
    unpicked = [card for place, card in enumerate(hand, 1) if place not in picked]
    unpicked.sort(key=lambda card: (card in plan.steps, -SPARENESS[card]))
    more = unpicked[: max(0, count - len(picked))]
    return [*(Pick(hand.index(card) + 1) for card in more), Done()]


@lru_cache(maxsize=4096)
def _best(position: Position, stakes: Stakes, turns: int) -> Plan:
    """The best line from a later turn, where the plan may also stop and trust to the draws."""
    hope = Plan(
        HOPE_PER_CARD * (position.held - 1)
        + HOPE_PER_NEW_CARD * (position.held - position.kept)
        + HOPE_PER_RUNG * (position.counter - 1)
    )
    return max(hope, *_plans(position, stakes, turns), key=_worth)


def _plans(position: Position, stakes: Stakes, turns: int) -> list[Plan]:
    known, kept, counter = position.known, position.kept, position.counter
    plans = [Plan(_finish(position.suit, counter - 1, stakes)[0])]
    if not turns:
        return plans
    highest = highest_rank(counter)
    for place, card in enumerate(known if kept else ()):
        if RANK[card] <= highest:
            rest = known[:place] + known[place + 1 :]
            after = Position(
                rest, kept - 1, position.held - 1, position.deck, RANK[card], SUIT[card]
            )
            plans.append(_step(card, counter, after, stakes, turns))
    return plans + _discards(position, stakes, turns)


def _discards(position: Position, stakes: Stakes, turns: int) -> list[Plan]:
    """The fewest cards, all of them, or just enough to reach a card in hand."""
    known, kept, held = position.known, position.kept, position.held
    least, plans = least_wind_up(position.counter), []
    reaching = [RANK[card] - 1 for card in known] if kept else ()
    for count in range(least, held + 1):
        if count in (least, held) or count in reaching:
            left = min(kept, held - count)
            after = Position(
                known if left else (), left, held - count, position.deck, count, position.suit
            )
            plans.append(_step(count, position.counter, after, stakes, turns))
    return plans


def _step(step: str | int, counter: int, after: Position, stakes: Stakes, turns: int) -> Plan:
    worth, draws, stakes = _finish(after.suit, counter - after.counter, stakes)
    if stakes.to_win <= 0:
        return Plan(worth, (step,))
    rest = _best(_drawn(after, draws), stakes, turns - 1)
    return Plan(worth + PATIENCE * rest.worth, (step, *rest.steps))


def _finish(suit: Suit | None, severity: int, stakes: Stakes) -> tuple[float, int, Stakes]:
    """A finisher's worth, the cards that it draws, and what is at stake after it."""
    if suit is None or severity <= 0:
        return 0, 0, stakes
    size = finisher_size(SCHOOLS[suit], severity)
    to_win, to_heal, to_take = stakes.to_win, stakes.to_heal, stakes.to_take
    match suit:
        case "S":
            return WIN if size >= to_win else size, 0, Stakes(to_win - size, to_heal, to_take)
        case "H":
            return min(size, to_heal), 0, Stakes(to_win, max(0, to_heal - size), to_take)
        case "C":
            taken = min(size, to_take)
            return CARD_TAKEN * taken, 0, Stakes(to_win, to_heal, to_take - taken)
        case "D":
            return 0, size, stakes


def _drawn(position: Position, extra: int = 0) -> Position:
    """After a finisher's draws and the next turn's."""
    drawn = min(extra + 1, position.deck)
    held, deck = position.held + drawn, position.deck - drawn
    return Position(position.known, position.kept, held, deck, position.counter, position.suit)
