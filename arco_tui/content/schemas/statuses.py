"""Statuses that content defines: counts on a fighter, each with a passive while it is borne."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self
from unicodedata import category, east_asian_width

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.language import stacks, tree
from arco_tui.content.language.describe import Describer, sentences
from arco_tui.content.language.parse import parse
from arco_tui.content.language.passives import standing_amount, triggers_of
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition, Prose
from arco_tui.engine.modifiers import Amount, Modifier
from arco_tui.engine.text import quoted

MOST_STACKS = 999
LONGEST_NAME = 16

Stacks = Annotated[int, Meta(ge=1, le=MOST_STACKS)]

_TAKEN = re.compile(
    "damage|divide|pierce|piercing|recoil|slay|heal|shield|guard|evade|cleanse|poison|poisoned"
    "|freeze|burn|stun|stagger|staggered|wary|enrage|enraged|daunt|daunted|expose|exposed|called"
    "|juggle|juggled|ground|grounded|grapple|grappled|charge|blindfold|showing_off|echo|draw"
    "|discard|exhaust|exhausts|stance|dice|hand|climb|roar|hype|sp|hp|gold|might|armour|power"
    "|frailty|venom|severity|volume|strength|speed|reflex|magic|technique|stacks"
)
"""What cards and fighters' panels already print. It never grows, as that would break mods."""


class Status(Definition, frozen=True, kw_only=True, cache_hash=True):
    sign: Annotated[str, Meta(max_length=20, extra={"prose": True})]
    """One narrow character, which stands for it on a fighter's panel."""
    passive: Annotated[str, Meta(max_length=500, extra={"effect": "status"})] = ""
    """At work for whoever bears it. In it, `stacks` is how many they bear."""
    stacking: Literal["add", "highest", "replace"] = "add"
    most: Stacks = MOST_STACKS
    fade: Stacks | Literal["half", "all", "never"] = 1
    """How many stacks go in each of its bearer's turns."""
    fade_at: Literal["turn_start", "turn_end"] = "turn_end"
    helpful: bool = False
    """Whether its bearer is glad of it. Cleansing takes off only those that are not."""
    flavour: Prose = ""

    def stacked(self, had: int, given: int) -> int:
        """What its bearer has after being given some."""
        ways = {"add": had + given, "highest": max(had, given), "replace": given}
        return min(self.most, ways[self.stacking])

    def faded(self, had: int) -> int:
        """What is left of so many stacks after a turn."""
        if isinstance(self.fade, int):
            return max(0, had - self.fade)
        return {"half": had // 2, "all": 0, "never": had}[self.fade]

    def modifiers(self, held: int) -> tuple[Modifier, ...]:
        """Those of its passive, for a bearer of so many stacks."""
        amounts = [
            (step.attribute, standing_amount(step) or Amount(step.amount.value(_Holding(held))))
            for step in parse(self.passive).steps
            if held and isinstance(step, tree.Modify)
        ]
        return tuple(Modifier(self.name, word, n) for word, n in amounts if n.flat or n.dice)

    def label(self, held: int) -> str:
        return f"{self.name} {held}" if self.most > 1 else self.name

    def finished(self, lore: Lore) -> Self:
        does = Describer(lore).text(self.passive)
        does = re.sub(rf"\bper {re.escape(self.name)}(?=[.,;:]| on target| \()", "per stack", does)
        cleansed = "cleanse ends it" * (not self.helpful)
        rules = sentences([self._stacking(), self._fading(), cleansed])
        return replace(self, text=f"{does} {rules}".strip())

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from self._name_faults(lore)
        yield from self._sign_faults()
        if any(step.trigger == "on_fight_start" for step in triggers_of(self.passive)):
            yield "passive: nobody bears a status as a fight starts; try once:on_turn_start:…"
        for step in parse(self.passive).steps:
            if isinstance(step, tree.Modify) and not standing_amount(step):
                own = tree.Count(f"stacks({self.id})")
                if any(type(e) is not tree.Number and e != own for e in tree.leaves(step.amount)):
                    yield f"passive: '{step.attribute}' may count only this status's own stacks"

    def _name_faults(self, lore: Lore) -> Iterator[str]:
        for word in dict.fromkeys([self.id, self.name.lower().replace(" ", "_")]):
            if _TAKEN.fullmatch(word):
                yield f"'{word}' is a built-in word; give the status another id and name"
        if not 0 < len(self.name) <= LONGEST_NAME:
            yield f"name: must have 1 to {LONGEST_NAME} characters"
        for other in lore.all(Status).values():
            if other.id == self.id:
                break
            if other.name.casefold() == self.name.casefold():
                yield f"name: the status '{other.id}' has the same one"

    def _sign_faults(self) -> Iterator[str]:
        sign = self.sign
        # The loader has made any control character a replacement mark.
        if not sign or "\ufffd" in sign or category(sign[0])[0] in "CMZ":
            yield "sign: must be a character that can be seen, and no control character"
        elif sign[1:] or east_asian_width(sign) in "WF":
            yield f"sign: {quoted(sign)} is too wide; use one narrow character, such as ≈ or †"
        elif sign.isdigit():
            yield "sign: a digit would read as part of the number of stacks"

    def _stacking(self) -> str:
        if self.most == 1:
            return "does not stack"
        cap = f", up to {self.most}" * (self.most < MOST_STACKS)
        ways = {
            "add": "stacks add",
            "highest": "the highest counts",
            "replace": "the latest counts",
        }
        return ways[self.stacking] + cap

    def _fading(self) -> str:
        if self.fade == "never":
            return "lasts the fight"
        when = f"as its bearer's turn {'starts' if self.fade_at == 'turn_start' else 'ends'}"
        if not self.faded(self.most):
            return f"goes {when}"
        return f"halves {when}" if self.fade == "half" else f"fades by {self.fade} {when}"


class _Holding:
    """The scope of a status's modifiers, which the loader lets count nothing but its stacks."""

    def __init__(self, held: int) -> None:
        self.held = held

    def count(self, counter: str) -> int:
        return self.held if stacks.counted(counter) else 0

    def test(self, word: str) -> bool:
        return False

    def roll(self, dice: int, sides: int) -> int:
        return dice

    def chance(self, percent: int) -> bool:
        return False


Statuses = tuple[Status, ...]


def statuses_in(lore: Lore) -> Statuses:
    return lore.derived(_all, Status)


def _all(lore: Lore) -> Statuses:
    return tuple(lore.all(Status).values())
