"""Which dice and target a card is offered with first, of those that gain the same."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from arco_tui.content.language import tree
from arco_tui.content.language.parse import parse
from arco_tui.content.schemas.cards import Card
from arco_tui.games.arena.dice import counts, rule
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.state import Fight

_DIE_WORRY = {"": 0, "freeze": 0, "stun": 1, "burn": 2}


def best_first(fight: Fight, card: Card, plays: Iterable[Play]) -> list[Play]:
    """Safe dice, then those that the card makes most of and, of those, the sturdiest and lowest."""

    def preference(play: Play) -> tuple[bool, int, int, int, int]:
        dice = [fight.hero.dice[place - 1] for place in play.dice]
        worry, pips = sum(_DIE_WORRY[die.mark] for die in dice), [die.face for die in dice]
        made = _yield(card.effect, *pips, times=counts(fight, dice))
        risk = sum(rare.shatters for die in dice if (rare := rule(fight, die)))
        return play.target != fight.default_target(), worry, -made, risk, sum(pips)

    return sorted(plays, key=preference)


class _DiceAlone(Struct):
    """A scope that knows only the faces: every other count is 1, and every other test fails."""

    x: int
    y: int

    def count(self, counter: str) -> int:
        return {"x": self.x, "y": self.y}.get(counter, 1)

    def test(self, word: str) -> bool:
        return {"odd": self.x % 2 == 1, "even": self.x % 2 == 0, "pair": self.x == self.y}.get(
            word, False
        )

    def roll(self, dice: int, sides: int) -> int:
        return dice

    def chance(self, percent: int) -> bool:
        return False


@lru_cache(maxsize=8192)
def _yield(effect: str, x: int = 0, y: int = 0, times: tuple[int, int] = (1, 1)) -> int:
    """Roughly how much an effect does with these faces: good only for choosing between dice."""
    shown, scope, total = _DiceAlone(x, y), _DiceAlone(x * times[0], y * times[1]), 0
    for step in parse(effect).steps:
        match step:
            case tree.Action(verb, amount):
                size = amount.value(scope) if amount else 3
                total += -size if verb in ("reflect", "lose_hp") else size
            case tree.Modify(_, amount):
                total += abs(amount.value(scope))
            case tree.When(condition, body, otherwise):
                total += _yield(body if condition.holds(shown) else otherwise, x, y, times)
            case tree.Repeat(repeats, body):
                total += repeats.value(scope) * _yield(body, x, y, times)
            case _:
                total += _yield(step.body, x, y, times)
    return total
