"""What a run has added to the career, to tell at its end."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.career import Laurel
from arco_tui.journal import history
from arco_tui.journal.career import counting, honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import Voyage
from arco_tui.journal.career.figures import distance, is_scored, name_of
from arco_tui.journal.career.goals import Goal, nearest_goal
from arco_tui.journal.errors import LogError


class Ending(Struct, frozen=True, kw_only=True):
    laurels: tuple[Laurel, ...]
    """All that the run earned, whether or not they were announced on the way."""
    opened: tuple[str, ...]
    """Phrases such as "the title Crowd-Pleaser"."""
    wall: str
    """A sentence, if the run won a new cell of the wall or raised one."""
    records: tuple[str, ...]
    """A sentence for each that it broke."""
    goal: Goal
    problem: str
    """Why the run could not be counted, if it could not."""


def ending(file: Path, catalog: Catalog) -> Ending:
    """For any log; one that does not count has only the goal. Trouble is told, never raised."""
    problem = ""
    try:
        counting.count(file, catalog)
    except LogError as error:
        problem = str(error)
    career, started = Career.load(), history.summary(file).started
    run = next((each for each in career.runs if each.started == started), None)
    ours = [award.laurel for award in career.awards.values() if award.started == started]
    laurels = tuple(catalog.get(Laurel, id) for id in ours if id in catalog.all(Laurel))
    peers = career.of(run.mode, modded=run.modded) if run else []
    earlier = [each for each in peers if run and each.ended < run.ended]
    return Ending(
        laurels=laurels,
        opened=tuple(gain for laurel in laurels for gain in honours.opens(laurel, catalog)),
        wall=_on_the_wall(run, earlier, catalog) if run else "",
        records=tuple(_records(run, earlier, catalog)) if run else (),
        goal=nearest_goal(career, catalog, run),
        problem=problem or career.problem,
    )


def _on_the_wall(run: Voyage, earlier: Sequence[Voyage], catalog: Catalog) -> str:
    cell = run.archetype, run.callings
    tiers = [e.tier for e in earlier if e.won and (e.archetype, e.callings) == cell]
    if run.mode != "ranked" or not run.won or run.tier <= max(tiers, default=-1):
        return ""
    hat, weapon = (name_of(catalog, "calling", id) for id in (run.hat, run.weapon))
    hero = f"{name_of(catalog, 'archetype', run.archetype)} of {hat} and {weapon}"
    wall = "modded wall" if run.modded else "wall"
    return f"{'Higher' if tiers else 'New'} on the {wall}: {hero}, tier {run.tier}."


def _records(run: Voyage, earlier: Sequence[Voyage], catalog: Catalog) -> Iterator[str]:
    """A first run breaks none, as there was none to break."""
    if run.mode == "encore" and run.rooms and all(distance(e) < distance(run) for e in earlier):
        yield "It is your furthest Encore yet."
    won_before = {each.challenge for each in earlier if each.won}
    if run.mode == "challenge" and run.won and run.challenge not in won_before:
        yield f"Your first win of the challenge {name_of(catalog, 'challenge', run.challenge)}."
    if run.mode != "ranked" or not earlier:
        return
    scores = [each.score for each in earlier if is_scored(each) and each.season == run.season]
    if is_scored(run) and scores and run.score > max(scores):
        yield f"Your best score: {run.score:,}."
    if run.biggest_turn[0] > max(each.biggest_turn[0] for each in earlier):
        yield f"Your biggest turn: {run.biggest_turn[0]:,} damage."
    if run.biggest_roar[0] > max(each.biggest_roar[0] for each in earlier):
        yield f"Your biggest roar: {run.biggest_roar[0]:,} damage."
    in_order = sorted([*earlier, run], key=lambda each: each.started)
    streak, before = _longest_streak(in_order), _longest_streak(earlier)
    if streak > max(1, before):
        yield f"Your longest streak: {streak} wins."


def _longest_streak(runs: Sequence[Voyage]) -> int:
    return max((len([*each]) for won, each in groupby(runs, lambda run: run.won) if won), default=0)
