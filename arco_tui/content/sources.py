"""Reading TOML files and Tiled maps into entries, as people really save them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from arco_tui.content.kinds import KINDS
from arco_tui.content.mod_files import Folder, Zip, open_files
from arco_tui.content.passed_over import PassedOver, is_content, passed_over
from arco_tui.content.tiled.maps import NotAMap, is_map, map_id, read_map
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import ReadText, read_toml
from arco_tui.engine.text import plain, quoted, unknown

LARGEST_FILE = 1_000_000
MOST_FILES = 500

# An enemy's card is a card whose pool is "enemy"; `[tactic.bite]` is short for that.
TACTIC = "tactic"
MANIFEST = "mod"
ID = "[a-z0-9_]{1,40}"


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


class Source(Struct):
    """All that one file, folder or zip holds."""

    entries: list[Entry] = []
    manifests: list[tuple[Path, Any]] = []
    """Each `[mod]` table as written, with its file."""
    passed_over: list[PassedOver] = []
    top_folder: str = ""
    """The one folder within it that holds all the content, if there is such."""
    opened: list[Path] = []
    """Every file that was asked for, a map's tilesets among them."""


def content_files(path: Path, maps: bool) -> list[Path]:
    return _content(Folder(path), maps)


def read_entries(path: Path, problems: list[Problem], *, maps: bool = True) -> list[Entry]:
    """The entries of a file, or of all the TOML files and maps in a folder or a zip."""
    return read_source(path, problems, maps=maps).entries


def read_source(path: Path, problems: list[Problem], *, maps: bool = True) -> Source:
    try:
        with open_files(path) as files:
            return _read_files(files, problems, maps)
    except ArcoError as error:
        problems.append(Problem(str(path), "", str(error)))
        return Source()


def _content(files: Folder | Zip, maps: bool) -> list[Path]:
    if isinstance(files, Folder) and not files.path.is_dir():
        return [files.path]  # which was asked for by name, whatever that is
    return [file for file in files.listed if is_content(file) and (maps or not is_map(file))]


def _read_files(files: Folder | Zip, problems: list[Problem], maps: bool) -> Source:
    content = _content(files, maps)
    if len(content) > MOST_FILES:
        raise ArcoError(f"has more than {MOST_FILES} TOML files and maps")
    source, fruitful = Source(opened=files.opened), set()
    entries: dict[tuple[str, str], Entry] = {}
    for file in content:
        before = len(problems)
        if is_map(file):
            found = list(_map_entries(file, files.read, problems))
        else:
            found = list(_file_entries(file, files.read, problems, source))
        if found or problems[before:] or not is_map(file):
            fruitful.add(file)
        for entry in found:
            first = entries.setdefault((entry.table, entry.id), entry)
            # A map often lies beside its own export.
            if first is not entry and not (is_map(file) and first.fields == entry.fields):
                problems.append(entry.problem(f"is also defined in {first.file.name}"))
    source.entries = list(entries.values())
    # A .json tileset is opened once as a possible map, and again by the map that uses it.
    used = fruitful | {file for file, times in Counter(files.opened).items() if times > 1}
    unused = (passed_over(file) for file in files.listed if file not in used)
    source.passed_over = list(filter(None, unused))
    tops = {file.relative_to(files.path).parts[:-1][:1] for file in fruitful}
    source.top_folder = "".join(tops.pop()) if len(tops) == 1 else ""
    return source


def _map_entries(file: Path, read: ReadText, problems: list[Problem]) -> Iterator[Entry]:
    try:
        found = read_map(file, read)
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


def _file_entries(
    file: Path, read: ReadText, problems: list[Problem], source: Source
) -> Iterator[Entry]:
    def complain(entry: str, cause: str) -> None:
        problems.append(Problem(str(file), entry, cause))

    try:
        document = read_toml(file, LARGEST_FILE, read)
    except ArcoError as error:
        complain("", str(error))
        return
    for written, entries in document.items():
        table = word(written)
        if table == MANIFEST:
            source.manifests.append((file, entries))
        elif table not in KINDS and table != TACTIC:
            complain(written, unknown("table", table, [*KINDS, TACTIC, MANIFEST]))
        elif not isinstance(entries, dict):
            complain(written, f"write each entry as [{table}.some_id]")
        else:
            for name, fields in entries.items():
                id = word(name)
                if not isinstance(fields, dict):
                    complain(
                        f"{table}.{name}", f"must stand under a heading like [{table}.some_id]"
                    )
                elif not re.fullmatch(ID, id):
                    complain(table, f"the id {quoted(name)} must be 1 to 40 of a-z, 0-9 and _")
                elif table == TACTIC:
                    yield Entry(
                        file, "card", id, {"slots": "any", **keyed(fields), "pool": "enemy"}
                    )
                else:
                    yield Entry(file, table, id, keyed(fields))


def keyed(fields: dict[str, Any]) -> dict[str, Any]:
    return {word(key): value for key, value in fields.items()}
