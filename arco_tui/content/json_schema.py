"""A JSON Schema of a mod's TOML, for editors.

msgspec describes the types as they are stored. This fits that to how they are written, and to
draft 7, which is the newest that all TOML editors know.
"""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from arco_tui.content.kinds import KINDS
from arco_tui.content.loader import builtin
from arco_tui.content.manifest import Manifest
from arco_tui.content.schemas.base import Definition
from arco_tui.content.sources import ID, MANIFEST, TACTIC

Schema = dict[str, Any]

_REF = "#/definitions/{name}"


def json_schema() -> Schema:
    types = {MANIFEST: Manifest, **KINDS}
    refs, stored = msgspec.json.schema_components(types.values(), ref_template=_REF)
    writer = _Writer(stored)
    tables = {
        table: writer.written(ref, inspect.type_info(kind), {})
        for (table, kind), ref in zip(types.items(), refs, strict=True)
    }
    tables[TACTIC] = tables["card"]
    for table in tables.keys() - {MANIFEST}:
        tables[table] = writer.table(tables[table])
    card = writer.definitions["Card"]
    changes = {name: field for name, field in card["properties"].items() if name != "upgrade"}
    upgrade = {"title": "Upgrade", "description": "The fields that change.", "properties": changes}
    card["properties"]["upgrade"] = card | upgrade
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Arco content",
        "type": "object",
        "properties": tables,
        "additionalProperties": False,
        "definitions": writer.definitions,
    }


def schema_file() -> bytes:
    return msgspec.json.format(msgspec.json.encode(json_schema()), indent=1) + b"\n"


class _Writer:
    """Walks each stored schema beside its type, whose marks say how `FieldReader` reads it."""

    def __init__(self, stored: Mapping[str, Schema]) -> None:
        self._stored = stored
        self.definitions: dict[str, Schema] = {}
        self._nested: set[str] = set()

    def table(self, entry: Schema) -> Schema:
        """An entry's id is in its heading, unless it is written within another entry."""
        if entry["$ref"] not in self._nested:
            self.definitions[_name(entry)]["properties"].pop("id", None)
        return {
            "type": "object",
            "propertyNames": {"pattern": f"^{ID}$"},
            "additionalProperties": entry,
        }

    def written(self, schema: Schema, info: inspect.Type, marks: Mapping[str, Any]) -> Schema:
        match info:
            case inspect.Metadata():
                return self.written(schema, info.type, info.extra or {})
            case inspect.UnionType():  # TOML has no null
                real = [each for each in info.types if not isinstance(each, inspect.NoneType)]
                if len(real) == 1:
                    return self.written(schema["anyOf"][0], real[0], marks)
            case inspect.StructType():
                self._define(_name(schema), info)
                return {"$ref": schema["$ref"]}
            case inspect.DictType():
                values = self.written(schema["additionalProperties"], info.value_type, {})
                return schema | {"additionalProperties": values}
            case inspect.VarTupleType() | inspect.ListType():
                item = self.written(schema["items"], info.item_type, marks)
                if "art" in marks:
                    return {"anyOf": [{"type": "string"}, schema]}
                if item.get("type") == "string" or "enum" in item or _is_id(item):
                    return schema | {"type": ["array", "string"], "items": item}
                return schema | {"items": item}
            case inspect.TupleType():
                pairs = zip(schema["prefixItems"], info.item_types, strict=True)
                rest = {key: value for key, value in schema.items() if key != "prefixItems"}
                return rest | {"items": [self.written(*pair, {}) for pair in pairs]}
            case inspect.StrType():
                if table := marks.get("names") or marks.get("refers"):
                    return self._id_of(table)
                if marks.keys() & {"dice", "slots"}:
                    return schema | {"type": ["string", "integer"]}
                # A pattern is in Python's dialect, and holds only once the text has been tidied.
                return {key: value for key, value in schema.items() if key != "pattern"}
        return schema

    def _define(self, name: str, info: inspect.StructType) -> None:
        if name in self.definitions:
            return
        stored = self._stored[name]
        fields: dict[str, Schema] = {}
        self.definitions[name] = stored | {"properties": fields, "additionalProperties": False}
        if issubclass(info.cls, Definition):  # an override gives only what it changes
            del self.definitions[name]["required"]
        for field in info.fields:
            own = self.written(stored["properties"][field.encode_name], field.type, {})
            fields[field.encode_name] = own
            self._nested.add(own.get("$ref", ""))

    def _id_of(self, table: str) -> Schema:
        """The built-in ids are offered, and a mod's own are allowed."""
        name = f"{table}_id"
        if name not in self.definitions:
            ids = sorted(builtin().all(KINDS[table]))
            self.definitions[name] = {"anyOf": [{"enum": ids}] * bool(ids) + [{"type": "string"}]}
        return {"$ref": _REF.format(name=name)}


def _name(ref: Schema) -> str:
    return str(ref["$ref"]).removeprefix(_REF.format(name=""))


def _is_id(schema: Schema) -> bool:
    return str(schema.get("$ref")).endswith("_id")
