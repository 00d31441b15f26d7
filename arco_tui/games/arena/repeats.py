"""Naming the rules, such as an edict's, that answer a combo which has landed before."""

from arco_tui.content.language import tree
from arco_tui.content.language.parse import parse
from arco_tui.engine.text import listed
from arco_tui.games.arena.state import HERO, Fight


def repeat_rules(fight: Fight) -> str:
    """Their names in a list, which is empty in most fights."""
    watches = fight.watches.get("on_combo", ())
    names = [w.source for w in watches if w.owner == HERO and _is_for_repeats(w.effect)]
    return listed(names) if names else ""


def repeat_costs(fight: Fight, combo: str) -> tuple[str, ...]:
    """To list with the combo's own price."""
    rules = repeat_rules(fight) if combo in fight.landed else ""
    return (f"repeat: {rules}",) if rules else ()


def _is_for_repeats(effect: str) -> bool:
    conditions = (step.condition for step in parse(effect).steps if isinstance(step, tree.When))
    return any(isinstance(c, tree.Is) and c.word == "stale" and c.wanted for c in conditions)
