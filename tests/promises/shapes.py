"""Facts about the JSON that a type is written as. A subject is a path into that JSON."""

import json
from typing import get_origin

import msgspec
from msgspec import inspect

from tests.promises.facts import one_of

SCALARS = {
    inspect.StrType: "text",
    inspect.FloatType: "number",
    inspect.NoneType: "null",
}


def shape(path, kind, *, stored):
    """What is stored is read again, so its order, defaults and limits count too."""
    return _facts(path, inspect.type_info(kind), stored, ())


def place(struct, field):
    """Keyword-only fields count within the class that declares them, as its base may grow."""
    if field in struct.__match_args__:
        return f"field {struct.__match_args__.index(field) + 1}"

    def owner(name):
        return [
            c
            for c in struct.__mro__
            if issubclass(c, msgspec.Struct) and name in c.__struct_fields__
        ][-1]

    fellows = [name for name in struct.__struct_fields__ if owner(name) is owner(field)]
    return f"keyword field {fellows.index(field) + 1}"


def _facts(path, kind, stored, within):
    def inside(suffix, part):
        return _facts(path + suffix, part, stored, within)

    match kind:
        case inspect.Metadata():
            yield from inside("", kind.type)
        case inspect.UnionType():
            for each in kind.types:
                yield from inside("", each)
        case inspect.LiteralType():
            yield from ((path, claim) for claim in one_of(kind.values))
        case inspect.StructType():
            yield from _struct(path, kind, stored, within)
        case inspect.TupleType():
            yield path, f"list of {len(kind.item_types)}"
            for number, each in enumerate(kind.item_types):
                yield from inside("[]" if _alike(kind.item_types) else f"[{number}]", each)
        case inspect.CollectionType():
            yield path, "list"
            yield from inside("[]", kind.item_type)
        case inspect.DictType():
            yield path, "object"
            yield from inside("{key}", kind.key_type)
            yield from inside("{}", kind.value_type)
        case _:
            yield path, SCALARS.get(type(kind)) or type(kind).__name__[:-4].lower()
    if stored:
        for limit in ("le", "lt", "max_length", "ge", "gt", "min_length"):
            if (number := getattr(kind, limit, None)) is not None:
                yield (
                    path,
                    f"at {'most' if limit[0] == 'l' or 'max' in limit else 'least'} {number}",
                )


def _struct(path, kind, stored, within):
    if kind.tag is not None:
        path += f"<{kind.tag}>"
        yield path, f"tagged by {kind.tag_field}"
    yield path, "struct as a list" if kind.array_like else "struct"
    if kind.cls in within:
        return
    for field in kind.fields:
        inner = f"{path}.{field.encode_name}"
        yield from _facts(inner, field.type, stored, (*within, kind.cls))
        if stored or kind.array_like:
            yield inner, place(get_origin(kind.cls) or kind.cls, field.name)
        if stored and field.required:
            yield path, f"requires {field.encode_name}"
        elif stored:
            made = field.default is msgspec.NODEFAULT
            yield inner, f"default {_written(field.default_factory() if made else field.default)}"
        elif not field.required and kind.cls.__struct_config__.omit_defaults:
            yield inner, "omitted when it has its default"


def _alike(kinds):
    return all(kind == kinds[0] for kind in kinds)


def _written(default):
    """A struct shows only what differs from its own defaults, so that it may gain fields."""
    if not isinstance(default, msgspec.Struct):
        return json.dumps(msgspec.to_builtins(default), ensure_ascii=False)
    given = [
        f"{field.encode_name}={_written(value)}"
        for field in msgspec.structs.fields(default)
        if (value := getattr(default, field.name)) != field.default
        and (field.default_factory is msgspec.NODEFAULT or value != field.default_factory())
    ]
    return f"({', '.join(given)})"
