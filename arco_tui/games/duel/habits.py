"""Reading a player: what they hold and how they choose, inferred from what they have revealed.

It is a particle filter. Each guess is a hand, with how likely each style is if that is the hand.
A revealed choice weighs the guesses by how well they foretold it. So a player who always takes the
best odds is found out, and so are the poor cards that gather in that player's hand.
"""

from bisect import bisect
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from operator import mul, truediv
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Stats
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.looks import Cards
from arco_tui.games.duel.state import Choice, DuelState, Position, without
from arco_tui.games.duel.styles import STYLES, Dilemma, History

GUESSES = 120
SLIP = 0.04
"""How often a player of any style just picks something."""
CHANGE = 0.03
"""How often a player takes up another style."""
SURPRISE = 0.001
"""What is left of a guess that had no room for a revealed card. Some guess must survive."""
SPREAD = 0.618034
"""The guesses' first draws step through the deck by the golden ratio: evenly, as luck would not."""

PRIOR = [style.prior for style in STYLES]


class Guess(NamedTuple):
    kept: Cards
    """What is still in the hand after the last exchange, before any draw."""
    styles: list[float]


class Reading(NamedTuple):
    """What the seat to move may expect of the other."""

    plays: dict[Cards, float]
    """The chance of each play."""
    hands: list[list[Cards]]
    """Equally likely hands, each as the plays that it allows."""
    styles: dict[str, float]
    """The chance of each style, by name."""


def read(state: DuelState, luck: Luck) -> Reading:
    pair = state.corners[1 - state.seat], state.corners[state.seat]
    stats = pair[0].fighter.stats, pair[1].fighter.stats
    positions = pair[0].position(state.apart), pair[1].position(state.apart)
    dilemma = _dilemma(state.lore, stats, positions, pair[0].history)
    guesses = _guesses(state.lore, stats, pair[0].history, pair[1].history)
    chances, hands = defaultdict[Cards, float](float), []
    for number, (kept, styles) in enumerate(guesses):
        plays = dilemma.plays(_dealt(kept, (), dilemma.position, number, luck)[0])
        shares = list(map(truediv, styles, dilemma.totals(plays)))
        for play in plays:
            chance = (1 - SLIP) * sum(map(mul, shares, dilemma.pulls(play))) + SLIP / len(plays)
            chances[play] += chance / GUESSES
        hands.append(plays)
    columns = zip(STYLES, *(guess.styles for guess in guesses), strict=True)
    return Reading(dict(chances), hands, {style.name: sum(c) / GUESSES for style, *c in columns})


@lru_cache(maxsize=8)  # an exchange is foretold, and then learned from
def _dilemma(
    lore: Lore, stats: tuple[Stats, Stats], positions: tuple[Position, Position], history: History
) -> Dilemma:
    return Dilemma(lore, stats, positions, history)


@lru_cache(maxsize=8)  # so that a move has only the last exchange to learn from
def _guesses(lore: Lore, stats: tuple[Stats, Stats], theirs: History, ours: History) -> list[Guess]:
    if not theirs:
        return [Guess((), PRIOR)] * GUESSES
    before = _guesses(lore, stats, theirs[:-1], ours[:-1])
    position, choice = theirs[-1]
    dilemma = _dilemma(lore, stats, (position, ours[-1][0]), theirs[:-1])
    # Not the move's luck: a game that was resumed must come to the same guesses.
    luck = Luck("guesses", len(theirs), *position.unseen)
    learned = [_learn(each, dilemma, choice, number, luck) for number, each in enumerate(before)]
    ends = list(accumulate(weight for _, weight in learned))
    # As many guesses again, each repeated in proportion to its weight.
    return [learned[bisect(ends, (n + 0.5) / GUESSES * ends[-1])][0] for n in range(GUESSES)]


def _learn(
    guess: Guess, dilemma: Dilemma, choice: Choice, number: int, luck: Luck
) -> tuple[Guess, float]:
    """The guess after this choice, and how likely it made the choice."""
    hand, chance = _dealt(guess.kept, choice.spent, dilemma.position, number, luck)
    plays = dilemma.plays(hand)
    if choice.cards not in plays:  # the cards have been changed since, by a mod or a release
        plays = [*plays, choice.cards]
    rows = zip(guess.styles, dilemma.pulls(choice.cards), dilemma.totals(plays), strict=True)
    slip = SLIP / len(plays)
    joint = [share * ((1 - SLIP) * pull / total + slip) for share, pull, total in rows]
    fit = sum(joint)
    styles = [(1 - CHANGE) * now / fit + CHANGE * p for now, p in zip(joint, PRIOR, strict=True)]
    return Guess(without(hand, choice.spent), styles), chance * fit


def _dealt(
    kept: Cards, shown: Cards, position: Position, number: int, luck: Luck
) -> tuple[list[str], float]:
    """A full hand with the kept cards and the shown ones, and the chance of drawing to it."""
    deck, hand, chance = list(position.unseen), list[str](), 1.0
    for id in kept:
        if id in deck and len(hand) < position.held:  # else it was knocked out of the hand
            deck.remove(id)
            hand.append(id)
    missing = [id for id in shown if id not in hand]
    for id in missing:
        if room := position.held - len(hand):
            chance *= room * deck.count(id) / len(deck)
        else:
            chance *= SURPRISE
            spare = without(hand, set(shown).intersection(hand))
            hand.remove(luck.choice(spare))
        deck.remove(id)
        hand.append(id)
    if len(hand) < position.held:
        hand.append(deck.pop(int(number * SPREAD % 1 * len(deck))))
    hand += luck.sample(deck, position.held - len(hand))
    for id in missing:
        chance /= hand.count(id)  # any of its copies might have been the one put in
    return hand, chance
