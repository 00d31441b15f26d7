"""The opening: which map, who is on it, and the modifiers that each of them is made of."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.grid import Cell
from arco_tui.content.lore import D
from arco_tui.content.schemas.base import Name
from arco_tui.content.schemas.kit import Wine
from arco_tui.content.schemas.ruins import (
    Body,
    Delver,
    Lair,
    Mob,
    Ruin,
    RuinsTuning,
    Spell,
)
from arco_tui.content.tiled import find_map, map_ids
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.engine.modifiers import Amount, Modifier, Roller, total
from arco_tui.engine.text import unknown
from arco_tui.games.attributes import granted, inborn
from arco_tui.games.ruins.state import Fighter, Item, Mode
from arco_tui.games.side import SideSetup, Visitor

LARGEST_PARTY = 3
ROLLED_ONCE = frozenset({"max_mana", "actions", "speed", "range"})

Party = Annotated[tuple[Name, ...], Meta(max_length=LARGEST_PARTY)]


class RuinsSetup(SideSetup, frozen=True, kw_only=True):
    map: Name = ""
    """The id of a map in the pool. With no map and no `ruin`, the seed picks one."""
    ruin: Ruin | None = None
    """A player's own map, whole."""
    mode: Literal["skirmish", "delve"] | None = None
    """By default a skirmish, unless a player's own map places mobs."""
    parties: tuple[Party, Party] = ((), ())
    """Ids of delvers. The seed picks a party that is left empty."""
    visitor: Visitor | None = None


def settled(modifiers: Iterable[Modifier], roller: Roller) -> tuple[Modifier, ...]:
    """Dice in pools, speed and range are rolled once. All others are rolled at each use."""
    return tuple(m.settled(roller) if m.attribute in ROLLED_ONCE else m for m in modifiers)


class Muster:
    """Works out an opening from the setup alone."""

    def __init__(self, catalog: Catalog, setup: RuinsSetup) -> None:
        self.catalog, self.setup = catalog, setup
        self.tuning = catalog.get(RuinsTuning, "standard")
        self.luck = Luck(setup.seed, "muster")
        peopled = bool(setup.ruin and setup.ruin.peopled)
        self.mode: Mode = setup.mode or ("delve" if peopled else "skirmish")
        if setup.visitor:
            self.mode = "visit"
        self.ruin = self._ruin()
        if fault := next(self.ruin.faults(catalog), None):
            raise BadSetup(f"{self.ruin.name}: {fault}")

    def low_tide(self) -> int:
        """A long way gets a turn more for every few steps, so that it can be walked."""
        tuning = self.tuning
        turns = tuning.skirmish_turns if self.mode == "skirmish" else tuning.delve_turns
        return turns + max(0, _way(self.ruin) - tuning.longest_way) // tuning.steps_a_turn

    def fighters(self) -> list[Fighter]:
        visitor = self.setup.visitor
        parties = self._parties()
        found = [self._hero(visitor)] if visitor else list(self._party(0, parties[0]))
        if self.mode == "skirmish":
            found += self._party(1, parties[1])
        else:
            # A party meets the mobs of the act that matches its size.
            found += self._mobs(visitor.act if visitor else len(found))
        names, seen = Counter(each.name for each in found), Counter[str]()
        numbered = []
        for number, each in enumerate(found, 1):
            seen[each.name] += 1
            name = f"{each.name} {seen[each.name]}" if names[each.name] > 1 else each.name
            numbered.append(replace(each, number=number, name=name))
        return numbered

    def _ruin(self) -> Ruin:
        setup = self.setup
        if setup.ruin or setup.map:
            return setup.ruin or find_map(self.catalog, setup.map)
        for id in Luck(setup.seed, "map").shuffled(map_ids(self.catalog)):
            ruin = find_map(self.catalog, id)
            if not setup.visitor:
                return ruin
            if _way(ruin) <= self.tuning.longest_way:
                return replace(ruin, caches=ruin.caches[: self.tuning.run_caches])
        raise BadSetup("no map of the Ruins is short enough for a run")

    def _parties(self) -> list[list[Delver]]:
        asked = self.setup.parties
        size = max(map(len, asked)) or LARGEST_PARTY
        if size > LARGEST_PARTY:
            raise BadSetup(f"a party has at most {LARGEST_PARTY} fighters")
        everyone = Luck(self.setup.seed, "parties").shuffled(sorted(self.catalog.all(Delver)))
        spare = iter([id for id in everyone if id not in asked[0] + asked[1]] + everyone * size * 2)
        ids = [party or [next(spare) for _ in range(size)] for party in asked]
        return [[self._known(Delver, id) for id in party] for party in ids]

    def _party(self, side: int, party: list[Delver]) -> Iterator[Fighter]:
        cells = list(self.ruin.grid.reach(self.ruin.exit if side else self.ruin.start, 2))
        for place, delver in enumerate(party):
            lines = inborn(self.tuning, delver.stats)
            body = self._body(delver, side, cells[place % len(cells)], lines)
            yield replace(body, items=(Item("Wine"),) * delver.wines)

    def _hero(self, visitor: Visitor) -> Fighter:
        lines = [*inborn(self.tuning, visitor.stats), *visitor.modifiers]
        gems = [self._known(Spell, id) for id in visitor.spells]
        wines = self.catalog.all(Wine)
        return Fighter(
            number=1,
            name=visitor.name,
            glyph=visitor.name[:2] if visitor.name[:2].encode().isalpha() else "@",
            side=0,
            at=self.ruin.start,
            modifiers=self._with_pools(lines, visitor.hp, visitor.max_hp),
            spells=tuple(dict.fromkeys([*self.tuning.spells, *visitor.spells])),
            items=(
                *(Item(wines[id].name if id in wines else "Wine", id) for id in visitor.wines),
                *map(gem_of, gems),
            ),
        )

    def _mobs(self, act: int) -> Iterator[Fighter]:
        used: list[Mob] = []
        for lair in self.ruin.lairs:
            used.append(mob := self._mob(lair, act, used))
            body = self._body(mob, 1, lair.at, granted(mob.name, mob.attributes))
            yield replace(body, asleep=True, notice=mob.notice, guardian=mob.guardian)

    def _mob(self, lair: Lair, act: int, used: list[Mob]) -> Mob:
        if lair.mob:
            return self._known(Mob, lair.mob)
        mobs = [mob for _, mob in sorted(self.catalog.all(Mob).items())]
        mobs = [mob for mob in mobs if mob.guardian == lair.guardian] or mobs
        mobs = [mob for mob in mobs if act in mob.acts] or mobs
        fresh = [mob for mob in mobs if mob not in used] or mobs
        return Luck(self.setup.seed, "mob", len(used)).choice(fresh)

    def _body(self, body: Body, side: int, at: Cell, lines: list[Modifier]) -> Fighter:
        for name, attributes in body.gear.items():
            lines = lines + granted(name.replace("_", " ").title()[:60], attributes)
        return Fighter(
            number=1,
            name=body.name,
            side=side,
            at=at,
            modifiers=self._with_pools(lines, body.hp, body.hp),
            glyph=body.glyph,
            art=body.art,
            text=body.text,
            spells=tuple(dict.fromkeys(body.spells)),
        )

    def _with_pools(self, lines: list[Modifier], hp: int, max_hp: int) -> tuple[Modifier, ...]:
        rolled = settled(lines, self.luck)
        return (
            Modifier("Base", "max_hp", Amount(max_hp)),
            Modifier("On entering", "hp", Amount(hp)),
            Modifier("On entering", "mana", Amount(max(0, total(rolled, "max_mana", 1)))),
            *rolled,
        )

    def _known(self, kind: type[D], id: str) -> D:
        if id not in self.catalog.all(kind):
            raise BadSetup(unknown(kind.table(), id, self.catalog.all(kind)))
        return self.catalog.get(kind, id)


def gem_of(spell: Spell) -> Item:
    return Item(f"{spell.name} Gem", spell=spell.id)


def _way(ruin: Ruin) -> int:
    return ruin.grid.distances(ruin.exit)[ruin.start]
