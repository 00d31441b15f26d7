"""What an event's option says to the hero who stands before it."""

from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.clauses import condition_clause
from arco_tui.content.language.describe import Describer, sentences
from arco_tui.content.language.parse import parse_conditions
from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.voyage import Option
from arco_tui.run.helm import Helm
from arco_tui.run.scope import RunScope

_ACT = tree.Count("act")


class _InThisAct(Describer):
    """An amount that goes by the act alone is given as its sum."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm.state.lore)
        self._scope = RunScope(helm)

    def action(self, action: tree.Action, aim: str) -> str:
        unknown = {each for each in tree.leaves(action.amount) if type(each) is not tree.Number}
        if action.amount and unknown == {_ACT}:
            action = replace(action, amount=tree.Number(action.amount.value(self._scope)))
        return super().action(action, aim)

    def step(self, step: tree.Step, aim: str) -> str:
        if isinstance(step, tree.Lasting | tree.Trigger):  # it may come due in another act
            return Describer(self.lore).step(step, aim)
        return super().step(step, aim)


def option_text(helm: Helm, option: Option, is_open: bool) -> str:
    """An option that the hero's stats or callings have opened says so: it may be a plain gift."""
    conditions = parse_conditions(option.only) if is_open else ()
    earned = " and ".join(condition_clause(each) for each in conditions if _is_talent(helm, each))
    return sentences([*_InThisAct(helm).phrases(option.effect), earned and f"open to you {earned}"])


def _is_talent(helm: Helm, condition: tree.Condition) -> bool:
    match condition:
        case tree.Is(word, True):
            return word in (helm.state.hero.hat, helm.state.hero.weapon)
        case tree.Comparison(_, tree.Count(counter), _):
            return counter in STATS
    return False
