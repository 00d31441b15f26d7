"""Entries to a catalog, with every mistake found on the way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog, Key, fingerprint_of
from arco_tui.content.fields import FieldReader
from arco_tui.content.kinds import KINDS
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Cosmetic, Definition
from arco_tui.content.schemas.cards import unupgraded
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.sources import Entry, Problem, keyed

# Each field of line art, and the table of the sprites that are shown in its place.
_SPRITE_TABLES = {
    ("enemy", "art"): "sprite",
    ("enemy", "large_art"): "sprite",
    ("patron", "art"): "patron_sprite",
    ("calling", "hat"): "hat_sprite",
    ("calling", "weapon"): "weapon_sprite",
    ("mob", "art"): "mob_sprite",
    ("mob", "glyph"): "mob_sprite",
    ("delver", "art"): "delver_sprite",
    ("delver", "glyph"): "delver_sprite",
}


def build(entries: Iterable[Entry], problems: list[Problem], mods: Sequence[str] = ()) -> Catalog:
    """A later entry with the same id overrides the fields that it gives, and keeps the rest."""
    merged: dict[Key, Entry] = {}
    for entry in entries:
        earlier = merged.get(key := (entry.table, entry.id))
        merged[key] = _overriding(earlier, entry) if earlier else entry
    whole = [each for entry in merged.values() for each in _with_upgrade(entry, problems)]

    ids: dict[str, set[str]] = defaultdict(set)
    for entry in whole:
        ids[entry.table].add(entry.id)

    found: set[tuple[str, str, str]] = set()

    def report(entry: Entry, causes: Iterable[str]) -> None:
        # An upgrade inherits its card's mistakes, which need saying only once.
        for cause in causes:
            if (mistake := (entry.table, unupgraded(entry.id), cause)) not in found:
                found.add(mistake)
                problems.append(entry.problem(cause))

    sound: list[tuple[Entry, Definition]] = []
    named: dict[Key, Sequence[Key]] = {}
    for entry in whole:
        reader, kind = FieldReader(ids), KINDS[entry.table]
        fields = reader.read(kind, {**entry.fields, "name": _name(entry), "id": entry.id})
        report(entry, reader.faults)
        if not reader.faults:
            try:
                sound.append((entry, msgspec.convert(fields, kind)))
            except msgspec.ValidationError as error:
                report(entry, [str(error)])
            named[entry.table, entry.id] = reader.named

    lore = Lore(definition for _, definition in sound)
    finished = []
    for entry, definition in sound:
        faults = list(definition.faults(lore))
        finished.append(definition if faults else definition.finished(lore))
        report(entry, faults or _unloggable(finished[-1]))
    rules = Lore(each for each in finished if not isinstance(each, Cosmetic | Laurel))
    fingerprint = fingerprint_of(msgspec.msgpack.encode(list(rules)))
    return Catalog(finished, named, fingerprint, mods)


def overlaid(entries: Iterable[Entry], mod: Sequence[Entry]) -> list[Entry]:
    """A mod's entries after the others, less any sprite that would hide the mod's line art."""
    hiding = {
        (_SPRITE_TABLES[entry.table, field], entry.id)
        for entry in mod
        for field in entry.fields
        if (entry.table, field) in _SPRITE_TABLES
    } - {(entry.table, entry.id) for entry in mod}
    return [*(entry for entry in entries if (entry.table, entry.id) not in hiding), *mod]


def is_cosmetic(mod: Iterable[Entry]) -> bool:
    return all(issubclass(KINDS[entry.table], Cosmetic) for entry in mod)


def _overriding(earlier: Entry, entry: Entry) -> Entry:
    fields = earlier.fields | entry.fields
    if entry.table == "drawing":  # A screen needs every frame, so those not given are kept.
        for name, old in earlier.fields.items():
            if isinstance(old, dict) and isinstance(new := fields[name], dict):
                fields[name] = old | (new if name == "colours" else keyed(new))
    return replace(entry, fields=fields)


def _unloggable(definition: Definition) -> Iterator[str]:
    """Printed text is made after the fields are checked, and a log must be able to read it back."""
    try:
        msgspec.msgpack.decode(msgspec.msgpack.encode(definition), type=type(definition))
    except msgspec.ValidationError as error:
        yield f"its printed text comes out too long ({error})"


def _with_upgrade(entry: Entry, problems: list[Problem]) -> Iterator[Entry]:
    """A card's `upgrade` table becomes a card of its own, `ID+`."""
    if entry.table != "card" or "upgrade" not in entry.fields:
        yield entry
        return
    base = dict(entry.fields)
    changes = base.pop("upgrade")
    if not isinstance(changes, dict) or "upgrade" in keyed(changes):
        problems.append(entry.problem('upgrade: must be a table like { effect = "damage|9" }'))
        yield replace(entry, fields=base)
        return
    name = f"{_name(entry)}".strip()
    yield replace(entry, fields=base | {"upgrade": f"{entry.id}+"})
    yield replace(entry, id=f"{entry.id}+", fields=base | {"name": f"{name}+"} | keyed(changes))


def _name(entry: Entry) -> object:
    return entry.fields.get("name") or entry.id.replace("_", " ").title()
