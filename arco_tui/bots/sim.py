"""Many runs by one bot, on all cores. The results do not depend on how many."""

import multiprocessing
import signal
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.pool import IMapIterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from arco_tui.bots.own import BotFault, BotFile, OwnBot
from arco_tui.bots.players import BOTS
from arco_tui.bots.taste import Taste
from arco_tui.bots.trial import Trial, play_out
from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import counted
from arco_tui.run.edicts import challenge_setup
from arco_tui.run.hero import Hero, every_hero
from arco_tui.run.state import RunSetup

MOST_IN_A_ROOM = 2_000
"""Moves by a bot of the player's own. Beyond them it is going round in circles."""
LOADING_SECONDS = 120

_GLANCES_A_SECOND = 4
_SLOTS = 65_536
_NOT_BEGUN = -1


class Plan(Struct, frozen=True, kw_only=True):
    runs: int
    bot: str | BotFile
    seed: str
    hero: Hero | None = None
    tiers: Sequence[int] = (0,)
    save: Path | None = None
    taste: Taste | None = None
    edicts: tuple[str, ...] = ()
    challenge: str = ""
    """If set, it stands in place of the hero, the tiers and the edicts."""
    first: int = 0
    """The number of the first run, from 0."""
    move_seconds: int = 10
    """How long a bot of the player's own may think."""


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
    numbers, own = range(plan.first, plan.first + plan.runs), isinstance(plan.bot, BotFile)
    # A player's bot gets a worker even for one job: only a process can be stopped for certain.
    if plan.runs < 1 or (min(jobs, plan.runs) <= 1 and not own):
        yield from map(partial(_trial, catalog, plan), numbers)
        return
    steps = multiprocessing.RawArray("i", [_NOT_BEGUN] * _SLOTS)
    with multiprocessing.Pool(min(jobs, plan.runs), _start_worker, (catalog, steps)) as pool:
        coming = pool.imap(partial(_worker_trial, plan), numbers)
        for number in numbers:
            yield _awaited(coming, steps, catalog, plan, number) if own else next(coming)


def _awaited(
    coming: "IMapIterator[Trial]", steps: Any, catalog: Catalog, plan: Plan, number: int
) -> Trial:
    """Glances are counted, and not the clock, so that a machine which slept blames no bot."""
    step, glances = _NOT_BEGUN, 0
    while True:
        with suppress(multiprocessing.TimeoutError):
            return coming.next(1 / _GLANCES_A_SECOND)
        before, step = step, steps[number % _SLOTS]
        glances = glances + 1 if step == before else 0
        limit = max(LOADING_SECONDS, plan.move_seconds) if step == _NOT_BEGUN else plan.move_seconds
        if glances >= limit * _GLANCES_A_SECOND:
            break
    within = f"within {counted(limit, 'second')}"
    if step == _NOT_BEGUN:
        raise ArcoError(f"{plan.bot} did not load {within}")
    why = "It is stuck, or has ended its process. If it is only slow, raise --move-seconds."
    raise BotFault(f"gave no move {within}", setup_for(catalog, plan, number).seed, step, why)


def _trial(catalog: Catalog, plan: Plan, number: int) -> Trial:
    setup = setup_for(catalog, plan, number)
    if isinstance(plan.bot, str):
        return play_out(catalog, setup, BOTS[plan.bot](setup.seed, plan.taste), plan.save)
    bot = OwnBot(plan.bot, setup.seed, partial(_steps.__setitem__, number % _SLOTS))
    return play_out(catalog, setup, bot, plan.save, MOST_IN_A_ROOM)


_workers_catalog = Catalog.EMPTY
_steps: Any = None
"""Shared with the parent: the step that each run has reached."""


def _start_worker(catalog: Catalog, steps: Any) -> None:
    global _workers_catalog, _steps
    _workers_catalog, _steps = catalog, steps
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle


def _worker_trial(plan: Plan, number: int) -> Trial:
    return _trial(_workers_catalog, plan, number)
