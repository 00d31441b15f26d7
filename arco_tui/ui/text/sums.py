"""A hero's attributes, each opened into its sum."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.ruins import attribute_name, signed
from arco_tui.engine.modifiers import Sum
from arco_tui.games.ladder import SUITS
from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Words
from arco_tui.ui.text.glossary import highlighted, keywords_in

_NAMES: dict[str, str] = {
    "max_hp": "Max HP",
    "hand": "Hand size",
    "rest": "Rest heals %",
    "packs": "Draft packs",
    "flasks": "Wine flasks",
    "prices": "Prices %",
    "power": "All damage %",
    "frailty": "Hits taken %",
    "venom": "Poison bites %",
    "severity": "Finishers %",
    "volume": "Roars %",
    "evens": "Dice are even",
    "free_trade": "Every calling's cards",
    **{str(school): f"{suit} finishers" for school, suit in SUITS.items()},
}
_RUINS = "In the Ruins your stats, gear and Gems give you the attributes listed here."
_RANGE = "Ranges do not add up: the longest is used."


class SumRow(NamedTuple):
    label: Words
    figure: str
    paragraphs: Sequence[Words]


def sum_rows(view: RunView, lore: Lore) -> Iterator[SumRow]:
    """The arena's attributes, what else bears on the hero, and then those of the Ruins."""
    worn = [item for each in view.kit.worn for item in (each.gear, *each.gems) if item]
    worn += view.kit.boss_gems
    for total in view.kit.sums:
        name = _NAMES.get(total.attribute) or total.attribute.replace("_", " ").capitalize()
        lines, sources = _worked_out(total), {term.source for term in total.terms}
        for item in (item for item in worn if item.name in sources):
            lines += ["", [(f"{item.name}: ", "accent"), *highlighted(item.text)]]
        yield SumRow(name, _figure(total), [*lines, "", *keywords_in([total.attribute], lore)])
    for name, texts in (
        ("Passive", [view.hero.passive]),
        ("Boons", view.kit.boons),
        ("Hardships", view.hardships),
        ("In the Ruins", [_RUINS] if view.kit.ruins_sums else []),
    ):
        if texts:
            yield SumRow([(name, "accent")], "", [p for t in texts for p in (highlighted(t), "")])
    for total in view.kit.ruins_sums:
        note = "In the Ruins only. " + _RANGE * (total.attribute == "range")
        name, lines = attribute_name(total.attribute), [*_worked_out(total), "", [(note, "dim")]]
        yield SumRow(name[0].upper() + name[1:], _figure(total), lines)


def _figure(total: Sum) -> str:
    return str(total).replace(" to ", "-")


def _worked_out(total: Sum) -> list[Words]:
    amounts = [(signed if n else str)(term.amount) for n, term in enumerate(total.terms)]
    width = max(map(len, [*amounts, str(total)]))
    lines: list[Words] = [
        [(amount.rjust(width), "title"), f"  {term.source}"]
        for amount, term in zip(amounts, total.terms, strict=True)
    ]
    return [
        *lines,
        [("─" * (width + 8), "frame")],
        [(str(total).rjust(width), "focus"), "  in all"],
    ]
