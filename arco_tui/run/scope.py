"""What the effect language's counters and tests mean between fights."""

from collections.abc import Callable

from msgspec import Struct

from arco_tui.content.language.describe import describe_only
from arco_tui.content.language.parse import parse_conditions
from arco_tui.content.schemas.base import STATS
from arco_tui.run import repertoire
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState

COUNTERS: dict[str, Callable[[RunState], int]] = {
    "hp": lambda run: run.hp,
    "max_hp": lambda run: run.max_hp,
    "health": lambda run: 100 * run.hp // run.max_hp,
    "wounds": lambda run: run.max_hp - run.hp,
    "gold": lambda run: run.gold,
    "act": lambda run: run.act.number,
    "deck": lambda run: len(run.deck),
    "wines": lambda run: len(run.wines),
    "gems": lambda run: len(run.kit.at_work) + len(run.kit.pouch),
    "caches": lambda run: run.caches,
}


class _Facts(Struct):
    """A scope for requirements, which the loader lets leave nothing to luck."""

    run: RunState

    def count(self, counter: str) -> int:
        return self.run.attribute(counter) if counter in STATS else COUNTERS[counter](self.run)

    def test(self, word: str) -> bool:
        if word == "can_rehearse":
            return bool(repertoire.rehearsable(self.run))
        return word in (self.run.guest_result, self.run.hero.hat, self.run.hero.weapon)

    def roll(self, dice: int, sides: int) -> int:
        return dice

    def chance(self, percent: int) -> bool:
        return False


class RunScope(Struct):
    helm: Helm

    def count(self, counter: str) -> int:
        return _Facts(self.helm.state).count(counter)

    def test(self, word: str) -> bool:
        return _Facts(self.helm.state).test(word)

    def roll(self, dice: int, sides: int) -> int:
        luck = self.helm.luck("effect")
        return sum(luck.die(sides) for _ in range(dice))

    def chance(self, percent: int) -> bool:
        return self.helm.luck("effect").chance(percent)


def unmet(run: RunState, conditions: str) -> str:
    """These requirements in words, unless they all hold."""
    holds = all(condition.holds(_Facts(run)) for condition in parse_conditions(conditions))
    return "" if holds else describe_only(conditions)
