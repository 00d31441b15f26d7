"""What shops and treasure rooms say about the things that they offer."""

from arco_tui.content.lore import Lore
from arco_tui.games.arena.view import CardView
from arco_tui.run.view import RunView, WareView
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.text.glossary import changes, highlighted, keywords_in
from arco_tui.ui.text.goods import Good, combos_opened, facts, in_brief, name_of


def good_of(ware: WareView) -> Good:
    good = ware.card or ware.item
    assert good
    return good


def describe_ware(ware: WareView, view: RunView, lore: Lore) -> list[Words]:
    """The most needed first, as a small window has room for only a few lines."""
    good, why_not = good_of(ware), [(ware.why_not, "warn")] * bool(ware.why_not)
    lines: list[Words]
    asides: list[Words] = []
    if isinstance(good, CardView):
        lines = [joined([in_brief(good), why_not]), *combos_opened(ware.opens, view.combos)]
        if good.upgrade:
            lines.append([("Upgraded: ", "good"), *changes(good, good.upgrade)])
    else:
        fit = [(ware.fit, "dim")] * bool(ware.fit)
        brief: Words = [*name_of(good, style="title"), " ", *highlighted(good.text)]
        lines = [joined([brief, why_not]), joined([facts(good), fit])]
        asides = [[each] for each in ((good.note, "dim"), (good.flavour, "dim italic")) if each[0]]
    return [*lines, *keywords_in([good.text], lore), *asides]
