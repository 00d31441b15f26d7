"""What shops and treasure rooms say about the things that they offer."""

from typing import TYPE_CHECKING

from arco_tui.content.lore import Lore
from arco_tui.games.arena.view import CardView
from arco_tui.run.view import RunView, WareView
from arco_tui.ui.legacy.glossary import changes, highlighted, keywords_in
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


def good_of(ware: WareView) -> goods.Good:
    good = ware.card or ware.item
    assert good
    return good


def describe(ware: WareView, view: RunView, lore: Lore) -> list[Words]:
    good = good_of(ware)
    lines: list[Words]
    asides: list[Words] = []
    if isinstance(good, CardView):
        lines = [goods.in_brief(good), *goods.combos_opened(ware.opens, view.combos)]
        if good.upgrade:
            lines.append([("Upgraded: ", "good"), *changes(good, good.upgrade)])
    else:
        lines = [
            highlighted(good.text),
            joined([goods.facts(good), [(ware.fit, "dim")] * bool(ware.fit)]),
        ]
        asides = [[each] for each in ((good.note, "dim"), (good.flavour, "dim italic")) if each[0]]
    return [*lines, *keywords_in([good.text], lore), *asides]


def inspect(ui: "Shell", ware: WareView, view: RunView) -> None:
    goods.inspect(ui, ware.name, [good_of(ware)], goods.combos_opened(ware.opens, view.combos))
