"""The conditions that laurels are written in. See docs/laurels.md."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from arco_tui.content.lore import Lore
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


def check(text: str, lore: Lore, *, of_gauges: bool) -> None:
    """Raises `ArcoError` at the first event, field or id that does not exist."""
    if of_gauges:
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
