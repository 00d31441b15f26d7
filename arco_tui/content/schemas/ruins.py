"""Definitions of the Ruins: spells, mobs, delvers, maps and the numbers of the rules."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from arco_tui.content.grid import FAR, LARGEST, Grid, grid_of, spot
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import (
    Art,
    Count,
    Definition,
    DiceText,
    Percent,
    Positive,
    Prose,
    Stats,
    Strength,
    names,
    refers,
)
from arco_tui.content.schemas.kit import RuinsAttribute
from arco_tui.engine.modifiers import Amount
from arco_tui.engine.text import counted

MOST_MOBS = 40
MOST_CACHES = 12

Attribute = Literal[RuinsAttribute, "hp_regain"]
Attributes = dict[Attribute, DiceText]
SpellId = Annotated[str, names("spell")]
Glyph = Annotated[str, Meta(min_length=1, max_length=2, extra={"prose": True})]
Distance = Annotated[int, Meta(ge=0, le=40)]
Coordinate = Annotated[int, Meta(ge=1, le=LARGEST)]
Place = tuple[Coordinate, Coordinate]
Theme = Literal["sand", "moss", "frost", "ember", "crypt", "machine"]

_WORDS = {
    "hp": "HP",
    "max_hp": "maximum HP",
    "hp_regain": "HP a turn",
    "max_mana": "maximum mana",
    "mana_regain": "mana a turn",
    "melee": "melee damage",
    "ranged": "ranged damage",
}

amount_of = lru_cache(maxsize=256)(Amount.parse)


def attribute_name(attribute: str) -> str:
    return _WORDS.get(attribute, attribute.replace("_", " "))


def signed(amount: object) -> str:
    return str(amount) if str(amount).startswith("-") else f"+{amount}"


def in_words(amounts: Iterable[tuple[str, object]]) -> str:
    """Attributes with their amounts, such as "+5 parry, -1d3 hit"."""
    text = ", ".join(f"{signed(amount)} {attribute_name(key)}" for key, amount in amounts)
    return text.replace("+1 actions", "+1 action").replace("-1 actions", "-1 action")


class Spell(Definition, frozen=True, kw_only=True):
    kind: Literal["attack", "friendly"]
    mana: Positive
    range: Distance = 0
    """A friendly spell with none is for its caster, or a friend in the same cell."""
    damage: DiceText = "0"
    blast: Annotated[int, Meta(ge=0, le=5)] = 0
    """Enemies this near the target, and in its sight, are attacked too."""
    drains: bool = False
    """Whether the caster heals by half the damage."""
    heal: DiceText = "0"
    gives: Attributes = {}
    """Timed modifiers for the target. An attack must land first."""
    turns: Annotated[int, Meta(ge=1, le=99)] = 1
    flavour: Prose = ""

    @property
    def attacks(self) -> bool:
        return self.kind == "attack"

    @property
    def heals(self) -> bool:
        return self.heal != "0"

    def faults(self, lore: Lore) -> Iterator[str]:
        if self.attacks and self.heals:
            yield "heal: is for friendly spells"
        if not self.attacks and (self.damage != "0" or self.blast or self.drains):
            yield "damage, blast and drains are for attack spells"
        if not self.attacks and not self.heals and not self.gives:
            yield "does nothing: it needs heal or gives"

    def finished(self, lore: Lore) -> Self:
        span = "this turn" if self.turns == 1 else f"for {counted(self.turns, 'turn')}"
        parts = [
            f"{self.mana} mana" + (f", range {self.range}" if self.range else ""),
            self.attacks and f"{self.damage} damage plus spell power",
            self.blast and f"Also attacks enemies within {self.blast} of the target",
            self.drains and "Heals the caster by half the damage",
            self.heals and f"Heals {self.heal} plus spell power",
            self.gives and f"{'On a hit, ' * self.attacks}{in_words(self.gives.items())} {span}",
        ]
        return replace(self, text=" ".join(f"{part}." for part in parts if part))


class Body(Definition, frozen=True, kw_only=True):
    """What mobs and delvers share."""

    glyph: Glyph
    """One or two characters that stand for it on the map."""
    hp: Positive
    gear: Annotated[dict[str, Attributes], Meta(max_length=6)] = {}
    """Each weapon or armour by its name, with what it adds."""
    spells: Annotated[tuple[SpellId, ...], Meta(max_length=6)] = ()
    art: Art = ()


class Mob(Body, frozen=True, kw_only=True):
    attributes: Attributes
    acts: Annotated[tuple[Positive, ...], Meta(max_length=9)] = (1, 2, 3)
    """The acts in which it fills a map's unnamed places."""
    guardian: bool = False
    notice: Distance = 7
    """It wakes when it sees an enemy this near."""


class Delver(Body, frozen=True, kw_only=True):
    """One of those whom an exhibition's parties are picked from."""

    stats: Stats
    wines: Annotated[int, Meta(ge=0, le=3)] = 1


class Lair(Struct, frozen=True, omit_defaults=True):
    """Where a mob sleeps. If none is named, the game picks one."""

    at: Place
    mob: Annotated[str, names("mob")] = ""
    guardian: bool = False


class Ruin(Definition, frozen=True, kw_only=True):
    """A map, as it is read from Tiled. In its rows `#` is wall, and all else is ground."""

    rows: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=LARGEST)], ...],
        Meta(min_length=1, max_length=LARGEST),
    ]
    start: Place
    exit: Place
    caches: Annotated[tuple[Place, ...], Meta(max_length=MOST_CACHES)] = ()
    lairs: Annotated[tuple[Lair, ...], Meta(min_length=1, max_length=MOST_MOBS)]
    peopled: bool = False
    """Whether its maker placed the mobs."""
    theme: Theme = "sand"

    def __post_init__(self) -> None:
        width, height = len(self.rows[0]), len(self.rows)
        if any(len(row) != width for row in self.rows):
            raise ValueError("its rows differ in length")
        for what, (x, y) in self.places():
            if x > width or y > height:
                raise ValueError(f"{what} at {x},{y} is off the map")

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows)

    def places(self) -> Iterator[tuple[str, Place]]:
        yield "the start", self.start
        yield "the exit", self.exit
        yield from (("the cache", cache) for cache in self.caches)
        yield from (("the mob", lair.at) for lair in self.lairs)

    def faults(self, lore: Lore) -> Iterator[str]:
        steps = self.grid.distances(self.start)
        for what, cell in self.places():
            if not self.grid.is_ground(cell):
                yield f"{what} at {spot(cell)} is inside a wall"
            elif steps[cell] == FAR:
                yield f"has no way from the start at {spot(self.start)} to {what} at {spot(cell)}"


class RuinsTuning(Definition, frozen=True, kw_only=True):
    """The numbers of the Ruins. The entry `standard` is the one in use."""

    base: Attributes
    """What every hero and delver has."""
    feeds: dict[
        Literal["strength", "speed", "reflex", "magic", "technique"], dict[Attribute, Count]
    ]
    """What ten points of a stat add. Fractions are dropped."""
    spells: Annotated[tuple[SpellId, ...], Meta(max_length=3)] = ()
    """What every hero of a run knows."""
    finds: Annotated[tuple[Annotated[str, refers("spell")], ...], Meta(min_length=1)]
    """The powers of the Gems that an exhibition's caches hold."""
    wine: Percent
    """The share of maximum HP that any wine heals."""
    noise: Distance
    """Opening a cache wakes the mobs within so many steps."""
    delve_turns: Positive
    skirmish_turns: Positive
    """The turns that pass before the tide does harm."""
    tide: Positive
    """The tide's first damage. It doubles each turn."""
    longest_way: Positive
    """A run uses no map with more steps from start to exit. In an exhibition its tide is later."""
    steps_a_turn: Positive
    """The further steps that put the tide off by a turn."""
    run_caches: Annotated[int, Meta(ge=1, le=MOST_CACHES)]
    """The most caches that a ruin has in a run."""
    run_levels: Annotated[tuple[Strength, ...], Meta(min_length=1)]
    """How well the mobs play, by act."""
