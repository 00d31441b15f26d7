"""A hero in the making. Every change leaves one that could set sail, but for unspent points."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import asdict, replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, StartingKit
from arco_tui.content.schemas.kit import RareDie
from arco_tui.content.schemas.voyage import Tier, tuning
from arco_tui.engine.errors import ArcoError
from arco_tui.journal import history
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import pair
from arco_tui.journal.career.honours import laurel_for_kit, opened
from arco_tui.journal.career.wall import wall
from arco_tui.journal.format import BOT
from arco_tui.run.edicts import why_not_together
from arco_tui.run.hero import Hero, completed, kits_of, outfitted, suggested
from arco_tui.run.luggage import deck_under


class HeroBuilder:
    def __init__(
        self,
        catalog: Catalog,
        runs: Sequence[history.Summary],
        career: Career,
        hero: Hero | None = None,
        tier: int = 0,
    ) -> None:
        """With no hero, the first suggestion is the archetype that has been played least."""
        self.catalog = catalog
        own = (run for run in runs if run.hero and BOT not in run.marks)
        played = Counter(run.hero.partition(":")[0] for run in own)
        self.first_run = not career.has_sailed
        least_played = min(catalog.all(Archetype), key=played.__getitem__)
        self.hero = completed(catalog, hero) if hero else suggested(catalog, least_played)
        self.tiers = sorted(catalog.all(Tier).values(), key=lambda tier: tier.number)
        self.highest_tier = career.highest_tier(self.tiers[-1].number if self.tiers else 0, runs)
        self.tier = max(0, min(tier, self.highest_tier))
        self.edicts: list[Edict] = []
        self._own_callings = False
        self._open_kits = opened(career, catalog).kits
        cells = wall(career, catalog, modded=career.only_modded).cells
        self._best = {(each.archetype, pair(*each.callings)): each.tier for each in cells}

    @property
    def archetype(self) -> Archetype:
        """With the chosen kit's cards and combos."""
        return outfitted(self.catalog, self.hero)

    @property
    def kits(self) -> dict[str, StartingKit]:
        """Those beside the archetype's own."""
        return kits_of(self.catalog, self.hero.archetype)

    @property
    def kit(self) -> StartingKit | None:
        return self.kits.get(self.hero.kit)

    @property
    def deck(self) -> list[str]:
        return deck_under(self.catalog, self.hero, self.edicts)

    @property
    def dice(self) -> list[RareDie]:
        ids = dict.fromkeys(self.kit.dice if self.kit else ())
        return [self.catalog.get(RareDie, id) for id in ids]

    def laurel_for(self, kit: str) -> Laurel | None:
        """The laurel that the player still needs for this kit, if any."""
        return None if kit in self._open_kits else laurel_for_kit(self.catalog, kit)

    @property
    def best_tier(self) -> int | None:
        """The highest that this archetype has won with these callings."""
        return self._best.get((self.hero.archetype, pair(self.hero.hat, self.hero.weapon)))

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
            self.hero = replace(before, **{part: id})
            self._own_callings |= part != "kit"
            return
        self.hero = suggested(self.catalog, id)
        if self._own_callings:
            self.hero = replace(self.hero, hat=before.hat, weapon=before.weapon)

    def why_not(self, edict: Edict) -> str:
        """Why it cannot join the edicts that are chosen; empty if it can."""
        why = why_not_together(self.catalog, [each.id for each in (edict, *self.edicts)])
        return why and f"{why[0].upper()}{why[1:]}."

    def toggle(self, edict: Edict) -> None:
        if edict in self.edicts:
            self.edicts.remove(edict)
        else:
            self.edicts.append(edict)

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
