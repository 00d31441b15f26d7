"""Each starting kit against its archetype's own: the expert, on the same seeds and callings.

python benchmarks/kits.py [SEED [RUNS [KIT...]]]

RUNS is for each side of each comparison; at 100, all the kits take about 50 minutes of one core.
"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import NormalDist, fmean, stdev

from msgspec.structs import replace

from arco_tui.bots.figures import rate
from arco_tui.bots.players import ExpertBot
from arco_tui.bots.trial import Trial, play_out
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.engine.luck import Luck
from arco_tui.run.hero import every_hero
from arco_tui.run.state import RunSetup
from balance import row, share, table, verdict

WIDEST_GAP = 10
"""In points of the expert's wins."""


def setups(archetype: str, kit: str, seed: str, runs: int) -> Iterator[RunSetup]:
    own = [hero for hero in every_hero(builtin()) if hero.archetype == archetype]
    heroes = Luck(seed, archetype).shuffled(own)
    for n in range(runs):
        yield RunSetup(seed=f"{seed} {n + 1}", hero=replace(heroes[n % len(heroes)], kit=kit))


def play(setup: RunSetup) -> Trial:
    return play_out(builtin(), setup, ExpertBot(setup.seed))


def difference(first: Sequence[float], second: Sequence[float]) -> tuple[float, float]:
    """The mean of the pairs' differences, and half the width of its 95% interval."""
    gaps = [b - a for a, b in zip(first, second, strict=True)]
    return fmean(gaps), NormalDist().inv_cdf(0.975) * stdev(gaps) / len(gaps) ** 0.5


def hp_lost(trial: Trial) -> float:
    return fmean(bout.hp_lost for bout in trial.bouts)


def compared(kit: StartingKit, first: Sequence[Trial], second: Sequence[Trial]) -> str:
    gap, doubt = difference(*([100 * each.won for each in side] for side in (first, second)))
    hp, hp_doubt = difference(*([hp_lost(each) for each in side] for side in (first, second)))
    wins = share(rate(first)), share(rate(second))
    gaps = f"{gap:+.0f} ± {doubt:.0f}", f"{hp:+.1f} ± {hp_doubt:.1f}"
    return row(f"`{kit.id}`", *wins, *gaps, verdict(abs(gap) <= WIDEST_GAP))


def measure(seed: str = "second kits", runs: int = 100, *ids: str) -> Iterator[str]:
    kits = [builtin().get(StartingKit, id) for id in ids or builtin().all(StartingKit)]
    yield from table("Kit", "First kit wins", "It wins", "Points more", "More HP lost a fight", "")
    with ProcessPoolExecutor() as pool:
        for kit in kits:
            sides = [pool.map(play, setups(kit.archetype, id, seed, runs)) for id in ("", kit.id)]
            yield compared(kit, *map(list, sides))


if __name__ == "__main__":
    for line in measure(*sys.argv[1:2], *map(int, sys.argv[2:3]), *sys.argv[3:]):
        print(line, flush=True)
