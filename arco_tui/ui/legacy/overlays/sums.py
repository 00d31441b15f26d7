"""A hero's attributes, each opened into its sum."""

from collections.abc import Sequence

from arco_tui.content.lore import Lore
from arco_tui.engine.modifiers import Sum
from arco_tui.games.ladder import SUITS
from arco_tui.run.view import ItemView, RunView
from arco_tui.ui.legacy.glossary import highlighted, keywords_in
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.words import Words

_NAMES: dict[str, str] = {
    "max_hp": "Max HP",
    "hand": "Hand size",
    "rest": "Rest heals %",
    "packs": "Draft packs",
    "flasks": "Wine flasks",
    "prices": "Prices %",
    **{str(school): f"{suit} finishers" for school, suit in SUITS.items()},
}


def rows(view: RunView, lore: Lore) -> list[Choice]:
    """Each row's `value` is its paragraphs."""
    lists = (
        ("Passive", (view.hero.passive,)),
        ("Boons", view.kit.boons),
        ("Hardships", view.hardships),
    )
    worn = [item for each in view.kit.worn for item in (each.gear, *each.gems) if item]
    return [
        *(_row(total, lore, worn) for total in view.kit.sums),
        *(_row(total, lore, (), "Ruins: ") for total in view.kit.ruins_sums),
        *(_listed(name, texts) for name, texts in lists if texts),
    ]


def _row(total: Sum, lore: Lore, worn: Sequence[ItemView], prefix: str = "") -> Choice:
    name = _NAMES.get(total.attribute) or total.attribute.replace("_", " ").capitalize()
    amounts = [str(term.amount) for term in total.terms]
    amounts[1:] = [each if each[0] == "-" else f"+{each}" for each in amounts[1:]]
    width = max(map(len, [*amounts, str(total)]))
    paragraphs: list[Words] = [
        [(amount.rjust(width), "title"), f"  {term.source}"]
        for amount, term in zip(amounts, total.terms, strict=True)
    ]
    paragraphs += [[("─" * (width + 8), "frame")], [(str(total).rjust(width), "focus"), "  in all"]]
    sources = {term.source for term in total.terms}
    for item in (item for item in worn if item.name in sources):
        paragraphs += ["", [(f"{item.name}: ", "accent"), *highlighted(item.text)]]
    paragraphs += ["", *keywords_in([total.attribute], lore)]
    label: Words = [(prefix, "dim"), name.lower() if prefix else name]
    return Choice(label, note=[(str(total).replace(" to ", "-"), "title")], value=paragraphs)


def _listed(name: str, texts: Sequence[str]) -> Choice:
    paragraphs = [line for text in texts for line in (highlighted(text), "")]
    return Choice([(name, "accent")], value=paragraphs)
