"""The shape of a run: acts, rooms, events, tiers, and the numbers that tune it all."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.describe import Describer, describe_only, sentences
from arco_tui.content.language.parse import parse, walk
from arco_tui.content.language.passives import triggers_of
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import (
    Art,
    Count,
    Definition,
    Name,
    Passive,
    Percent,
    Positive,
    Prose,
    RunEffect,
    names,
    refers,
)
from arco_tui.content.schemas.cards import CardId
from arco_tui.content.schemas.fighters import Archetype, Encounter, Standing

RoomId = Annotated[str, names("room")]
ByRarity = tuple[Positive, Positive, Positive]
Stocked = Literal["card", "trick", "gem", "gear", "wine", "combo", "die"]


class Room(Definition, frozen=True, kw_only=True):
    effect: RunEffect
    first_floor: Positive = 2
    """The lowest floor that it is drawn for."""
    repeats: bool = False
    """Whether it may follow a room of its own kind."""
    veiled: Percent = 0
    """How often it shows as `?`."""


class Act(Definition, frozen=True, kw_only=True):
    number: Positive
    rooms: dict[RoomId, Count]
    """The weight of each kind of room on the floors between the first and the camps."""
    rarity: ByRarity
    """The weight of each rarity among rewards."""
    after: RunEffect = ""
    """What beating its boss gives, unless that ends the run."""
    enemy_hp: dict[Standing, Count] = {}
    """Extra HP for the enemies met in it, as a percentage."""
    enemies: dict[Standing, Passive] = {}
    forks: Percent = 50
    """How often a room leads to two rooms, where it could."""
    revisits: Count = 0
    """The number of the act whose enemies and events it has, if not its own."""
    encore: Count = 0
    """Which act of an Encore it is. The rules make those acts; content has none."""
    encore_hp: dict[Standing, Count] = {}
    encore_power: Count = 0
    """With `encore_hp`, the percentages that make its enemies a match for the last act's."""

    @property
    def setting(self) -> int:
        return self.revisits or self.number

    def faults(self, lore: Lore) -> Iterator[str]:
        met = {(e.standing, e.early) for e in lore.all(Encounter).values() if e.act == self.setting}
        for standing in ("bout", "elite", "boss"):
            if (standing, False) not in met:
                yield f"number: no {standing} encounter has act = {self.setting}"
        first = next(act for act in lore.all(Act).values() if act.number == self.number)
        if first.id != self.id:
            yield f"number: '{first.id}' has the same one"
        if not self.rooms.get("bout"):
            yield "rooms: bouts need a weight, as they fill in where no other room may stand"


class Option(Struct, frozen=True):
    label: Name
    effect: RunEffect = ""
    only: Annotated[str, Meta(max_length=200, extra={"only": "run"})] = ""
    outcome: Prose = ""
    """What is told afterwards."""
    text: Prose = ""


class Event(Definition, frozen=True, kw_only=True):
    """Its `text` is the scene."""

    options: Annotated[tuple[Option, ...], Meta(min_length=1, max_length=30)]
    acts: tuple[Positive, ...] = ()
    """The acts whose event rooms may hold it; none for one that is reached by name."""
    offer: Annotated[int, Meta(ge=0, le=9)] = 0
    """If set, only so many of the options, drawn at random, are offered."""
    art: Art = ()

    def finished(self, lore: Lore) -> Self:
        def printed(option: Option) -> Option:
            phrases = [describe_only(option.only), *Describer(lore).phrases(option.effect)]
            return replace(option, text=sentences(phrases))

        return replace(self, options=tuple(map(printed, self.options)))

    def faults(self, lore: Lore) -> Iterator[str]:
        if all(option.only for option in self.options):
            yield "options: one must be open to every hero"
        elif self.id in lore.derived(_endless):
            yield "options: those open to every hero all lead round in a circle of events"
        if not self.offer and len(self.options) > 9:
            yield "options: 9 at most, unless `offer` draws fewer"


def _endless(lore: Lore) -> set[str]:
    """The events that a hero might never get out of."""

    def can_end(event: Event) -> bool:
        sure = [option.effect for option in event.options if not option.only]
        return not sure or any(endless.isdisjoint(_always_opens(effect)) for effect in sure)

    endless = set(lore.all(Event))
    while ending := {id for id in endless if can_end(lore.get(Event, id))}:
        endless -= ending
    return endless


def _always_opens(effect: str) -> Iterator[str]:
    for step in parse(effect).steps:
        if isinstance(step, tree.Action) and step.verb == "event":
            yield step.named
        elif isinstance(step, tree.Repeat):
            yield from _always_opens(step.body)


class Service(Definition, frozen=True, kw_only=True):
    """Something done for the hero: at a camp in place of resting, or in a shop for a price."""

    at: Literal["camp", "shop"]
    effect: RunEffect
    only: Annotated[str, Meta(max_length=200, extra={"only": "run"})] = ""
    price: Count = 0
    flavour: Prose = ""

    def finished(self, lore: Lore) -> Self:
        return replace(self, text=Describer(lore).text(self.effect))

    def faults(self, lore: Lore) -> Iterator[str]:
        if any(getattr(step, "verb", "") in ("camp", "shop") for step in walk(self.effect)):
            yield "effect: a service cannot open a camp or a shop, which would offer it again"


class Tier(Definition, frozen=True, kw_only=True):
    """One hardship, stated in its `text`. A tier has those of all below it too."""

    number: Positive
    hero: Passive = ""
    enemies: dict[Standing, Passive] = {}
    enemy_hp: dict[Standing, Percent] = {}
    """Extra HP, as a percentage."""
    start: RunEffect = ""
    after: dict[RoomId, RunEffect] = {}
    """What follows every room of a kind."""


class Gift(Struct, frozen=True):
    """What the crowd gives for a turn that starts with this much Hype."""

    hype: Positive
    effect: Passive


class Scoring(Struct, frozen=True):
    """What a run's score counts beside SP."""

    boss: Count = 0
    """For each boss beaten, times its act."""
    win: Annotated[int, Meta(ge=0, le=999_999)] = 0
    tier: Percent = 0
    """What each tier adds to those two."""
    spare_turn: Count = 0
    """For each turn of the crowd's patience that a won fight leaves unused, times the act."""


class Encore(Struct, frozen=True):
    """How much harder each act of an Encore is than the one before."""

    hp: Percent = 20
    power: Percent = 20
    might: Count = 1
    enemies: Passive = ""
    """What every enemy in an Encore has besides."""


class Tuning(Definition, frozen=True, kw_only=True):
    """The game's numbers. The entry `standard` is the one in use."""

    dice: Annotated[int, Meta(ge=1, le=8)]
    hand: Annotated[int, Meta(ge=1, le=10)]
    burn_damage: Count
    stun_failure: Percent
    patience: dict[Standing, Positive]
    """Turns until the crowd tires."""
    basics: Annotated[tuple[CardId, ...], Meta(max_length=30)]
    pair_starters: tuple[Annotated[str, refers("card")], ...] = ()
    """The card of each pair of callings that a starting deck has."""
    stat_points: Count
    gold: Count
    flasks: Annotated[int, Meta(ge=0, le=9)]
    rest: Percent
    early_floors: Count
    packs: Annotated[int, Meta(ge=1, le=5)]
    pack_chance: Percent
    """How often a draft's offer, past the first, is a pack rather than a single card."""
    own_weight: Annotated[int, Meta(ge=1, le=20)]
    """How much likelier the hero's own cards are than those open to all."""
    first_victory: RunEffect = ""
    shop_stock: dict[Stocked, Annotated[int, Meta(le=9)]]
    prices: dict[Stocked, ByRarity]
    price_spread: Percent
    removal: Count
    removal_rise: Count
    gifts: Annotated[tuple[Gift, ...], Meta(max_length=6)] = ()
    first_combos: Count = 3
    """How many combos an archetype that names none starts out knowing."""
    repertoire: Annotated[int, Meta(ge=1, le=12)] = 6
    """The most combos that a hero can know, the classics aside."""
    levels: Count = 1
    """How often a combo can be rehearsed."""
    classic_chance: Percent = 0
    """How often a draft has a pack of the cards that the deck lacks for a classic."""
    score: Scoring = Scoring()
    makeable_weight: Positive = 16
    """How much likelier a combo is to be taught if the deck can make it."""
    begun_weight: Positive = 5
    """How much likelier a classic's pack is once the hero has gathered a stunt for it."""
    encore: Encore = Encore()

    def faults(self, lore: Lore) -> Iterator[str]:
        for archetype in lore.all(Archetype).values():
            if not (self.basics or archetype.deck):
                yield f"basics: with none, '{archetype.id}' needs a deck of its own"
        if len(self.patience) < 3:
            yield "patience: needs bout, elite and boss"
        # A mod's prices may be older than combos and dice. The shop then does without them.
        for ware in self.shop_stock.keys() - self.prices.keys() - {"combo", "die"}:
            yield f"prices: needs {ware}"
        for gift in self.gifts:
            if triggers_of(gift.effect):
                yield "gifts: a gift holds only modifiers"


class Keyword(Definition, frozen=True, kw_only=True):
    """A word of the rules, explained in its `text`."""

    forms: tuple[str, ...] = ()
    """Other spellings by which printed text mentions it."""


def tuning(lore: Lore) -> Tuning:
    return lore.get(Tuning, "standard")
