"""Compact views, in which each part is sent once and from then on named by its id.

`{"$id": ID, "is": PART}` defines a part where it first stands, and `{"$ref": ID}` repeats it.
docs/examples/compact.py is the reader.
"""

from collections import Counter
from hashlib import blake2b
from typing import Any

from msgspec import Raw, Struct, to_builtins
from msgspec.json import encode

SMALLEST_PART = 60
"""In bytes. A smaller one costs about as much to name as to repeat."""
MOST_PARTS = 50_000
"""After so many the ids start again, so that an endless game fills no memory at either end."""

_CONTAINERS = (Struct, tuple, dict, list)


class Compactor:
    """For one reader, who must be sent every view that it makes, in order."""

    def __init__(self) -> None:
        self._refs: dict[bytes, Raw] = {}
        """By the digest of a part's full JSON."""
        self._names: Counter[str] = Counter()
        self._last: dict[str, tuple[object, bytes]] = {}
        """For each key of a view, its latest part and the digest: comparing is cheaper still."""

    def compact(self, view: dict[str, Any]) -> dict[str, Any]:
        if len(self._refs) >= MOST_PARTS:
            self._refs.clear()
            self._names.clear()
            self._last.clear()
        return {key: self._part(value, key) for key, value in view.items()}

    def _part(self, value: object, key: str = "") -> object:
        if not value or not isinstance(value, _CONTAINERS):
            return value
        if key in self._last and value == self._last[key][0]:
            return self._refs[self._last[key][1]]
        full = encode(value)
        if len(full) < SMALLEST_PART:
            return value
        digest = blake2b(full, digest_size=16).digest()
        if key:
            self._last[key] = value, digest
        if ref := self._refs.get(digest):
            return ref
        part = to_builtins(value) if isinstance(value, Struct) else value
        id = self._new_id(part.get("id", "") if isinstance(part, dict) else "")
        self._refs[digest] = Raw(encode({"$ref": id}))
        if isinstance(part, dict):
            return {"$id": id, "is": {name: self._part(each) for name, each in part.items()}}
        return {"$id": id, "is": [self._part(each) for each in part]}

    def _new_id(self, name: str) -> str:
        """A card's is its own, such as `kick`, and then `kick#2` for another face of it."""
        self._names[name] = count = self._names[name] + 1
        return name if name and count == 1 else f"{name}#{count}"
