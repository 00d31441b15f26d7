"""What a game in the Ruins consists of. Fighters, caches and items are numbered from 1."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from arco_tui.content.grid import Grid
from arco_tui.content.schemas.base import Art, Name, Prose
from arco_tui.content.schemas.ruins import Distance, Glyph, Place, Ruin, RuinsTuning, Spell
from arco_tui.engine.modifiers import Modifier, Sum, total
from arco_tui.games.attributes import counting
from arco_tui.games.side import Seat, SideState

LARGEST_SIZE = 999_999
SPENT = "Spent"
"""The source of the modifiers that use up a turn's actions."""

Mode = Literal["skirmish", "delve", "visit"]
"""Two parties fight; a party raids the map's mobs; or the hero of a run does."""
Number = Annotated[int, Meta(ge=1, le=99)]
Size = Annotated[int, Meta(ge=0, le=LARGEST_SIZE)]
Modifiers = Annotated[tuple[Modifier, ...], Meta(max_length=300)]

_NOWHERE = Ruin(id="", rows=(".",), start=(1, 1), exit=(1, 1), lairs=())


class Item(Struct, frozen=True, omit_defaults=True):
    """A wine, or a Gem's power: one cast of its spell for no mana."""

    name: Annotated[str, Meta(max_length=80)]
    wine: Name = ""
    spell: Name = ""
    used: bool = False


class Fighter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: Number
    name: Annotated[str, Meta(max_length=80)]
    side: Seat
    at: Place
    modifiers: Modifiers
    glyph: Glyph = "@"
    art: Art = ()
    text: Prose = ""
    spells: Annotated[tuple[Name, ...], Meta(max_length=30)] = ()
    items: Annotated[tuple[Item, ...], Meta(max_length=50)] = ()
    guardian: bool = False
    notice: Distance = 0
    asleep: bool = False
    rested: bool = False
    """Whether it has had its go this turn."""
    fallen: bool = False


class Roll(Struct, frozen=True):
    """Dice that were thrown together, each sum line by line."""

    turn: Size
    fighter: Number
    target: Number
    means: Annotated[str, Meta(max_length=80)]
    outcome: Literal["hit", "parried", "dodged", "other"]
    sums: Annotated[tuple[Sum, ...], Meta(min_length=1, max_length=4)]
    """Of an attack: hit, parry, dodge and, if it landed, damage."""


class RuinsState(SideState, kw_only=True):
    ruin: Ruin = _NOWHERE
    mode: Mode = "skirmish"
    low_tide: int = 0
    """The last turn that the tide does no harm."""
    turn: int = 0
    side: int = 0
    acting: int = 0
    """The fighter that has begun to spend its actions, if any."""
    fighters: tuple[Fighter, ...] = ()
    opened: tuple[int, ...] = ()
    left: bool = False
    recent: tuple[Roll, ...] = ()

    @property
    def grid(self) -> Grid:
        return self.ruin.grid

    @property
    def tuning(self) -> RuinsTuning:
        return self.lore.get(RuinsTuning, "standard")

    @property
    def health(self) -> tuple[int, int]:
        ours, theirs = (sum(map(self.hp, self.standing(side))) for side in (0, 1))
        return ours, theirs

    @property
    def tide(self) -> int:
        """The damage that the tide does at the end of this turn."""
        late = self.turn - self.low_tide
        return min(self.tuning.tide << min(late - 1, 20), LARGEST_SIZE) if late > 0 else 0

    def spell(self, id: str) -> Spell:
        return self.lore.get(Spell, id)

    def fighter(self, number: int) -> Fighter:
        return self.fighters[number - 1]

    def is_mob(self, fighter: Fighter) -> bool:
        return fighter.side == 1 and self.mode != "skirmish"

    def standing(self, side: int) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side and not each.fallen]

    def ready(self, side: int) -> list[Fighter]:
        """Those of a side who have yet to spend this turn's actions."""
        return [
            each
            for each in self.standing(side)
            if not each.asleep and not each.rested and self.value(each, "actions") > 0
        ]

    def actors(self) -> list[Fighter]:
        """Those who may make the next move."""
        if self.result:
            return []
        return [self.fighter(self.acting)] if self.acting else self.ready(self.side)

    def closed(self) -> dict[int, Place]:
        return {n: at for n, at in enumerate(self.ruin.caches, 1) if n not in self.opened}

    def value(self, fighter: Fighter, attribute: str) -> int:
        """An attribute that has no dice left to roll."""
        if attribute == "range":
            return total(counting(fighter.modifiers, attribute, self.turn), attribute, self.turn)
        return total(fighter.modifiers, attribute, self.turn)

    def hp(self, fighter: Fighter) -> int:
        return max(0, self.value(fighter, "hp"))

    def wounds(self, fighter: Fighter) -> int:
        return self.value(fighter, "max_hp") - self.hp(fighter)

    def change(self, number: int, **changes: object) -> None:
        changed = replace(self.fighter(number), **changes)
        self.fighters = (*self.fighters[: number - 1], changed, *self.fighters[number:])

    def add(self, number: int, *modifiers: Modifier) -> None:
        self.change(number, modifiers=self.fighter(number).modifiers + modifiers)
