"""What a run has earned, and what it counted for, in words."""

from collections.abc import Set

from arco_tui.content.lore import Lore
from arco_tui.engine.text import counted
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.ending import Ending
from arco_tui.journal.career.entries import Voyage
from arco_tui.journal.career.figures import distance, figures
from arco_tui.journal.career.honours import honours
from arco_tui.journal.career.wall import wall
from arco_tui.journal.format import BOT, TAKEN_OVER
from arco_tui.ui.art.words import GLUE, Words, joined
from arco_tui.ui.text.career import EARNED, how_far, prize_words

_COUNTS_FOR = {
    "challenge": "A challenge counts for its own record and laurels, but not for the wall.",
    "custom": "A custom run counts for no record or laurel; only the compendium notes it.",
    "practice": "A practice run counts for no record or laurel; only the compendium notes it.",
}


def why_uncounted(marks: Set[str]) -> str:
    """Of a finished log with these marks, in the player's own folder, that the career lacks."""
    if TAKEN_OVER in marks:
        reason = "it was taken over from a replay"
    elif BOT in marks:
        reason = "a bot played it"
    else:
        reason = "its log cannot be read to the end"
    return f"This run is not in your career, as {reason}."


def counted_for(run: Voyage) -> str:
    """Nothing is said of a ranked run or an Encore."""
    if run.modded and run.mode == "ranked":
        return "A run with mods counts for the modded wall, and for the mods' own laurels."
    return _COUNTS_FOR.get(run.mode, "")


def encore_words(run: Voyage, act: int, career: Career, lore: Lore) -> list[Words]:
    """What it did in so many acts of its own, and the record if that is another's."""
    beaten = act - (not run.won)
    bosses = counted(beaten, "boss", "bosses") if beaten else "no boss"
    lines: list[Words] = [["This Encore beat ", (bosses, "title"), ", and the win stands."]]
    record = figures(career, lore, modded=run.modded).encore
    if record and (record.act, record.floor, record.score) != distance(run):
        furthest = how_far(record.act, record.floor)
        lines.append(["Your record is ", (furthest, "gold bold"), f", by {record.hero}."])
    return lines


def earnings(ending: Ending, opened_tier: int, lore: Lore, rows: int) -> list[Words]:
    """The greatest first. Of more laurels than `rows`, those that open nothing share a line."""
    tier = f"Tier {opened_tier} is now open." * bool(opened_tier)
    lines: list[Words] = [[(ending.wall, "gold bold")]] if ending.wall else []
    if records := " ".join([tier, *ending.records]).strip():
        lines.append([(records, "gold")])
    brief = len(ending.laurels) > rows
    lesser: list[Words] = []
    for laurel in sorted(ending.laurels, key=lambda each: not prize_words(each, lore)):
        name, prize = [EARNED, (laurel.name, "title")], prize_words(laurel, lore)
        if brief and not prize:
            lesser.append([(text.replace(" ", GLUE), style) for text, style in name])
        else:
            lines.append(joined([name, [(laurel.text, "dim")] * (not brief), prize]))
    return [*lines, joined(lesser, "  ")] if lesser else lines


def standing(career: Career, lore: Lore, modded: bool) -> Words:
    """The whole career in a line."""
    shown, every = wall(career, lore, modded=modded), honours(career, lore)
    earned = sum(bool(each.earned) for each in every)
    cells = f"{shown.won} of {counted(len(shown.cells), 'cell')}"
    return f"Your career: {cells}, {earned} of {counted(len(every), 'laurel')}"
