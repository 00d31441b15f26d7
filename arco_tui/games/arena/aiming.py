"""Whether an effect needs a target."""

from functools import lru_cache

from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import parse, parse_conditions
from arco_tui.games.arena.scope import FOE_TESTS


@lru_cache(maxsize=4096)
def is_aimed(effect: str, only: str = "") -> bool:
    """Whether it matters which enemy is the target."""
    return any(map(_asks_of_foe, parse_conditions(only))) or any(
        map(_is_aimed, parse(effect).steps)
    )


def _is_aimed(step: tree.Step) -> bool:
    match step:
        case tree.Action(verb, amount):
            return words.VERBS[verb].side == "foe" or _counts_foe(amount)
        case tree.Modify(_, amount):
            return _counts_foe(amount)
        case tree.When(condition, body, otherwise):
            return _asks_of_foe(condition) or is_aimed(body) or is_aimed(otherwise)
        case tree.Aim(aim):
            return aim in ("foe", "others")
        case tree.Repeat(times, body):
            return _counts_foe(times) or is_aimed(body)
        case tree.Lasting(body=body) | tree.Unique(body):
            return is_aimed(body)
    return False


def _asks_of_foe(condition: tree.Condition) -> bool:
    if isinstance(condition, tree.Comparison):
        return _counts_foe(condition.left) or _counts_foe(condition.right)
    return isinstance(condition, tree.Is) and condition.word in FOE_TESTS


def _counts_foe(amount: tree.Expression | None) -> bool:
    counters = (e.counter for e in tree.leaves(amount) if isinstance(e, tree.Count))
    return any(counter.startswith("foe_") for counter in counters)
