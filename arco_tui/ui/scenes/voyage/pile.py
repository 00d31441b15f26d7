"""One place on a shelf: a card, a pack of cards, an item, or a sign."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from textual.widget import Widget

from arco_tui.games.arena.view import CardView
from arco_tui.run.view import ItemView
from arco_tui.ui.art.words import Span, Words, wrapped
from arco_tui.ui.text.goods import Good
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.item import ItemFace, ItemWidget
from arco_tui.ui.widgets.text_block import TextBlock

W = TypeVar("W", bound=Widget)

LEAST_WIDTH = 16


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

    @property
    def least_height(self) -> int:
        """At which nothing is cut, however narrow the pile."""
        if not self.goods:
            return 1
        top, room = self.goods[-1], LEAST_WIDTH - 2
        text, tag = (top.brief, bool(self.tag)) if isinstance(top, CardView) else (top.text, False)
        name = min(2, len(wrapped(top.name, room)))
        return max(7, 2 + name + len(wrapped(text, room)) + bool(self.note[0]) + tag)


class Tag(TextBlock):
    pass


class Sign(TextBlock):
    pass


class Pile(ArcoWidget):
    """What is behind it shows around its cards."""

    DEFAULT_CSS = """
    Pile { visibility: hidden; layers: goods tag; }
    Pile > * { visibility: visible; layer: goods; dock: top; height: 100%; }
    Pile > Tag { layer: tag; dock: bottom; width: auto; height: 1; margin-left: 1; }
    Pile > Sign { content-align: center middle; background: $raised; }
    Pile > Sign.-focused {
        background: $select; color: $title; text-style: $block-cursor-text-style;
    }
    """

    def show(self, offer: Offer, focused: bool = False, dealt: bool = True) -> None:
        goods, key, note, greyed, tag, sign = offer
        cards = [each for each in goods if isinstance(each, CardView)]
        items = [each for each in goods if isinstance(each, ItemView)]
        for depth, widget in enumerate(pooled(self, CardWidget, len(cards))):
            behind, step = len(cards) - 1 - depth, 2 if len(cards) < 4 else 1
            widget.styles.margin = (
                step * depth,
                min(behind, 2),
                step * behind + bool(tag),
                min(behind, 2),
            )
            face = CardFace(cards[depth], key, note, focused and not behind, greyed)
            widget.value = face if dealt else None
        for picture, item in zip(pooled(self, ItemWidget, len(items)), items, strict=True):
            picture.value = ItemFace(item, key, note, focused, greyed) if dealt else None
        for label in pooled(self, Tag, bool(tag)):
            label.show([tag])
        for board in pooled(self, Sign, bool(sign)):
            board.show([sign])
            board.set_class(focused, "-focused")


def pooled(parent: Widget, kind: type[W], count: int) -> list[W]:
    """So many of its children of this kind, with the others hidden. More are mounted if need be."""
    children = [each for each in parent.children if isinstance(each, kind)]
    if more := [kind() for _ in range(count - len(children))]:
        parent.mount(*more)
    for n, child in enumerate(children):
        child.display = n < count
    return [*children, *more][:count]
