"""Mods as they lie on disk: their names, which are copies, and the order that their needs give."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from packaging.version import Version

from arco_tui.content.manifest import Need, read_manifest, why_not_this_arco
from arco_tui.content.mod_files import is_zip
from arco_tui.content.sources import MANIFEST, Problem, read_source, word
from arco_tui.engine.text import plain


class Mod:
    """One folder, zip or file, read but not yet checked against any other content."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.file = plain(path.name or path.absolute().name)
        self.problems: list[Problem] = []
        self.source = read_source(path, self.problems)
        self.manifest = read_manifest(self.source.manifests, self.problems)
        self.needs = list(map(Need.parse, self.manifest.needs))
        self.zipped = is_zip(path)
        self.stem = self.file if path.is_dir() else plain(path.stem)
        self.name = self.manifest.name or (self.stem if self.zipped else self.file)
        self.keys = {(entry.table, entry.id) for entry in self.source.entries}
        self.fits_arco = not (why_not := why_not_this_arco(self.manifest))
        if why_not:  # and then its other mistakes may be none
            self.problems = [self.problem(why_not)]

    @property
    def is_empty(self) -> bool:
        return not (self.source.entries or self.source.manifests or self.problems)

    @property
    def version(self) -> Version:
        return Version(self.manifest.version or "0")

    @property
    def names(self) -> list[str]:
        """All that a need may call it, the surest first."""
        top = word(self.source.top_folder)
        is_patch = any(word(need.name) == top for need in self.needs)  # filed under what it patches
        return [word(self.name), word(self.stem), *[top] * bool(top and not is_patch)]

    def problem(self, cause: str) -> Problem:
        """One with its `[mod]` table."""
        return Problem(str(self.source.manifests[0][0]), MANIFEST, cause)

    def is_same_mod(self, other: "Mod") -> bool:
        """Two folders or files that give no name never are, as 1.0.0 loaded both."""
        if self.manifest.name and other.manifest.name:
            return word(self.name) == word(other.name)
        if not (self.zipped or other.zipped):
            return False
        if word(self.stem) == word(other.stem) and (self.path.is_dir() or other.path.is_dir()):
            return True
        if set(self.names) & set(other.names):
            return bool(self.keys & other.keys or not (self.keys and other.keys))
        return bool(self.keys) and self.has_same_entries(other)

    def has_same_entries(self, other: "Mod") -> bool:
        own, others = (
            {(entry.table, entry.id): entry.fields for entry in mod.source.entries}
            for mod in (self, other)
        )
        return own == others


def copies_among(mods: Sequence[Mod]) -> dict[Mod, Mod]:
    """Each copy, and what loads in its place: a folder before a zip, and then the newest."""
    newest = sorted(mods, key=lambda mod: mod.version, reverse=True)
    kept: list[Mod] = []
    copies = {}
    for mod in sorted(newest, key=lambda mod: (mod.is_empty, mod.zipped, not mod.keys)):
        if not mod.is_empty and (original := next(filter(mod.is_same_mod, kept), None)):
            copies[mod] = original
        else:
            kept.append(mod)
    return copies


def provider(need: Need, mods: Sequence[Mod]) -> Mod | None:
    name = word(need.name)
    named = [mod for mod in mods if name in mod.names]
    return min(named, key=lambda mod: mod.names.index(name), default=None)


def needed_by(mod: Mod, mods: Sequence[Mod]) -> list[Mod]:
    """The mod, and all that it needs at any remove."""
    found = [mod]
    for each in found:
        found += [other for other in _providers(each, mods) if other not in found]
    return found


def in_load_order(mods: Sequence[Mod]) -> Iterator[tuple[Mod, list[Mod]]]:
    """In the order given, but that a mod waits for its needs. With each, any circle it is in."""
    waiting = {mod: _providers(mod, mods) for mod in mods}
    while waiting:
        ready = (mod for mod, needs in waiting.items() if waiting.keys().isdisjoint(needs))
        if mod := next(ready, None):
            del waiting[mod]
            yield mod, []
            continue
        try:
            TopologicalSorter(waiting).prepare()
        except CycleError as error:
            circle = error.args[1][:0:-1]  # graphlib lists a need first, and one mod twice
            for at, mod in enumerate(circle):
                del waiting[mod]
                yield mod, [*circle[at:], *circle[: at + 1]]


def _providers(mod: Mod, mods: Sequence[Mod]) -> list[Mod]:
    return list(dict.fromkeys(filter(None, (provider(need, mods) for need in mod.needs))))
