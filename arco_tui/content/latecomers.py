"""Built-in content that came after 1.0.0 makes way for a mod that had its id or recipe first."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import fields, replace

from arco_tui.content.catalog import Key
from arco_tui.content.kinds import KINDS
from arco_tui.content.schemas.base import Cosmetic
from arco_tui.content.sources import Entry, word


@cache
def first_ids() -> dict[str, frozenset[str]]:
    listed = tomllib.loads(Path(__file__).with_name("first_ids.toml").read_text("utf-8"))
    return {table: frozenset(ids.split()) for table, ids in listed.items()}


def making_way(
    entries: Sequence[Entry], mod: Sequence[Entry], built_in: Iterable[Entry]
) -> list[Entry]:
    """The entries that a mod goes on top of, less the latecomers that it would clash with."""
    late = {_key(each): each for each in built_in if _came_late(each)}
    gone: set[Key] = set()
    for own in mod:
        if (other := late.get(_key(own))) and _stands_alone(own):
            if other.fields.get("pool") == "enemy" != own.fields.get("pool"):
                entries = _tactic_moved(entries, own.id)
            gone.add(_key(own))
    changed = set(map(_key, mod))
    for own, other in _same_recipes(mod, late.values()):
        if _key(other) not in changed:
            entries = [_naming(each, other.id, own.id) for each in entries]
            gone.add(_key(other))
    return [each for each in entries if _key(each) not in gone]


def _key(entry: Entry) -> Key:
    return entry.table, entry.id


def _came_late(entry: Entry) -> bool:
    """No mod of 1.0.0 can have an entry in a table that 1.0.0 lacked."""
    first = first_ids().get(entry.table)
    return bool(first and entry.id not in first and not issubclass(KINDS[entry.table], Cosmetic))


def _stands_alone(entry: Entry) -> bool:
    """Whether it reads as a thing of its own, rather than as a change to one."""
    required = {field.name for field in fields(KINDS[entry.table]) if field.required} - {"id"}
    given = set(entry.fields)
    if entry.table == "card":
        required = {"effect"}
        if entry.fields.get("pool") == "enemy":  # which `[tactic.id]` says by itself
            given -= {"pool", "slots"}
    return bool(required) and required <= given and len(given) > 1


def _tactic_moved(entries: Iterable[Entry], id: str) -> list[Entry]:
    """An enemy's card and the decks that hold it take another id, and it keeps its name."""
    moved, aside = [], f"{id}_tactic"
    for each in entries:
        if _key(each) == ("card", id):
            name = id.replace("_", " ").title()
            each = replace(each, id=aside, fields={"name": name} | each.fields)
        elif each.table == "enemy" and id in each.fields.get("deck", ()):
            deck = [aside if card == id else card for card in each.fields["deck"]]
            each = replace(each, fields=each.fields | {"deck": deck})
        moved.append(each)
    return moved


def _same_recipes(mod: Iterable[Entry], late: Iterable[Entry]) -> Iterator[tuple[Entry, Entry]]:
    by_recipe = {tuple(each.fields["recipe"]): each for each in late if each.table == "combo"}
    for own in mod:
        recipe = own.fields.get("recipe") if own.table == "combo" else None
        stunts = tuple(word(str(each)) for each in recipe) if isinstance(recipe, list) else ()
        if stunts in by_recipe:
            yield own, by_recipe[stunts]


def _naming(entry: Entry, old: str, new: str) -> Entry:
    """Whatever started with a combo, or taught it, has the new one in its place."""

    def renamed(value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {name: renamed(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [renamed(item, field) for item in value]
        if field == "combos" and value == old:
            return new
        return re.sub(rf"teach\|{old}\b", f"teach|{new}", value) if type(value) is str else value

    return replace(entry, fields=renamed(entry.fields, ""))
