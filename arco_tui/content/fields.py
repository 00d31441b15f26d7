"""Reading an entry's fields by their schema, gathering every mistake rather than the first."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from arco_tui.content.catalog import Key
from arco_tui.content.language import check, stacks
from arco_tui.content.language.parse import mistakes
from arco_tui.content.slots import parse_slots, tidy_slots
from arco_tui.content.sources import keyed, word
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.modifiers import Amount
from arco_tui.engine.text import plain, unknown

_schema = cache(inspect.type_info)


class FieldReader:
    """Gives the tidied fields, ready for `msgspec.convert` if there are no `faults`."""

    def __init__(self, ids: Mapping[str, Collection[str]]) -> None:
        self.ids = ids
        self.faults: list[str] = []
        self.named: list[Key] = []
        self._id = ""

    def read(self, kind: type[Struct], fields: dict[str, Any]) -> Any:
        self._id = fields.get("id", "")
        return self._value(fields, _schema(kind), "", {})

    def _value(self, value: Any, schema: inspect.Type, at: str, marks: Mapping[str, Any]) -> Any:
        try:
            match schema:
                case inspect.Metadata():
                    return self._value(value, schema.type, at, schema.extra or {})
                case inspect.UnionType():
                    real = [each for each in schema.types if not isinstance(each, inspect.NoneType)]
                    if real[1:] and isinstance(real[-1], inspect.LiteralType):  # a number or a word
                        real = [real[-1 if isinstance(value, str) and not value.isdecimal() else 0]]
                    return self._value(value, real[0], at, marks) if len(real) == 1 else value
                case inspect.StructType():
                    return self._struct(value, schema, at)
                case inspect.DictType():
                    return self._dict(value, schema, at, marks)
                case inspect.VarTupleType() | inspect.ListType():
                    return self._list(value, schema, at, marks)
                case inspect.TupleType():
                    if len(_expect(value, list, "a list")) != len(schema.item_types):
                        raise ArcoError(f"must have {len(schema.item_types)} items")
                    pairs = zip(value, schema.item_types, strict=True)
                    return [self._value(item, each, at, {}) for item, each in pairs]
                case inspect.LiteralType():
                    chosen = word(value) if isinstance(value, str) else value
                    if chosen not in schema.values:
                        raise ArcoError(unknown("word", str(value), map(str, schema.values)))
                    return chosen
                case inspect.StrType():
                    return self._text(value, schema, at, marks)
                case inspect.IntType():
                    return _number(value, schema)
                case inspect.BoolType():
                    return _expect(value, bool, "true or false")
        except ArcoError as error:
            self.faults.append(f"{at}: {error}")
        return value

    def _struct(self, value: Any, schema: inspect.StructType, at: str) -> dict[str, Any]:
        fields = {field.encode_name: field for field in schema.fields}
        written, within = keyed(_expect(value, dict, "a table")), at and f"{at}."
        for name in written.keys() - fields.keys():
            self.faults.append(f"{at}{at and ': '}{unknown('field', name, fields)}")
        for name, field in fields.items():
            if field.required and name not in written:
                self.faults.append(f"{within}{name}: is missing")
        return {
            name: self._value(item, fields[name].type, within + name, {})
            for name, item in written.items()
            if name in fields
        }

    def _dict(
        self, value: Any, schema: inspect.DictType, at: str, marks: Mapping[str, Any]
    ) -> dict[Any, Any]:
        table = _expect(value, dict, "a table")
        if "letters" not in marks:
            table = {
                self._value(key, schema.key_type, at, {}): item
                for key, item in keyed(table).items()
            }
        return {
            key: self._value(item, schema.value_type, f"{at}.{key}", {})
            for key, item in table.items()
        }

    def _list(
        self,
        value: Any,
        schema: inspect.VarTupleType | inspect.ListType,
        at: str,
        marks: Mapping[str, Any],
    ) -> list[Any]:
        if isinstance(value, str):
            value = value.rstrip().lstrip("\n").split("\n") if "art" in marks else [value]
        _within(len(_expect(value, list, "a list")), schema.min_length, schema.max_length, " items")
        tables = isinstance(schema.item_type, inspect.StructType)
        return [
            self._value(item, schema.item_type, f"{at}[{number}]" if tables else at, marks)
            for number, item in enumerate(value, 1)
        ]

    def _text(self, value: Any, schema: inspect.StrType, at: str, marks: Mapping[str, Any]) -> str:
        if type(value) is int and marks.keys() & {"dice", "slots"}:
            value = _bare_number(value, marks)
        text: str = _expect(value, str, "text in quotes")
        if "pixels" in marks:
            text = plain(text.strip())
        elif "art" in marks:
            text = plain(text.expandtabs().rstrip())
        else:
            text = plain(" ".join(text.split()))
            text = text if "prose" in marks else text.lower()
        _within(len(text), schema.min_length, schema.max_length, " characters")
        if table := marks.get("names") or marks.get("refers"):
            text = word(text)
            if text:
                self._name(table, text, at, needed="names" in marks)
        elif use := marks.get("effect"):
            text = stacks.spelt_out(text, self._id) if use == "status" else text
            if unparsed := mistakes(text):
                self._note(at, unparsed)
                return text
            # A card's own effect is checked with the card, as that depends on its being a stance.
            self._note(at, () if use == "own" else list(check.faults(text, use)))
            for table, id in check.named(text):
                self._name(table, id, at, needed=True)
        elif place := marks.get("only"):
            self._note(at, list(check.condition_faults(text, place)))
            for table, id in check.named_in_conditions(text):
                self._name(table, id, at, needed=True)
        elif "slots" in marks:
            parse_slots(text := tidy_slots(text))
        elif "dice" in marks:
            try:
                text = str(Amount.parse(text))
            except ValueError as error:
                raise ArcoError(str(error)) from None
        return text

    def _name(self, table: str, id: str, at: str, *, needed: bool) -> None:
        known = self.ids.get(table, ())
        if id not in known:
            self._note(at, [unknown(table.replace("_", " "), id, known)])
        elif needed and (table, id) not in self.named:
            self.named.append((table, id))

    def _note(self, at: str, faults: Collection[str]) -> None:
        self.faults += [f"{at}: {fault}" for fault in faults]


def _bare_number(value: int, marks: Mapping[str, Any]) -> str:
    if "slots" in marks and value > 0:
        # TOML reads +4 as 4, so the slot that was meant cannot be known.
        raise ArcoError(f'needs quotes: "{value}" is that face, and "+{value}" is at least that')
    return str(value)


def _expect(value: Any, kind: type, wanted: str) -> Any:
    if type(value) is not kind:
        raise ArcoError(f"must be {wanted}")
    return value


def _number(value: Any, schema: inspect.IntType) -> int:
    quoted = isinstance(value, str) and value.strip().isdecimal() and len(value) < 10
    if quoted or (isinstance(value, float) and value.is_integer()):
        value = int(value)
    number: int = _expect(value, int, "a whole number")
    _within(number, schema.ge, schema.le, "")
    return number


def _within(number: int, least: int | None, most: int | None, unit: str) -> None:
    verb = "have" if unit else "be"
    if least is not None and number < least:
        raise ArcoError(f"must {verb} at least {least}{unit}")
    if most is not None and number > most:
        raise ArcoError(f"must {verb} at most {most}{unit}")
