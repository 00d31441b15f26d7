"""Amounts as they are printed: "2X", "4 damage, +2 per guard", "twice"."""

from functools import lru_cache
from typing import NamedTuple

from arco_tui.content.language import tree
from arco_tui.content.language.stacks import meaning
from arco_tui.engine.text import listed

SIGNS = {"*": "×", "-": "−", ">=": "≥", "<=": "≤", "!=": "≠", "%": " mod "}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2}


class Rate(NamedTuple):
    """An amount as so much, plus so much per something."""

    base: int
    each: int
    nouns: tuple[str, ...]

    @property
    def per(self) -> str:
        *others, last = self.nouns
        if last.endswith(" this turn"):
            others = [noun.removesuffix(" this turn") for noun in others]
        return f"per {listed([*others, last])}"


def times(count: str) -> str:
    return {"1": "once", "2": "twice"}.get(count, f"{count} times")


def formula(expression: tree.Expression, binding: int = 0) -> str:
    match expression:
        case tree.Number(number):
            return str(number).replace("-", "−")
        case tree.Roll(dice, sides):
            return f"{dice}d{sides}"
        case tree.Count(counter):
            return meaning(counter).label
        case tree.Arithmetic("min" | "max" as sign, left, right):
            return f"{formula(left, binding)} {_bound(sign, right)}"
        case tree.Arithmetic("*", tree.Count("x" | "y" as die), tree.Number(n)) | tree.Arithmetic(
            "*", tree.Number(n), tree.Count("x" | "y" as die)
        ):
            return f"{formula(tree.Number(n))}{die.upper()}"
        case tree.Arithmetic(sign, left, right):
            own = _BINDING[sign]
            first = "" if (sign, left) == ("-", tree.Number(0)) else formula(left, own)
            text = first + SIGNS.get(sign, sign) + formula(right, own + (sign != "+"))
            return f"({text})" if own < binding else text


def rate(expression: tree.Expression) -> Rate | None:
    match expression:
        case tree.Count(counter) if meaning(counter).per:
            return Rate(0, 1, (meaning(counter).per,))
        case tree.Arithmetic("/", tree.Count(counter), tree.Number(n)) if n > 1:
            if many := meaning(counter).many:
                return Rate(0, 1, (f"{n} {many}",))
        case tree.Arithmetic("*", inner, tree.Number(n)) | tree.Arithmetic(
            "*", tree.Number(n), inner
        ):
            if (found := rate(inner)) and not found.base and n:
                return found._replace(each=found.each * n)
        case tree.Arithmetic("+", tree.Number(n), inner) | tree.Arithmetic(
            "+", inner, tree.Number(n)
        ):
            if found := rate(inner):
                return found._replace(base=found.base + n)
        case tree.Arithmetic("+", left, right):
            one, other = rate(left), rate(right)
            if one and other and one.each == other.each:
                return Rate(one.base + other.base, one.each, one.nouns + other.nouns)
    return None


@lru_cache(maxsize=2048)
def filled(phrase: str, amount: tree.Expression, *, signed: bool = False) -> str:
    """A phrase of `words` with its amount put in."""
    if isinstance(amount, tree.Arithmetic) and amount.sign in ("min", "max"):
        bound, inner = sorted((amount.right, amount.left), key=lambda e: type(e) is not tree.Number)
        return f"{filled(phrase, inner, signed=signed)} {_bound(amount.sign, bound)}"
    found = rate(amount)
    if found and "×{n}" not in phrase:
        first = filled(phrase, tree.Number(found.base or found.each), signed=signed)
        each = f"{found.each:+}".replace("-", "−")
        return f"{first}, {each} {found.per}" if found.base else f"{first} {found.per}"
    bare = formula(amount)
    if found and isinstance(amount, tree.Count):
        bare = f" number of {bare}"
    elif any(letter.islower() and letter != "d" for letter in bare):
        bare = f"[{bare}]"
    less, one = bare.startswith("−"), bare in ("1", "−1")
    fields = {
        "n": bare if less or not signed else f"+{bare}",
        "bare": bare,
        "signed": "" if less else "+",
        "gain": f"lose {bare[1:]}" if less else f"gain {bare}",
        "times": times(bare),
        "of": "" if one else f" (your pick of {bare})",
        "s": "" if one else "s",
        "ce": "e" if one else "ce",
    }
    for field, text in fields.items():
        phrase = phrase.replace(f"{{{field}}}", text)
    return phrase


def _bound(sign: str, bound: tree.Expression) -> str:
    return f"({'at most' if sign == 'min' else 'at least'} {formula(bound)})"
