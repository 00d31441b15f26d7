"""No attribute is a stored number: each is the sum of the modifiers active at the asking."""

import re
from collections.abc import Iterable
from typing import Annotated, Protocol, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

MOST_DICE = 20
MOST_SIDES = 100

_AMOUNT = re.compile(r"(?:([+-]?)(\d{0,4})d(\d{1,4})(?=[+-]|$))?([+-]?\d{1,4})?", re.ASCII)


class Roller(Protocol):
    def die(self, sides: int, /) -> int: ...


class Amount(Struct, frozen=True, omit_defaults=True):
    """A number, dice, or both. Negative `dice` are subtracted, as in -1d3."""

    flat: int = 0
    dice: Annotated[int, Meta(ge=-MOST_DICE, le=MOST_DICE)] = 0
    sides: Annotated[int, Meta(ge=1, le=MOST_SIDES)] = 6

    @classmethod
    def parse(cls, written: str | int) -> Self:
        text = "".join(str(written).lower().split())
        found = _AMOUNT.fullmatch(text)
        if not text or not found:
            raise ValueError(f"{written!r} is not an amount such as 2, -1d3 or 1d6+1")
        sign, count, sides, flat = found.groups()
        if sides is None:
            return cls(int(flat))
        dice = int(count or 1)
        if not (1 <= dice <= MOST_DICE and 1 <= int(sides) <= MOST_SIDES):
            raise ValueError(f"{written!r}: use 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides")
        return cls(int(flat or 0), -dice if sign == "-" else dice, int(sides))

    @property
    def least(self) -> int:
        return self.flat + min(self.dice, self.dice * self.sides)

    @property
    def most(self) -> int:
        return self.flat + max(self.dice, self.dice * self.sides)

    def roll(self, roller: Roller) -> int:
        pips = sum(roller.die(self.sides) for _ in range(abs(self.dice)))
        return self.flat + (pips if self.dice > 0 else -pips)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.flat)
        return f"{self.dice}d{self.sides}" + (f"{self.flat:+}" if self.flat else "")


class Modifier(Struct, frozen=True, omit_defaults=True):
    """Counts towards `attribute` while `start <= turn < end`. An end of None is never."""

    source: str
    attribute: str
    amount: Amount
    start: int = 0
    end: int | None = None

    def counts(self, turn: int) -> bool:
        return self.start <= turn and (self.end is None or turn < self.end)

    def settled(self, roller: Roller) -> Self:
        """With its dice rolled once and for all, as pools (HP, mana, actions) need."""
        return replace(self, amount=Amount(self.amount.roll(roller)))


class Term(Struct, frozen=True):
    """One line of a sum. `value` is None for dice that have not been rolled."""

    source: str
    amount: Amount
    value: int | None


class Sum(Struct, frozen=True):
    """An attribute opened up, line by line."""

    attribute: str
    terms: tuple[Term, ...]

    @property
    def total(self) -> int:
        """The sum of the lines whose value is known."""
        return sum(term.value or 0 for term in self.terms)

    @property
    def least(self) -> int:
        return sum(t.amount.least if t.value is None else t.value for t in self.terms)

    @property
    def most(self) -> int:
        return sum(t.amount.most if t.value is None else t.value for t in self.terms)

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


def active(modifiers: Iterable[Modifier], attribute: str, turn: int) -> list[Modifier]:
    return [each for each in modifiers if each.attribute == attribute and each.counts(turn)]


def explain(
    modifiers: Iterable[Modifier], attribute: str, turn: int, roller: Roller | None = None
) -> Sum:
    """Open an attribute into its sum. Dice are rolled only if there is a roller."""

    def value(amount: Amount) -> int | None:
        if not amount.dice:
            return amount.flat
        return amount.roll(roller) if roller else None

    counting = active(modifiers, attribute, turn)
    return Sum(attribute, tuple(Term(m.source, m.amount, value(m.amount)) for m in counting))


def total(
    modifiers: Iterable[Modifier], attribute: str, turn: int, roller: Roller | None = None
) -> int:
    """An attribute's value, without the cost of explaining it."""
    value = 0
    for each in modifiers:
        if each.attribute == attribute and each.counts(turn):
            amount = each.amount
            if not amount.dice:
                value += amount.flat
            elif roller:
                value += amount.roll(roller)
    return value
