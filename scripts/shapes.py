"""The reference pages of what is stored and printed as JSON, from the structs themselves."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, get_type_hints

from msgspec import inspect

from arco_tui.bots.comparison import Comparison
from arco_tui.bots.figures import Figures
from arco_tui.bots.review import LastStand, TurnReview
from arco_tui.games.arena.view import Preview
from arco_tui.journal.games import GAMES, RUN, event_types, game_type

NOTICE = "`make docs` writes this page."
NOTATION = (
    "`[x]` is a list of any length, `(x, y)` a list of just those items, and `{x: y}` an object. "
    "A name with a capital is one of the [objects](#objects) at the end."
)
SCALARS = {
    inspect.IntType: "int",
    inspect.FloatType: "number",
    inspect.StrType: "text",
    inspect.BoolType: "bool",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
}


class Shapes:
    """Writes tables of structs, and remembers the others that they name."""

    def __init__(self, *, stored: bool) -> None:
        self.stored = stored
        """A log's reader fills in a field that is left out; what is printed needs no such mark."""
        self.named: dict[str, inspect.StructType] = {}

    def table(self, heading: str, first: str, kinds: Iterable[tuple[str, Any]]) -> Iterator[str]:
        rows = [self._row(f"`{name}`", inspect.type_info(kind)) for name, kind in kinds]
        return _table(heading, first, rows)

    def objects(self) -> Iterator[str]:
        rows: dict[str, str] = {}
        while waiting := sorted(self.named.keys() - rows.keys()):
            rows |= {name: self._row(name, self.named[name]) for name in waiting}
        return _table("Objects", "Object", [rows[name] for name in sorted(rows)])

    def _row(self, name: str, kind: Any) -> str:
        fields = [
            f"`{field.encode_name}{'?' * (self.stored and not field.required)}`: "
            + self._shape(field.type)
            for field in kind.fields
        ]
        if kind.tag_field and kind.tag_field != "event":
            fields.insert(0, f'`{kind.tag_field}`: "{kind.tag}"')
        if kind.array_like:
            fields.insert(0, "a list, in this order")
        note = " ".join((kind.cls.__doc__ or "").split("\n\n")[0].split()).replace("|", "\\|")
        return f"| {name} | {', '.join(fields)} | {note} |"

    def _shape(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self._shape(kind.type)
            case inspect.LiteralType():
                return " / ".join(map(json.dumps, kind.values))
            case inspect.UnionType():
                return " / ".join(map(self._shape, kind.types))
            case inspect.TupleType():
                return f"({', '.join(map(self._shape, kind.item_types))})"
            case inspect.CollectionType():
                return f"[{self._shape(kind.item_type)}]"
            case inspect.DictType():
                return f"{{{self._shape(kind.key_type)}: {self._shape(kind.value_type)}}}"
            case inspect.StructType():
                name = kind.cls.__name__
                if self.named.setdefault(name, kind).cls is not kind.cls:
                    name = _home(kind.cls).title() + name
                    self.named[name] = kind
                return name
        return SCALARS[type(kind)]


def events_page() -> Iterator[str]:
    yield from ("# Log events", "")
    yield from (f"{NOTICE} It has every setup and event that a [log](log-format.md) may hold.", "")
    yield "An event is an object whose `event` key is its tag. A field marked `?` may be left out."
    yield NOTATION
    shapes = Shapes(stored=True)
    yield from shapes.table("Setups", "Game", [(g, game_type(g).setup_type) for g in GAMES])
    events = sorted((str(kind.__struct_config__.tag), kind) for kind in event_types(RUN))
    for place in ("every game", RUN, "arena", *GAMES[1:]):
        own = [(tag, kind) for tag, kind in events if _home(kind) == place]
        yield from shapes.table(place.capitalize(), "Event", own)
    yield from shapes.objects()


def json_page() -> Iterator[str]:
    yield from ("# JSON views and reports", "")
    yield f"{NOTICE} It has the keys of a [state line](json-mode.md)'s `view`, and of"
    yield "what `sim`, `review` and `preview` print."
    yield "Later versions may add keys, and may change any wording."
    yield from ("", NOTATION)
    shapes = Shapes(stored=False)
    views = [(name, get_type_hints(game_type(name).view)["return"]) for name in (*GAMES, "arena")]
    yield from shapes.table("Views", "Game", views)
    reports = [("sim", Figures), ("sim: against", Comparison)]
    reports += [("review: turns", TurnReview), ("review: last_stand", LastStand)]
    reports += [("preview: outcome in the arena", Preview)]
    yield from shapes.table("Reports", "Command", reports)
    yield from shapes.objects()


def _home(kind: type) -> str:
    parts = kind.__module__.split(".")
    return next((part for part in parts if part in (*GAMES, "arena")), "every game")


def _table(heading: str, first: str, rows: Iterable[str]) -> Iterator[str]:
    yield from ("", f"## {heading}", "", f"| {first} | Fields | Note |", "|---|---|---|", *rows)
