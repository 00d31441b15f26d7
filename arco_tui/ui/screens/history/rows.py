"""The columns of history and of the records, and what stands in them."""

from collections.abc import Sequence
from typing import Literal

from arco_tui.journal.history import Summary
from arco_tui.journal.records import Record
from arco_tui.ui.art.words import Words, width_of
from arco_tui.ui.screens.history import variants
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.lists import Column

Grouping = Literal["hero", "tier", "seed"]

_SERVERS_SEED = 32
"""The length of the seeds that a server chooses."""
_BESIDE_SEEDS = 109
"""What the other columns of a wide history take."""


def game_columns(logs: Sequence[Summary], width: int) -> list[Column]:
    """Seeds get what room there is. The preview shows one whole."""
    longest = max([4, *(width_of(captions.seed(log)) for log in logs)])
    return [
        Column("Played", 16),
        Column("Hero", 22),
        Column("Callings", 17, wide=True),
        Column("Seed", max(4, min(longest, width - _BESIDE_SEEDS)), wide=True),
        Column("Result", 12),
        Column("Floor", -5),
        Column("Tier", -5),
        Column("SP", -7),
        Column("Marks", 20, wide=True),
    ]


def game_cells(log: Summary) -> list[Words]:
    return [
        [captions.when(log)],
        variants.title(log),
        captions.callings(log),
        [(captions.seed(log), "dim")],
        [captions.fate(log)],
        [captions.reached(log)],
        "daily" if log.daily else str(log.tier) * bool(log.hero),
        [captions.score(log)],
        [(", ".join(log.marks).replace("-", " "), "warn")],
    ]


def record_columns(by: Grouping) -> list[Column]:
    return [
        Column(by.title(), _SERVERS_SEED if by == "seed" else 28),
        Column("Season", -6),
        Column("Runs", -4),
        Column("Wins", -4),
        Column("Best run", 11),
        Column("Floor", -5, wide=by == "seed"),
        Column("SP", -7),
        Column("Played", 16, wide=True),
    ]


def record_cells(by: Grouping, record: Record) -> list[Words]:
    best = record.best
    names = {"hero": captions.picks(best), "tier": f"Tier {best.tier}", "seed": captions.seed(best)}
    return [
        [(names[by], "title")],
        str(record.season),
        str(record.runs),
        [(str(record.wins), "gold" if record.wins else "dim")],
        [captions.fate(best)],
        [captions.reached(best)],
        [captions.score(best)],
        [captions.when(best)],
    ]
