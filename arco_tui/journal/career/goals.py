"""The nearest goal: something worth sailing for next, and the run to start for it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.conditions import GAUGES, comparisons
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.content.schemas.fighters import Archetype, Calling, StartingKit
from arco_tui.content.schemas.voyage import Tier
from arco_tui.engine.text import listed
from arco_tui.journal.career import honours
from arco_tui.journal.career.awarding import credits
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import Voyage, is_modded
from arco_tui.journal.career.figures import challenges, name_of
from arco_tui.journal.career.judge import can_earn
from arco_tui.journal.career.wall import Cell, wall
from arco_tui.journal.format import CHALLENGE, MODDED
from arco_tui.run.hero import Hero, suggested

_LATELY = 5
"""For so many runs an untried tier or kit is the goal. After that, it is not wanted."""


class Goal(Struct, frozen=True):
    sentence: str
    hero: Hero | None = None
    """With its kit. None if the run to start is a challenge."""
    tier: int = 0
    challenge: str = ""
    laurel: str = ""


def nearest_goal(career: Career, catalog: Catalog, after: Voyage | None = None) -> Goal:
    """There always is one. It starts from the run that has just ended, or else from the latest."""
    last = after or (career.runs[-1] if career.runs else None)
    return next(_Scout(career, catalog, last).goals())


class _Scout:
    def __init__(self, career: Career, catalog: Catalog, last: Voyage | None) -> None:
        self.career, self.catalog, self.last = career, catalog, last
        self.marks = (MODDED,) if catalog.mods else ()
        self.modded = is_modded(self.marks)
        self.top = max((tier.number for tier in catalog.all(Tier).values()), default=0)
        self.open_tier = career.highest_tier(self.top)
        self.kits = honours.opened(career, catalog).kits
        self.hero = self._last_hero()
        self.cells = wall(career, catalog, modded=self.modded).cells
        records = challenges(career, catalog, modded=self.modded)
        self.unwon = sorted((each for each in records if not each.wins), key=lambda c: -c.tries)

    def goals(self) -> Iterator[Goal]:
        """The nearest first."""
        if (last := self.last) and not last.won and last.challenge in self.catalog.all(Challenge):
            name = self.catalog.get(Challenge, last.challenge).name
            yield Goal(f"Try the challenge {name} again.", challenge=last.challenge)
        for run in reversed(self.career.runs[-_LATELY:]):
            yield from self._opened_by(run)
        yield from self._for_laurels()
        if self.unwon and any(cell.wins for cell in self.cells):
            yield Goal(f"Win the challenge {self.unwon[0].name}.", challenge=self.unwon[0].id)
        cell = self._lowest_cell()
        if cell.tier is None:
            yield Goal(f"Win as {self._named(cell)}, for a new cell of the wall.", cell.hero)
        elif cell.tier < self.open_tier:
            wish = f"Win as {self._named(cell)} at tier {cell.tier + 1}, to raise its cell."
            yield Goal(wish, cell.hero, cell.tier + 1)
        yield Goal("The wall is full, so beat your best score.", self.hero, self.open_tier)

    def _opened_by(self, run: Voyage) -> Iterator[Goal]:
        """The tier and the kit that it opened, until each has been tried."""
        tier, later = self.open_tier, [e for e in self.career.runs if e.started > run.started]
        ranked = self.career.of("ranked")
        if (
            run.won
            and run.tier + 1 == tier
            and run in ranked
            and all(e.tier < tier for e in ranked)
        ):
            yield Goal(f"Win at tier {tier}, which is now open.", self.hero, tier)
        for id, laurel in self.catalog.all(Laurel).items():
            award = self.career.awards.get(id)
            opened = laurel.kit and award and award.started == run.started
            if opened and all(each.kit != laurel.kit for each in later):
                name = self.catalog.get(StartingKit, laurel.kit).name
                yield Goal(f"Sail with your new kit, {name}.", self._with_kit(laurel.kit))

    def _for_laurels(self) -> Iterator[Goal]:
        """The easiest; among equals, one that opens a kit for this hero, or else each in turn."""
        found = [
            (laurel, goal)
            for laurel in self.catalog.all(Laurel).values()
            if laurel.id not in self.career.awards and (goal := self._for_laurel(laurel))
        ]
        for laurel, goal in found:
            if laurel.kit and goal.hero and goal.hero.archetype == self.hero.archetype:
                yield goal
        least = min((laurel.effort for laurel, _ in found), default=0)
        if easiest := [goal for laurel, goal in found if laurel.effort == least]:
            yield easiest[len(self.career.runs) % len(easiest)]

    def _for_laurel(self, laurel: Laurel) -> Goal | None:
        """None if no run that can be started now would earn it."""
        marks = (*self.marks, *[CHALLENGE] * (laurel.mode == "challenge"))
        if not laurel.when or not can_earn(laurel, marks):
            return None
        gains = honours.opens(laurel, self.catalog)
        prize = f"for the laurel {laurel.name}" + f" and {listed(gains)}" * bool(gains)
        goal = Goal(f"{laurel.text.removesuffix('.')}, {prize}.", self.hero, laurel=laurel.id)
        if laurel.mode == "challenge":
            return replace(goal, hero=None, challenge=self.unwon[0].id) if self.unwon else None
        if laurel.apart == "cell":
            goal = replace(goal, hero=self._lowest_cell().hero)
        elif laurel.apart == "archetype":
            done = credits(self.career.entries)[laurel.id]
            if not (left := [id for id in self.catalog.all(Archetype) if id not in done]):
                return None
            goal = replace(goal, hero=self._suggested(left[0]))
        for field, sign, value in comparisons(laurel.only, GAUGES):
            if field == "daily" and (sign == "=") == (value == "true"):
                return None
            if field == "tier" and sign in ("=", ">=", ">"):
                goal = replace(goal, tier=int(value) + (sign == ">"))
            elif (field, sign) == ("archetype", "=") and value != self.hero.archetype:
                goal = replace(goal, hero=self._suggested(str(value)))
            elif (field, sign) == ("kit", "="):
                if value not in self.kits:
                    return None
                goal = replace(goal, hero=self._with_kit(str(value)))
        return goal if goal.tier <= self.open_tier else None

    def _last_hero(self) -> Hero:
        """The last that the player chose, which a challenge's is not."""
        runs, callings = [self.last, *self.career.runs[::-1]], self.catalog.all(Calling).keys()
        last = next((run for run in runs if run and not run.challenge), None)
        if not last or last.archetype not in self.catalog.all(Archetype):
            return suggested(self.catalog)
        if not callings >= {last.hat, last.weapon}:
            return self._suggested(last.archetype)
        kit = last.kit if last.kit in self.kits else ""
        return Hero(last.archetype, last.hat, last.weapon, last.name, kit=kit)

    def _with_kit(self, kit: str) -> Hero:
        archetype = self.catalog.get(StartingKit, kit).archetype
        hero = self.hero if archetype == self.hero.archetype else self._suggested(archetype)
        return replace(hero, kit=kit)

    def _suggested(self, archetype: str) -> Hero:
        return Hero(archetype, *self.catalog.get(Archetype, archetype).suggested)

    def _lowest_cell(self) -> Cell:
        """Of the archetype that has won least, and of those the one that has been tried most."""
        wins = dict.fromkeys((cell.archetype for cell in self.cells), 0)
        for cell in self.cells:
            wins[cell.archetype] += cell.wins
        return min(
            self.cells,
            key=lambda c: (-1 if c.tier is None else c.tier, wins[c.archetype], -c.tries),
        )

    def _named(self, cell: Cell) -> str:
        one, other = (name_of(self.catalog, "calling", id) for id in cell.callings)
        return f"the {name_of(self.catalog, 'archetype', cell.archetype)} of {one} and {other}"
