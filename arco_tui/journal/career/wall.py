"""The Colosseum wall: every archetype with every pair of callings, and the best tier won."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.journal.career.book import Career, Place
from arco_tui.journal.career.entries import Voyage, pair
from arco_tui.run.hero import Hero


class Cell(Struct, frozen=True, kw_only=True):
    archetype: str
    callings: tuple[str, str]
    """Either may be the hat."""
    tier: int | None
    """The best won, if any."""
    tries: int
    wins: int
    place: Place | None
    """The end of the first win at that tier."""

    @property
    def hero(self) -> Hero:
        return Hero(self.archetype, *self.callings)


class Wall(Struct, frozen=True):
    """Mods' archetypes add rows, and their callings add columns."""

    archetypes: tuple[str, ...]
    pairs: tuple[tuple[str, str], ...]
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    @property
    def won(self) -> int:
        return sum(cell.tier is not None for cell in self.cells)


def wall(career: Career, catalog: Lore, *, modded: bool = False) -> Wall:
    """Of the ranked runs; or, as a wall apart, of those that only mods kept from being ranked."""
    tries: dict[tuple[str, tuple[str, str]], list[Voyage]] = defaultdict(list)
    for run in career.of("ranked", modded=modded):
        tries[run.archetype, run.callings].append(run)
    archetypes, pairs = tuple(catalog.all(Archetype)), tuple(combinations(catalog.all(Calling), 2))
    rows = tuple(
        tuple(_cell(career, archetype, two, tries[archetype, pair(*two)]) for two in pairs)
        for archetype in archetypes
    )
    return Wall(archetypes, pairs, rows)


def _cell(career: Career, archetype: str, two: tuple[str, str], runs: Sequence[Voyage]) -> Cell:
    wins = [run for run in runs if run.won]
    best = max(wins, key=lambda run: run.tier, default=None)
    return Cell(
        archetype=archetype,
        callings=two,
        tier=best.tier if best else None,
        tries=len(runs),
        wins=len(wins),
        place=career.end_of(best) if best else None,
    )
