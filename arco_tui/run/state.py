"""The state of a run. All but the hosted game is replaced rather than changed."""

from functools import lru_cache
from typing import Annotated, Self

from msgspec import Meta, Struct

from arco_tui.content.language.passives import Boon, modifiers_of
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.edicts import MOST_EDICTS, Edict
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.kit import Gear, Gem
from arco_tui.content.schemas.voyage import Act, Tier, Tuning, tuning
from arco_tui.engine.game import Result
from arco_tui.engine.modifiers import Modifier, total
from arco_tui.games.arena.state import KNOWS_ALL, LARGEST_DECK, Copy, OwnDie, Repertoire
from arco_tui.games.table import Setup, TableState
from arco_tui.run.chart import Floors
from arco_tui.run.hero import Hero
from arco_tui.run.stops import Shop, Stop

SLOTS = ("weapon", "weapon", "armour")


class Worn(Struct, frozen=True):
    gear: str
    gems: Annotated[tuple[str, ...], Meta(max_length=3)] = ()


class Kit(Struct, frozen=True):
    worn: tuple[Worn | None, Worn | None, Worn | None] = (None, None, None)
    spare: tuple[str, ...] = ()
    pouch: tuple[str, ...] = ()
    """Gems that are in no socket, and so do nothing."""
    boss_gems: tuple[str, ...] = ()
    """Each is in a socket of its own."""

    @property
    def socketed(self) -> list[str]:
        return [gem for worn in self.worn if worn for gem in worn.gems]

    @property
    def at_work(self) -> list[str]:
        """All the Gems but those in the pouch."""
        return [*self.socketed, *self.boss_gems]

    @property
    def owned(self) -> set[tuple[str, str]]:
        gear = [*(worn.gear for worn in self.worn if worn), *self.spare]
        gems = [*self.at_work, *self.pouch]
        return {("gear", id) for id in gear} | {("gem", id) for id in gems}


class Belongings(Struct, frozen=True, kw_only=True):
    """All that a hero takes from a won run into its Encore."""

    act: Annotated[int, Meta(ge=1)]
    """The last that was won."""
    hp: Annotated[int, Meta(ge=1)]
    gold: Annotated[int, Meta(ge=0)]
    deck: Annotated[tuple[Copy, ...], Meta(min_length=1, max_length=LARGEST_DECK)]
    wines: Annotated[tuple[str, ...], Meta(max_length=9)]
    kit: Kit
    gained: tuple[Boon, ...]
    removals: Annotated[int, Meta(ge=0)]
    repertoire: Repertoire
    own_dice: Annotated[tuple[OwnDie, ...], Meta(max_length=8)]
    score: int = 0
    bonuses: dict[str, int] = {}
    """An Encore's score starts from nothing, and is carried only into a further Encore."""


class RunSetup(Setup, frozen=True, kw_only=True):
    hero: Hero
    tier: int = 0
    daily: str = ""
    """The UTC date, if this is a daily run."""
    edicts: Annotated[tuple[str, ...], Meta(max_length=MOST_EDICTS)] = ()
    challenge: str = ""
    first_voyage: bool = False
    """Whether act I has no side games."""
    encore: Belongings | None = None


class Visit(Struct, frozen=True):
    act: int
    floor: int
    room: int
    kind: str


class Task(Struct, frozen=True, omit_defaults=True):
    """One stage of a room that is still to come."""

    stage: str
    source: str = ""
    text: str = ""


class RunState(TableState, kw_only=True):
    hero: Hero = Hero("", "", "")
    tier: int = 0
    daily: str = ""
    hp: int = 0
    gold: int = 0
    score: int = 0
    deck: tuple[Copy, ...] = ()
    last_uid: int = 0
    wines: tuple[str, ...] = ()
    kit: Kit = Kit()
    gained: tuple[Boon, ...] = ()
    for_next_fight: tuple[Boon, ...] = ()
    removals: int = 0
    met: tuple[str, ...] = ()
    """The events that this run has had."""

    act_id: str = ""
    floors: Floors = ()
    boss: str = ""
    floor: int = 0
    """From 1; 0 before the act's first room."""
    room: int = 0
    route: tuple[Visit, ...] = ()

    stop: Stop | None = None
    queue: tuple[Task, ...] = ()
    """What remains of the room while it waits; the last is next."""
    guest: str = ""
    guest_state: TableState | None = None
    """The game being played or, until the next room, the one just over."""
    hosting: bool = False
    caches: int = 0

    repertoire: Repertoire = KNOWS_ALL
    own_dice: tuple[OwnDie, ...] = ()
    """Empty while all are plain."""
    bonuses: dict[str, int] = {}
    """What the score holds beside SP, by reason."""
    shop: Shop | None = None
    """The latest, to come back to from its smith or its trainer."""
    edict_ids: tuple[str, ...] = ()
    challenge: str = ""
    first_voyage: bool = False
    encore_after: int = 0
    """In an Encore, the act that its log begins after."""

    def clone(self) -> Self:
        run = super().clone()
        if self.hosting and self.guest_state:
            run.guest_state = self.guest_state.clone()
        return run

    @property
    def act(self) -> Act:
        return self.lore.get(Act, self.act_id)

    @property
    def guest_result(self) -> Result | None:
        return self.guest_state.result if self.guest_state else None

    @property
    def visited(self) -> set[tuple[int, int]]:
        """The floors and rooms of this act that have been entered."""
        return {(visit.floor, visit.room) for visit in self.route if visit.act == self.act.number}

    @property
    def tiers(self) -> list[Tier]:
        reached = [tier for tier in self.lore.all(Tier).values() if tier.number <= self.tier]
        return sorted(reached, key=lambda tier: tier.number)

    @property
    def edicts(self) -> list[Edict]:
        return [self.lore.get(Edict, id) for id in self.edict_ids]

    @property
    def dice(self) -> tuple[OwnDie, ...]:
        return self.own_dice or (OwnDie(),) * tuning(self.lore).dice

    def boons(self) -> list[Boon]:
        """Every passive that is at work on the hero."""
        lore, numbers = self.lore, tuning(self.lore)
        archetype, stats = lore.get(Archetype, self.hero.archetype), self.hero.stats or Stats()
        kit = [lore.get(Gear, worn.gear) for worn in self.kit.worn if worn]
        gems = map(self.gem, self.kit.at_work)
        boons = [
            _base(archetype.hp, stats, numbers.flasks, numbers.rest, numbers.packs),
            Boon(archetype.name, archetype.passive),
            *[Boon(f"Tier {tier.number}", tier.hero) for tier in self.tiers if tier.hero],
            *[Boon(edict.name, edict.hero) for edict in self.edicts if edict.hero],
            *[Boon(each.name, each.effect) for each in (*kit, *gems)],
            *self.gained,
        ]
        return boons + [_held_max_hp(edict, boons) for edict in self.edicts if edict.max_hp]

    def gem(self, id: str) -> Gem:
        return self.lore.get(Gem, id)

    def modifiers(self) -> list[Modifier]:
        return [modifier for boon in self.boons() for modifier in modifiers_of(boon)]

    def attribute(self, attribute: str) -> int:
        known = self.lore.derived(_modifier_lists, Archetype, Edict, Gear, Gem, Tier, Tuning)
        key = (self.hero, self.tier, self.edict_ids, self.kit.worn, self.kit.boss_gems, self.gained)
        if (modifiers := known.get(key)) is None:
            modifiers = known[key] = self.modifiers()
        return total(modifiers, attribute, 0)

    @property
    def max_hp(self) -> int:
        return max(1, self.attribute("max_hp"))


def _modifier_lists(lore: Lore) -> dict[object, list[Modifier]]:
    return {}


def _held_max_hp(edict: Edict, boons: list[Boon]) -> Boon:
    """What brings the sum to the edict's figure."""
    max_hp = total([each for boon in boons for each in modifiers_of(boon)], "max_hp", 0)
    return Boon(edict.name, f"max_hp|{edict.max_hp - max_hp}")


@lru_cache(maxsize=64)
def _base(hp: int, stats: Stats, flasks: int, rest: int, packs: int) -> Boon:
    base = {"max_hp": hp, **{stat: getattr(stats, stat) for stat in STATS}}
    base |= {"flasks": flasks, "rest": rest, "packs": packs}
    return Boon("Base", ",".join(f"{attribute}|{amount}" for attribute, amount in base.items()))
