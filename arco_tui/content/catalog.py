"""All the content of this installation, mods included."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from arco_tui.content.kinds import KINDS
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition

Key = tuple[str, str]
"""A definition's table and id."""


class Catalog(Lore):
    EMPTY: ClassVar["Catalog"]

    __slots__ = ("fingerprint", "mods", "named", "skipped")

    def __init__(
        self,
        definitions: Iterable[Definition] = (),
        named: Mapping[Key, Sequence[Key]] | None = None,
        fingerprint: str = "",
        mods: Sequence[str] = (),
        skipped: Sequence[str] = (),
    ) -> None:
        super().__init__(definitions)
        self.named = named or {}
        self.fingerprint = fingerprint
        """Changes whenever any definition does."""
        self.mods = tuple(mods)
        """The names of the mods that it includes."""
        self.skipped = tuple(skipped)
        """One message for each mod that was broken and left out."""

    def needs(self, kind: type[Definition], id: str) -> list[tuple[type[Definition], str]]:
        """The definitions that this one names, and so cannot be played without."""
        return [(KINDS[table], other) for table, other in self.named.get((kind.table(), id), ())]


Catalog.EMPTY = Catalog()
