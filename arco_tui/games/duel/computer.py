"""The computer's choice. It reads its own hand, and of the foe only what anyone could count.

1. Throws out any move that it can.
2. Favours what does most damage against a foe who plays at random.
3. Also weighs advantage and effects, and solves the exchange as a game of secret choices against
   several hands that the foe may hold. The answer is a mix, so there is no habit to exploit.
"""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul

from arco_tui.content.schemas.duel import duel_rules
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.actions import Action, action, actions, usable
from arco_tui.games.duel.exchange import Exchange
from arco_tui.games.duel.state import Choice, Corner, DuelState, Showing, merged

# What things are worth, in points of damage.
KNOCKOUT = 25.0
FRAME = 0.6
MOST_FRAMES = 5
RESOURCE = 0.3

SLOPPINESS = 2.0
"""At level 2, an option that is worth this much less is chosen e times less often."""
HANDS = 8
ROUNDS = 24
CARELESS = 0.4
"""How often the foe is expected to play at random rather than well."""

Payoffs = list[float]
"""What each of the computer's options is worth against one play of the foe's."""


def choose(state: DuelState, choices: Sequence[Choice], level: int, luck: Luck) -> Choice:
    plays = [choice for choice in choices if choice.cards]
    if level == 1 and plays:
        return luck.choice(plays)
    options = [*plays, Choice()]
    hands = _guess_hands(state, options, level, luck)
    careless = _against_careless(hands)
    if level == 3:
        weights = _solve(hands, careless)
    else:
        weights = [exp((worth - max(careless)) / SLOPPINESS) for worth in careless]
    choice = luck.weighted(options, [round(1000 * weight / max(weights)) for weight in weights])
    return choice if choice.cards else _swap(state, dict(zip(options, careless, strict=True)))


def _swap(state: DuelState, worths: Mapping[Choice, float]) -> Choice:
    """A pass gives up the worst card: one that can never be played, cannot yet, or does least."""
    own = state.corners[state.seat]
    allowed = usable(own.fighter.stats, state.lore)

    def worth(id: str) -> tuple[bool, float]:
        return id in allowed, worths.get(Choice((id,)), -KNOCKOUT)

    return Choice(swap=min(own.hand, key=worth, default=""))


def _guess_hands(
    state: DuelState, options: Sequence[Choice], level: int, luck: Luck
) -> list[list[Payoffs]]:
    """For each of several hands that the foe may hold, the payoffs against each of its plays."""
    own, foe = state.corners[state.seat], state.corners[1 - state.seat]
    lore, rules, allowed = state.lore, duel_rules(state.lore), usable(foe.fighter.stats, state.lore)
    mine = [action(option.cards, lore) for option in options]
    known: dict[tuple[str, ...], Payoffs] = {}

    def payoff(played: Action, answer: Action) -> float:
        sides = Exchange((played, answer), (own, foe), state.apart, rules).clash().sides
        if level < 3:
            return sides[0].damage - sides[1].damage
        lead = max(-MOST_FRAMES, min(MOST_FRAMES, sides[0].advantage - sides[1].advantage))
        gain = _worth(played, sides[0], own, foe) - _worth(answer, sides[1], foe, own)
        return gain + FRAME * lead

    def payoffs(answer: Action) -> Payoffs:
        if answer.cards not in known:
            known[answer.cards] = [payoff(played, answer) for played in mine]
        return known[answer.cards]

    unseen, hands = merged(foe.hand, foe.deck), []
    for _ in range(HANDS):
        hand = [id for id in luck.sample(unseen, len(foe.hand)) if id in allowed]
        answers = actions(hand, foe.pool, lore)
        if foe.guard or not answers:
            answers.append(action((), lore))
        hands.append([payoffs(answer) for answer in answers])
    return hands


def _worth(played: Action, side: Showing, own: Corner, foe: Corner) -> float:
    move = played.move
    damage = side.damage + (move.burn if side.works else 0)
    if damage > len(foe.health):
        return KNOCKOUT
    worth = damage - RESOURCE * len(played.cost)
    if side.works:
        worth += min(move.heal, max(0, len(own.pool) - len(played.cost)))
        worth += 0.8 * move.poison + 0.6 * move.active * move.damage
        worth += 0.5 * (move.draw + move.stack + move.disrupt)
        worth += move.crowd * len(foe.health) / 7
    if foe.active and (move.soak or move.dodges):
        worth += 2
    return worth


def _against_careless(hands: Sequence[Sequence[Payoffs]]) -> Payoffs:
    means = [[sum(column) / len(hand) for column in zip(*hand, strict=True)] for hand in hands]
    return [sum(column) / len(hands) for column in zip(*means, strict=True)]


def _shares(regrets: Sequence[float]) -> list[float]:
    total = sum(regrets)
    return [regret / total for regret in regrets] if total else [1 / len(regrets)] * len(regrets)


def _regret(regrets: Sequence[float], mix: Sequence[float], worths: Payoffs) -> list[float]:
    expected = sum(map(mul, mix, worths))
    return [max(0.0, old + worth - expected) for old, worth in zip(regrets, worths, strict=True)]


def _solve(hands: Sequence[Sequence[Payoffs]], careless: Payoffs) -> list[float]:
    """Regret matching: each side plays its options as much as it regrets not having done so."""
    columns = [list(zip(*hand, strict=True)) for hand in hands]
    regrets, average = [0.0] * len(careless), [0.0] * len(careless)
    foe_regrets = [[0.0] * len(hand) for hand in hands]
    mix = _shares(regrets)
    for number in range(1, ROUNDS + 1):
        worths = [CARELESS * worth for worth in careless]
        for index, hand in enumerate(hands):
            losses = [-sum(map(mul, mix, payoffs)) for payoffs in hand]
            foe_regrets[index] = _regret(foe_regrets[index], _shares(foe_regrets[index]), losses)
            answer = _shares(foe_regrets[index])
            for option, column in enumerate(columns[index]):
                worths[option] += (1 - CARELESS) / len(hands) * sum(map(mul, answer, column))
        regrets = _regret(regrets, mix, worths)
        mix = _shares(regrets)
        average = [old + number * share for old, share in zip(average, mix, strict=True)]
    return average
