"""Reading TOML files and Tiled maps into entries, as people really save them."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from arco_tui.content.kinds import KINDS
from arco_tui.content.tiled.maps import NotAMap, is_map, map_id, read_map
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import read_toml
from arco_tui.engine.text import plain, quoted, unknown

LARGEST_FILE = 1_000_000
MOST_FILES = 500

# An enemy's card is a card whose pool is "enemy"; `[tactic.bite]` is short for that.
_TACTIC = "tactic"


class Problem(Struct, frozen=True):
    file: str
    entry: str
    cause: str

    def __str__(self) -> str:
        return plain(": ".join(filter(None, [self.file, self.entry, self.cause])))


class Entry(Struct, frozen=True):
    """One definition as written, such as `[card.sunder]`."""

    file: Path
    table: str
    id: str
    fields: dict[str, Any]

    def problem(self, cause: str) -> Problem:
        return Problem(str(self.file), f"{self.table}.{self.id}", cause)


def word(written: str) -> str:
    """A key or id in the game's own spelling."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", written).strip().lower())


def content_files(path: Path, maps: bool) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Hidden files are editors' and archivers' leavings, such as macOS's `._cards.toml`.
    return sorted(
        file
        for file in path.rglob("*")
        if (file.suffix.lower() == ".toml" or (maps and is_map(file)))
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def read_entries(path: Path, problems: list[Problem], *, maps: bool = True) -> list[Entry]:
    """The entries of a file, or of all the TOML files and maps under a folder."""
    files = content_files(path, maps)
    if len(files) > MOST_FILES:
        problems.append(Problem(str(path), "", f"has more than {MOST_FILES} TOML files and maps"))
        return []
    entries: dict[tuple[str, str], Entry] = {}
    for file in files:
        for entry in (_map_entries if is_map(file) else _file_entries)(file, problems):
            first = entries.setdefault((entry.table, entry.id), entry)
            # A map often lies beside its own export.
            if first is not entry and not (is_map(file) and first.fields == entry.fields):
                problems.append(entry.problem(f"is also defined in {first.file.name}"))
    return list(entries.values())


def _map_entries(file: Path, problems: list[Problem]) -> Iterator[Entry]:
    try:
        found = read_map(file)
    except ArcoError as error:
        # Tilesets and templates may be saved as .json too.
        if not (isinstance(error, NotAMap) and file.suffix.lower() == ".json"):
            problems.append(Problem(str(file), "", str(error)))
        return
    problems += [Problem(str(file), "", fault) for fault in found.faults]
    if not found.faults:
        fields = msgspec.json.decode(msgspec.json.encode(found.ruin))
        del fields["table"]
        yield Entry(file, "ruin", map_id(file), fields)


def _file_entries(file: Path, problems: list[Problem]) -> Iterator[Entry]:
    def complain(entry: str, cause: str) -> None:
        problems.append(Problem(str(file), entry, cause))

    try:
        document = read_toml(file, LARGEST_FILE)
    except ArcoError as error:
        complain("", str(error))
        return
    for written, entries in document.items():
        table = word(written)
        if table not in KINDS and table != _TACTIC:
            complain(written, unknown("table", table, [*KINDS, _TACTIC]))
        elif not isinstance(entries, dict):
            complain(written, f"write each entry as [{table}.some_id]")
        else:
            for name, fields in entries.items():
                id = word(name)
                if not isinstance(fields, dict):
                    complain(
                        f"{table}.{name}", f"must stand under a heading like [{table}.some_id]"
                    )
                elif not re.fullmatch(r"[a-z0-9_]{1,40}", id):
                    complain(table, f"the id {quoted(name)} must be 1 to 40 of a-z, 0-9 and _")
                elif table == _TACTIC:
                    yield Entry(
                        file, "card", id, {"slots": "any", **keyed(fields), "pool": "enemy"}
                    )
                else:
                    yield Entry(file, table, id, keyed(fields))


def keyed(fields: dict[str, Any]) -> dict[str, Any]:
    return {word(key): value for key, value in fields.items()}
