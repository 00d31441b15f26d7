"""Tree to printed text."""

from collections.abc import Iterable

from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import parse, parse_conditions
from arco_tui.content.lore import Lore

_SIGNS = {"*": "×", "-": "−", ">=": "≥", "<=": "≤", "!=": "≠", "%": " mod "}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2}
_ON_YOURSELF = {
    "ground": "you are Grounded",
    "juggle": "you are Juggled",
    "stagger": "you are staggered",
    "enrage": "your next attack is doubled",
    "lower": "lower your dice by {n}",
}
_AS_ENEMY = {
    "reflect": "takes {n}",
    "lose_hp": "loses {n} HP",
    "enrage": "next attack doubled",
    "disarm": "{n} fewer card{s} next turn",
    "lower": "lower your dice by {n}",
    "drop_guards": "drops its guards",
    "drop_shield": "drops its shield",
    "reroll": "rerolls its dice",
    "raise": "raises its dice by {n}",
}


class Describer:
    """Puts effects into words. A subclass may put in the numbers that it knows."""

    def __init__(self, lore: Lore, *, enemy: bool = False) -> None:
        self.lore = lore
        self.enemy = enemy

    def text(self, effect: str) -> str:
        return sentences(self.phrases(effect))

    def phrases(self, effect: str, aim: str = "") -> list[str]:
        return [phrase for step in parse(effect).steps if (phrase := self.step(step, aim))]

    def joined(self, effect: str, aim: str = "") -> str:
        return ", ".join(self.phrases(effect, aim))

    def step(self, step: tree.Step, aim: str) -> str:
        match step:
            case tree.Action():
                return self.action(step, aim)
            case tree.Modify(attribute, amount):
                return _filled(words.ATTRIBUTES[attribute], amount, signed=True)
            case tree.When(condition, body, otherwise):
                then = self._led(describe_condition(condition), body, aim)
                return "; ".join(filter(None, [then, self._led("else", otherwise, aim)]))
            case tree.Aim():
                return self._aimed(step)
            case tree.Repeat(times, body):
                inner, per = self.joined(body, aim), _per(times)
                if inner and per and per[:2] == (0, 1):
                    return f"{inner} per {per[2]}"
                return inner and f"{inner}, {formula(times)} times"
            case tree.Lasting(span, body, turns):
                when = words.SPANS.get(span) or f"for {turns} more turn{'s' * (turns > 1)}"
                inner = self.joined(body, aim)
                return inner and (f"{when}, {inner}" if ":" in inner else f"{inner} {when}")
            case tree.Unique(body):
                return f"{self.joined(body, aim)} (does not stack)"
            case tree.Trigger(trigger, body, limit):
                when = words.TRIGGERS[trigger]
                return self._led(f"{words.LIMITS[limit]}, {when}" if limit else when, body, "")

    def action(self, action: tree.Action, aim: str) -> str:
        verb = words.VERBS[action.verb]
        phrase = verb.phrase
        if self.enemy:
            if verb.side == "hero" and aim in ("", "self"):
                return ""
            phrase = _AS_ENEMY.get(action.verb, phrase)
        elif aim == "self":
            phrase = _ON_YOURSELF.get(action.verb, phrase)
        if verb.names:
            phrase = phrase.replace("{it}", self._name(verb.names, action.named))
        return phrase if action.amount is None else _filled(phrase, action.amount)

    def _led(self, lead: str, body: str, aim: str) -> str:
        inner = self.joined(body, aim)
        return inner and f"{lead}: {inner}"

    def _aimed(self, step: tree.Aim) -> str:
        inner = self.joined(step.body, step.aim)
        if not inner or (step.aim in ("self", "foe") and "you" in inner):
            return inner
        if self.enemy and step.aim not in ("allies", "ally"):
            return f"{'itself' if step.aim == 'self' else 'you'}: {inner}"
        if step.aim == "all" and inner.endswith("damage") and ":" not in inner:
            return f"{inner} to all"
        return f"{words.AIMS[step.aim]}: {inner}"

    def _name(self, kind: str, id: str) -> str:
        named = self.lore.find(kind, id)
        return named.name if named else id.replace("_", " ").title()


def sentences(phrases: Iterable[str]) -> str:
    """Phrases as one printed text. Screens part it again at ". "."""
    return " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases if phrase)


def describe_condition(condition: tree.Condition) -> str:
    match condition:
        case tree.Is(word, wanted):
            return words.TESTS[word].yes if wanted else words.TESTS[word].no
        case tree.Chance(percent):
            return f"{percent}% chance"
        case tree.Comparison("=", tree.Count("x"), tree.Number(face)):
            return f"on a {face}"
        case tree.Comparison("=", tree.Arithmetic("%", tree.Count("turn"), tree.Number(n)), rest):
            if isinstance(rest, tree.Number):
                return f"on turns {', '.join(str((rest.number or n) + n * i) for i in range(3))}…"
    sign = _SIGNS.get(condition.sign, condition.sign)
    return f"if {formula(condition.left)} {sign} {formula(condition.right)}"


def describe_only(conditions: str) -> str:
    parts = [describe_condition(each) for each in parse_conditions(conditions)]
    if parts == ["never"]:
        return "cannot be played"
    return f"only {' and '.join(parts)}" if parts else ""


def formula(expression: tree.Expression, binding: int = 0) -> str:
    match expression:
        case tree.Number(number):
            return str(number).replace("-", "−")
        case tree.Roll(dice, sides):
            return f"{dice}d{sides}"
        case tree.Count(counter):
            return words.COUNTERS[counter].label
        case tree.Arithmetic("min" | "max" as sign, left, right):
            bound = "at most" if sign == "min" else "at least"
            return f"{formula(left, binding)} ({bound} {formula(right)})"
        case tree.Arithmetic("*", tree.Count("x" | "y" as die), tree.Number(times)):
            return f"{times}{die.upper()}"
        case tree.Arithmetic(sign, left, right):
            own = _BINDING[sign]
            first = "" if (sign, left) == ("-", tree.Number(0)) else formula(left, own)
            text = first + _SIGNS.get(sign, sign) + formula(right, own + (sign != "+"))
            return f"({text})" if own < binding else text


def _per(expression: tree.Expression) -> tuple[int, int, str] | None:
    """An amount as so much, plus so much per something: (4, 2, "guard")."""
    match expression:
        case tree.Count(counter) if words.COUNTERS[counter].per:
            return 0, 1, words.COUNTERS[counter].per
        case tree.Arithmetic("*", inner, tree.Number(n)) | tree.Arithmetic(
            "*", tree.Number(n), inner
        ):
            if (per := _per(inner)) and not per[0] and n > 0:
                return 0, per[1] * n, per[2]
        case tree.Arithmetic("+", tree.Number(n), inner) | tree.Arithmetic(
            "+", inner, tree.Number(n)
        ):
            if per := _per(inner):
                return per[0] + n, per[1], per[2]
    return None


def _filled(phrase: str, amount: tree.Expression, *, signed: bool = False) -> str:
    if per := _per(amount):
        base, each, noun = per
        if base:
            return f"{_filled(phrase, tree.Number(base), signed=signed)}, +{each} per {noun}"
        return f"{_filled(phrase, tree.Number(each), signed=signed)} per {noun}"
    bare = formula(amount)
    if " " in bare or (len(bare) > 5 and not bare.startswith(("X", "Y", "−"))):
        bare = f"[{bare}]"
    plus = "" if bare.startswith("−") else "+"
    one = bare in ("1", "−1")
    if "{of}" in phrase:
        return phrase.replace("{of}{n}", "" if one else f" (one of {bare})")
    fields = {
        "n": plus + bare if signed else bare,
        "bare": bare,
        "signed": plus,
        "s": "" if one else "s",
        "ce": "e" if one else "ce",
    }
    for field, text in fields.items():
        phrase = phrase.replace(f"{{{field}}}", text)
    return phrase
