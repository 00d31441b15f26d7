"""A career in words: as tables, as sentences for a screen reader, and at the end of a run."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from textwrap import wrap
from typing import Literal

import msgspec

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.career import Laurel
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, listed, plain
from arco_tui.journal.career import honours
from arco_tui.journal.career.as_data import as_data
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.counting import count_in
from arco_tui.journal.career.ending import Ending
from arco_tui.journal.career.figures import Counted, Figures, figures, name_of
from arco_tui.journal.career.goals import Goal, nearest_goal
from arco_tui.journal.career.wall import Wall, wall
from arco_tui.lines.speech import spoken
from arco_tui.lines.summary import WIDTH

Form = Literal["tables", "plain", "json"]

_A_WHILE = 25
"""So many logs take about two seconds."""
_MOST_NAMED = 5
_MODDED = "With mods"


def report(catalog: Catalog, form: Form, name_log: Callable[[Path], str]) -> list[str]:
    """The lines of the player's career. Raises `ArcoError` if its file is not sound."""
    career = Career.load()
    if career.problem:
        raise ArcoError(career.problem)
    if form == "json":
        return [msgspec.json.encode(as_data(career, catalog, name_log)).decode()]
    if form == "plain":
        return [spoken(line) for line in sentences(career, catalog)]
    return [plain(line) for line in tables(career, catalog)]


def bring_up_to_date(catalog: Catalog, tell: Callable[[str], None]) -> None:
    """Count in the logs that the career lacks, and say how it goes if that will take a while."""
    for done, total in count_in(catalog):
        if total >= _A_WHILE and done % _A_WHILE == 0 and done < total:
            tell(f"Counting your earlier runs into your career: {done} of {total}.")


def tables(career: Career, catalog: Catalog) -> Iterator[str]:
    laurels = honours.honours(career, catalog)
    for modded in _sides(career):
        shown = wall(career, catalog, modded=modded)
        heading = f"{_MODDED}, the wall" if modded else "The wall"
        yield f"{heading}: {shown.won} of {len(shown.cells)} cells won"
        yield from _grid(shown, catalog)
        yield ""
        for label, text in _facts(figures(career, catalog, modded=modded)):
            yield from _hanging(f"{label:<18}", text)
        yield ""
    yield f"Laurels: {_tally(laurels)}"
    for group in dict.fromkeys(each.laurel.group for each in laurels):
        yield from ("", group)
        for each in (each for each in laurels if each.laurel.group == group):
            box = "[x]" if each.earned else "[ ]"
            yield from _hanging(f"  {box} ", f"{each.laurel.name}: {_stated(each)}")
    yield ""
    for label, text in _prospects(career, catalog):
        yield from _hanging(f"{label:<18}", text)


def sentences(career: Career, catalog: Catalog) -> Iterator[str]:
    yield from standing(career, catalog)
    for earned in (True, False):
        lead = "Earned" if earned else "Not yet"
        yield from (
            f"{lead}: {each}" for each in laurels_in_sentences(career, catalog, earned=earned)
        )


def laurels_in_sentences(career: Career, catalog: Catalog, *, earned: bool) -> list[str]:
    laurels = (each for each in honours.honours(career, catalog) if bool(each.earned) == earned)
    return [f"{_closed(each.laurel.name)} {_stated(each)}" for each in laurels]


def standing(career: Career, catalog: Catalog) -> Iterator[str]:
    for modded in _sides(career):
        shown = wall(career, catalog, modded=modded)
        yield f"{_MODDED}." if modded else "Your career."
        for label, text in _facts(figures(career, catalog, modded=modded)):
            yield f"{label}: {text}."
        yield f"The wall: {shown.won} of {len(shown.cells)} cells won."
        for cell in (cell for cell in shown.cells if cell.tries):
            callings = listed([name_of(catalog, "calling", id) for id in cell.callings])
            best = "no win" if cell.tier is None else f"won at tier {cell.tier}"
            hero = f"{name_of(catalog, 'archetype', cell.archetype)} of {callings}"
            yield f"{hero}: {best}, {counted(cell.tries, 'try', 'tries')}."
    for label, text in _prospects(career, catalog):
        yield f"{label}: {text.removesuffix('.')}."
    yield f"Laurels: {_tally(honours.honours(career, catalog))}."


def announced(laurel: Laurel, catalog: Catalog) -> str:
    gains = honours.opens(laurel, catalog)
    opens = f" It opens {listed(gains)}." * bool(gains)
    return f"Laurel earned: {_closed(laurel.name)} {laurel.text}{opens}"


def at_the_end(ending: Ending) -> Iterator[str]:
    if ending.laurels:
        yield _closed(f"This run's laurels: {'; '.join(each.name for each in ending.laurels)}")
    if ending.opened:
        yield f"Now open: {listed(ending.opened)}."
    yield from filter(None, (ending.wall, *ending.records))
    if ending.problem:
        yield f"Your career is not up to date: {ending.problem}."
    yield f"Nearest goal: {ending.goal.sentence}"


def command_for(goal: Goal) -> str:
    """What to type to start on a goal."""
    if goal.hero is None:
        return f"arco play --challenge {goal.challenge}"
    kit, tier = f" --kit {goal.hero.kit}" * bool(goal.hero.kit), f" --tier {goal.tier}"
    return f"arco play --hero {goal.hero}{kit}{tier * bool(goal.tier)}"


def _sides(career: Career) -> list[bool]:
    """Which to show of the career without mods and the one with them."""
    if not career.has_modded:
        return [False]
    return [True] if all(run.modded for run in career.runs) else [False, True]


def _grid(shown: Wall, catalog: Catalog) -> Iterator[str]:
    names = [name_of(catalog, "archetype", id) for id in shown.archetypes]
    margin = max(map(len, names), default=0)
    callings = {id: name_of(catalog, "calling", id) for pair in shown.pairs for id in pair}
    telling = (n for n in (1, 2) if len({name[:n] for name in callings.values()}) == len(callings))
    letters = next(telling, 3)
    for side in (0, 1):
        yield " " * margin + "".join(f"{callings[pair[side]][:letters]:>4}" for pair in shown.pairs)
    for name, row in zip(names, shown.rows, strict=True):
        marks = (("-" if each.tries else ".") if each.tier is None else each.tier for each in row)
        yield name.ljust(margin) + "".join(f"{mark:>4}" for mark in marks)
    yield from wrap(f"The callings are {listed(list(callings.values()))}.", WIDTH)
    yield "A number is the best tier won; a dash is tried, and a dot is not."


def _facts(told: Figures) -> Iterator[tuple[str, str]]:
    yield "Ranked runs", f"{told.runs}, of which {told.wins} won ({told.win_rate}%)"
    if told.wins:
        yield "Streak", f"{counted(told.streak.wins, 'win')}; the best is {told.best_streak.wins}"
    bests = {
        "Best score": (told.best_score, ""),
        "Biggest turn": (told.biggest_turn, " damage"),
        "Biggest roar": (told.biggest_roar, " damage"),
    }
    for label, (best, unit) in bests.items():
        if best:
            yield label, f"{best.amount:,}{unit}, by {best.hero}"
    lists = {
        "Favourite cards": told.cards,
        "Favourite combos": told.combos,
        "Slain by": told.killers,
    }
    yield from ((label, _most(each)) for label, each in lists.items() if each)
    if far := told.encore:
        yield "Furthest Encore", f"act {far.act}, floor {far.floor}, with a score of {far.score:,}"
    if told.challenges:
        won = [each.name for each in told.challenges if each.wins]
        yield (
            "Challenges won",
            f"{len(won)} of {len(told.challenges)}" + f": {listed(won)}" * bool(won),
        )
    if told.other_runs:
        yield "Other runs", f"{told.other_runs}, practice or custom"


def _prospects(career: Career, catalog: Catalog) -> Iterator[tuple[str, str]]:
    if title := honours.worn(career, catalog).title:
        yield "Title", title
    if kits := honours.opened(career, catalog).kits:
        yield "Open kits", listed([f"{name_of(catalog, 'starting_kit', id)} ({id})" for id in kits])
    yield "Nearest goal", nearest_goal(career, catalog).sentence


def _most(things: Sequence[Counted]) -> str:
    return ", ".join(f"{each.name} ({each.times:,})" for each in things[:_MOST_NAMED])


def _tally(laurels: Sequence[honours.Honour]) -> str:
    return f"{sum(bool(each.earned) for each in laurels)} of {len(laurels)} earned"


def _stated(honour: honours.Honour) -> str:
    so_far = f" So far, {honour.done} of {honour.of}." * (0 < honour.done < honour.of)
    return honour.laurel.text + so_far + f" It opens {listed(honour.opens)}." * bool(honour.opens)


def _closed(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _hanging(heading: str, text: str) -> list[str]:
    rest = " " * len(heading)
    return wrap(text, WIDTH, initial_indent=heading, subsequent_indent=rest, break_on_hyphens=False)
