"""Whether an effect that a log has kept for later could be carried out.

This asks less than `check` does of content: what is left of an effect has lost its prefixes.
"""

from collections.abc import Iterator
from functools import lru_cache

from arco_tui.content.language import tree, words
from arco_tui.content.language.check import named
from arco_tui.content.language.parse import EffectError, parse
from arco_tui.content.lore import Lore
from arco_tui.engine.text import quoted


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
            if isinstance(leaf, tree.Count) and place not in words.COUNTERS[leaf.counter].places:
                yield leaf.counter
        # What lasts is a passive, and so is at work in fights.
        inner: words.Place = "fight" if isinstance(step, tree.Lasting) else place
        for body in ("body", "otherwise"):
            yield from _strays(getattr(step, body, ""), inner)
