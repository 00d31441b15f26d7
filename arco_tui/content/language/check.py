"""Mistakes in an effect that parses: words out of place, missing durations, absurd repeats."""

from collections.abc import Iterable, Iterator
from typing import Literal

from arco_tui.content.language import stacks, tree, words
from arco_tui.content.language.parse import MOST_REPEATS, parse, parse_conditions, walk
from arco_tui.content.language.passives import ROLLED_AT_EACH_USE, standing_amount

MOST_ACTIONS = 60

Use = Literal["fight", "run", "passive", "stance", "card", "status"]
"""A passive holds only modifiers and triggers; a stance or card may mix them with actions. A
status's passive may have sums in its modifiers."""


def faults(effect: str, use: Use) -> Iterator[str]:
    if _actions(effect) > MOST_ACTIONS:
        yield f"with its repeats this is more than {MOST_ACTIONS} actions"
    for step in parse(effect).steps:
        standing = isinstance(step, tree.Modify | tree.Trigger)
        if use == "passive" and not standing:
            yield "a passive holds only modifiers and triggers; try on_fight_start:… before this"
        elif use == "status" and not standing:
            yield "a passive holds only modifiers and triggers; try on_turn_start:… before this"
        elif use == "passive" and isinstance(step, tree.Modify) and not standing_amount(step):
            dice = " or dice" * (step.attribute in ROLLED_AT_EACH_USE)
            yield f"a passive's '{step.attribute}' must be a plain number{dice}"
        else:
            own = use == "card" and getattr(step, "trigger", "") in words.OWN_TRIGGERS
            lasts = own or (standing and use in ("passive", "stance", "status"))
            yield from _step_faults(step, "run" if use == "run" else "fight", lasts)


def condition_faults(conditions: str, place: words.Place) -> Iterator[str]:
    for condition in parse_conditions(conditions):
        if isinstance(condition, tree.Chance) or any(
            isinstance(leaf, tree.Roll) for leaf in _condition_leaves(condition)
        ):
            yield "a requirement cannot be left to luck"
        yield from _condition_faults(condition, place)


def named(effect: str) -> Iterator[tuple[str, str]]:
    """The definitions that an effect names, as (table, id)."""
    for step in walk(effect):
        if isinstance(step, tree.Action) and step.named:
            kind = words.VERBS[step.verb].names
            if kind not in words.FIXED_NAMES:
                yield kind, step.named
        yield from _statuses_among(_leaves(step))


def named_in_conditions(conditions: str) -> Iterator[tuple[str, str]]:
    for condition in parse_conditions(conditions):
        yield from _statuses_among(_condition_leaves(condition))


def faces_read(effect: str) -> Iterator[str]:
    """Each X and Y that stands for a die's face, as within a trigger they do not."""
    for step in parse(effect).steps:
        if isinstance(step, tree.Trigger):
            continue
        yield from (face for face in "xy" if tree.Count(face) in _leaves(step))
        for body in ("body", "otherwise"):
            yield from faces_read(getattr(step, body, ""))


def _actions(effect: str, *, spread: bool = False) -> int:
    """An aim at many within another (`spread`) repeats its steps for each of three fighters."""
    count = 0
    for step in parse(effect).steps:
        if isinstance(step, tree.Action | tree.Modify):
            count += 1
        elif isinstance(step, tree.Repeat):
            times = step.times.number if isinstance(step.times, tree.Number) else MOST_REPEATS
            count += max(times, 1) * _actions(step.body, spread=spread)
        elif isinstance(step, tree.Aim) and step.aim in ("all", "others", "allies"):
            count += (3 if spread else 1) * _actions(step.body, spread=True)
        else:
            bodies = (step.body, getattr(step, "otherwise", ""))
            count += sum(_actions(body, spread=spread) for body in bodies)
    return count


def _step_faults(step: tree.Step, place: words.Place, lasts: bool) -> Iterator[str]:
    bodies = [getattr(step, "body", ""), getattr(step, "otherwise", "")]
    match step:
        case tree.Action(verb, amount):
            yield from _out_of_place(verb, words.VERBS[verb].places, place)
            yield from _amount_faults(amount, place)
        case tree.Modify(word) | tree.Trigger(word):
            if not lasts or place == "run":
                example = "this_run" if place == "run" else "this_turn"
                yield f"'{word}' needs a duration before it, such as {example}:"
            yield from _amount_faults(getattr(step, "amount", None), place)
            lasts = False
        case tree.When(condition):
            yield from _condition_faults(condition, place)
        case tree.Repeat(times):
            yield from _amount_faults(times, place)
        case tree.Aim(aim):
            yield from _out_of_place(aim, words.FIGHT, place)
        case tree.Unique():
            yield from _out_of_place("unique", words.FIGHT, place)
        case tree.Lasting(span, body):
            between = span in words.RUN_SPANS
            yield from _out_of_place(span or "turns", words.RUN if between else words.FIGHT, place)
            if between:
                yield from faults(body, "passive")
                return
            if span != "next_turn" and any(isinstance(s, tree.Action) for s in parse(body).steps):
                yield f"'{span or 'turns'}' is for modifiers and triggers"
            lasts = True
    for body in bodies:
        for inner in parse(body).steps:
            yield from _step_faults(inner, place, lasts)


def _leaves(step: tree.Step) -> Iterator[tree.Expression]:
    """Of its own amount or condition, and not of its body."""
    if isinstance(step, tree.When):
        return _condition_leaves(step.condition)
    return tree.leaves(getattr(step, "amount", None) or getattr(step, "times", None))


def _statuses_among(leaves: Iterable[tree.Expression]) -> Iterator[tuple[str, str]]:
    for leaf in leaves:
        if isinstance(leaf, tree.Count) and (id := stacks.counted(leaf.counter)):
            yield "status", id


def _condition_leaves(condition: tree.Condition) -> Iterator[tree.Expression]:
    if isinstance(condition, tree.Comparison):
        yield from tree.leaves(condition.left)
        yield from tree.leaves(condition.right)


def _condition_faults(condition: tree.Condition, place: words.Place) -> Iterator[str]:
    if isinstance(condition, tree.Is):
        yield from _out_of_place(condition.word, words.TESTS[condition.word].places, place)
    for leaf in _condition_leaves(condition):
        yield from _amount_faults(leaf, place)


def _amount_faults(amount: tree.Expression | None, place: words.Place) -> Iterator[str]:
    for leaf in tree.leaves(amount):
        if isinstance(leaf, tree.Count):
            yield from _out_of_place(leaf.counter, stacks.meaning(leaf.counter).places, place)


def _out_of_place(word: str, places: frozenset[words.Place], place: words.Place) -> Iterator[str]:
    if place not in places:
        yield f"'{word}' works only {'between fights' if place == 'fight' else 'in a fight'}"
