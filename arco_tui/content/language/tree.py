"""What an effect parses into. Bodies are kept as text, so a save can hold what is left to do."""

import operator
from collections.abc import Callable, Iterator
from typing import Protocol

from msgspec import Struct

LARGEST = 9999


class Scope(Protocol):
    """Where an effect is at work: a fight or the run."""

    def count(self, counter: str) -> int: ...
    def test(self, word: str) -> bool: ...
    def roll(self, dice: int, sides: int) -> int: ...
    def chance(self, percent: int) -> bool: ...


class Number(Struct, frozen=True):
    number: int

    def value(self, scope: Scope) -> int:
        return self.number


class Roll(Struct, frozen=True):
    dice: int
    sides: int

    def value(self, scope: Scope) -> int:
        return scope.roll(self.dice, self.sides)


class Count(Struct, frozen=True):
    counter: str

    def value(self, scope: Scope) -> int:
        value = scope.count(self.counter)
        return value if value < LARGEST else LARGEST


OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "min": min,
    "max": max,
}


class Arithmetic(Struct, frozen=True):
    sign: str
    left: "Expression"
    right: "Expression"

    def value(self, scope: Scope) -> int:
        value = OPERATORS[self.sign](self.left.value(scope), self.right.value(scope))
        return value if abs(value) < LARGEST else max(-LARGEST, min(LARGEST, value))


Expression = Number | Roll | Count | Arithmetic


def leaves(expression: Expression | None) -> Iterator[Expression]:
    if isinstance(expression, Arithmetic):
        yield from leaves(expression.left)
        yield from leaves(expression.right)
    elif expression is not None:
        yield expression


COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Is(Struct, frozen=True):
    word: str
    wanted: bool = True

    def holds(self, scope: Scope) -> bool:
        return scope.test(self.word) == self.wanted


class Comparison(Struct, frozen=True):
    sign: str
    left: Expression
    right: Expression

    def holds(self, scope: Scope) -> bool:
        return COMPARISONS[self.sign](self.left.value(scope), self.right.value(scope))


class Chance(Struct, frozen=True):
    percent: int

    def holds(self, scope: Scope) -> bool:
        return scope.chance(self.percent)


Condition = Is | Comparison | Chance


class Action(Struct, frozen=True):
    verb: str
    amount: Expression | None = None
    named: str = ""


class Modify(Struct, frozen=True):
    attribute: str
    amount: Expression


class When(Struct, frozen=True):
    condition: Condition
    body: str
    otherwise: str = ""


class Aim(Struct, frozen=True):
    aim: str
    body: str


class Repeat(Struct, frozen=True):
    times: Expression
    body: str


class Lasting(Struct, frozen=True):
    """How long the modifiers and triggers within last. A span of "" is `turns` turns."""

    span: str
    body: str
    turns: int = 0


class Unique(Struct, frozen=True):
    """Skipped while a modifier from the same source still counts."""

    body: str


class Trigger(Struct, frozen=True):
    trigger: str
    body: str
    limit: str = ""


Step = Action | Modify | When | Aim | Repeat | Lasting | Unique | Trigger


class Effect(Struct, frozen=True):
    steps: tuple[Step, ...]
    rest: str
    """The text of all the steps after the first."""
