"""The three picks that make a hero, and what they start with."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import LONGEST_NAME, Archetype, Calling, StartingKit
from arco_tui.content.schemas.voyage import tuning
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import plain, quoted, unknown


class Hero(Struct, frozen=True):
    """A name or stats left out are the archetype's."""

    archetype: str
    hat: str
    weapon: str
    name: Annotated[str, Meta(max_length=60)] = ""
    stats: Stats | None = None
    kit: Annotated[str, Meta(max_length=60)] = ""
    """A starting kit, in place of the archetype's own."""

    def __str__(self) -> str:
        return f"{self.archetype}:{self.hat}:{self.weapon}"


def parse_hero(catalog: Catalog, text: str) -> Hero:
    """From `archetype:hat:weapon`, or from an archetype alone with its suggested callings."""
    archetype, *callings = [part.strip() for part in text.lower().split(":")]
    if not callings and archetype in catalog.all(Archetype):
        return suggested(catalog, archetype)
    if callings and len(callings) != 2:
        raise BadSetup(f"{quoted(text)} is not a hero; write it like duelist:warrior:fire")
    hat, weapon = callings or ["", ""]
    return completed(catalog, Hero(archetype, hat, weapon))


def suggested(catalog: Catalog, archetype: str = "") -> Hero:
    """An archetype, by default the first, with the callings that suit it."""
    archetype = archetype or next(iter(catalog.all(Archetype)))
    return completed(catalog, Hero(archetype, *catalog.get(Archetype, archetype).suggested))


def every_hero(catalog: Catalog) -> list[Hero]:
    callings = catalog.all(Calling)
    return [
        Hero(archetype, hat, weapon)
        for archetype in catalog.all(Archetype)
        for hat in callings
        for weapon in callings
        if hat != weapon
    ]


def random_hero(catalog: Catalog, luck: Luck) -> Hero:
    return completed(catalog, luck.choice(every_hero(catalog)))


def completed(catalog: Catalog, hero: Hero) -> Hero:
    """Checked, and with its name and stats filled in."""
    if hero.archetype not in catalog.all(Archetype):
        raise BadSetup(unknown("archetype", hero.archetype, catalog.all(Archetype)))
    for calling in (hero.hat, hero.weapon):
        if calling not in catalog.all(Calling):
            raise BadSetup(unknown("calling", calling, catalog.all(Calling)))
    if hero.hat == hero.weapon:
        raise BadSetup("the hat and the weapon must be two different callings")
    if hero.kit and hero.kit not in (kits := kits_of(catalog, hero.archetype)):
        raise BadSetup(unknown(f"{hero.archetype} kit", hero.kit, kits))
    archetype, points = catalog.get(Archetype, hero.archetype), tuning(catalog).stat_points
    stats = hero.stats or archetype.stats
    if stats != archetype.stats and (sum(astuple(stats)) != points or min(astuple(stats)) < 0):
        raise BadSetup(f"a hero has exactly {points} stat points")
    name = plain(" ".join(hero.name.split()))
    if len(name) > LONGEST_NAME:
        raise BadSetup(f"a name may have {LONGEST_NAME} characters at most")
    return replace(hero, name=name or archetype.hero_name, stats=stats)


def kits_of(catalog: Catalog, archetype: str) -> dict[str, StartingKit]:
    return {id: kit for id, kit in catalog.all(StartingKit).items() if kit.archetype == archetype}


def outfitted(lore: Lore, hero: Hero) -> Archetype:
    """The hero's archetype, with a kit's cards and combos in place of its own."""
    archetype = lore.get(Archetype, hero.archetype)
    if not hero.kit:
        return archetype
    kit = lore.get(StartingKit, hero.kit)
    return replace(archetype, deck=kit.deck, combos=kit.combos)


def starting_deck(catalog: Catalog, hero: Hero) -> list[str]:
    numbers, callings = tuning(catalog), {hero.hat, hero.weapon}
    return [
        *numbers.basics,
        *(id for calling in sorted(callings) for id in catalog.get(Calling, calling).deck),
        *(id for id in numbers.pair_starters if set(catalog.get(Card, id).callings) == callings),
        *outfitted(catalog, hero).deck,
    ]
