"""The parts of an effect that the hero pays for it."""

from functools import cache

from arco_tui.content.language import tree, words
from arco_tui.content.language.describe import Describer
from arco_tui.content.lore import Lore

_COSTLY = frozenset(
    {"reflect", "lose_hp", "drop_guards", "drop_shield", "discharge", "spend", "end_turn"}
    | {"discard", "discard_random", "discard_all", "discard_hand", "exhaust", "banish"}
    | {"break_chain"}
)
_HINDRANCES = frozenset({"toll", "silence", "truce"})
"""The attributes of which more is worse."""
_OWN_SIDE = ("self", "allies", "ally")


def prices(lore: Lore, effect: str) -> tuple[str, ...]:
    """Such as "take 5 recoil", each with the conditions under which it is paid."""
    return lore.derived(_Prices).of(effect)


class _Prices(Describer):
    def __init__(self, lore: Lore) -> None:
        super().__init__(lore)
        self.of = cache(lambda effect: tuple(self.phrases(effect)))

    def step(self, step: tree.Step, aim: str) -> str:
        if isinstance(step, tree.Unique):
            return self.joined(step.body, aim)
        if isinstance(step, tree.Modify):
            worse = _is_negative(step.amount) != (step.attribute in _HINDRANCES)
            if not worse or aim not in ("", *_OWN_SIDE):
                return ""
        return super().step(step, aim)

    def action(self, action: tree.Action, aim: str) -> str:
        side = words.VERBS[action.verb].side
        if words.VERBS[action.verb].names == "status":
            helpful = getattr(self.lore.find("status", action.named), "helpful", False)
            costly = aim in _OWN_SIDE and helpful != (action.verb == "give")
        elif side == "foe":
            costly = aim in _OWN_SIDE and action.verb != "enrage"
        else:
            own = side == "hero" or aim in ("", *_OWN_SIDE)
            costly = own and (action.verb in _COSTLY or _is_negative(action.amount))
        return super().action(action, aim) if costly else ""


def _is_negative(amount: tree.Expression | None) -> bool:
    match amount:
        case tree.Number(number):
            return number < 0
        case tree.Arithmetic("-", tree.Number(0), _):
            return True
    return False
