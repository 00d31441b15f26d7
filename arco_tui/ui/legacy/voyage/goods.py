"""Cards, Gems, gear and wine, as the run's screens show and explain them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from arco_tui.content.lore import Lore
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.run.view import ItemView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import explain, highlighted, keywords_in, recipe
from arco_tui.ui.legacy.theme import RARITIES, mix
from arco_tui.ui.legacy.widgets.card import CardFace, key_style, paint_card, slot_words
from arco_tui.ui.legacy.widgets.popup import Popup
from arco_tui.ui.legacy.words import Span, Words, joined, wrapped

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

Good = CardView | ItemView

_KINDS: dict[str, tuple[str, str, str, tuple[str, ...]]] = {
    "gem": ("◆", "magic", "Gem", (" .---. ", "/_\\ /_\\", "\\ \\ / /", " '.V.' ")),
    "weapon": ("†", "blades", "Weapon", ("   ^   ", "  | |  ", "o=====o", "   I   ")),
    "armour": ("■", "guard", "Armour", (".-._.-.", "|  |  |", "\\--+--/", " '.|.' ")),
    "wine": ("♥", "hp", "Wine", ("  )=(  ", "c/   \\o", " \\~~~/ ", "  )_(  ")),
}
_CUTS: dict[int, tuple[str, ...]] = {
    1: ("   /\\  ", "  /  | ", " |  /  ", "  \\/   "),
    3: ("\\ .^. /", "-<|*|>-", " <|*|> ", "/ 'v' \\"),
}
"""A common Gem is a rough shard, and a rare one shines."""


def name_of(good: Good, count: int = 1, style: str = "") -> list[Span]:
    """Its name, after a card's rank and suit or an item's sign."""
    if isinstance(good, CardView):
        sign, role = f"{good.rank}{SUITS[good.school]}", str(good.school)
    else:
        sign, role, *_ = _KINDS[good.kind]
    return [(f"{sign} ", role), (good.name, style), (f" ×{count}" * (count > 1), "dim")]


def in_brief(card: CardView, count: int = 1) -> list[Span]:
    return joined([name_of(card, count, "title"), slot_words(card), highlighted(card.text)], " ")


def in_full(good: Good, lore: Lore) -> list[Words]:
    if isinstance(good, CardView):
        return explain(good, lore)
    paragraphs: list[Words] = [facts(good), "", highlighted(good.text)]
    for text, style in ((good.note, "dim"), (good.flavour, "dim italic")):
        paragraphs += ["", [(text, style)]] if text else []
    return [*paragraphs, "", *keywords_in([good.text], lore)]


def facts(item: ItemView) -> list[Span]:
    rarity = RARITIES[item.rarity]
    sockets = f"{item.sockets} socket{'s' * (item.sockets > 1)}" * bool(item.sockets)
    _, role, kind, _ = _KINDS[item.kind]
    return joined([[(kind, role)], [(rarity, rarity)], sockets])


def inspect(ui: "Shell", title: str, goods: Sequence[Good], more: Sequence[Words] = ()) -> None:
    paragraphs: list[Words] = []
    for good in goods:
        heading: list[Words] = [[(good.name, "accent bold")]] * (good.name != title)
        paragraphs += [*heading, *in_full(good, ui.catalog), ""]
    paragraphs += more
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    ui.open(Popup(ui, title, paragraphs))


def stacked(cards: Iterable[CardView]) -> list[tuple[CardView, int]]:
    """Each different card, with the number of its copies."""
    return list(Counter(cards).items())


def by_rank(cards: Iterable[CardView]) -> list[tuple[CardView, int]]:
    return stacked(sorted(cards, key=lambda card: (card.rank, card.name)))


def combos_opened(names: Sequence[str], book: Sequence[ComboView]) -> list[Words]:
    return [
        [("★ Opens ", "hype"), (combo.name, "hype bold"), ": ", *recipe(combo)]
        for combo in book
        if combo.name in names
    ]


def paint_good(
    canvas: Canvas,
    good: Good,
    key: str = "",
    note: Span = ("", ""),
    *,
    focused: bool = False,
    greyed: bool = False,
) -> None:
    """As a card. Text that has no room ends in an ellipsis: show it whole elsewhere."""
    if isinstance(good, CardView):
        paint_card(canvas, CardFace(good, key, note, focused, greyed))
        return
    sign, role, kind, art = _KINDS[good.kind]
    art = good.art or (_CUTS.get(good.rarity, art) if good.kind == "gem" else art)
    edge = "focus" if focused else "faint" if greyed else RARITIES[good.rarity]
    inside = canvas.frame(style=edge, line="heavy" if focused else "square", paper="base")
    inside.fill("on raised" if focused else "on base" if greyed else "on panel")
    rim = canvas.inset(1)
    rim.put(0, 0, f"{sign} {kind} ", role)
    rim.text(0, 0, "○" * good.sockets, "magic", align="right")
    if key:
        rim.text(0, rim.height - 1, f" {key} ", key_style(focused), align="centre", cut=True)
    name_rows = min(2, len(wrapped(good.name, inside.width)))
    banner, body, foot = inside.rows(name_rows, None, int(bool(note[0])))
    if not greyed:
        banner.fill(f"on {mix('panel', role, 0.3 if focused else 0.2)}")
    banner.wrap(good.name, "dim" if greyed else "title", align="centre", cut=True)
    body = body.inset(body.width >= 18)
    spare = body.height - len(wrapped(good.text, body.width)) - len(art)
    if spare >= 0:
        body.art((body.width - len(art[0])) // 2, spare // 3, art, role)
        body = body.part(0, len(art) + spare // 3 + (spare > 0))
    body.wrap(highlighted(good.text), align="centre", cut=True)
    if greyed:
        inside.part(0, name_rows).tint("dim")
    foot.text(0, 0, [note], align="centre", cut=True)
