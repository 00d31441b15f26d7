"""The computer at the table. It plans with the cards in its hand; a stronger one looks further.

Cards that are still to be drawn count only as something to discard, and as a little hope. No plan
depends on luck, so the computer sticks to it from `discard` through each `pick` to `done`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.ladder import finisher_size, least_wind_up, may_play
from arco_tui.games.moves import Done, Pass, Pick
from arco_tui.games.tavern.cards import RANK, SCHOOLS, SUIT, Suit, in_order
from arco_tui.games.tavern.moves import Discard, Play
from arco_tui.games.tavern.state import Choice, TavernState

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


class Stakes(NamedTuple):
    """What finishers can do just now."""

    to_win: int
    to_heal: int
    to_take: int


class Position(NamedTuple):
    """The start of a turn, after its draw."""

    known: tuple[str, ...]
    """Cards of today's hand that the plan has not played."""
    kept: int
    """How many of those the plan's discards leave it; which ones is settled by playing them."""
    held: int
    deck: int
    counter: int
    suit: Suit | None


class Plan(NamedTuple):
    worth: float
    steps: tuple[str | int, ...] = ()
    """Cards to play and numbers of cards to discard. With none, it is to pass."""


def choose(state: TavernState, level: int, luck: Luck) -> Move:
    player, other = state.players[state.seat], state.players[1 - state.seat]
    stakes = Stakes(other.health, state.full_health - player.health, len(other.hand))
    known = tuple(sorted(in_order(player.hand), key=_spareness)[:MOST_CARDS_PLANNED])
    held = len(player.hand) - (state.choice.owed if state.choice else 0)
    position = Position(
        known, min(len(known), held), held, len(player.deck), player.counter, player.suit
    )
    # Many cards within a discard's reach make so many lines that only short ones can be searched.
    turns = min(TURNS_AHEAD[level], max(3, 10 - sum(RANK[card] <= held for card in known)))
    if state.choice:
        return _pick(player.hand, state.choice, position, stakes, turns)
    playable = [card for card in known if may_play(RANK[card], player.counter)]
    if playable and luck.chance(CARELESS_PERCENT[level]):
        return Play(luck.choice(playable))
    match max(_plans(position, stakes, turns), key=_worth).steps:
        case (str(card), *_):
            return Play(card)
        case (int(), *_):
            return Discard()
    return Pass()


def _pick(hand: list[str], choice: Choice, position: Position, stakes: Stakes, turns: int) -> Move:
    if count := choice.owed:
        plan = _best(_drawn(position, 0), stakes, turns)
    else:
        plan = max(_discards(position, stakes, turns), key=_worth)
        count = int(plan.steps[0])
    if len(choice.picks) >= count:
        return Done()
    unpicked = [card for place, card in enumerate(hand, 1) if place not in choice.picks]
    card = max(unpicked, key=lambda card: (card not in plan.steps, _spareness(card)))
    return Pick(hand.index(card) + 1)


@lru_cache(maxsize=4096)
def _best(position: Position, stakes: Stakes, turns: int) -> Plan:
    """The best line from a later turn, where the plan may also stop and trust to the draws."""
    hope = Plan(
        HOPE_PER_CARD * (position.held - 1)
        + HOPE_PER_NEW_CARD * (position.held - position.kept)
        + HOPE_PER_RUNG * (position.counter - 1)
    )
    return max(hope, *_plans(position, stakes, turns), key=_worth)


def _plans(position: Position, stakes: Stakes, turns: int) -> Iterator[Plan]:
    yield Plan(_finish(position.suit, position.counter - 1, stakes)[0])
    if not turns:
        return
    known, kept, held, deck, counter, _ = position
    for place, card in enumerate(known if kept else ()):
        if may_play(RANK[card], counter):
            rest = known[:place] + known[place + 1 :]
            after = Position(rest, kept - 1, held - 1, deck, RANK[card], SUIT[card])
            yield _step(card, counter, after, stakes, turns)
    yield from _discards(position, stakes, turns)


def _discards(position: Position, stakes: Stakes, turns: int) -> Iterator[Plan]:
    """The fewest cards, all of them, or just enough to reach a card in hand."""
    known, kept, held, deck, counter, suit = position
    least = least_wind_up(counter)
    for count in sorted({least, held, *(RANK[card] - 1 for card in known if kept)}):
        if least <= count <= held:
            left = min(kept, held - count)
            after = Position(known if left else (), left, held - count, deck, count, suit)
            yield _step(count, counter, after, stakes, turns)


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
    to_win, to_heal, to_take = stakes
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


def _drawn(position: Position, extra: int) -> Position:
    """After a finisher's draws and the next turn's."""
    known, kept, held, deck, counter, suit = position
    drawn = min(extra + 1, deck)
    return Position(known, kept, held + drawn, deck - drawn, counter, suit)


def _spareness(card: str) -> int:
    return RANK[card] + SPARE[SUIT[card]]


def _worth(plan: Plan) -> float:
    return plan.worth
