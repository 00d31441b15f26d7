"""What a simulation's trials add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean

from msgspec import Struct

from arco_tui.bots.trial import Bout, Trial

Z = 1.96


class Rate(Struct, frozen=True):
    runs: int
    wins: int
    interval: tuple[float, float]
    """Wilson's 95% interval for the win rate."""


class Fights(Struct, frozen=True):
    fights: int
    turns: float
    hp_lost: float
    deaths: int


class Usage(Struct, frozen=True):
    offered: int
    taken: int
    """With `offered`, counted in runs."""
    played: int
    lift: float | None
    """The win rate of the runs that took it, less that of all runs that got as far."""


class Figures(Struct, frozen=True):
    """The keys within `deaths_by_enemy`, `fights` and `encounters` are wording, not ids."""

    runs: int
    wins: int
    interval: tuple[float, float]
    decisions: int
    cpu_seconds: float
    mean_score: float
    by_archetype: dict[str, Rate]
    by_calling: dict[str, Rate]
    by_tier: dict[str, Rate]
    deaths_by_act: dict[str, int]
    deaths_by_floor: dict[str, int]
    deaths_by_enemy: dict[str, int]
    fights: dict[str, Fights]
    encounters: dict[str, Fights]
    idle_turns: float
    cards: dict[str, Usage]
    gems: dict[str, Usage]
    interrupted: bool


def rate(trials: Sequence[Trial]) -> Rate:
    runs, wins = len(trials), sum(trial.won for trial in trials)
    if not runs:
        return Rate(0, 0, (0, 1))
    middle = (wins + Z**2 / 2) / (runs + Z**2)
    spread = Z * sqrt(wins * (runs - wins) / runs + Z**2 / 4) / (runs + Z**2)
    return Rate(runs, wins, (round(max(0, middle - spread), 4), round(middle + spread, 4)))


def figures(trials: Sequence[Trial], *, interrupted: bool = False) -> Figures:
    whole, lost = rate(trials), [trial for trial in trials if not trial.won]
    lost.sort(key=lambda trial: trial.depth)
    bouts = [bout for trial in trials for bout in trial.bouts]
    turns = sum(trial.turns for trial in trials)
    return Figures(
        runs=whole.runs,
        wins=whole.wins,
        interval=whole.interval,
        decisions=sum(trial.decisions for trial in trials),
        cpu_seconds=round(sum(trial.cpu_seconds for trial in trials), 3),
        mean_score=round(fmean([trial.score for trial in trials] or [0]), 1),
        by_archetype=_rates(trials, lambda trial: [trial.setup.hero.archetype]),
        by_calling=_rates(trials, lambda trial: [trial.setup.hero.hat, trial.setup.hero.weapon]),
        by_tier=_rates(trials, lambda trial: [str(trial.setup.tier)]),
        deaths_by_act=dict(Counter(str(trial.act) for trial in lost)),
        deaths_by_floor=dict(Counter(f"{trial.act}-{trial.floor}" for trial in lost)),
        deaths_by_enemy=dict(Counter(trial.facing for trial in lost).most_common()),
        fights=_fights(bouts, lambda bout: f"act {bout.act} {bout.standing}"),
        encounters=_fights(bouts, lambda bout: f"act {bout.act} {bout.standing}: {bout.enemies}"),
        idle_turns=round(sum(trial.idle_turns for trial in trials) / max(1, turns), 4),
        cards=_usage(trials, "card."),
        gems=_usage(trials, "gem."),
        interrupted=interrupted,
    )


def _rates(trials: Sequence[Trial], keys: Callable[[Trial], Iterable[str]]) -> dict[str, Rate]:
    groups = defaultdict(list)
    for trial in trials:
        for key in keys(trial):
            groups[key].append(trial)
    return {key: rate(groups[key]) for key in sorted(groups, key=lambda key: key.zfill(2))}


def _fights(bouts: Sequence[Bout], key: Callable[[Bout], str]) -> dict[str, Fights]:
    groups = defaultdict(list)
    for bout in bouts:
        groups[key(bout)].append(bout)
    return {
        name: Fights(
            len(group),
            round(fmean(bout.turns for bout in group), 1),
            round(fmean(bout.hp_lost for bout in group), 1),
            sum(not bout.won for bout in group),
        )
        for name, group in sorted(groups.items())
    }


def _usage(trials: Sequence[Trial], prefix: str) -> dict[str, Usage]:
    # What is taken late is taken by survivors, so each is held against runs that got as far.
    depths = {depth for trial in trials for depth in trial.taken.values()}
    expected = {d: fmean([t.won for t in trials if t.depth >= d] or [0]) for d in depths}
    offered = Counter(key for trial in trials for key in trial.offered)
    played: Counter[str] = Counter()
    lifts = defaultdict(list)
    for trial in trials:
        played.update(trial.played)
        for key in trial.offered & trial.taken.keys():
            lifts[key].append(trial.won - expected[trial.taken[key]])
    return {
        key.removeprefix(prefix): Usage(
            offered[key],
            len(lifts[key]),
            played[key],
            round(fmean(lifts[key]), 3) if lifts[key] else None,
        )
        for key in sorted(offered.keys() | played.keys())
        if key.startswith(prefix)
    }
