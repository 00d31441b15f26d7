"""A hero in the making. Every change leaves one that could set sail, but for unspent points."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import asdict, replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.content.schemas.voyage import Tier, tuning
from arco_tui.engine.errors import ArcoError
from arco_tui.journal import history
from arco_tui.journal.records import highest_tier
from arco_tui.run.hero import Hero, suggested


class Recruit:
    def __init__(self, catalog: Catalog, runs: Sequence[history.Summary]) -> None:
        """The first suggestion is the archetype that has been played least."""
        self.catalog = catalog
        played = Counter(run.hero.partition(":")[0] for run in runs if run.hero)
        self.first_run = not played
        self.hero = suggested(catalog, min(catalog.all(Archetype), key=played.__getitem__))
        self.tiers = sorted(catalog.all(Tier).values(), key=lambda tier: tier.number)
        self.highest_tier = highest_tier(runs, self.tiers[-1].number if self.tiers else 0)
        self.tier = 0
        self._own_callings = False

    @property
    def archetype(self) -> Archetype:
        return self.catalog.get(Archetype, self.hero.archetype)

    def calling(self, worn_as: str) -> Calling:
        return self.catalog.get(Calling, getattr(self.hero, worn_as))

    @property
    def stats(self) -> dict[str, int]:
        return asdict(self.hero.stats or Stats())

    @property
    def unspent(self) -> int:
        if self.hero.stats == self.archetype.stats:
            return 0
        return tuning(self.catalog).stat_points - sum(self.stats.values())

    def roster(self, pick: str) -> Sequence[Archetype | Calling]:
        """What may be chosen as the archetype, the hat or the weapon."""
        if pick == "archetype":
            return list(self.catalog.all(Archetype).values())
        other = {"hat": self.hero.weapon, "weapon": self.hero.hat}.get(pick)
        return [each for each in self.catalog.all(Calling).values() if other and each.id != other]

    def suggest(self) -> None:
        self._own_callings = False
        self.turn_archetype(1)

    def turn_archetype(self, by: int) -> None:
        """Callings that the player has picked stay; any others follow the archetype."""
        before = self.hero
        self.hero = suggested(self.catalog, self._turned("archetype", by))
        if self._own_callings:
            self.hero = replace(self.hero, hat=before.hat, weapon=before.weapon)

    def turn_calling(self, worn_as: str, by: int) -> None:
        self.hero = replace(self.hero, **{worn_as: self._turned(worn_as, by)})
        self._own_callings = True

    def turn_stat(self, stat: str, by: int) -> None:
        if by > self.unspent:
            raise ArcoError("No points are left: take one from another stat first.")
        stats = self.stats | {stat: max(0, self.stats[stat] + by)}
        self.hero = replace(self.hero, stats=Stats(**stats))

    def turn_tier(self, by: int) -> None:
        if self.highest_tier < self.tier + by <= len(self.tiers):
            raise ArcoError(f"Win a run on tier {self.highest_tier} to open the next.")
        self.tier = max(0, min(self.highest_tier, self.tier + by))

    def named(self, name: str) -> Hero:
        if self.unspent:
            raise ArcoError(f"Spend your stat points first: {self.unspent} left.")
        return replace(self.hero, name=name)

    def _turned(self, pick: str, by: int) -> str:
        ids = [each.id for each in self.roster(pick)]
        return ids[(ids.index(getattr(self.hero, pick)) + by) % len(ids)]
