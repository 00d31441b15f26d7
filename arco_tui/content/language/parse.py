"""Text to tree.

effect = step {"," step}
step   = {prefix ":"} (verb {"|" argument} | "(" effect ")")
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from arco_tui.content.language import stacks, tree, words
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.modifiers import MOST_DICE, MOST_SIDES
from arco_tui.engine.text import quoted, unknown

LONGEST = 500
DEEPEST = 8
MOST_REPEATS = 12

_TOKEN = re.compile(stacks.COUNTER.pattern + r"|\d*d\d+\b|\d+|[a-z_]\w*|[<>!]=|\S", re.ASCII)
_DICE = re.compile(r"(\d*)d(\d+)", re.ASCII)
_TYPESET = str.maketrans({"×": "*", "−": "-", "–": "-", "≥": ">=", "≤": "<="})
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class EffectError(ArcoError):
    pass


@lru_cache(maxsize=8192)
def parse(text: str) -> tree.Effect:
    return _effect(_tidy(text), 0)


@lru_cache(maxsize=1024)
def parse_conditions(text: str) -> tuple[tree.Condition, ...]:
    """Conditions parted by commas, all of which must hold."""
    return tuple(_condition(part) for part in _split(_tidy(text), ",") if part)


def mistakes(text: str) -> list[str]:
    """Why an effect does not parse: the first fault of each of its steps."""
    try:
        parse(text)
    except EffectError as first:
        found = [str(first)]
        with suppress(EffectError):
            parts = [part.removeprefix("else:") for part in _split(_tidy(text), ",")]
            found += [each for part in parts if len(parts) > 1 for each in mistakes(part)]
        return list(dict.fromkeys(found))
    return []


def walk(text: str) -> Iterator[tree.Step]:
    """Every step, at any depth."""
    for step in parse(text).steps:
        yield step
        if not isinstance(step, tree.Action | tree.Modify):
            yield from walk(step.body)
        if isinstance(step, tree.When):
            yield from walk(step.otherwise)


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        raise EffectError(f"an effect may have {LONGEST} characters at most")
    text = " ".join(text.lower().translate(_TYPESET).split())
    return re.sub(r"(?<=\W) | (?=\W)", "", text)


def _split(text: str, mark: str) -> list[str]:
    """Split at each mark that is outside all brackets."""
    parts, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth < 0:
            raise EffectError("a ')' has no '(' before it")
        if depth > DEEPEST:
            raise EffectError(f"brackets may nest {DEEPEST} deep at most")
        if character == mark and not depth:
            parts.append(text[start:index])
            start = index + 1
    if depth:
        raise EffectError("a '(' is never closed")
    return [*parts, text[start:]]


def _effect(text: str, depth: int) -> tree.Effect:
    if depth > DEEPEST:
        raise EffectError(f"an effect may nest {DEEPEST} deep at most")
    steps: list[tree.Step] = []
    sources: list[str] = []
    for part in _parts(text):
        if part.startswith("else:"):
            if not steps or not isinstance(last := steps[-1], tree.When) or last.otherwise:
                raise EffectError("'else' must follow a step with a condition")
            steps[-1] = replace(last, otherwise=_body(part.removeprefix("else:"), depth))
            sources[-1] += f",{part}"
        else:
            steps.append(_step(part, depth))
            sources.append(part)
    return tree.Effect(tuple(steps), ",".join(sources[1:]))


def _parts(text: str) -> Iterator[str]:
    """The steps' texts. Brackets around whole steps only group, so they fall away."""
    for part in _split(text, ","):
        if part.startswith("(") and part.endswith(")") and len(_split(part, ":")) == 1:
            yield from _parts(part[1:-1])
        elif part:
            yield part


def _body(text: str, depth: int) -> str:
    if not _effect(text, depth + 1).steps:
        raise EffectError("a step must follow each colon")
    return text


def _step(text: str, depth: int) -> tree.Step:
    head, *tail = _split(text, ":")
    if not tail:
        return _action(head)
    word = head.replace(" ", "_")
    if word in words.LIMITS:
        inner = _step(":".join(tail), depth + 1) if depth < DEEPEST else None
        if not isinstance(inner, tree.Trigger):
            raise EffectError(f"'{word}' must stand just before a trigger, as in {word}:on_hit:…")
        return replace(inner, limit=word)
    body = _body(":".join(tail), depth)
    if word in words.TRIGGERS:
        return tree.Trigger(word, body)
    if word in words.AIMS:
        return tree.Aim(word, body)
    if word in words.SPANS:
        return tree.Lasting(word, body)
    if word == "unique":
        return tree.Unique(body)
    if found := re.fullmatch(r"turns ?([1-9])", head):
        return tree.Lasting("", body, int(found[1]))
    if found := re.fullmatch(r"repeat\b(.*)", head):
        times = _Amounts(found[1]).whole()
        if isinstance(times, tree.Number) and times.number > MOST_REPEATS:
            raise EffectError(f"a step may repeat {MOST_REPEATS} times at most")
        return tree.Repeat(times, body)
    return tree.When(_condition(head), body)


def _condition(text: str) -> tree.Condition:
    negated = text.startswith("not ")
    text = text.removeprefix("not ")
    if found := re.fullmatch(r"chance ?([1-9][0-9]?)%?", text):
        return tree.Chance(100 - int(found[1]) if negated else int(found[1]))
    if re.fullmatch("[1-6]", text):
        text = f"x={text}"
    if found := stacks.TEST.fullmatch(text.replace(" ", "_")):
        text = f"{words.STATUS_TESTS[found[1]]}{found[2]}>=1"
    if found := re.fullmatch(r"([^<>=!]+)([<>!]=|==?|[<>])([^<>=!]+)", text):
        sign = found[2].replace("==", "=")
        left, right = _Amounts(found[1]).whole(), _Amounts(found[3]).whole()
        return tree.Comparison(_OPPOSITES[sign] if negated else sign, left, right)
    word = text.replace(" ", "_")
    if word in words.STATUS_TESTS:
        raise EffectError(f"'{word}' is written {word}(STATUS)")
    if word not in words.TESTS:
        known = [*words.TESTS, *words.TRIGGERS, *words.AIMS, *words.SPANS, *words.LIMITS]
        raise EffectError(unknown("condition", word, [*known, "else", "repeat", "unique"]))
    return tree.Is(word, not negated)


def _action(text: str) -> tree.Action | tree.Modify:
    word, *arguments = text.split("|")
    word = word.replace(" ", "_")
    if word in words.ATTRIBUTES:
        if len(arguments) > 1:
            raise EffectError(f"'{word}' is written {word}|AMOUNT")
        return tree.Modify(word, _Amounts(arguments[0] if arguments else "1").whole())
    if word not in words.VERBS:
        raise EffectError(unknown("verb", word, [*words.VERBS, *words.ATTRIBUTES]))
    verb = words.VERBS[word]
    form = [verb.names.upper()] * bool(verb.names) + ["AMOUNT"] * verb.takes_amount
    if len(arguments) != len(form):
        raise EffectError(f"'{word}' is written {'|'.join([word, *form])}")
    named = arguments[0].replace(" ", "_") if verb.names else ""
    if verb.names in words.FIXED_NAMES and named not in words.FIXED_NAMES[verb.names]:
        raise EffectError(unknown(verb.names, named, words.FIXED_NAMES[verb.names]))
    return tree.Action(word, _Amounts(arguments[-1]).whole() if verb.takes_amount else None, named)


class _Amounts:
    """Recursive descent over one whole-number expression."""

    MOST_TOKENS = 40

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = _TOKEN.findall(re.sub(r"(?<=[a-z]) (?=[a-z])", "_", text))[::-1]
        if len(self.tokens) > self.MOST_TOKENS:
            raise EffectError(f"the amount {quoted(text)} is too long")

    def whole(self) -> tree.Expression:
        expression = self._sum()
        if self.tokens:
            raise self._surprise(self.tokens[-1])
        return expression

    def _sum(self) -> tree.Expression:
        left = self._product()
        while sign := self._take("+", "-"):
            left = tree.Arithmetic(sign, left, self._product())
        return left

    def _product(self) -> tree.Expression:
        left = self._atom()
        while sign := self._take("*", "/", "%"):
            left = tree.Arithmetic(sign, left, self._atom())
        return left

    def _atom(self) -> tree.Expression:
        token = self.tokens.pop() if self.tokens else ""
        if token == "+":
            return self._atom()
        if token == "-":
            inner = self._atom()
            if isinstance(inner, tree.Number):
                return tree.Number(-inner.number)
            return tree.Arithmetic("-", tree.Number(0), inner)
        if token == "(":
            return self._sum_until(")")
        if token in ("min", "max") and self._take("("):
            return tree.Arithmetic(token, self._sum_until(","), self._sum_until(")"))
        if token.isascii() and token.isdigit():
            if int(token) > tree.LARGEST:
                raise EffectError(f"a number may be {tree.LARGEST} at most")
            return tree.Number(int(token))
        if found := _DICE.fullmatch(token):
            dice, sides = int(found[1] or 1), int(found[2])
            if not (1 <= dice <= MOST_DICE and 1 <= sides <= MOST_SIDES):
                raise EffectError(f"use 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides")
            return tree.Roll(dice, sides)
        if token in words.COUNTERS or stacks.COUNTER.fullmatch(token):
            return tree.Count(token)
        if token in words.STATUS_COUNTERS:
            raise EffectError(f"'{token}' is written {token}(STATUS), except in a status's passive")
        if token[:1].isalpha():
            raise EffectError(unknown("counter", token, words.COUNTERS))
        raise self._surprise(token)

    def _sum_until(self, end: str) -> tree.Expression:
        expression = self._sum()
        if not self._take(end):
            raise self._surprise(self.tokens[-1] if self.tokens else "")
        return expression

    def _take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def _surprise(self, token: str) -> EffectError:
        what = f"has a stray {quoted(token)}" if token else "stops short"
        return EffectError(f"the amount {quoted(self.text)} {what}")
