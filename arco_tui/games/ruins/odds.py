"""What goes into a roll, and the exact chance that an attack lands."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from arco_tui.content.schemas.ruins import amount_of
from arco_tui.engine.modifiers import Amount, Modifier, active
from arco_tui.games.ruins.actions import spell_of
from arco_tui.games.ruins.moves import Aimed, Melee
from arco_tui.games.ruins.state import Fighter, RuinsState

Amounts = tuple[Amount, ...]

EXACT_DICE = 60
"""Any more dice in one sum count as their average, so that no mod or log can stall a view."""


def strength(state: RuinsState, move: Aimed) -> list[Modifier]:
    """The lines of an attack's damage, or of a spell's healing."""
    modifiers, spell = state.fighter(move.fighter).modifiers, spell_of(state, move)
    if not spell:
        return active(modifiers, "melee" if isinstance(move, Melee) else "ranged", state.turn)
    own = amount_of(spell.damage if spell.attacks else spell.heal)
    return [Modifier(spell.name, "spell_power", own), *active(modifiers, "spell_power", state.turn)]


def span(lines: list[Modifier]) -> tuple[int, int]:
    """The least and the most of such lines. Neither is ever below 0."""
    least = most = 0
    for line in lines:
        least, most = least + line.amount.least, most + line.amount.most
    return max(0, least), max(0, most)


def amounts(state: RuinsState, fighter: Fighter, attribute: str) -> Amounts:
    return tuple([each.amount for each in active(fighter.modifiers, attribute, state.turn)])


def hit_chance(state: RuinsState, attacker: Fighter, target: Fighter) -> float:
    parry, dodge = amounts(state, target, "parry"), amounts(state, target, "dodge")
    return _beats(amounts(state, attacker, "hit"), parry, dodge)


def percent(chance: float) -> int:
    """Rounded, but to 0 or 100 only when that is certain."""
    certain = min(chance, 1 - chance) < 1e-12
    return round(chance * 100) if certain else max(1, min(99, round(chance * 100)))


@lru_cache(maxsize=1024)
def _beats(hit: Amounts, parry: Amounts, dodge: Amounts) -> float:
    least, chances = _spread(hit)
    parried, dodged = _below(parry), _below(dodge)
    return sum(chance * parried(roll) * dodged(roll) for roll, chance in enumerate(chances, least))


def _below(dice: Amounts) -> Callable[[int], float]:
    """The chance that these dice total less than a roll."""
    least, chances = _spread(dice)
    sums = [0.0, *accumulate(chances)]
    return lambda roll: sums[max(0, min(roll - least, len(chances)))]


@lru_cache(maxsize=256)
def _spread(amounts: Amounts) -> tuple[int, list[float]]:
    """The least total, and the chance of each total from there up."""
    dice = [amount.sides for amount in amounts for _ in range(abs(amount.dice))]
    chances = [1.0]
    for sides in dice[:EXACT_DICE]:
        rim = [0.0] * sides
        sums = list(accumulate([*rim, *chances, *rim[1:]]))
        chances = [(high - low) / sides for low, high in zip(sums, sums[sides:], strict=False)]
    average = sum(sides - 1 for sides in dice[EXACT_DICE:]) // 2
    return sum(amount.least for amount in amounts) + average, chances
