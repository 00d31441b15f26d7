"""The computer's choice. It reads its own hand, and of the foe only what anyone could count.

1. Throws out any move that it can.
2. Favours what does most damage against a foe who plays at random.
3. Also weighs advantage and effects, and solves the exchange as a game of secret choices against
   several hands that the foe may hold. The answer is a mix, so there is no habit to exploit.
4. Reads the foe's habits and hand from what it has revealed, and plays against what it expects,
   with an eye on the next exchange. It still mixes, and the more so against a foe it cannot read.
"""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul

from arco_tui.content.schemas.duel import duel_rules
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.actions import Action, action, actions, usable
from arco_tui.games.duel.exchange import Exchange
from arco_tui.games.duel.habits import read
from arco_tui.games.duel.planning import Plan
from arco_tui.games.duel.state import Choice, Corner, DuelState, Showing, merged
from arco_tui.games.duel.styles import STYLES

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

# Level 4
PLANNED_FRAME = 0.25
"""What a frame is worth beyond the next exchange, which the plan has counted."""
WARY, WARIEST = 0.03, 0.6
"""How often a foe is expected to outguess the computer: one with plain habits, and a sly one."""
WHIM = 0.3
"""As `SLOPPINESS`, so that no close choice is ever certain."""

Payoffs = list[float]
"""What each of the computer's options is worth against one play of the foe's."""


def choose(state: DuelState, choices: Sequence[Choice], level: int, luck: Luck) -> Choice:
    plays = [choice for choice in choices if choice.cards]
    if level == 1 and plays:
        return luck.choice(plays)
    if level == 4:
        mix = outwit(state, plays, luck)
        return luck.weighted(list(mix), [round(1000 * share) for share in mix.values()])
    options = [*plays, Choice()]
    hands = _guess_hands(state, options, level, luck)
    careless = _against_careless(hands)
    if level == 3:
        weights = _solve(hands, careless)
    else:
        weights = [exp((worth - max(careless)) / SLOPPINESS) for worth in careless]
    choice = luck.weighted(options, [round(1000 * weight / max(weights)) for weight in weights])
    return choice if choice.cards else _swap(state, dict(zip(options, careless, strict=True)))


def outwit(state: DuelState, plays: Sequence[Choice], luck: Luck) -> dict[Choice, float]:
    """How often level 4 makes each of these plays, or passes."""
    reading, plan = read(state, luck), Plan(state)
    options = [*plays, Choice(swap=plan.worst_card())]

    def payoff(option: Choice, answer: Action) -> float:
        gain, lead = _outcome(state, action(option.cards, state.lore), answer)
        return gain + PLANNED_FRAME * lead + plan.after(option, lead)

    payoffs = {
        play: [payoff(option, action(play, state.lore)) for option in options]
        for play in reading.plays
    }
    chances = list(reading.plays.values())
    expected = [sum(map(mul, chances, column)) for column in zip(*payoffs.values(), strict=True)]
    hands = [[payoffs[play] for play in hand] for hand in luck.sample(reading.hands, HANDS)]
    sly = sum(reading.styles[style.name] for style in STYLES if style.sly)
    mix = _hedge(hands, expected, WARY + (WARIEST - WARY) * sly**2)
    return dict(zip(options, mix, strict=True))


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
        if level < 3:
            sides = Exchange((played, answer), (own, foe), state.apart, rules).clash().sides
            return sides[0].damage - sides[1].damage
        gain, lead = _outcome(state, played, answer)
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


def _outcome(state: DuelState, played: Action, answer: Action) -> tuple[float, int]:
    """What the seat to move gains by an exchange, and how many frames ahead it is left."""
    own, foe = state.corners[state.seat], state.corners[1 - state.seat]
    exchange = Exchange((played, answer), (own, foe), state.apart, duel_rules(state.lore))
    ours, theirs = exchange.clash().sides
    lead = max(-MOST_FRAMES, min(MOST_FRAMES, ours.advantage - theirs.advantage))
    return _worth(played, ours, own, foe) - _worth(answer, theirs, foe, own), lead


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


def _hedge(hands: Sequence[Sequence[Payoffs]], expected: Payoffs, wary: float) -> list[float]:
    """Fictitious play: the mix that does best if the foe, `wary` of the time, knows the mix."""

    def favouring(worths: Payoffs) -> list[float]:
        best = max(worths)
        return _shares([exp((worth - best) / WHIM) for worth in worths])

    mix = favouring(expected)
    for number in range(ROUNDS):
        # Rounded, so that every Python breaks a tie in the same way.
        answers = [min(hand, key=lambda row: round(sum(map(mul, mix, row)), 6)) for hand in hands]
        feared = [sum(column) / len(hands) for column in zip(*answers, strict=True)]
        reply = favouring([e + wary * (f - e) for e, f in zip(expected, feared, strict=True)])
        mix = [old + (new - old) * 2 / (number + 3) for old, new in zip(mix, reply, strict=True)]
    return mix
