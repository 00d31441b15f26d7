"""The hand and the dice, each a fixed pool of widgets."""

from collections.abc import Sequence
from itertools import accumulate

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widgets import Static

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.widgets.base import ArcoWidget, Pool
from arco_tui.ui.widgets.card import LEAST_WIDTH, CardFace, CardWidget, says_all, width_for
from arco_tui.ui.widgets.card_tile import paint_tile
from arco_tui.ui.widgets.dice import DIE_HEIGHT, DIE_WIDTH, DieFace, DieWidget

MOST_CARDS, MOST_DICE = 10, 8
_USUAL_HAND = 5
_SLIVER, _LEAST_READABLE, _WIDEST_TILE = 4, 13, 26
_LEAST_WHOLE, _RAISED = 7, 8
"""In rows. A lower card is drawn as a tile."""


class Hand(ArcoWidget):
    DRAGGABLE = True
    DEFAULT_CSS = """
    Hand { height: 1fr; }
    Hand CardWidget { position: absolute; display: none; }
    Hand Static { height: 100%; content-align: center middle; color: $faint; display: none; }
    """

    def __init__(self) -> None:
        super().__init__(id="hand")
        self.cards = [HeldCard() for _ in range(MOST_CARDS)]
        self.raised = -1
        """The index of the card that is shown whole when they lie in two rows."""
        self._empty = Static("No cards in hand")

    def compose(self) -> ComposeResult:
        yield from self.cards
        yield self._empty

    def show(self, faces: Sequence[CardFace], undealt: int = 0, say_if_empty: bool = True) -> None:
        """The last `undealt` have their places kept, and are not yet seen."""
        self._empty.display = say_if_empty and not faces
        places = card_places(faces, self.size, self.raised)
        for n, widget in enumerate(self.cards):
            widget.put_at(places[n] if n < len(faces) else None)
            widget.value = faces[n] if n < len(faces) - undealt else None


class HeldCard(CardWidget):
    _place: Region | None = None

    def put_at(self, place: Region | None) -> None:
        """Setting a style is slow even to the value that it has."""
        if place != self._place:
            self._place, self.display = place, place is not None
            if place is not None:
                self.styles.offset = place.offset
                self.styles.width, self.styles.height = place.size

    def draw(self, canvas: Canvas, value: CardFace) -> None:
        if canvas.height < _LEAST_WHOLE:
            paint_tile(canvas, value)
        else:
            super().draw(canvas, value)


def card_places(faces: Sequence[CardFace], room: Size, raised: int) -> list[Region]:
    """One row, or two if one would leave the cards too narrow to read.

    The raised card grows over the other of its column, but for that one's name. It still covers
    its own place, so that a second click meets it.
    """
    count, (width, height) = len(faces), room
    stacked = count > _USUAL_HAND and width // count < _LEAST_READABLE
    columns = -(-count // 2) if stacked else count
    widest = _WIDEST_TILE if stacked else min(width // _USUAL_HAND, max(20, 2 * height))
    usual = max(LEAST_WIDTH, widest)
    share = min(usual, width // max(1, columns))
    widths, tops = [share] * columns, [-(-height // 2)] * columns
    for n, face in enumerate(faces):
        column, tall = n % columns, height
        if not (n == raised if stacked else face.focused):
            continue
        if column + columns < count:
            tall = min(height - 1, max(_RAISED, tops[column]))
            tops[column] = tall if n < columns else height - tall
            tall -= bool(face.marks)  # which would otherwise give way to its text
        if not says_all(face.card, share, tall):
            others = columns - 1
            own = width_for(face, tall, max(LEAST_WIDTH, share), width - _SLIVER * others)
            widths = [min(usual, (width - own + k) // others) for k in range(others)]
            widths.insert(column, own)
    lefts = [*accumulate(widths, initial=(width - sum(widths)) // 2)]
    upper, lower = [], []
    for column, (left, wide, top) in enumerate(zip(lefts, widths, tops, strict=False)):
        shared = column + columns < count
        upper.append(Region(left, 0, wide, top if shared else height))
        lower += [Region(left, top, wide, height - top)] * shared
    return upper + lower


class Tray(Pool):
    DRAGGABLE = True
    DEFAULT_CSS = """
    Tray { layout: horizontal; width: auto; height: 100%; margin-left: 1; }
    Tray DieWidget { height: 100%; display: none; }
    """
    LEAST_PLACES = 4

    def __init__(self) -> None:
        super().__init__(id="dice")
        self.dice = [DieWidget() for _ in range(MOST_DICE)]

    def compose(self) -> ComposeResult:
        yield from self.dice

    def show(self, faces: Sequence[DieFace], room: int) -> None:
        """The largest dice of which so many fit in this many columns."""
        count = min(MOST_DICE, max(self.LEAST_PLACES, len(faces)))
        sizes = (DIE_WIDTH, 7) if self.size.height >= DIE_HEIGHT else (8,)
        width = next((size for size in sizes if size * count <= room), 5)
        self.share_out(self.dice, [width] * count)
        for n, widget in enumerate(self.dice):
            widget.value = faces[n] if n < len(faces) else DieFace(0)
