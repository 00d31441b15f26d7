"""Writes docs/log-events.md from the code: python -m tests.journal.event_tables"""

import json
from pathlib import Path

from msgspec import inspect

from arco_tui.journal.games import GAMES, RUN, event_types, game_type

PAGE = Path(__file__).parents[2] / "docs" / "log-events.md"

INTRODUCTION = """# Log events

Every setup and event that a [log](log-format.md) may hold. This page is written from the code by
`python -m tests.journal.event_tables`, and a test holds it to the code.

An event is an object whose `event` key is its tag. A field marked `?` may be left out. `[x]` is a
list of any length, `(x, y)` a list of just those items, and `{x: y}` an object. A name with a
capital is one of the [objects](#objects) at the end.
"""

SCALARS = {
    inspect.IntType: "int",
    inspect.FloatType: "number",
    inspect.StrType: "text",
    inspect.BoolType: "bool",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
}


class Writer:
    def __init__(self):
        self.objects = {}

    def shape(self, kind):
        match kind:
            case inspect.Metadata():
                return self.shape(kind.type)
            case inspect.LiteralType():
                return " / ".join(map(json.dumps, kind.values))
            case inspect.UnionType():
                return " / ".join(map(self.shape, kind.types))
            case inspect.TupleType():
                return f"({', '.join(map(self.shape, kind.item_types))})"
            case inspect.CollectionType():
                return f"[{self.shape(kind.item_type)}]"
            case inspect.DictType():
                return f"{{{self.shape(kind.key_type)}: {self.shape(kind.value_type)}}}"
            case inspect.StructType():
                name = kind.cls.__name__
                if self.objects.setdefault(name, kind).cls is not kind.cls:
                    name = home(kind.cls).title() + name
                    self.objects[name] = kind
                return name
        return SCALARS[type(kind)]

    def row(self, name, kind):
        fields = [
            f"`{field.encode_name}{'' if field.required else '?'}`: {self.shape(field.type)}"
            for field in kind.fields
        ]
        if kind.tag_field and kind.tag_field != "event":
            fields.insert(0, f'`{kind.tag_field}`: "{kind.tag}"')
        if kind.array_like:
            fields.insert(0, "a list, in this order")
        note = " ".join((kind.cls.__doc__ or "").split("\n\n")[0].split()).replace("|", "\\|")
        return f"| {name} | {', '.join(fields)} | {note} |"


def home(cls):
    parts = cls.__module__.split(".")
    return next((part for part in parts if part in (*GAMES, "arena")), "every game")


def table(heading, first, rows):
    return [f"## {heading}", "", f"| {first} | Fields | Note |", "|---|---|---|", *rows, ""]


def page():
    writer, lines = Writer(), [INTRODUCTION]
    setups = [(f"`{name}`", inspect.type_info(game_type(name).setup_type)) for name in GAMES]
    lines += table("Setups", "Game", [writer.row(*setup) for setup in setups])
    for place in ("every game", RUN, "arena", *GAMES[1:]):
        events = [inspect.type_info(each) for each in event_types(RUN) if home(each) == place]
        rows = [writer.row(f"`{each.tag}`", each) for each in sorted(events, key=lambda e: e.tag)]
        lines += table(place.capitalize(), "Event", rows)
    rows = {}
    while waiting := sorted(writer.objects.keys() - rows.keys()):
        rows |= {name: writer.row(name, writer.objects[name]) for name in waiting}
    return "\n".join(lines + table("Objects", "Object", [rows[name] for name in sorted(rows)]))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
