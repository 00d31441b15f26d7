"""Rows of cards, with a widget only for each that is in sight."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.geometry import NULL_SIZE, Size
from textual.message import Message

from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import CardFace, CardWidget

LEAST_WIDTH, LEAST_HEIGHT, MOST_HEIGHT = 17, 8, 12


class CardGrid(ArcoWidget):
    """It keeps the highlighted card in sight, and says beneath how many rows are not."""

    DEFAULT_CSS = "CardGrid { layout: grid; grid-gutter: 1 0; }"

    @dataclass
    class Pointed(Message):
        """The mouse has come to this card, or the wheel has turned towards it."""

        index: int

    def __init__(self) -> None:
        super().__init__()
        self.across, self.down = 1, 1
        self._faces: Sequence[CardFace] = ()
        self._index = self._top = 0
        self._pool: list[CardWidget] = []

    def show(self, faces: Sequence[CardFace], index: int, likely: Size = NULL_SIZE) -> None:
        """Before it has been laid out, a `likely` size saves painting the screen twice."""
        self._faces, self._index = faces, index
        if size := self.size or likely:
            self._fit(size)
            self._deal()

    def on_resize(self) -> None:
        self.show(self._faces, self._index)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if isinstance(card := event.widget, CardWidget) and card.value and not card.value.focused:
            self.post_message(self.Pointed(self._top * self.across + self._pool.index(card)))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pointed(self._index + self.across))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pointed(self._index - self.across))

    @property
    def _rows(self) -> int:
        return max(1, -(-len(self._faces) // self.across))

    def _fit(self, size: Size) -> None:
        """The pool only grows, when the window or the deck has."""
        self.across = self.styles.grid_size_columns = max(1, size.width // LEAST_WIDTH)
        self.down = max(1, min(self._rows, (size.height + 1) // (LEAST_HEIGHT + 1)))
        self.styles.grid_rows = str(min(MOST_HEIGHT, (size.height + 1) // self.down - 1))
        wanted = min(len(self._faces), self.across * self.down)
        if more := [CardWidget() for _ in range(wanted - len(self._pool))]:
            self._pool += more
            self.mount_all(more)

    def _deal(self) -> None:
        row, last_top = self._index // self.across, self._rows - self.down
        self._top = max(0, min(self._top, row, last_top), row - self.down + 1)
        first = self._top * self.across
        shown = range(first, min(len(self._faces), first + self.across * self.down))
        for n, card in enumerate(self._pool, first):
            card.value = self._faces[n]._replace(focused=n == self._index) if n in shown else None
        hidden = {"↑": first, "↓": len(self._faces) - shown.stop}
        self.border_subtitle = "  ".join(f"{way} {n} more" for way, n in hidden.items() if n)
