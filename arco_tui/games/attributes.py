"""What attributes in the Ruins are made of. A run shows them without loading that game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.ruins import RuinsTuning, amount_of
from arco_tui.engine.modifiers import Amount, Modifier, Sum, active, explain


def granted(
    source: str, attributes: Mapping[Any, str], start: int = 0, end: int | None = None
) -> list[Modifier]:
    return [Modifier(source, k, amount_of(v), start, end) for k, v in attributes.items()]


def inborn(tuning: RuinsTuning, stats: Stats) -> list[Modifier]:
    """What a hero or delver has before any gear."""
    return granted("Base", tuning.base) + [
        Modifier(stat.title(), attribute, Amount(amount))
        for stat, feeds in tuning.feeds.items()
        for attribute, rate in feeds.items()
        if (amount := getattr(stats, stat) * rate // 10)
    ]


def counting(modifiers: Iterable[Modifier], attribute: str, turn: int) -> list[Modifier]:
    """All of an attribute's lines add up, but for range: the longest weapon's is used."""
    lines = active(modifiers, attribute, turn)
    if attribute == "range" and lines:
        return [max(lines, key=lambda line: line.amount.most)]
    return lines


def sums(modifiers: Sequence[Modifier], turn: int = 0) -> tuple[Sum, ...]:
    """Each attribute as the rules use it. With no range, ranged damage is never rolled."""
    attributes = dict.fromkeys(each.attribute for each in modifiers if each.counts(turn))
    if "range" not in attributes:
        attributes.pop("ranged", None)
    return tuple(explain(counting(modifiers, each, turn), each, turn) for each in attributes)
