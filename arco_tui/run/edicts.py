"""Choosing edicts for a run, and the setup of a challenge."""

from collections.abc import Iterable
from itertools import combinations

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.edicts import MOST_EDICTS, Challenge, Edict, clash
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import unknown
from arco_tui.run.hero import Hero, completed
from arco_tui.run.state import RunSetup

IN_A_DAILY = 2


def why_not_together(catalog: Catalog, ids: Iterable[str]) -> str:
    """Why no run can have these edicts; empty if one can."""
    known, wanted = catalog.all(Edict), list(dict.fromkeys(ids))
    for id in wanted:
        if id not in known:
            if id in catalog.all(Challenge):
                return f"'{id}' is a challenge, not an edict"
            return unknown("edict", id, known, however_far=True)
    if len(wanted) > MOST_EDICTS:
        return f"a run may have {MOST_EDICTS} edicts at most"
    return clash([known[id] for id in wanted])


def checked(catalog: Catalog, ids: Iterable[str]) -> tuple[str, ...]:
    """Each once and sorted, so that the order in which they were asked for makes no difference."""
    wanted = tuple(sorted(set(ids)))
    if why := why_not_together(catalog, wanted):
        raise BadSetup(why)
    return wanted


def daily_sets(catalog: Catalog) -> list[tuple[str, ...]]:
    """All that a day may have."""
    fit = [edict for _, edict in sorted(catalog.all(Edict).items()) if edict.daily]
    sets = (each for each in combinations(fit, IN_A_DAILY) if not clash(each))
    return [tuple(edict.id for edict in each) for each in sets]


def of_the_day(catalog: Catalog, day: str) -> tuple[str, ...]:
    """By the date alone, so that a server with a secret seed has the same as everybody."""
    return Luck(day, "edicts").choice(daily_sets(catalog) or [()])


def find_challenge(catalog: Catalog, id: str) -> Challenge:
    if id not in catalog.all(Challenge):
        if id in catalog.all(Edict):
            raise BadSetup(f"'{id}' is an edict, not a challenge")
        raise BadSetup(unknown("challenge", id, catalog.all(Challenge), however_far=True))
    return catalog.get(Challenge, id)


def challenge_hero(catalog: Catalog, id: str) -> Hero:
    each = find_challenge(catalog, id)
    return completed(catalog, Hero(each.archetype, each.hat, each.weapon, each.hero_name))


def challenge_setup(catalog: Catalog, id: str, seed: str) -> RunSetup:
    edicts = checked(catalog, find_challenge(catalog, id).edicts)
    return RunSetup(seed=seed, hero=challenge_hero(catalog, id), edicts=edicts, challenge=id)
