"""The hand and the dice, each a fixed pool of widgets."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.ui.widgets.base import Pool
from arco_tui.ui.widgets.card import LEAST_WIDTH, CardFace, CardWidget, says_all, width_for
from arco_tui.ui.widgets.dice import DIE_HEIGHT, DIE_WIDTH, DieFace, DieWidget

MOST_CARDS, MOST_DICE = 10, 8
_SLIVER = 4


class Hand(Pool):
    DEFAULT_CSS = """
    Hand { layout: horizontal; height: 1fr; align-horizontal: center; }
    Hand CardWidget { height: 100%; display: none; }
    Hand Static { height: 100%; content-align: center middle; color: $faint; display: none; }
    """

    def __init__(self) -> None:
        super().__init__(id="hand")
        self.cards = [CardWidget() for _ in range(MOST_CARDS)]
        self._empty = Static("No cards in hand")

    def compose(self) -> ComposeResult:
        yield from self.cards
        yield self._empty

    def show(self, faces: Sequence[CardFace], undealt: int = 0, say_if_empty: bool = True) -> None:
        """The last `undealt` have their places kept, and are not yet seen."""
        self._empty.display = say_if_empty and not faces
        self.share_out(self.cards, self._widths(faces))
        for n, widget in enumerate(self.cards):
            widget.value = faces[n] if n < len(faces) - undealt else None

    def _widths(self, faces: Sequence[CardFace]) -> list[int]:
        """Equal shares, but a focused card that its share would cut is widened to be whole."""
        room, height = self.size
        usual = max(LEAST_WIDTH, min(room // 5, max(20, 2 * height)))
        share = min(usual, room // max(1, len(faces)))
        widths = [share] * len(faces)
        for n, face in enumerate(faces):
            if face.focused and not says_all(face.card, share, height):
                others = len(faces) - 1
                own = width_for(face, height, max(LEAST_WIDTH, share), room - _SLIVER * others)
                widths = [min(usual, (room - own + k) // others) for k in range(others)]
                widths.insert(n, own)
        return widths


class Tray(Pool):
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
