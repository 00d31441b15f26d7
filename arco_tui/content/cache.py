"""The built catalog, kept so that a start need not read all the TOML. It may be deleted."""

import os
from collections.abc import Iterable, Iterator, KeysView, Mapping, ValuesView
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from arco_tui import __version__
from arco_tui.content.catalog import Catalog, Key
from arco_tui.content.kinds import KINDS
from arco_tui.content.mod_reports import ModReport
from arco_tui.engine.files import write_whole
from arco_tui.engine.places import user_folder

K = TypeVar("K")
V = TypeVar("V")

_SUM_SIZE = 4


class _Kept(msgspec.Struct):
    stamp: str
    tables: dict[str, bytes]
    named: bytes
    fingerprint: str
    mods: tuple[str, ...]
    skipped: tuple[str, ...]
    reports: tuple[ModReport, ...]
    opened: list[bytes]
    opened_stamp: str


class _Packed(Mapping[K, V]):
    """Unpacked at first use: a saved game has its own definitions, and needs few of these."""

    def __init__(self, data: bytes, key_type: Any, value_type: Any) -> None:
        self._data, self._type = data, dict[key_type, value_type]

    @cached_property
    def _entries(self) -> dict[K, V]:
        return msgspec.msgpack.decode(self._data, type=self._type)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def keys(self) -> KeysView[K]:
        return self._entries.keys()

    def values(self) -> ValuesView[V]:
        return self._entries.values()


def stamp_of(sources: Iterable[Path]) -> str:
    """Changes when any of these files does, or the code that reads them."""
    return _stamp(file for source in (Path(__file__).parent, *sources) for file in _files(source))


def _stamp(files: Iterable[str | bytes]) -> str:
    stamp = blake2b(__version__.encode(), digest_size=16)
    for file in files:
        stamp.update(ascii(file).encode())
        with suppress(OSError, ValueError):
            found = os.stat(file)  # noqa: PTH116
            stamp.update(ascii((found.st_size, found.st_mtime_ns, found.st_ctime_ns)).encode())
    return stamp.hexdigest()


def recall(stamp: str) -> Catalog | None:
    if not (kept := _read()) or kept.stamp != stamp or kept.opened_stamp != _stamp(kept.opened):
        return None
    named: Mapping[Key, list[Key]] = _Packed(kept.named, Key, list[Key])
    catalog = Catalog((), named, kept.fingerprint, kept.mods, kept.skipped, kept.reports)
    for table, data in kept.tables.items():
        catalog.stock(KINDS[table], _Packed(data, str, KINDS[table]))
    return catalog


def keep(stamp: str, catalog: Catalog, opened: Iterable[Path] = ()) -> None:
    """`opened` are further files to watch: a map may name a tileset that lies anywhere."""
    pack = msgspec.msgpack.encode
    kinds = dict.fromkeys(type(definition) for definition in catalog)
    tables = {kind.table(): pack(catalog.all(kind)) for kind in kinds}
    named = pack({key: needs for key, needs in catalog.named.items() if needs})
    files = list(map(os.fsencode, opened))
    about = catalog.fingerprint, catalog.mods, catalog.skipped, catalog.reports
    body = pack(_Kept(stamp, tables, named, *about, files, _stamp(files)))
    with suppress(OSError):
        write_whole(_file(), _checksum(body) + body)


def _read() -> _Kept | None:
    """The checksum covers it all, as what is unpacked later has no way to fall back."""
    with suppress(OSError, ValueError, RecursionError):
        data = _file().read_bytes()
        if data.startswith(_checksum(body := data[_SUM_SIZE:])):
            return msgspec.msgpack.decode(body, type=_Kept)
    return None


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_SUM_SIZE)


def _file() -> Path:
    return user_folder("cache") / "catalog.msgpack"


def _files(source: Path) -> Iterator[str]:
    """As plain strings: every start waits for this, and paths take twice as long."""
    yield str(source)
    for folder, folders, names in os.walk(source):
        folders[:] = [name for name in folders if name != "__pycache__" and name[0] != "."]
        yield from (f"{folder}/{name}" for name in (*names, *folders))
