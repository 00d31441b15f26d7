"""A career in figures, each with the place in a replay that shows it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.journal.career.book import Career, Place
from arco_tui.journal.career.entries import Peak, Voyage
from arco_tui.journal.format import LATE

MOST_LISTED = 10


class Best(Struct, frozen=True):
    amount: int
    hero: str
    """Such as "Cassia the Duelist"."""
    place: Place


class Counted(Struct, frozen=True):
    """A card or a combo, shown in the run that used it most; or a killer, at its latest kill."""

    id: str
    name: str
    times: int
    place: Place


class Streak(Struct, frozen=True):
    wins: int = 0
    place: Place | None = None
    """The end of its last win."""


class EncoreRecord(Struct, frozen=True):
    act: int
    floor: int
    score: int
    hero: str
    place: Place


class ChallengeRecord(Struct, frozen=True):
    id: str
    name: str
    tries: int
    wins: int
    score: int
    place: Place | None
    """With the score, of the best win."""


class Figures(Struct, frozen=True, kw_only=True):
    """Of the ranked runs, but for the last three fields."""

    runs: int
    wins: int
    win_rate: int
    """A percentage. An abandoned run is one that was not won."""
    streak: Streak
    best_streak: Streak
    best_score: Best | None
    """Of the latest season that has one."""
    biggest_turn: Best | None
    biggest_roar: Best | None
    cards: tuple[Counted, ...]
    combos: tuple[Counted, ...]
    killers: tuple[Counted, ...]
    encore: EncoreRecord | None
    challenges: tuple[ChallengeRecord, ...]
    """All that are installed, tried or not."""
    other_runs: int
    """Practice and custom runs, which count for nothing here."""


def figures(career: Career, catalog: Lore, *, modded: bool = False) -> Figures:
    runs = career.of("ranked", modded=modded)
    wins = sum(run.won for run in runs)
    stretches = [list(each) for won, each in groupby(runs, lambda run: run.won) if won]
    streaks = [Streak(len(each), career.end_of(each[-1])) for each in stretches]
    scored = max(filter(is_scored, runs), key=lambda run: (run.season, run.score), default=None)

    def best(runs: Iterable[Voyage], peak: Callable[[Voyage], Peak]) -> Best | None:
        run = max(runs, key=lambda run: peak(run)[0], default=None)
        if run is None or not peak(run)[0]:
            return None
        return Best(peak(run)[0], hero_of(run, catalog), career.place(run.started, peak(run)[1]))

    return Figures(
        runs=len(runs),
        wins=wins,
        win_rate=round(100 * wins / max(1, len(runs))),
        streak=streaks[-1] if runs and runs[-1].won else Streak(),
        best_streak=max(streaks, key=lambda streak: streak.wins, default=Streak()),
        best_score=best(filter(None, [scored]), lambda run: (run.score, run.steps)),
        biggest_turn=best(runs, lambda run: run.biggest_turn),
        biggest_roar=best(runs, lambda run: run.biggest_roar),
        cards=_favourites(career, catalog, "card", [(run, run.cards) for run in runs]),
        combos=_favourites(career, catalog, "combo", [(run, run.combos) for run in runs]),
        killers=_killers(career, runs),
        encore=_encore(career, catalog, career.of("encore", modded=modded)),
        challenges=challenges(career, catalog, modded=modded),
        other_runs=sum(run.mode in ("custom", "practice") for run in career.runs),
    )


def challenges(
    career: Career, catalog: Lore, *, modded: bool = False
) -> tuple[ChallengeRecord, ...]:
    runs, found = career.of("challenge", modded=modded), []
    for id, challenge in catalog.all(Challenge).items():
        tries = [run for run in runs if run.challenge == id]
        wins = [run for run in tries if run.won]
        best = max(wins, key=lambda run: run.score, default=None)
        score, place = (best.score, career.end_of(best)) if best else (0, None)
        found.append(ChallengeRecord(id, challenge.name, len(tries), len(wins), score, place))
    return tuple(found)


def is_scored(run: Voyage) -> bool:
    """A late run's score is of two seasons, or of a daily whose seed was known."""
    return run.score > 0 and LATE not in run.marks


def distance(encore: Voyage) -> tuple[int, int, int]:
    return encore.act, encore.floor, encore.score


def name_of(catalog: Lore, table: str, id: str) -> str:
    """The id stands in for the name of something whose mod has gone."""
    return found.name if (found := catalog.find(table, id)) else id.replace("_", " ").title()


def hero_of(run: Voyage, catalog: Lore) -> str:
    return f"{run.name} the {name_of(catalog, 'archetype', run.archetype)}"


def _encore(career: Career, catalog: Lore, runs: Sequence[Voyage]) -> EncoreRecord | None:
    if not (run := max((each for each in runs if each.rooms), key=distance, default=None)):
        return None
    return EncoreRecord(*distance(run), hero_of(run, catalog), career.end_of(run))


def _favourites(
    career: Career, catalog: Lore, table: str, runs: Sequence[tuple[Voyage, dict[str, Peak]]]
) -> tuple[Counted, ...]:
    totals: dict[str, int] = {}
    for _, uses in runs:
        for id, (times, _) in uses.items():
            totals[id] = totals.get(id, 0) + times
    found = []
    for id, times in Counter(totals).most_common(MOST_LISTED):
        users = [(run, uses[id]) for run, uses in runs if id in uses]
        kept = [each for each in users if career.end_of(each[0]).log]
        run, (_, step) = max(kept or users, key=lambda each: each[1][0])
        place = career.place(run.started, step)
        found.append(Counted(id, name_of(catalog, table, id), times, place))
    return tuple(found)


def _killers(career: Career, runs: Sequence[Voyage]) -> tuple[Counted, ...]:
    deaths, found = [run for run in reversed(runs) if run.slain_by], []
    for name, times in Counter(run.slain_by for run in deaths).most_common(MOST_LISTED):
        ends = [career.end_of(run) for run in deaths if run.slain_by == name]
        found.append(Counted("", name, times, next((end for end in ends if end.log), ends[0])))
    return tuple(found)
