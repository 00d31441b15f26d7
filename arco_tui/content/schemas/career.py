"""What a career earns: laurels, and the styles that they open. See docs/career.md."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Art, Definition, Name, refers
from arco_tui.content.schemas.sprites import Painted, Rows, Size
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted, unknown

NUMBER, WORD = "number", "word"
_CHOICES = {
    "flag": ("true", "false"),
    "result": ("won", "lost", "drawn", "abandoned"),
    "game": ("arena", "duel", "ruins", "tavern"),
    "standing": ("bout", "elite", "boss"),
    "school": ("blades", "bones", "stars", "stones"),
    "posture": ("juggled", "grounded", "grappled"),
}


def _fields(listed: str) -> dict[str, str]:
    """A field is a number, unless a colon says a word, one of `_CHOICES` or the id in a table."""
    return {name: kind or NUMBER for name, _, kind in (f.partition(":") for f in listed.split())}


# Content lies below the games and cannot import their events, so a test holds this to them.
EVENTS = {
    "ended": _fields("result:result"),
    "run.act-began": _fields("act:word boss:encounter"),
    "run.voyage-ended": _fields("result:result"),
    "run.room-entered": _fields("visit.act visit.floor visit.kind:room"),
    "run.chose": _fields("label:word"),
    "run.guest-arrived": _fields("game:game"),
    "run.guest-left": _fields("hp gold caches"),
    "run.hp-changed": _fields("amount source:word"),
    "run.gold-changed": _fields("amount source:word"),
    "run.score-rose": _fields("sp bonus:word"),
    "run.repertoire-changed": _fields("how:word combo:combo"),
    "run.die-changed": _fields("place how:word"),
    "run.card-gained": _fields("copy.card:card"),
    "run.card-lost": _fields("copy.card:card paid:flag"),
    "run.card-changed": _fields("copy.card:card how:word"),
    "run.wine-gained": _fields("wine:wine"),
    "run.wine-gone": _fields("wine:wine drunk:flag"),
    "run.found": _fields("kind:word id:word"),
    "arena.fight-began": _fields("standing:standing"),
    "arena.entered": _fields("who enemy:enemy hp"),
    "arena.left": _fields("who fled:flag"),
    "arena.turn-began": _fields("turn"),
    "arena.turn-lost": _fields("who"),
    "arena.crowd-tired": _fields(""),
    "arena.rolled": _fields("who"),
    "arena.dice-changed": _fields("who cause:word"),
    "arena.shattered": _fields("own"),
    "arena.card-played": _fields("card:card sp attack:flag"),
    "arena.card-took-effect": _fields("who card:card face"),
    "arena.created": _fields("copy.card:card"),
    "arena.intent-lost": _fields("who card:card"),
    "arena.drank": _fields("wine:wine"),
    "arena.hurt": _fields("who amount soaked source:word by hit:word is_roar:flag"),
    "arena.guarded": _fields("who mark:word"),
    "arena.healed": _fields("who amount source:word"),
    "arena.marked": _fields("who mark:word change"),
    "arena.staggered": _fields("who guards:flag"),
    "arena.postured": _fields("who posture:posture"),
    "arena.wound-up": _fields("to"),
    "arena.finisher-fired": _fields("school:school severity"),
    "arena.chain-broke": _fields(""),
    "arena.strayed": _fields("card:card"),
    "arena.combo-landed": _fields("combo:combo streak"),
    "arena.cued": _fields("combo:combo card:card"),
    "arena.heckled": _fields("who card:card"),
    "arena.enemy-combo-landed": _fields("who"),
    "arena.enemy-combo-broke": _fields("who"),
    "arena.hype-set": _fields("hype change"),
    "arena.scored": _fields("sp source:word combo:flag"),
    "duel.hurt": _fields("seat damage cause:word"),
    "duel.knocked-out": _fields("seat"),
    "ruins.opened": _fields("fighter cache"),
    "ruins.fell": _fields("fighter"),
    "ruins.woke": _fields("fighter"),
    "ruins.spell-cast": _fields("fighter spell:spell mana"),
    "tavern.hurt": _fields("seat amount health"),
    "tavern.finisher-fired": _fields("seat suit:word severity"),
}
"""The events that a laurel may watch, each with the fields that it may test."""

GAUGES = _fields(
    "archetype:archetype kit:starting_kit tier daily:flag act floor hp gold score deck rare_dice"
    " game:game standing:standing turn hype stances alike"
)
"""What `only` may test, of the run as it stands after the move."""

_TEST = re.compile(r"([\w.]+)(<=|>=|!=|=|<|>)([^\s<>=!]+)")
_SPACED_SIGN = re.compile(r"\s*(<=|>=|!=|=|<|>)\s*")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Comparison(NamedTuple):
    field: str
    sign: str
    value: int | str


class Pattern(NamedTuple):
    """Such as `arena.finisher-fired severity>=5`."""

    event: str
    tests: tuple[Comparison, ...]


def pattern(text: str) -> Pattern:
    event, _, rest = text.partition(" ")
    if event not in EVENTS:
        raise ArcoError(unknown("event", event, EVENTS))
    return Pattern(event, comparisons(rest, EVENTS[event]))


def comparisons(text: str, fields: Mapping[str, str]) -> tuple[Comparison, ...]:
    words = _SPACED_SIGN.sub(r"\1", text).replace(",", " ").split()
    return tuple(_comparison(each, fields) for each in words)


def _comparison(text: str, fields: Mapping[str, str]) -> Comparison:
    if not (parts := _TEST.fullmatch(text)):
        raise ArcoError(f"{quoted(text)} is not a test such as severity>=5")
    field, sign, value = parts.groups()
    if field not in fields:
        raise ArcoError(unknown("field", field, fields))
    if fields[field] == NUMBER:
        if not _NUMBER.fullmatch(value):
            raise ArcoError(f"{field} is a number, and {quoted(value)} is not")
        return Comparison(field, sign, int(value))
    if sign not in ("=", "!="):
        raise ArcoError(f"{field} is not a number, so it takes only = and !=")
    return Comparison(field, sign, value)


Condition = Annotated[str, Meta(max_length=300)]
Mode = Literal["ranked", "challenge", "encore"]


class Laurel(Definition, frozen=True, kw_only=True):
    """Something to achieve in a run, which its `text` states."""

    kit: Annotated[str, refers("starting_kit")] = ""
    title: Name = ""
    style: Annotated[str, refers("style")] = ""
    """With the kit and the title, what earning it opens."""
    when: Condition = ""
    """An event, and tests of its fields."""
    only: Condition = ""
    """Tests of the run as it stands after that move."""
    unless: Annotated[tuple[Condition, ...], Meta(max_length=9)] = ()
    """Events that spoil the try, until its span ends."""
    within: Literal["run", "act", "fight", "turn"] = "run"
    times: Annotated[int, Meta(ge=1, le=999_999_999)] = 1
    total: Condition = ""
    """A field of the event that must add up to `times`, in place of a count of the events."""
    different: Condition = ""
    """A field of the event that must take `times` different values."""
    mode: Mode = "ranked"
    runs: Annotated[int, Meta(ge=1, le=9999)] = 1
    apart: Literal["run", "archetype", "cell", "challenge"] = "run"
    """What must differ between its `runs`."""
    needs: Annotated[tuple[Annotated[str, refers("laurel")], ...], Meta(max_length=99)] = ()
    """In place of `when`: the laurels that together earn this one."""
    effort: Annotated[int, Meta(ge=1, le=5)] = 3
    """From 1, for a first run, to 5. The nearest goal goes by it."""
    group: Name = "Others"

    def faults(self, lore: Lore) -> Iterator[str]:
        if not self.text:
            yield "text: is missing; say what earns it"
        if bool(self.when) == bool(self.needs):
            yield "must have either `when` or `needs`"
        if self.id in self.needs:
            yield "needs: cannot name the laurel itself"
        if self.total and self.different:
            yield "cannot have both `total` and `different`"
        conditions = [("when", self.when), ("only", self.only)]
        for at, text in (*conditions, *(("unless", each) for each in self.unless)):
            try:
                if text or at == "unless":
                    self._check(at, text, lore)
            except ArcoError as error:
                yield f"{at}: {error}"
        if (fields := EVENTS.get(self.when.partition(" ")[0])) is not None:
            numbers = [name for name, kind in fields.items() if kind == NUMBER]
            if self.total and self.total not in numbers:
                yield f"total: {unknown('number field', self.total, numbers)}"
            if self.different and self.different not in fields:
                yield f"different: {unknown('field', self.different, fields)}"

    @staticmethod
    def _check(at: str, text: str, lore: Lore) -> None:
        if at == "only":
            fields, tests = GAUGES, comparisons(text, GAUGES)
        else:
            event, tests = pattern(text)
            fields = EVENTS[event]
        for field, _, value in tests:
            kind, word = fields[field], str(value)
            if kind in (NUMBER, WORD) or word in _CHOICES.get(kind, ()) or lore.find(kind, word):
                continue
            known = _CHOICES.get(kind) or [each.id for each in lore if each.table() == kind]
            raise ArcoError(unknown(kind.replace("_", " "), word, known))


LINE_GLYPHS = "╭╮╰╯┌┐└┘╔╗╚╝├┤┬┴┼╠╣─═│║╎┊╱╲≈·•◦○◇●◉◆✦✧✶()[]{}<>/\\|+-=~:.'*"
"""Each has a stand-in in ASCII. Heavy and dashed lines mean picked and spent, so are not here."""
BLOCK_GLYPHS = "▐▌▀▄▗▖▝▘▟▙▜▛▚▞█▓▒░▁▂▔▏▕"
_FACE = Size(7, 8)


class Style(Painted, frozen=True, kw_only=True):
    """A look for the player's dice or cards. It changes no rule."""

    of: Literal["dice", "cards"]
    border: Art = ()
    """A small box, whose corners stay and whose sides repeat."""
    solid_border: Art = ()
    """A card's border where blocks can show, if that differs."""
    ink: str = ""
    """Of a die's pips or a card's border, as `#rrggbb`."""
    paper: str = ""
    """Washed thinly over a card, as `#rrggbb`."""
    pip: str = "●"
    face: Rows = ()
    """A die's pixels, seven by seven over a row for its lower edge."""

    def _pictures(self) -> Mapping[str, tuple[Rows, Size]]:
        return {"face": (self.face, _FACE)} if self.face else {}

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from super().faults(lore)
        yield from _border_faults("border", self.border, LINE_GLYPHS)
        yield from _border_faults("solid_border", self.solid_border, LINE_GLYPHS + BLOCK_GLYPHS)
        for field, colour in ("ink", self.ink), ("paper", self.paper):
            if colour and not re.fullmatch("#[0-9a-f]{6}", colour):
                yield f"{field}: {quoted(colour)} is not a colour such as #c08a4c"
        if len(self.pip) != 1 or self.pip not in LINE_GLYPHS:
            yield f"pip: must be one of {LINE_GLYPHS}"
        if self.face:
            if [len(row.replace(".", "")) for row in self.face] != [_FACE.width] * _FACE.height:
                yield f"face: must be {_FACE} pixels, none of them clear"
            if not self.ink:
                yield "ink: a die with a face needs a colour for its pips"
        for field in ("solid_border", "paper") if self.of == "dice" else ("face",):
            if getattr(self, field):
                yield f"{field}: a style of {self.of} has none"


def _border_faults(field: str, rows: Art, allowed: str) -> Iterator[str]:
    if rows and (len(rows) < 3 or len(rows[0]) < 3 or len({*map(len, rows)}) > 1):
        yield f"{field}: must be a box of at least 3×3, with rows of one length"
    if stray := sorted({*"".join(rows)} - {*allowed, " "}):
        yield f"{field}: cannot have {quoted(stray[0])}; it can have {allowed}"
