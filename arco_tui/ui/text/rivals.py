"""Others on the same sea, in one row: the racers, or those who have ended the day's run."""

from collections.abc import Callable, Sequence
from math import ceil

from arco_tui.engine.text import counted
from arco_tui.journal.history import Summary
from arco_tui.journal.lobby import Rival
from arco_tui.ui.art.words import Span, Words, joined, shortened, width_of
from arco_tui.ui.text import captions

_RULE = (" │ ", "faint")
_GAP = width_of([_RULE])
_LEAST_CELL, _LARGEST_CELL = 23, 48
"""The columns that one racer has, with the gap."""
_ENOUGH_OF_A_NAME = 10


def name_of(rival: Rival) -> Span:
    if rival.yours:
        return "You", "accent bold"
    return rival.name, "title" if rival.run.result in (None, "won") else "dim"


def health(run: Summary, wording: str = "{}/{}") -> Span:
    """Or its fate, once it has ended."""
    if run.result or run.problem:
        return captions.fate(run)
    if not run.hp:
        return "▸ at sea", "ink"
    now, most = run.hp
    return wording.format(now, most), "bad bold" if now * 4 <= most else "good"


def race_pages(racers: Sequence[Rival], width: int) -> list[Words]:
    """Each racer has columns of its own, so that nothing jumps about as the figures change."""
    pages = ceil(len(racers) / max(1, (width + _GAP) // _LEAST_CELL))
    across = ceil(len(racers) / pages)
    cell = min(_LARGEST_CELL, (width + _GAP) // across) - _GAP

    def fits(figures: Callable[[Summary], Words]) -> bool:
        names = (min(_ENOUGH_OF_A_NAME, width_of([name_of(each)])) for each in racers)
        longest = max(width_of(figures(each.run)) for each in racers)
        return len("8 ") + max(names) + len(" ") + longest <= cell

    figures = next(filter(fits, (_in_full, _in_brief)), _in_signs)
    cells = [_cell(each, figures(each.run), cell) for each in racers]
    return [joined(cells[n : n + across], [_RULE]) for n in range(0, len(cells), across)]


def daily_line(players: Sequence[Rival], width: int) -> Words:
    """How many the player has passed, and then those who got further, the nearest first."""
    own = next(each.run for each in players if each.yours)
    others = sorted((each for each in players if not each.yours), key=lambda each: reach(each.run))
    ahead = [each for each in others if reach(each.run) >= reach(own)]
    passed = [(f"Past {len(others) - len(ahead)} of {len(others)}", "accent bold")]
    if not ahead:
        last = others[-1]
        return joined([passed, [("furthest: ", "dim"), *_fallen(last, own)]], "   ")
    line: Words = passed
    for count in range(1, len(ahead) + 1):
        rest = [(f"+{len(ahead) - count} more", "dim")] * (count < len(ahead))
        longer = joined([passed, *(_fallen(each, own) for each in ahead[:count]), rest], "   ")
        if count > 1 and width_of(longer) > width:
            break
        line = longer
    return line


def reach(run: Summary) -> tuple[bool, int, int]:
    return run.result == "won", run.act, run.floor


def _fallen(rival: Rival, own: Summary) -> list[Span]:
    run = rival.run
    fate, style = captions.fate(run)
    where = f"at {captions.reached(run)[0]}"
    if run.result == "won":
        where = "won"
    elif run.act == own.act and run.floor >= own.floor:
        floors = run.floor - own.floor
        where = f"{counted(floors, 'floor')} on" if floors else "here"
    return [(f"{fate[0]} ", style), *shortened([(rival.name, "title")], 14), (f" {where}", "ink")]


def _cell(racer: Rival, figures: Words, width: int) -> Words:
    place = (f"{racer.place} ", "gold bold" if racer.place == 1 else "dim")
    name = shortened([name_of(racer)], width - width_of([place]) - width_of(figures) - 1)
    words = joined([[place, *name], figures], " ")
    return [*words, " " * (width - width_of(words))]


def _in_full(run: Summary) -> Words:
    floor = [("floor ", "dim"), captions.reached(run)]
    return joined([floor, [health(run, "{}/{} HP")], [(f"{run.score:,} SP", "hype")]], "  ")


def _in_brief(run: Summary) -> Words:
    words, style = health(run, "♥{}")
    state = words.replace("abandoned", "gave up"), style
    return joined([[captions.reached(run)], [state], [(f"{run.score:,} SP", "hype")]], "  ")


def _in_signs(run: Summary) -> Words:
    words, style = health(run, "♥{}")
    score = str(run.score) if run.score < 10_000 else f"{run.score // 1000}k"
    return joined([[captions.reached(run)], [(words.split()[0], style)], [(score, "hype")]], " ")
