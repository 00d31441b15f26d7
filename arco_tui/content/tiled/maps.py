"""Finding maps, and judging whether one can be played."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.ruins import Mob, Ruin
from arco_tui.engine.errors import ArcoError, BadSetup
from arco_tui.engine.files import ReadText, read_text
from arco_tui.engine.luck import Luck
from arco_tui.engine.places import bundled
from arco_tui.engine.text import plain, unknown

SUFFIXES = (".tmx", ".tmj", ".json")


class NotAMap(ArcoError):
    """Sound JSON or XML of some other kind, such as a tileset."""


class Survey(Struct, frozen=True):
    """What a map file holds. Its walls are known even when it cannot be played."""

    file: Path
    walls: tuple[str, ...]
    """Rows of `#` and `.`."""
    warnings: tuple[str, ...]
    faults: tuple[str, ...]
    ruin: Ruin | None

    def playable(self) -> Ruin:
        if self.faults or self.ruin is None:
            raise ArcoError(plain(f"{self.file}: {'; '.join(self.faults)}"))
        return self.ruin


def is_map(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES and not file.is_dir()


def map_id(file: Path) -> str:
    """`Old Mine.tmx` is `old_mine`."""
    name = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", file.stem.lower()))
    id = re.sub(r"[^a-z0-9]+", "_", name).strip("_")
    # Names in other scripts must still differ from one another.
    return id[:40] if id and name.isascii() else f"{id[:30] or 'map'}_{Luck(name).below(10**6)}"


def read_map(file: Path, read: ReadText = read_text) -> Survey:
    """An `ArcoError` says what is wrong with the file, and leaves naming it to the caller."""
    from arco_tui.content.tiled.chart import chart
    from arco_tui.content.tiled.document import read_document

    return chart(file, read_document(file, read))


def survey(file: Path, lore: Lore) -> Survey:
    """Read a player's map. Raises an `ArcoError`, with the file's name, if it is unreadable."""
    try:
        found = read_map(file)
    except ArcoError as error:
        raise ArcoError(plain(f"{file}: {error}")) from None
    mobs = lore.all(Mob)
    named = dict.fromkeys(lair.mob for lair in found.ruin.lairs) if found.ruin else {}
    strangers = [unknown("mob", id, mobs) for id in named if id and id not in mobs]
    return Survey(file, found.walls, found.warnings, (*found.faults, *strangers), found.ruin)


def map_ids(lore: Lore) -> list[str]:
    """The pool: the built-in maps and those of mods."""
    return sorted({*_builtin_files(), *lore.all(Ruin)})


def find_map(lore: Lore, id: str) -> Ruin:
    """A map of the pool. A mod's takes the place of a built-in one of the same name."""
    if id in lore.all(Ruin):
        return lore.get(Ruin, id)
    if id not in _builtin_files():
        raise BadSetup(unknown("map", id, map_ids(lore)))
    return _builtin_map(id)


@cache
def _builtin_files() -> dict[str, Path]:
    return {map_id(file): file for file in (bundled("content") / "ruins" / "maps").glob("*.tmx")}


@cache
def _builtin_map(id: str) -> Ruin:
    return read_map(_builtin_files()[id]).playable()
