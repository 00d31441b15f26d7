"""Effects that simply stand: those of gear, Gems, archetypes, tiers and enemies' rules."""

from functools import lru_cache

from msgspec import Struct

from arco_tui.content.language import tree
from arco_tui.content.language.parse import parse
from arco_tui.engine.modifiers import Amount, Modifier

ROLLED_AT_EACH_USE = ("might", "armour")


class Boon(Struct, frozen=True):
    """A passive effect, and the name that its modifiers and triggers go by."""

    source: str
    effect: str


def standing_amount(step: tree.Modify) -> Amount | None:
    """The amount as a modifier can hold it; None if it must be worked out first."""
    rolled = step.attribute in ROLLED_AT_EACH_USE
    match step.amount:
        case tree.Number(number):
            return Amount(number)
        case tree.Roll(dice, sides) if rolled:
            return Amount(0, dice, sides)
        case tree.Arithmetic("-", tree.Number(flat), tree.Roll(dice, sides)) if rolled:
            return Amount(flat, -dice, sides)
        case tree.Arithmetic("+", tree.Roll(dice, sides), tree.Number(flat)) if rolled:
            return Amount(flat, dice, sides)
    return None


@lru_cache(maxsize=1024)
def modifiers_of(boon: Boon) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(boon.source, step.attribute, amount)
        for step in parse(boon.effect).steps
        if isinstance(step, tree.Modify) and (amount := standing_amount(step))
    )


@lru_cache(maxsize=4096)
def triggers_of(effect: str) -> tuple[tree.Trigger, ...]:
    return tuple(step for step in parse(effect).steps if isinstance(step, tree.Trigger))
