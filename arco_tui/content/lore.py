"""A set of definitions: all of the catalog, or just those that one log has used."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from arco_tui.content.schemas.base import Definition

D = TypeVar("D", bound=Definition)
T = TypeVar("T")

_NONE: Mapping[str, Any] = {}


class Lore:
    """Never changed once made, so clones of a game share it."""

    __slots__ = ("_derived", "_kinds")

    def __init__(self, definitions: Iterable[Definition] = ()) -> None:
        kinds: dict[type[Definition], Any] = defaultdict(dict)
        for definition in definitions:
            kinds[type(definition)][definition.id] = definition
        self._kinds: dict[type[Definition], Mapping[str, Any]] = dict(kinds)
        self._derived: dict[object, tuple[Any, tuple[type[Definition], ...]]] = {}

    def all(self, kind: type[D]) -> Mapping[str, D]:
        return self._kinds.get(kind, _NONE)

    def get(self, kind: type[D], id: str) -> D:
        return self._kinds[kind][id]  # type: ignore[no-any-return]

    def lacks(self, definitions: Iterable[Definition]) -> tuple[Definition, ...]:
        """Those whose kind and id it does not have. One that it has in another form is not."""
        kinds = self._kinds
        return tuple([each for each in definitions if each.id not in kinds.get(type(each), ())])

    def find(self, table: str, id: str) -> Definition | None:
        """A definition by the name of its TOML table."""
        for kind, entries in self._kinds.items():
            if kind.table() == table:
                return entries.get(id)
        return None

    def plus(self, *definitions: Definition) -> "Lore":
        grown = Lore(definitions)
        added, grown._kinds = grown._kinds, self._kinds.copy()
        for kind, entries in added.items():
            grown._kinds[kind] = {**self.all(kind), **entries}
        for make, made in self._derived.items():
            if made[1] and added.keys().isdisjoint(made[1]):
                grown._derived[make] = made
        return grown

    def derived(self, make: Callable[["Lore"], T], *reads: type[Definition]) -> T:
        """An index, made once. If it says which kinds it reads, it outlives changes to others."""
        if (made := self._derived.get(make)) is None:
            made = self._derived[make] = make(self), reads
        index: T = made[0]
        return index

    def latest(self, name: str, key: object, make: Callable[[], T]) -> T:
        """What was last made under this name, if that was for an equal key; or else a new one.

        The key must not hold this lore: the collector cannot see a circle through a game's state.
        """
        kept = self.derived(_latest)
        if (last := kept.get(name)) is None or last[0] != key:
            last = kept[name] = key, make()
        made: T = last[1]
        return made

    def __iter__(self) -> Iterator[Definition]:
        for entries in self._kinds.values():
            yield from entries.values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lore) and self._kinds == other._kinds

    def __hash__(self) -> int:
        return len(self._kinds)


def _latest(lore: Lore) -> dict[str, tuple[object, Any]]:
    return {}
