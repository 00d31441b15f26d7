"""The built-in content and the player's mods, as one catalog.

What reads and builds content is imported where it is used, as most starts find it in the cache.
"""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.content.cache import keep, recall, stamp_of
from arco_tui.content.catalog import Catalog
from arco_tui.content.switches import off_folder, turned_off
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.places import bundled, user_folder

if TYPE_CHECKING:
    from arco_tui.content.mods import Mod
    from arco_tui.content.sources import Entry, Problem
    from arco_tui.content.stack import Stack

_read_at: list[str] = []
"""The stamp of the built-in content, once it has been read."""


def mods_folder() -> Path:
    return user_folder("data") / "mods"


def installed_mods() -> list[Path]:
    """Each folder, zip, TOML file or map in the mods folder is one mod, whether on or off."""
    return list(filter(_is_mod, _listing(mods_folder())))


def load_catalog() -> Catalog:
    """What a new run is played with. A broken mod is left out and named in `skipped`."""
    found, off = _listing(mods_folder()), turned_off()
    stamp = stamp_of([bundled("content"), *found, *(off_folder() / name for name in sorted(off))])
    if catalog := recall(stamp):
        return catalog
    catalog, opened = _installed(found, off) if found else (builtin(), [])
    keep(stamp, catalog, opened)
    return catalog


@cache
def builtin() -> Catalog:
    from arco_tui.content.build import build

    entries, unread = _builtin_entries()
    problems = list(unread)
    catalog = build(entries, problems)
    if problems:
        raise ArcoError("the built-in content is broken:\n" + "\n".join(map(str, problems)))
    return catalog


def refresh_builtin() -> None:
    """Have the built-in content read again if it has been edited since, as in a clone."""
    if _read_at and _read_at != [stamp_of([bundled("content")])]:
        builtin.cache_clear()
        _builtin_entries.cache_clear()


def with_mods(mods: Sequence[Path]) -> Catalog:
    """They load in this order, but that each waits for those among them that it needs."""
    from arco_tui.content.mods import Mod

    return stacked(list(map(Mod, mods))).catalog()


def without_mods(catalog: Catalog) -> Catalog:
    return builtin() if catalog.mods else catalog


def stacked(mods: "Sequence[Mod]", off: Collection[str] = ()) -> "Stack":
    from arco_tui.content.stack import Stack

    return Stack(builtin(), _builtin_entries()[0], mods, off)


def with_its_needs(path: Path) -> "list[Mod]":
    """A mod that may lie anywhere, and then all that it needs, from beside it or installed."""
    from arco_tui.content.mods import Mod, copies_among, provider
    from arco_tui.content.sources import word

    def choose(name: str, paths: list[Path]) -> "list[Mod]":
        mods = [mod for mod in map(read, paths) if name in mod.names and not mod.is_empty]
        return [mod for mod in mods if mod not in copies_among(mods)]

    read = cache(Mod)
    found = [read(path)]
    for need in (need for mod in found for need in mod.needs):
        if not provider(need, found):
            # Only its likely neighbours are read, as it may lie among all of a person's files.
            name, beside = word(need.name), _listing(path.resolve().parent)
            likely = [each for each in beside if word(each.name).startswith(name) and _is_mod(each)]
            if other := provider(need, choose(name, likely) or choose(name, installed_mods())):
                found.append(other)
    return found


def check(mod: Path | None = None) -> "list[Problem]":
    """Every mistake in the built-in content or, on top of it, in a mod and those that it needs."""
    from arco_tui.content.build import build
    from arco_tui.content.sources import read_entries

    if mod:
        return stacked(with_its_needs(mod)).mistakes()
    problems: list[Problem] = []
    build(read_entries(bundled("content"), problems), problems)
    return problems


def _installed(found: Sequence[Path], off: Collection[str]) -> tuple[Catalog, list[Path]]:
    """With every file on disk that was asked for."""
    from arco_tui.content.mods import Mod
    from arco_tui.content.passed_over import stray

    mods = [Mod(path) for path in found if _is_mod(path)]
    strays = filter(None, (stray(path) for path in found if not _is_mod(path)))
    opened = [file for mod in mods if not mod.zipped for file in mod.source.opened]
    return stacked(mods, off).catalog(list(strays)), opened


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def _is_mod(path: Path) -> bool:
    from arco_tui.content.mod_files import is_zip
    from arco_tui.content.passed_over import is_content, is_tool_folder

    return not is_tool_folder(path.name) and (path.is_dir() or is_content(path) or is_zip(path))


@cache
def _builtin_entries() -> "tuple[Sequence[Entry], Sequence[Problem]]":
    from arco_tui.content.sources import read_entries

    _read_at[:] = [stamp_of([bundled("content")])]
    problems: list[Problem] = []
    # The built-in maps are read when they are played, which keeps start-up short.
    return read_entries(bundled("content"), problems, maps=False), problems
