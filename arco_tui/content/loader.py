"""The built-in content and the player's mods, as one catalog.

What reads and builds content is imported where it is used, as most starts find it in the cache.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.content.cache import keep, recall, stamp_of
from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.places import bundled, user_folder
from arco_tui.engine.text import counted, plain

if TYPE_CHECKING:
    from arco_tui.content.sources import Entry, Problem


def mods_folder() -> Path:
    return user_folder("data") / "mods"


def installed_mods() -> list[Path]:
    """Each folder, TOML file or map in the mods folder is one mod. They load in name order."""
    try:
        found = sorted(mods_folder().iterdir())
    except OSError:
        return []
    return list(filter(_is_mod, found))


def load_catalog() -> Catalog:
    """What a new run is played with. A broken mod is left out and named in `skipped`."""
    mods = installed_mods()
    stamp = stamp_of([bundled("content"), *mods])
    if not (catalog := recall(stamp)):
        catalog = with_mods(mods) if mods else builtin()
        keep(stamp, catalog)
    return catalog


@cache
def builtin() -> Catalog:
    from arco_tui.content.build import build

    problems: list[Problem] = []
    catalog = build(_builtin_entries(problems), problems)
    if problems:
        raise ArcoError("the built-in content is broken:\n" + "\n".join(map(str, problems)))
    return catalog


def with_mods(mods: Sequence[Path]) -> Catalog:
    from arco_tui.content.build import build, is_cosmetic, overlaid
    from arco_tui.content.latecomers import making_way
    from arco_tui.content.sources import read_entries

    catalog, entries, skipped = builtin(), _builtin_entries([]), []
    built_in = entries
    for mod in mods:
        problems: list[Problem] = []
        added = read_entries(mod, problems)
        if added and not problems:
            both = overlaid(making_way(entries, added, built_in), added)
            names = catalog.mods if is_cosmetic(added) else (*catalog.mods, plain(mod.name))
            modded = build(both, problems, names)
            if not problems:
                catalog, entries = modded, both
        if problems:
            mistakes = counted(len(problems), "mistake")
            skipped.append(f"The mod '{plain(mod.name)}' was skipped ({mistakes}): {problems[0]}")
    return Catalog(catalog, catalog.named, catalog.fingerprint, catalog.mods, skipped)


def without_mods(catalog: Catalog) -> Catalog:
    return builtin() if catalog.mods else catalog


def check(mod: Path | None = None) -> "list[Problem]":
    """Every mistake in the built-in content or, on top of it, in one mod."""
    from arco_tui.content.build import build, overlaid
    from arco_tui.content.latecomers import making_way
    from arco_tui.content.sources import Problem, read_entries

    problems: list[Problem] = []
    entries = read_entries(bundled("content"), problems)
    if mod:
        added = read_entries(mod, problems)
        if not added and not problems:
            problems.append(Problem(str(mod), "", "holds no content"))
        entries = overlaid(making_way(entries, added, entries), added)
    build(entries, problems)
    return problems


def _is_mod(path: Path) -> bool:
    from arco_tui.content.tiled import is_map

    if path.name.startswith("."):
        return False
    return path.is_dir() or path.suffix.lower() == ".toml" or is_map(path)


def _builtin_entries(problems: "list[Problem]") -> "list[Entry]":
    from arco_tui.content.sources import read_entries

    # The built-in maps are read when they are played, which keeps start-up short.
    return read_entries(bundled("content"), problems, maps=False)
