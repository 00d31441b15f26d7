"""What is printed before a colon: conditions and triggers."""

import re

from arco_tui.content.language import tree, words
from arco_tui.content.language.figures import SIGNS, formula
from arco_tui.content.language.parse import parse, walk
from arco_tui.content.language.stacks import counted, meaning

_CARDS = {
    "attack": "Attack",
    "block": "Defence",
    "setup": "Set-up",
    **{school: f"{school.title()} card" for school in words.SCHOOLS},
}
_THE_HEROS = {
    "on_play": (r"$", " of yours"),
    "on_draw": (r"drawn$", "you draw"),
    "on_discard": (r"discarded$", "you discard"),
    "on_exhaust": (r"exhausted$", "you exhaust"),
    "on_held": (r"held", "you hold"),
    "on_wine": (r"drinking", "you drink"),
    **dict.fromkeys(("on_wind_up", "on_finisher", "on_combo", "on_stray"), (r"^on a", "on your")),
}
"""An enemy's rule may wait for something that only the hero does."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def condition_clause(condition: tree.Condition, *, die: bool = True) -> str:
    """With `die` unset, X is a trigger's number and no face."""
    match condition:
        case tree.Is(word, wanted):
            return words.TESTS[word].yes if wanted else words.TESTS[word].no
        case tree.Chance(percent):
            return f"{percent}% chance"
        case tree.Comparison("=", tree.Arithmetic("%", tree.Count("turn"), tree.Number(n)), rest):
            if isinstance(rest, tree.Number):
                return f"on turns {', '.join(str((rest.number or n) + n * i) for i in range(3))}…"
        case tree.Comparison(sign, tree.Count(counter), tree.Number(n)) if sign != "!=":
            if counter == "x" and die:
                return f"on a {_faces(sign, n)}"
            return _counting(counter, sign, n)
    sign = SIGNS.get(condition.sign, condition.sign)
    return f"if {formula(condition.left)} {sign} {formula(condition.right)}"


def trigger_clause(trigger: tree.Trigger, *, enemy: bool = False) -> tuple[str, str]:
    """The trigger with the conditions that narrow it, and the body that is left after them."""
    name, body, conditions = trigger.trigger, trigger.body, []
    while len(steps := parse(body).steps) == 1 and isinstance(when := steps[0], tree.When):
        if when.otherwise:
            break
        conditions.append(when.condition)
        body = when.body
    clause, size, rest = words.TRIGGERS[name], "", []
    for condition in conditions:
        match condition:
            case tree.Is(word, True) if name == "on_finisher" and word in words.SCHOOLS:
                clause = f"on a {word.title()} finisher"
            case tree.Is("classic", True) if name == "on_combo":
                clause = "on a classic"
            case tree.Is(word, True) if name == "on_play" and word in _CARDS:
                clause = f"after each {_CARDS[word]}"
            case tree.Comparison("=", tree.Count("played"), tree.Number(n)) if (
                name == "on_play" and 1 <= n <= len(_ORDINALS)
            ):
                clause = f"after a turn's {_ORDINALS[n - 1]} play"
            case tree.Comparison(sign, tree.Count("x"), tree.Number(n)) if (
                name in words.TRIGGER_SIZES and sign != "!=" and not size
            ):
                size = _faces(sign, n) if name == "on_play" else _extent(sign, n)
            case tree.Comparison("<=", tree.Count("turn"), tree.Number(n)) if name == "on_victory":
                clause += f" by turn {n}"
            case _:
                rest.append(condition_clause(condition, die=name == "on_play"))
    if enemy and name in _THE_HEROS:
        clause = re.sub(*_THE_HEROS[name], clause)
    if trigger.limit:
        clause = clause.replace("for each ", "for the first ")
    if name in words.TRIGGER_SIZES and _reads_x(body):
        size = f"X ({size})" if size else "X"
    if size:
        clause += words.TRIGGER_SIZES[name].format(size)
    return ", ".join(filter(None, [words.LIMITS.get(trigger.limit), clause, *rest])), body


def _reads_x(body: str) -> bool:
    amounts: list[tree.Expression | None] = []
    for step in walk(body):
        if isinstance(step, tree.When) and isinstance(step.condition, tree.Comparison):
            amounts += [step.condition.left, step.condition.right]
        amounts += [getattr(step, "amount", None), getattr(step, "times", None)]
    return any(tree.Count("x") in tree.leaves(amount) for amount in amounts)


def _inclusive(sign: str, n: int) -> tuple[str, int]:
    return {">": (">=", n + 1), "<": ("<=", n - 1)}.get(sign, (sign, n))


def _faces(sign: str, n: int) -> str:
    sign, n = _inclusive(sign, n)
    low, high = (1 if sign == "<=" else n), (6 if sign == ">=" else n)
    return f"{low}–{high}" if low < high else str(n)


def _extent(sign: str, n: int) -> str:
    sign, n = _inclusive(sign, n)
    return {">=": f"{n}+", "<=": f"{n} or less"}.get(sign, str(n))


def _counting(counter: str, sign: str, n: int) -> str:
    """A counter against a plain number."""
    if counter in ("health", "foe_health"):
        share = {"<": "under {}", ">": "over {}", "<=": "at {} or less", ">=": "at {} or more"}
        return "vs a foe " * (counter != "health") + share.get(sign, "at {}").format(f"{n}% HP")
    sign, n = _inclusive(sign, n)
    if counter == "turn":
        return {">=": f"from turn {n}", "<=": f"until turn {n}"}.get(sign, f"on turn {n}")
    if (counter, sign, n) == ("combos", ">=", 1):
        return "after a combo this turn"
    many = meaning(counter).many
    if counted(counter) and (sign, n) == (">=", 1):
        own = many.removesuffix(" on target")
        return f"with {own}" if own == many else f"vs {own}"
    if not many:
        return f"if {meaning(counter).label} is {_extent(sign, n)}"
    if sign == ">=":
        return f"with any {many}" if n == 1 and not many.endswith("s") else f"with {n}+ {many}"
    if n == 0:
        return f"with no {many}"
    if sign == "<=" and counter == "foe_hp":
        return f"vs a foe at {n} HP or less"
    if sign == "<=":
        return f"with under {n + 1} {many}"
    one = meaning(counter).per if n == 1 else ""
    return f"with exactly {n} {one or many}"
