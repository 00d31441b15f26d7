"""What a run sets out with, in words: edicts, a challenge, and a hero's combos, dice and gear."""

from collections.abc import Iterable, Sequence

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.games.arena.faces import combo_book
from arco_tui.games.arena.view import ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.run.repertoire import first_repertoire
from arco_tui.run.view import RuleView
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.text import goods
from arco_tui.ui.text.glossary import highlighted, recipe

Rule = Edict | Challenge | RuleView

RULE_STYLE = "magic bold"


def rule_names(rules: Iterable[Rule]) -> list[Span]:
    return joined([[(each.name, RULE_STYLE)] for each in rules], ", ")


def rule_in_full(rule: Rule) -> Words:
    return [(f"{rule.name}: ", RULE_STYLE), *highlighted(rule.text)]


def entry(name: str, text: str) -> Words:
    return [(f"{name}: ", "accent"), *highlighted(text)]


def entries(things: Iterable[Definition]) -> list[Words]:
    return [entry(each.name, each.text) for each in things]


def schools(archetype: Archetype) -> list[Span]:
    return joined([[(f"{SUITS[each]} {each.title()}", each)] for each in archetype.schools], "  ")


def first_combos(lore: Lore, archetype: Archetype, deck: Sequence[str]) -> list[ComboView]:
    """Those known beside the classics."""
    book = combo_book(lore, deck, first_repertoire(lore, archetype, deck))
    return [combo for combo in book if not combo.classic]


def recipes(combos: Iterable[ComboView]) -> list[Words]:
    return [[*goods.combo_name(each, "hype"), ": ", *recipe(each)] for each in combos]


def named(label: str, things: Iterable[Definition | ComboView], style: str) -> list[Words]:
    """A paragraph of names alone, or no paragraph if there are none."""
    names = ", ".join(each.name for each in things)
    return [[(f"{label}: ", "accent"), (names, style)]] * bool(names)
