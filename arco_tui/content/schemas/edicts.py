"""Other ways to play a run: edicts, and the challenges that are built from them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated

from msgspec import Meta

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import (
    Count,
    Definition,
    Name,
    Passive,
    Prose,
    RunEffect,
    names,
    refers,
)
from arco_tui.content.schemas.cards import CardId, ComboId
from arco_tui.content.schemas.fighters import LONGEST_NAME, Standing
from arco_tui.content.schemas.voyage import RoomId

MOST_EDICTS = 30


class Edict(Definition, frozen=True, kw_only=True):
    """A rule that changes a whole run, stated in its `text`."""

    flavour: Prose = ""
    hero: Passive = ""
    enemies: Passive = ""
    enemy_hp: dict[Standing, Annotated[int, Meta(ge=-90, le=900)]] = {}
    """More or less HP, as a percentage."""
    start: RunEffect = ""
    after: dict[RoomId, RunEffect] = {}
    """What follows every room of a kind."""
    rooms: dict[RoomId, RoomId] = {}
    """What the chart has in place of each room of a kind, on the floors where that may stand."""
    max_hp: Count = 0
    """If set, the hero's maximum HP is this, whatever would change it."""
    basics: Annotated[tuple[CardId, ...], Meta(max_length=30)] | None = None
    """The cards that the starting deck has in place of the basic ones."""
    clashes: tuple[Annotated[str, refers("edict")], ...] = ()
    """The edicts that it cannot go with. Either of a pair may say so."""
    daily: bool = False
    """Whether a daily run may have it."""

    def faults(self, lore: Lore) -> Iterator[str]:
        if not self.text:
            yield "text: must state the rule"
        if "boss" in {*self.rooms, *self.rooms.values()}:
            yield "rooms: the boss stays where it is"

    def why_not_with(self, other: "Edict") -> str:
        if self.max_hp and other.max_hp:
            why = "each sets your maximum HP"
        elif self.basics is not None and other.basics is not None:
            why = "each sets your starting deck"
        elif self.rooms.keys() & other.rooms.keys():
            why = "each replaces the same rooms"
        elif other.id in self.clashes or self.id in other.clashes:
            why = "one undoes the other"
        else:
            return ""
        return f"{self.name} and {other.name} cannot go together: {why}"


def clash(edicts: Sequence[Edict]) -> str:
    """Why the first pair of these that cannot go together cannot; empty if all can."""
    return next(filter(None, (a.why_not_with(b) for a, b in combinations(edicts, 2))), "")


class Challenge(Definition, frozen=True, kw_only=True):
    """A fixed hero, deck and edicts around one idea, which its `text` states."""

    archetype: Annotated[str, names("archetype")]
    hat: Annotated[str, names("calling")]
    weapon: Annotated[str, names("calling")]
    deck: Annotated[tuple[CardId, ...], Meta(min_length=1, max_length=60)]
    """The whole starting deck."""
    combos: Annotated[tuple[ComboId, ...], Meta(max_length=12)] = ()
    """Those known beside the classics, in place of the archetype's."""
    dice: Annotated[tuple[Annotated[str, names("rare_die")], ...], Meta(max_length=8)] = ()
    gems: Annotated[tuple[Annotated[str, names("gem")], ...], Meta(max_length=8)] = ()
    edicts: Annotated[tuple[Annotated[str, names("edict")], ...], Meta(max_length=MOST_EDICTS)] = ()
    hero_name: Name = ""
    flavour: Prose = ""

    def faults(self, lore: Lore) -> Iterator[str]:
        if self.hat == self.weapon:
            yield "weapon: must be another calling than the hat"
        if len(self.hero_name) > LONGEST_NAME:
            yield f"hero_name: must have {LONGEST_NAME} characters at most"
        if why := clash([edict for edict in lore.all(Edict).values() if edict.id in self.edicts]):
            yield f"edicts: {why}"
