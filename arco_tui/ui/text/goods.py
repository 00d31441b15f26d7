"""Cards, Gems, gear, wine, combos and dice, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.engine.text import counted
from arco_tui.games.arena.faces import combo_book
from arco_tui.games.arena.view import CardView, ComboView, DieView
from arco_tui.games.ladder import SUITS
from arco_tui.run.view import ItemView, RunView, WareView, WornView
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.text.glossary import (
    changes,
    combo_in_brief,
    explain,
    highlighted,
    keywords_in,
    recipe,
)
from arco_tui.wording.glossary import RARITIES

Good = CardView | ItemView


class Kind(NamedTuple):
    sign: str
    role: str
    name: str


_KINDS = {
    "gem": Kind("◆", "magic", "Gem"),
    "weapon": Kind("†", "blades", "Weapon"),
    "armour": Kind("■", "guard", "Armour"),
    "wine": Kind("♥", "hp", "Wine"),
    "combo": Kind("★", "hype", "Combo"),
    "die": Kind("●", "rare", "Die"),
    "service": Kind("✚", "accent", "Service"),
}
_BOSS_GEM = Kind("Ω", "gold", "Boss Gem")


def kind_of(item: ItemView) -> Kind:
    if item.boss:
        return _BOSS_GEM
    return _KINDS.get(item.kind) or Kind("●", "accent", item.kind.capitalize())


def name_of(good: Good, count: int = 1, style: str = "") -> list[Span]:
    """Its name, after a card's rank and suit or an item's sign."""
    if isinstance(good, CardView):
        sign, role = f"{good.rank}{SUITS[good.school]}", str(good.school)
    else:
        sign, role, _ = kind_of(good)
    return [(f"{sign} ", role), (good.name, style), (f" ×{count}" * (count > 1), "dim")]


def combo_name(combo: ComboView, style: str = "") -> list[Span]:
    """With a + for each level, as an upgraded card has."""
    return [
        ("★ ", "gold" if combo.classic else "hype"),
        (combo.name, style),
        ("+" * combo.level, "good"),
    ]


def die_name(die: DieView) -> list[Span]:
    faces = "".join(map(str, die.faces))
    return [("● ", "rare" if die.kind else "dim"), (die.name, ""), (f" {faces}", "title")]


def slots_of(card: CardView) -> list[Span]:
    return [(f"[{slot}]", "title") for slot in card.slots]


def sockets(worn: WornView) -> str:
    return ("◆" * len(worn.gems)).ljust(worn.gear.sockets if worn.gear else 0, "○")


def in_brief(card: CardView, count: int = 1) -> list[Span]:
    return joined([name_of(card, count, "title"), slots_of(card), highlighted(card.text)], " ")


def in_full(good: Good, lore: Lore) -> list[Words]:
    if isinstance(good, CardView):
        return explain(good, lore)
    paragraphs: list[Words] = [facts(good), "", highlighted(good.text)]
    for text, style in ((good.note, "dim"), (good.flavour, "dim italic")):
        paragraphs += ["", [(text, style)]] if text else []
    return [*paragraphs, "", *keywords_in([good.text, _term(good)], lore)]


def _term(item: ItemView) -> str:
    """The keyword for its kind, where that has one that a newcomer needs."""
    return "boss Gem" if item.boss else "rare die" * bool(item.die)


def facts(item: ItemView) -> list[Span]:
    rarity = RARITIES[item.rarity] * (not item.boss and item.kind not in ("combo", "service"))
    holes = counted(item.sockets, "socket") * bool(item.sockets)
    _, role, kind = kind_of(item)
    return joined([[(kind, role)], [(rarity, rarity)] * bool(rarity), holes])


def inspection(
    title: str, goods: Sequence[Good], lore: Lore, more: Sequence[Words] = ()
) -> list[Words]:
    """For a `TextDialog` of this title: each of the goods in full, and then `more`."""
    paragraphs: list[Words] = []
    for good in goods:
        heading: list[Words] = [[(good.name, "accent bold")]] * (good.name != title)
        paragraphs += [*heading, *in_full(good, lore), ""]
    paragraphs += more
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


def stacked(cards: Iterable[CardView]) -> list[tuple[CardView, int]]:
    """Each different card, with the number of its copies."""
    return list(Counter(cards).items())


def by_rank(cards: Iterable[CardView]) -> list[tuple[CardView, int]]:
    return stacked(sorted(cards, key=lambda card: (card.rank, card.name)))


def combos_opened(names: Sequence[str], lore: Lore) -> list[Words]:
    return [
        [("★ Opens ", "hype"), (combo.name, "hype bold"), ": ", *recipe(combo)]
        for combo in (combo_book(lore) if names else ())
        if combo.name in names
    ]


def good_of(ware: WareView) -> Good:
    good = ware.card or ware.item
    assert good
    return good


def describe_ware(ware: WareView, view: RunView, lore: Lore, catalog: Lore) -> list[Words]:
    """The most needed first, as a small window has room for only a few lines.

    `lore` is the run's own, and `catalog` has the keywords.
    """
    good, why_not = good_of(ware), [(ware.why_not, "warn")] * bool(ware.why_not)
    fit = [(ware.fit, "dim")] * bool(ware.fit)
    lines: list[Words]
    asides: list[Words] = []
    if isinstance(good, CardView):
        lines = [joined([in_brief(good), why_not]), *combos_opened(ware.opens, lore)]
        if good.upgrade:
            lines.append([("Upgraded: ", "good"), *changes(good, good.upgrade)])
    elif ware.combo:
        first, terms, *rest = combo_in_brief(ware.combo, lore, view.deck)
        lines = [joined([first, why_not]), joined([terms, fit]), *rest]
        asides = [*keywords_in(["roar"], catalog), [(good.flavour, "dim italic")]]
    else:
        brief: Words = [*name_of(good, style="title"), " ", *highlighted(good.text)]
        lines = [joined([brief, why_not]), joined([facts(good), fit])]
        asides = [[each] for each in ((good.note, "dim"), (good.flavour, "dim italic")) if each[0]]
    return [*lines, *keywords_in([good.text], catalog), *asides]
