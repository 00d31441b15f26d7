"""One place on a shelf: a card, a pack of cards, an item, or a sign."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Span, Words, unstyled, wrapped
from arco_tui.ui.text.goods import Good
from arco_tui.ui.widgets.card import LEAST_WIDTH, CardFace, paint_card
from arco_tui.ui.widgets.dressed import Dressed
from arco_tui.ui.widgets.item import ItemFace, paint_item, paint_vacancy
from arco_tui.ui.widgets.picture import Picture

LEAST_HEIGHT = 7


class Offer(NamedTuple):
    goods: Sequence[Good] = ()
    """The last lies on top, and the names of the others show above it."""
    key: str = ""
    note: Span = ("", "")
    greyed: bool = False
    tag: Words = ""
    """Such as a price: beneath a card, or over an item's lower edge."""
    sign: Words = ""
    """Stands in place of goods."""
    focused: bool = False
    combo: ComboView | None = None
    most_height: int = 99
    """Where rows are short, the text is cut rather than take more."""

    @property
    def least_height(self) -> int:
        """At which nothing is cut, however narrow the pile, as far as `most_height` allows."""
        if not self.goods:
            return 1
        top, room = self.goods[-1], LEAST_WIDTH - 2
        text, tag = (top.brief, bool(self.tag)) if isinstance(top, CardView) else (top.text, False)
        name = min(2, len(wrapped(top.name, room)))
        rows = len(wrapped(text, room))
        if combo := self.combo:
            rows = 1 + sum(len(wrapped(part, room - 3)) for part in (*combo.recipe, combo.text))
        return max(LEAST_HEIGHT, min(self.most_height, 2 + name + rows + bool(self.note[0]) + tag))


class Pile(Dressed[Offer]):
    """It stands in a larger picture, which shows around the cards of a pack."""

    WEARS = "cards"

    def draw(self, canvas: Canvas, offer: Offer) -> None:
        goods, key, note, greyed, tag, sign, focused, combo, _ = offer
        if len(goods) > 1:
            behind = self.query_ancestor(Picture)
            canvas.copy_from(behind.canvas, *(self.region.offset - behind.region.offset))
        step = 2 if len(goods) < 4 else 1
        height = canvas.height - step * (len(goods) - 1) - bool(tag)
        for depth, good in enumerate(goods):
            if isinstance(good, CardView):
                covered = len(goods) - 1 - depth
                place = canvas.part(0, step * depth, None, height).inset(min(covered, 2))
                face = CardFace(good, key, note, focused and not covered, greyed)
                paint_card(place.fill("on base"), face, self.worn)
            else:
                item = ItemFace(good, key, note, focused, greyed, combo)
                paint_item(canvas, item, self.app.catalog, self.app.look)
        canvas.text(1, canvas.height - 1, tag, cut=True)
        if sign and canvas.height > 1:
            paint_vacancy(canvas, unstyled(sign), focused)
        elif sign:
            canvas.fill("on select" if focused else "on raised")
            canvas.text(0, 0, sign, "title" if focused else "ink", align="centre", cut=True)
