"""Who fights: the picks that make a hero, and the enemies that stand against one."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from arco_tui.content.language.describe import Describer, sentences
from arco_tui.content.language.parse import mistakes
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import (
    Art,
    Count,
    Definition,
    FightEffect,
    Name,
    Passive,
    Positive,
    Prose,
    Stats,
    names,
    refers,
)
from arco_tui.content.schemas.cards import Card, CardId, ComboId, School, Stunt, StuntId
from arco_tui.content.slots import parse_slots
from arco_tui.content.stunts import signed

CallingId = Annotated[str, names("calling")]
Standing = Literal["bout", "elite", "boss"]

MOST_ENEMIES = 3
LONGEST_NAME = 16

Lineup = Annotated[
    tuple[Annotated[str, names("enemy")], ...], Meta(min_length=1, max_length=MOST_ENEMIES)
]


class Archetype(Definition, frozen=True, kw_only=True):
    schools: Annotated[tuple[School, ...], Meta(min_length=1, max_length=2)]
    passive: Passive
    hp: Positive
    stats: Stats
    deck: Annotated[tuple[CardId, ...], Meta(max_length=30)]
    gear: Annotated[tuple[Annotated[str, names("gear")], ...], Meta(max_length=3)] = ()
    suggested: tuple[CallingId, CallingId]
    """The hat and weapon that one key takes."""
    hero_name: Name = "Cassia"
    flavour: Prose = ""
    combos: Annotated[tuple[ComboId, ...], Meta(max_length=12)] = ()
    """Those that it starts out knowing. Left out, they are the shortest that its deck can make."""

    def finished(self, lore: Lore) -> Self:
        return replace(self, text=Describer(lore).text(self.passive))

    def faults(self, lore: Lore) -> Iterator[str]:
        if self.suggested[0] == self.suggested[1]:
            yield "suggested: the hat and the weapon are two different callings"
        if not 0 < len(self.hero_name) <= LONGEST_NAME:
            yield f"hero_name: must have 1 to {LONGEST_NAME} characters"


class StartingKit(Definition, frozen=True, kw_only=True):
    """Another way for an archetype to start: its own cards and combos give way to these."""

    archetype: Annotated[str, refers("archetype")]
    deck: Annotated[tuple[CardId, ...], Meta(min_length=1, max_length=30)]
    combos: Annotated[tuple[ComboId, ...], Meta(max_length=12)] = ()
    dice: Annotated[tuple[Annotated[str, names("rare_die")], ...], Meta(max_length=8)] = ()
    """Each takes the place of a plain die."""
    flavour: Prose = ""


class Calling(Definition, frozen=True, kw_only=True):
    face: Annotated[int, Meta(ge=1, le=6)]
    owns: str
    """The effect that is this calling's."""
    deck: Annotated[tuple[Annotated[str, refers("card")], ...], Meta(max_length=9)]
    hat: Art
    weapon: Art


class EnemyCombo(Struct, frozen=True):
    """It lands once so many of an enemy's attacks in a row have got through."""

    name: Name
    attacks: Annotated[int, Meta(ge=2, le=9)]
    hype: Annotated[int, Meta(ge=1, le=20)]
    """What it takes from the hero."""
    effect: FightEffect = ""

    def outcome(self, lore: Lore) -> str:
        return Describer(lore, enemy=True).joined(self.whole_effect)

    @property
    def whole_effect(self) -> str:
        return ", ".join(filter(None, [f"foe:hype|-{self.hype}", self.effect]))


class Enemy(Definition, frozen=True, kw_only=True):
    hp: Positive
    dice: Annotated[int, Meta(ge=1, le=6)] = 1
    hand: Annotated[int, Meta(ge=1, le=10)] = 1
    deck: Annotated[tuple[CardId, ...], Meta(min_length=1, max_length=40)]
    rule: Passive = ""
    standing: Standing = "bout"
    art: Art = ()
    large_art: Art = ()
    callings: Annotated[tuple[CallingId, ...], Meta(max_length=2)] = ()
    """A rival's hat and weapon, which draw its avatar."""
    flavour: Prose = ""
    combo: EnemyCombo | None = None
    heckles: StuntId = ""
    """While it stands, each play of this stunt costs 1 Hype."""

    def finished(self, lore: Lore) -> Self:
        phrases = Describer(lore, enemy=True).phrases(self.rule)
        if stunt := lore.all(Stunt).get(self.heckles):
            phrases.append(f"heckles each {signed(stunt.name)}: Hype −1")
        if combo := self.combo:
            lead = f"its combo {combo.name}, after {combo.attacks} attacks in a row land"
            phrases.append(f"{lead}: {combo.outcome(lore)}")
        return replace(self, text=" ".join(filter(None, [self.flavour, sentences(phrases)])))

    def faults(self, lore: Lore) -> Iterator[str]:
        for id in dict.fromkeys(self.deck):
            card = lore.all(Card).get(id)
            if card and len(parse_slots(card.slots).parts) != 1:
                yield f"deck: '{id}' needs exactly one slot for an enemy to play it"
        if len(self.callings) == 1:
            yield "callings: a rival has two, a hat and a weapon"
        if self.combo:
            yield from (f"combo.effect: {cause}" for cause in mistakes(self.combo.whole_effect))


class Encounter(Definition, frozen=True, kw_only=True):
    enemies: Lineup
    act: Count = 0
    """The act whose rooms hold it; 0 for one that only an event brings."""
    standing: Standing = "bout"
    early: bool = False
    """A bout for an act's first floors."""
