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


class HeroBuilder:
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

    def callings_for(self, worn_as: str) -> list[Calling]:
        """What the hat or the weapon may be: anything but the other."""
        other = self.hero.weapon if worn_as == "hat" else self.hero.hat
        return [each for each in self.catalog.all(Calling).values() if each.id != other]

    @property
    def hardships(self) -> list[Tier]:
        """Those of the chosen tier, its own first."""
        return [tier for tier in reversed(self.tiers) if tier.number <= self.tier]

    def suggest(self) -> None:
        ids = list(self.catalog.all(Archetype))
        self._own_callings = False
        self.pick("archetype", ids[(ids.index(self.hero.archetype) + 1) % len(ids)])

    def pick(self, part: str, id: str) -> None:
        """Callings that the player has picked stay; any others follow the archetype."""
        before = self.hero
        if part != "archetype":
            self.hero, self._own_callings = replace(before, **{part: id}), True
            return
        self.hero = suggested(self.catalog, id)
        if self._own_callings:
            self.hero = replace(self.hero, hat=before.hat, weapon=before.weapon)

    def step_stat(self, stat: str, by: int) -> None:
        if by > self.unspent:
            raise ArcoError("No points are left: take one from another stat first.")
        stats = self.stats | {stat: max(0, self.stats[stat] + by)}
        self.hero = replace(self.hero, stats=Stats(**stats))

    def step_tier(self, by: int) -> None:
        if self.highest_tier < self.tier + by <= len(self.tiers):
            raise ArcoError(f"Win a run on tier {self.highest_tier} to open the next.")
        self.tier = max(0, min(self.highest_tier, self.tier + by))

    def named(self, name: str) -> Hero:
        if self.unspent:
            raise ArcoError(f"Spend your stat points first: {self.unspent} left.")
        return replace(self.hero, name=name)
