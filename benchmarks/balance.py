"""The balance table: the three bots, and experts bent on breaking the game.

python benchmarks/balance.py [SEED [SCALE]]

SCALE multiplies the number of runs; at 1 this takes about 80 minutes of one core.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from statistics import fmean

from arco_tui.bots.figures import Figures, Rate, figures
from arco_tui.bots.sim import Plan, trials
from arco_tui.bots.taste import Taste
from arco_tui.bots.trial import Trial
from arco_tui.content.loader import builtin

BREAKERS = {
    "Stalls for SP and healing": Taste(stalls=True, gold=0.4, likes={"heal": 4, "sp": 4}),
    "Locks enemies out with Bones and stagger": Taste(
        likes={"bones": 3, "stagger": 9, "disarm": 9}
    ),
    "Hides behind guards": Taste(damage=0.25, likes={"guard_high": 5, "guard_low": 5, "evade": 5}),
    "Repeats one combo": Taste(repeats=3, gold=0.4, likes={"kick": 6}),
}
# An archetype's rate is known to about 7 points either way after its eighth of these.
RUNS, FEWER_RUNS = 1200, 160


def play(
    bot: str, runs: float, seed: str, tier: int = 0, taste: Taste | None = None
) -> list[Trial]:
    plan = Plan(runs=max(8, round(runs)), bot=bot, seed=seed, tiers=(tier,), taste=taste)
    return list(trials(builtin(), plan, os.cpu_count() or 1))


def share(rate: Rate | Figures) -> str:
    low, high = rate.interval
    return f"{rate.wins / rate.runs:.1%} ({low:.0%}–{high:.0%})"


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def table(*heads: str) -> Iterator[str]:
    yield from ("", row(*heads), row(*["---"] * len(heads)))


def verdict(holds: bool) -> str:
    return "met" if holds else "**missed**"


def widest_gap(found: Figures) -> float:
    rates = [*found.by_archetype.values(), *found.by_calling.values()]
    return max(abs(each.wins / each.runs - found.wins / found.runs) for each in rates)


def turns(played: list[Trial], standing: str) -> float:
    return fmean(bout.turns for each in played for bout in each.bouts if bout.standing == standing)


def goals(runs: Mapping[str, list[Trial]]) -> Iterator[str]:
    found = {name: figures(played) for name, played in runs.items()}
    yield from table("What", "Runs", "Goal", "Measured", "")
    for name, low, high in (
        ("random", 0, 1),
        ("greedy", 15, 35),
        ("expert", 60, 85),
        ("expert at tier 10", 10, 30),
    ):
        each = found[name]
        holds = low <= 100 * each.wins / each.runs <= high
        yield row(f"Wins, {name}", each.runs, f"{low}–{high}%", share(each), verdict(holds))
    for name in ("greedy", "expert"):
        each, gap = found[name], 100 * widest_gap(found[name])
        what = f"Furthest archetype or calling from the mean, {name}"
        yield row(what, each.runs, "10 points", f"{gap:.1f} points", verdict(gap <= 10))
        for standing, low, high in (("bout", 3, 5), ("boss", 6, 10)):
            mean = turns(runs[name], standing)
            what = f"Turns a {standing}, {name}"
            yield row(what, each.runs, f"{low}–{high}", f"{mean:.1f}", verdict(low <= mean <= high))
        what, idle = f"Turns with no playable card, {name}", each.idle_turns
        yield row(what, each.runs, "under 3%", f"{idle:.1%}", verdict(idle < 0.03))
    deaths = found["greedy"].deaths_by_act
    acts = [deaths.get(act, 0) / sum(deaths.values()) for act in "123"]
    shares = " / ".join(f"{act:.1%}" for act in acts)
    runs_made = found["greedy"].runs
    yield row("Greedy's deaths by act", runs_made, "15% each", shares, verdict(min(acts) >= 0.15))
    yield from table("Hero", "Greedy wins", "Expert wins")
    greedy, expert = (
        found[bot].by_archetype | found[bot].by_calling for bot in ("greedy", "expert")
    )
    yield from (row(f"`{id}`", share(greedy[id]), share(expert[id])) for id in greedy)


def breakers(expert: list[Trial], runs: float, seed: str) -> Iterator[str]:
    """Each against the expert on the very same seeds and heroes."""
    yield from table("Bot", "Runs", "Wins", "Mean score", "")
    fair = figures(expert[: max(8, round(runs))])
    yield row("The expert", fair.runs, share(fair), round(fair.mean_score), "")
    for name, taste in BREAKERS.items():
        bent = figures(play("expert", runs, seed, taste=taste))
        holds = bent.wins <= fair.wins and bent.mean_score < 2 * fair.mean_score
        yield row(name, bent.runs, share(bent), round(bent.mean_score), verdict(holds))


def always_or_never(played: list[Trial]) -> Iterator[str]:
    seen = {id: use for id, use in figures(played).cards.items() if use.offered >= 20}
    always = [id for id, use in seen.items() if use.taken == use.offered]
    never = [id for id, use in seen.items() if not use.taken]
    yield ""
    yield f"Of the {len(seen)} cards offered to the expert in 20 runs or more, it always took"
    yield f"{', '.join(always) or 'none'} and never took {', '.join(never) or 'none'}."


def measure(seed: str = "first release", scale: float = 1) -> Iterator[str]:
    runs = {
        "random": play("random", RUNS * scale, seed),
        "greedy": play("greedy", RUNS * scale, seed),
        "expert": play("expert", RUNS * scale, seed),
        "expert at tier 10": play("expert", FEWER_RUNS * scale, seed, tier=10),
    }
    yield from goals(runs)
    yield from always_or_never(runs["expert"])
    yield from breakers(runs["expert"], FEWER_RUNS * scale, seed)


if __name__ == "__main__":
    for line in measure(*sys.argv[1:2], *map(float, sys.argv[2:3])):
        print(line, flush=True)
