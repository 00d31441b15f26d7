"""What a mod changes of the content beneath it, and where it clashes with another mod."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from arco_tui.content.catalog import Key
from arco_tui.content.lore import Lore
from arco_tui.content.mod_reports import Override
from arco_tui.content.mods import Mod
from arco_tui.content.sources import TACTIC, Entry
from arco_tui.content.tiled import map_ids
from arco_tui.engine.text import listed, plain


class Authors:
    """Who has written each entry so far. `None` stands for the game itself."""

    def __init__(self, built_in: Sequence[Entry]) -> None:
        self._written: dict[Key, list[tuple[Mod | None, Entry]]] = {
            _key(entry): [(None, entry)] for entry in built_in
        }
        # The built-in maps are no entries, as they are read only when they are played.
        self._maps = {("ruin", id) for id in map_ids(Lore())}

    def overrides(self, mod: Mod, beneath: Sequence[Entry]) -> Iterator[Override]:
        """`beneath` is what the mod lies on, once all that makes way for it has gone."""
        gone = self._gone(beneath)
        for entry in mod.source.entries:
            key = _key(entry)
            if key in self._written and key not in gone:
                if fields := tuple(map(plain, entry.fields)):
                    yield Override(_heading(entry), self._owner(key), fields)
            elif key in gone or key in self._maps:
                yield Override(_heading(entry), self._owner(key))
        for key in sorted(gone - mod.keys):
            yield Override(".".join(key), self._owner(key))

    def additions(self, mod: Mod) -> dict[str, int]:
        new = mod.keys - self._written.keys() - self._maps
        return dict(Counter(_table(each) for each in mod.source.entries if _key(each) in new))

    def clashes(self, mod: Mod, needed: Collection[Mod]) -> Iterator[tuple[Mod, str]]:
        """With each earlier mod that it overrules without needing it."""
        for entry in mod.source.entries:
            for at, (other, theirs) in enumerate(self._written.get(_key(entry), ())):
                if other is None or other in needed or theirs.fields == entry.fields:
                    continue
                both = f"{_heading(entry)}: '{other.name}' and '{mod.name}' both"
                disputed = [
                    plain(field)
                    for field, value in entry.fields.items()
                    if theirs.fields.get(field, value) != value
                ]
                if at == 0:
                    yield other, f"{both} define it, and the fields of '{mod.name}' win"
                elif disputed:
                    yield other, f"{both} set {listed(disputed)}, and '{mod.name}' wins"

    def note(self, mod: Mod, beneath: Sequence[Entry]) -> None:
        """The mod has loaded."""
        for key in self._gone(beneath):
            del self._written[key]
        for entry in beneath:  # an enemy's card may have moved to another id
            self._written.setdefault(_key(entry), [(None, entry)])
        for entry in mod.source.entries:
            self._written.setdefault(_key(entry), []).append((mod, entry))

    def _gone(self, beneath: Sequence[Entry]) -> set[Key]:
        return self._written.keys() - set(map(_key, beneath))

    def _owner(self, key: Key) -> str:
        owner = self._written[key][0][0] if key in self._written else None
        return owner.name if owner else ""


def _key(entry: Entry) -> Key:
    return entry.table, entry.id


def _table(entry: Entry) -> str:
    return TACTIC if entry.table == "card" and entry.fields.get("pool") == "enemy" else entry.table


def _heading(entry: Entry) -> str:
    return f"{_table(entry)}.{entry.id}"
