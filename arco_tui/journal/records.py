"""What a player's runs come to: the best of them, and the tiers that they have opened."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from arco_tui.journal.history import Summary, summaries


class Record(Struct, frozen=True):
    key: str
    runs: int
    wins: int
    best: Summary
    season: int = 1


class Laurels(Struct, frozen=True):
    """What a run achieved that none before it had. These are not the laurels of a career."""

    opened_tier: int = 0
    best_score: bool = False


Firsts = Laurels
"""The name that our own code uses. The class keeps the one that 1.0.0 offered."""


def records(runs: Iterable[Summary], by: Literal["hero", "tier", "seed"]) -> list[Record]:
    """The ranked, finished runs in groups: the latest season's first, and the best of those."""
    groups: dict[tuple[int, str], list[Summary]] = {}
    for run in runs:
        if run.ranked and run.result:
            groups.setdefault((run.season, str(getattr(run, by))), []).append(run)
    found = [
        Record(key, len(own), sum(run.result == "won" for run in own), max(own, key=_merit), season)
        for (season, key), own in groups.items()
    ]
    return sorted(found, key=lambda record: (record.season, _merit(record.best)), reverse=True)


def highest_tier(runs: Iterable[Summary], top: int = 10) -> int:
    """The highest tier that is open: a fair win opens the next, for every season to come."""
    opened = (run.tier + 1 for run in runs if run.opens_tiers and run.result == "won")
    return min(top, max(opened, default=0))


def firsts(file: Path) -> Firsts:
    runs = [run for run in summaries(file.parent) if run.opens_tiers and run.result]
    for place, run in enumerate(runs):
        if run.file == file:
            earlier, tier = runs[place + 1 :], highest_tier(runs[place:])
            scores = [each.score for each in earlier if each.ranked and each.season == run.season]
            best = run.ranked and bool(scores) and run.score > max(scores)
            return Firsts(tier if tier > highest_tier(earlier) else 0, best)
    return Firsts()


def laurels(file: Path) -> Laurels:
    """1.0.0's name for `firsts`."""
    return firsts(file)


def daily_is_ranked(runs: Sequence[Summary], day: str) -> bool:
    """Whether a daily run started now would be the first try."""
    return not any(run.is_try and run.daily == day for run in runs)


def _merit(run: Summary) -> tuple[bool, int]:
    return run.result == "won", run.score
