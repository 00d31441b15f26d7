"""Numbers opened up, source by source: a fighter's attributes, and the rolls."""

from collections.abc import Sequence
from functools import lru_cache

from arco_tui.content.schemas.ruins import attribute_name, signed
from arco_tui.engine.modifiers import Modifier, Sum, Term
from arco_tui.engine.text import counted
from arco_tui.games.attributes import sums
from arco_tui.games.ruins.narrate import roll_in_words
from arco_tui.games.ruins.state import Roll
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.art.words import Span, Words, joined

_ATTRIBUTES = (
    *("hp", "max_hp", "hp_regain", "mana", "max_mana", "mana_regain", "actions", "speed"),
    *("hit", "parry", "dodge", "melee", "ranged", "range", "spell_power"),
)


@lru_cache(maxsize=64)
def _attributes(modifiers: tuple[Modifier, ...], turn: int) -> dict[str, Sum]:
    return {each.attribute: each for each in sums(modifiers, turn)}


def formula(fighter: FighterView, attribute: str, turn: int) -> str:
    """An attribute in short, such as "2d6+3"."""
    total = _attributes(fighter.modifiers, turn).get(attribute)
    amounts = [term.amount for term in total.terms] if total else []
    flat = sum(amount.flat for amount in amounts)
    dice = "".join(f"{amount.dice:+}d{amount.sides}" for amount in amounts if amount.dice)
    return (dice + (f"{flat:+}" if flat else "")).lstrip("+") or "0"


def opened(total: Sum, name_width: int, value_width: int) -> list[Span]:
    """Such as "hit 9  Base 2d6 → 7 · Technique +2"."""

    def line(term: Term) -> Words:
        if term.amount.dice and term.value is not None:
            return [(f"{term.source} {term.amount} → ", "dim"), (str(term.value), "ink")]
        return [(f"{term.source} ", "dim"), (signed(term.amount), "ink")]

    name, value = attribute_name(total.attribute), str(total)
    head = [(name.ljust(name_width), "ink"), (f"{value:>{value_width}}  ", "title")]
    return [*head, *joined([line(term) for term in total.terms])]


def roll_lines(view: RuinsView, roll: Roll) -> list[Words]:
    names = view.fighter(roll.fighter).name, view.fighter(roll.target).name
    means = "" if roll.means in ("melee", "ranged") else f"{roll.means.capitalize()}: "
    role = "accent" if roll.outcome == "hit" else "guard"
    return [[(means + roll_in_words(roll, *names), role)], *(opened(s, 6, 3) for s in roll.sums)]


def all_rolls(view: RuinsView) -> list[Words]:
    lines: list[Words] = []
    for roll in reversed(view.rolls):
        first, *rest = roll_lines(view, roll)
        lines += [[(f"Turn {roll.turn}  ", "dim"), *first], *rest, ""]
    return lines[:-1] or ["No dice have been rolled yet."]


def sheet(view: RuinsView, fighter: FighterView) -> Sequence[Words]:
    lines: list[Words] = [[(fighter.text, "dim italic")]] if fighter.text else []
    if fighter.asleep:
        lines.append(
            f"Asleep. It wakes if an enemy stops in its sight within {fighter.notice}, attacks "
            "it, or opens a cache close by."
        )
    lines += [""] * bool(lines)
    totals = _attributes(fighter.modifiers, view.turn)
    lines += [opened(totals[each], 14, 11) for each in _ATTRIBUTES if each in totals]
    lines += [""] * bool(fighter.effects or fighter.spells)
    for effect in fighter.effects:
        left = counted(effect.turns, "turn")
        lines.append([(effect.source, "magic"), f": {effect.text}, for {left} counting this one."])
    for name, colon, text in (each.partition(": ") for each in fighter.spells):
        lines.append([(name, "title"), colon + text])
    return lines
