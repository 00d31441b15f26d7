"""The built catalog, kept so that a start need not read all the TOML. It may be deleted."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import islice
from pathlib import Path

import msgspec

from arco_tui.content.catalog import Catalog, Key, fingerprint_of
from arco_tui.content.kinds import AnyDefinition
from arco_tui.engine.files import write_whole
from arco_tui.engine.places import user_folder

_MOST_FILES = 5000


class _Kept(msgspec.Struct):
    stamp: str
    definitions: msgspec.Raw
    named: list[tuple[Key, list[Key]]]
    fingerprint: str
    mods: tuple[str, ...]
    skipped: tuple[str, ...]


def stamp_of(sources: Iterable[Path]) -> str:
    """Changes when any of these files does, or the code that reads them."""
    stamp = blake2b(digest_size=16)
    for source in (Path(__file__).parent, *sources):
        for file in islice(_files(source), _MOST_FILES):
            with suppress(OSError):
                found = os.stat(file)  # noqa: PTH116
                facts = file, found.st_size, found.st_mtime_ns, found.st_ctime_ns
                stamp.update(ascii(facts).encode())
    return stamp.hexdigest()


def recall(stamp: str) -> Catalog | None:
    with suppress(OSError, ValueError, RecursionError):
        kept = msgspec.msgpack.decode(_file().read_bytes(), type=_Kept)
        if (kept.stamp, kept.fingerprint) == (stamp, fingerprint_of(kept.definitions)):
            definitions = msgspec.msgpack.decode(kept.definitions, type=list[AnyDefinition])
            return Catalog(definitions, dict(kept.named), kept.fingerprint, kept.mods, kept.skipped)
    return None


def keep(stamp: str, catalog: Catalog) -> None:
    named = [(key, list(needs)) for key, needs in catalog.named.items() if needs]
    definitions = msgspec.Raw(msgspec.msgpack.encode(list(catalog)))
    kept = _Kept(stamp, definitions, named, catalog.fingerprint, catalog.mods, catalog.skipped)
    with suppress(OSError):
        write_whole(_file(), msgspec.msgpack.encode(kept))


def _file() -> Path:
    return user_folder("cache") / "catalog.msgpack"


def _files(source: Path) -> Iterator[str]:
    """As plain strings: every start waits for this, and paths take twice as long."""
    if not source.is_dir():
        yield str(source)
    for folder, folders, names in os.walk(source):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (f"{folder}/{name}" for name in names)
