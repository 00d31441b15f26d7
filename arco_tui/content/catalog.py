"""All the content of this installation, mods included."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import ClassVar

from arco_tui.content.kinds import KINDS
from arco_tui.content.lore import D, Lore
from arco_tui.content.mod_reports import ModReport
from arco_tui.content.schemas.base import Definition

Key = tuple[str, str]
"""A definition's table and id."""


class Catalog(Lore):
    EMPTY: ClassVar["Catalog"]

    __slots__ = ("_needs", "_tables", "fingerprint", "mods", "named", "reports", "skipped")

    def __init__(
        self,
        definitions: Iterable[Definition] = (),
        named: Mapping[Key, Sequence[Key]] | None = None,
        fingerprint: str = "",
        mods: Sequence[str] = (),
        skipped: Sequence[str] = (),
        reports: Sequence[ModReport] = (),
    ) -> None:
        super().__init__(definitions)
        self.named = {} if named is None else named
        self._needs: dict[tuple[type[Definition], str], dict[Key, Definition]] = {}
        self._tables: dict[type[Definition], tuple[Definition, ...]] = {}
        self.fingerprint = fingerprint
        """Changes whenever any definition does, sprites aside."""
        self.mods = tuple(mods)
        """The names of the mods that it includes, but for those that bring only sprites."""
        self.skipped = tuple(skipped)
        """One message for each mod that was broken and left out."""
        self.reports = tuple(reports)
        """What became of each mod, whether it loaded or not, in the order of loading."""

    @property
    def warnings(self) -> tuple[str, ...]:
        """What to tell a player at a start: the broken mods, and files that were meant to load."""
        return (*self.skipped, *(warning for mod in self.reports for warning in mod.warnings))

    def stock(self, kind: type[D], entries: Mapping[str, D]) -> None:
        """While it is being made: take a whole table, without looking into it."""
        self._kinds[kind] = entries

    def with_needs(self, kind: type[Definition], ids: Iterable[str]) -> Iterable[Definition]:
        """Definitions, each with all that it names at any remove, and cannot be played without."""
        found: dict[Key, Definition] = {}
        for id in ids:
            found |= self._with_needs(kind, id)
        return found.values()

    def all_with_needs(self, kind: type[Definition]) -> tuple[Definition, ...]:
        if kind not in self._tables:
            self._tables[kind] = tuple(self.with_needs(kind, self.all(kind)))
        return self._tables[kind]

    def _with_needs(self, kind: type[Definition], id: str) -> dict[Key, Definition]:
        if (kind, id) not in self._needs:
            keys = [(kind.table(), id)]
            for key in keys:
                keys += [other for other in self.named.get(key, ()) if other not in keys]
            self._needs[kind, id] = {key: self.get(KINDS[key[0]], key[1]) for key in keys}
        return self._needs[kind, id]


Catalog.EMPTY = Catalog()


def fingerprint_of(packed_definitions: bytes) -> str:
    return blake2b(packed_definitions, digest_size=6).hexdigest()
