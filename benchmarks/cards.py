"""What each card is worth in play, whatever a bot thinks of it in a draft.

python benchmarks/cards.py [FIGHTS [SEED]]

The expert fights with a starting deck and seven random cards, some of them twice over. Since chance
alone picks the cards, a regression of the outcome on them gives what each one adds.
"""

import multiprocessing
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from math import sqrt
from statistics import fmean, pstdev

from msgspec.structs import replace

from arco_tui.bots.players import ExpertBot
from arco_tui.bots.taste import Taste
from arco_tui.content.language.passives import Boon
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.fighters import Encounter
from arco_tui.engine.luck import Luck
from arco_tui.games.arena import crowd
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy
from arco_tui.run import rewards
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import Hero, every_hero

PICKS, HP, MAX_HP, GOLD, MOST_TURNS = 7, 85, 110, 60, 25
FOES = {(1, "boss"), (2, "bout"), (2, "elite")}
CAUTION = 30
"""Each factor is fitted as if it had also been in so many fights, to no effect."""

Factor = tuple[str, str]
Sample = tuple[Counter[Factor], float]


@cache
def voyage(hero: Hero) -> Run:
    return Run.start(builtin(), RunSetup(seed="cards", hero=hero))


@cache
def pool(hero: Hero) -> list[str]:
    run = voyage(hero)
    return [card.id for card in (*rewards.card_pool(run).goods, *rewards.cards_of(run, "trick"))]


@cache
def tickets() -> dict[str, int]:
    """A card that few heroes can have is dealt to those few more often."""
    heroes = Counter(id for hero in every_hero(builtin()) for id in pool(hero))
    return {id: round(1000 / count**0.8) for id, count in heroes.items()}


def fight(seed: str, number: int) -> Sample:
    catalog, luck = builtin(), Luck(seed, number)
    hero = luck.choice(every_hero(catalog))
    run, weights = voyage(hero).state, [tickets()[id] for id in pool(hero)]
    picks = [luck.weighted(pool(hero), weights) for _ in range(PICKS)]
    added = [id for id in picks for _ in range(luck.between(1, 2))]
    encounters = catalog.all(Encounter).values()
    foes = luck.choice([e for e in encounters if (e.act, e.standing) in FOES and not e.early])
    setup = ArenaSetup(
        seed=f"{seed} {number}",
        name="Hero",
        hat=hero.hat,
        weapon=hero.weapon,
        hp=HP,
        boons=(*run.boons(), Boon("Trial", f"max_hp|{MAX_HP - run.max_hp}")),
        deck=(*run.deck, *(Copy(uid, id) for uid, id in enumerate(added, run.last_uid + 1))),
        enemies=foes.enemies,
        standing=foes.standing,
        gold=GOLD,
        repertoire=run.repertoire,
    )
    arena, bot = Arena(catalog, replace(Arena().state, lore=run.lore)), ExpertBot(setup.seed)
    arena.open(setup)
    while not arena.result and arena.state.turn < MOST_TURNS:
        arena.push(bot.choose(arena))
    factors = Counter(("card", id) for id in added)
    factors.update([("hero", hero.archetype), ("hero", hero.hat), ("hero", hero.weapon)])
    factors["foes", foes.id] = 1
    end = arena.state
    return factors, end.hero.hp + Taste().gold * (end.gold + crowd.takings(end))


def fit(samples: Sequence[Sample], sweeps: int = 60) -> dict[Factor, tuple[float, float]]:
    """Each factor's effect and its standard error: a ridge regression, by backfitting."""
    mean = fmean(outcome for _, outcome in samples)
    unexplained = [outcome - mean for _, outcome in samples]
    seen: dict[Factor, list[tuple[int, int]]] = defaultdict(list)
    for index, (factors, _) in enumerate(samples):
        for factor, count in factors.items():
            seen[factor].append((index, count))
    weight = {factor: CAUTION + sum(n * n for _, n in rows) for factor, rows in seen.items()}
    effects = dict.fromkeys(seen, 0.0)
    for _ in range(sweeps):
        for factor, rows in seen.items():
            pull = sum(unexplained[index] * n for index, n in rows) - CAUTION * effects[factor]
            effects[factor] += (step := pull / weight[factor])
            for index, n in rows:
                unexplained[index] -= step * n
    noise = pstdev(unexplained)
    return {factor: (effects[factor], noise / sqrt(weight[factor])) for factor in seen}


def measure(fights: int = 12000, seed: str = "cards") -> list[tuple[float, float, str]]:
    """The HP that one copy saves a fight, above the average card; its error; and the card."""
    with multiprocessing.Pool() as workers:
        fitted = fit(workers.map(partial(fight, seed), range(fights), chunksize=50))
    cards = {id: found for (kind, id), found in fitted.items() if kind == "card"}
    average = fmean(effect for effect, _ in cards.values())
    return sorted((effect - average, error, id) for id, (effect, error) in cards.items())


if __name__ == "__main__":
    for saved, error, id in measure(*map(int, sys.argv[1:2]), *sys.argv[2:3]):
        print(f"{saved:+5.1f} ±{error:.1f}  {id}")
