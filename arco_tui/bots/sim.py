"""Many runs by one bot, on all cores. The results do not depend on how many."""

import multiprocessing
import signal
from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from arco_tui.bots.players import BOTS
from arco_tui.bots.taste import Taste
from arco_tui.bots.trial import Trial, play_out
from arco_tui.content.catalog import Catalog
from arco_tui.engine.luck import Luck
from arco_tui.run.edicts import challenge_setup
from arco_tui.run.hero import Hero, every_hero
from arco_tui.run.state import RunSetup


class Plan(Struct, frozen=True, kw_only=True):
    runs: int
    bot: str
    seed: str
    hero: Hero | None = None
    tiers: Sequence[int] = (0,)
    save: Path | None = None
    taste: Taste | None = None
    edicts: tuple[str, ...] = ()
    challenge: str = ""
    """If set, it stands in place of the hero, the tiers and the edicts."""


def setup_for(catalog: Catalog, plan: Plan, number: int) -> RunSetup:
    """Archetypes take turns, and each works through the pairs of callings in its own order."""
    if plan.challenge:
        return challenge_setup(catalog, plan.challenge, f"{plan.seed} {number + 1}")
    number, tier = divmod(number, len(plan.tiers))
    heroes = [plan.hero] if plan.hero else every_hero(catalog)
    archetypes = list(dict.fromkeys(hero.archetype for hero in heroes))
    lap, place = divmod(number, len(archetypes))
    own = [hero for hero in heroes if hero.archetype == archetypes[place]]
    hero = Luck(plan.seed, archetypes[place]).shuffled(own)[lap % len(own)]
    seed = f"{plan.seed} {number + 1}"
    return RunSetup(seed=seed, hero=hero, tier=plan.tiers[tier], edicts=plan.edicts)


def trials(catalog: Catalog, plan: Plan, jobs: int) -> Generator[Trial, None, None]:
    """In order, as they finish. Closing the iterator stops the workers."""
    if min(jobs, plan.runs) <= 1:
        yield from map(partial(_trial, catalog, plan), range(plan.runs))
        return
    with multiprocessing.Pool(min(jobs, plan.runs), _start_worker, (catalog,)) as pool:
        yield from pool.imap(partial(_worker_trial, plan), range(plan.runs))


def _trial(catalog: Catalog, plan: Plan, number: int) -> Trial:
    setup = setup_for(catalog, plan, number)
    return play_out(catalog, setup, BOTS[plan.bot](setup.seed, plan.taste), plan.save)


_workers_catalog = Catalog.EMPTY


def _start_worker(catalog: Catalog) -> None:
    global _workers_catalog
    _workers_catalog = catalog
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle


def _worker_trial(plan: Plan, number: int) -> Trial:
    return _trial(_workers_catalog, plan, number)
