"""Each starting kit against its archetype's own: the expert, on the same seeds and callings.

python benchmarks/kits.py [SEED [RUNS]]

The archetypes share the RUNS, and play them once with each kit, in about an hour of one core.
"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import NormalDist, fmean, stdev

from msgspec.structs import replace

import balance
from arco_tui.bots.figures import rate
from arco_tui.bots.players import ExpertBot
from arco_tui.bots.trial import Trial, play_out
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.run.state import RunSetup
from balance import row, share, table, verdict

WIDEST_GAP = 10
"""In points of the expert's wins."""


def with_kit(kit: str, setup: RunSetup) -> Trial:
    setup = replace(setup, hero=replace(setup.hero, kit=kit))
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


def measure(seed: str = balance.SEED, runs: int = balance.RUNS) -> Iterator[str]:
    played = balance.play("expert", runs, seed)
    yield from table("Kit", "First kit wins", "It wins", "Points more", "More HP lost a fight", "")
    with ProcessPoolExecutor() as pool:
        for kit in builtin().all(StartingKit).values():
            first = [each for each in played if each.setup.hero.archetype == kit.archetype]
            second = pool.map(partial(with_kit, kit.id), [each.setup for each in first])
            yield compared(kit, first, list(second))


if __name__ == "__main__":
    for line in measure(*sys.argv[1:2], *map(int, sys.argv[2:3])):
        print(line, flush=True)
