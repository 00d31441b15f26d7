"""Whether the effects and definitions that a log holds could be played.

This asks less than the loader does: what is left of an effect has lost its prefixes, and a
definition may be from any release.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from msgspec import inspect

from arco_tui.content.language import stacks, tree, words
from arco_tui.content.language.check import named
from arco_tui.content.language.parse import EffectError, parse, parse_conditions
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.slots import parse_slots
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.modifiers import Amount
from arco_tui.engine.text import quoted

_schema = cache(inspect.type_info)
_PARSERS: dict[str, Callable[[str], object]] = {
    "only": parse_conditions,
    "slots": parse_slots,
    "dice": Amount.parse,
}


def effect_faults(effect: str, place: words.Place, lore: Lore) -> Iterator[str]:
    """A log defines all that an effect names along with whatever has that effect."""
    fault, names = _read(effect, place)
    if fault:
        yield f"the effect {quoted(effect)} cannot be carried out: {fault}"
    for table, id in names:
        yield from undefined(lore, table, id)


def undefined(lore: Lore, table: str, *ids: str) -> Iterator[str]:
    for id in ids:
        if lore.find(table, id) is None:
            yield f"it names the {table} {quoted(id)}, which the log has not defined"


def definition_faults(definition: Definition, lore: Lore) -> Iterator[str]:
    for text, marks in _texts(definition, _schema(type(definition)), {}):
        if "names" in marks:
            yield from undefined(lore, marks["names"], text)
        elif "effect" in marks:
            yield from effect_faults(text, "run" if marks["effect"] == "run" else "fight", lore)
        for mark in marks.keys() & _PARSERS.keys():
            try:
                _PARSERS[mark](text)
            except (ArcoError, ValueError) as error:
                yield f"{quoted(text)} cannot be read: {error}"


def _texts(
    value: Any, schema: inspect.Type, marks: Mapping[str, Any]
) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each text within a value, with what its field's type says of it."""
    if not value:
        return
    match schema:
        case inspect.StrType() if isinstance(value, str):
            yield value, marks
        case inspect.Metadata():
            yield from _texts(value, schema.type, schema.extra or {})
        case inspect.UnionType():
            for each in schema.types:
                yield from _texts(value, each, marks)
        case inspect.StructType() if isinstance(value, schema.cls):
            for field in schema.fields:
                yield from _texts(getattr(value, field.name), field.type, {})
        case inspect.DictType():
            for key, item in value.items():
                yield from _texts(key, schema.key_type, {})
                yield from _texts(item, schema.value_type, {})
        case inspect.VarTupleType() | inspect.ListType():
            for item in value:
                yield from _texts(item, schema.item_type, marks)


@lru_cache(maxsize=4096)
def _read(effect: str, place: words.Place) -> tuple[str, tuple[tuple[str, str], ...]]:
    try:
        if word := next(_strays(effect, place), ""):
            return f"'{word}' does not work there", ()
        return "", tuple(named(effect))
    except EffectError as error:
        return str(error), ()


def _strays(effect: str, place: words.Place) -> Iterator[str]:
    """The verbs, tests and counters that mean nothing in this place."""
    for step in parse(effect).steps:
        amounts = [getattr(step, "amount", None), getattr(step, "times", None)]
        match step:
            case tree.Action(verb) if place not in words.VERBS[verb].places:
                yield verb
            case tree.When(tree.Is(word)) if place not in words.TESTS[word].places:
                yield word
            case tree.When(tree.Comparison(_, left, right)):
                amounts = [left, right]
        for leaf in (leaf for amount in amounts for leaf in tree.leaves(amount)):
            if isinstance(leaf, tree.Count) and place not in stacks.meaning(leaf.counter).places:
                yield leaf.counter
        # What lasts is a passive, and so is at work in fights.
        inner: words.Place = "fight" if isinstance(step, tree.Lasting) else place
        for body in ("body", "otherwise"):
            yield from _strays(getattr(step, body, ""), inner)
