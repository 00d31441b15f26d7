"""Cards and items side by side, to choose one from."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import TypeVar

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import width_of
from arco_tui.ui.keys import bind, bind_picks
from arco_tui.ui.scenes.voyage.pile import Offer, Pile
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import LEAST_WIDTH
from arco_tui.ui.widgets.picture import Picture

W = TypeVar("W", bound=Widget)


class ShelfRow(ArcoWidget):
    DEFAULT_CSS = """
    ShelfRow { visibility: hidden; layout: horizontal; align-horizontal: center; height: 1fr; }
    ShelfRow > Pile { visibility: visible; width: 1fr; max-width: 24; height: 100%; }
    ShelfRow.-signs { height: 1; }
    ShelfRow.-signs > Pile { max-width: 44; margin: 0 1; }
    """


class Shelf(Picture[str], can_focus=True):
    """Each group of offers begins a row. They stand on a shore unless its `value` is None."""

    TAP_TWICE = True
    DEFAULT_CSS = "Shelf { height: 1fr; align-vertical: middle; overflow-y: auto; }"
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind("up", "change_row(-1)"),
        bind("down", "change_row(1)"),
        *(bind(name, "end(0)") for name in ("first", "page_up")),
        *(bind(name, "end(1)") for name in ("last", "page_down")),
        bind("confirm"),
        *bind_picks(),
    ]

    class Highlighted(Message):
        pass

    @dataclass
    class Selected(Message):
        index: int

    def __init__(self, shore: bool = False) -> None:
        super().__init__("shore" if shore else None)
        self.index = 0
        """Of the highlighted offer, counted through all the groups."""
        self._groups: Sequence[Sequence[Offer]] = ()
        self._rows: list[list[int]] = []
        self._heights: list[int] = []
        self._piles: list[Pile] = []
        self._dealt = 1.0

    @property
    def offers(self) -> list[Offer]:
        return [offer for group in self._groups for offer in group]

    @property
    def least_height(self) -> int:
        return sum(self._heights)

    @property
    def across(self) -> int:
        """The most offers in a row."""
        return max(1, (self.outer_size.width or self.app.size.width) // LEAST_WIDTH)

    @property
    def _row(self) -> int:
        """The one that has the highlight."""
        return next(n for n, row in enumerate(self._rows) if self.index in row)

    def draw(self, canvas: Canvas, value: str) -> None:
        paint_shore(canvas, 0)

    def stock(self, *groups: Sequence[Offer], dealt: float = 1) -> None:
        """The highlight stays where it was. `dealt` is the share of them that show as yet."""
        self._groups, self._dealt = groups, dealt
        offers, indexes, across = self.offers, count(), self.across
        self._rows = [
            list(islice(indexes, min(across, len(group) - start)))
            for group in groups
            for start in range(0, len(group), across)
        ]
        self._heights = [max(offers[n].least_height for n in row) for row in self._rows]
        self._piles = []
        widgets = _pooled(self, ShelfRow, len(self._rows))
        for widget, row, height in zip(widgets, self._rows, self._heights, strict=True):
            self._piles += _pooled(widget, Pile, len(row))
            for n in row:  # Signs share a row by their lengths.
                self._piles[n].styles.width = f"{width_of(offers[n].sign) if height == 1 else 1}fr"
            widget.styles.min_height = height
            widget.styles.height = height if self.least_height >= self.size.height else None
            widget.set_class(height == 1, "-signs")
        self.index = max(0, min(self.index, len(offers) - 1))
        self._show()

    def reset(self) -> None:
        """For a new stock: back to the first offer."""
        self.index = self.scroll_y = 0

    def highlight(self, index: int) -> None:
        was, self.index = self.index, max(0, min(index, len(self._piles) - 1))
        if was != self.index:
            self._show()
            self.post_message(self.Highlighted())
        if self.max_scroll_y:  # A row is hidden, for the shore to show, and so has no `region`.
            band = Region(0, sum(self._heights[: self._row]), 1, self._heights[self._row])
            self.scroll_to_region(band, animate=False, immediate=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "change_row" or len(self._rows) > 1

    def action_step(self, by: int) -> None:
        self.highlight((self.index + by) % len(self._piles))

    def action_end(self, last: int) -> None:
        self.highlight(last * len(self._piles))

    def action_change_row(self, by: int) -> None:
        row, onto = self._rows[self._row], self._rows[(self._row + by) % len(self._rows)]
        along = (row.index(self.index) + 0.5) / len(row)
        self.highlight(onto[int(along * len(onto))])

    def action_pick(self, index: int) -> None:
        if index < len(self._piles):
            self.highlight(index)

    def action_confirm(self) -> None:
        self.post_message(self.Selected(self.index))

    def on_resize(self) -> None:
        self.stock(*self._groups, dealt=self._dealt)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if isinstance(event.widget, Pile) and event.widget in self._piles:
            self.highlight(self._piles.index(event.widget))

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Pile) and event.widget in self._piles:
            self.highlight(self._piles.index(event.widget))
            self.action_confirm()

    def _show(self) -> None:
        for n, (pile, offer) in enumerate(zip(self._piles, self.offers, strict=True)):
            dealt = self._dealt * len(self._piles) >= n
            pile.value = offer._replace(focused=n == self.index) if dealt else None


def _pooled(parent: Widget, kind: type[W], count: int) -> list[W]:
    """So many of its children, with the others hidden. More are mounted if need be."""
    children = list(parent.query_children(kind))
    if more := [kind() for _ in range(count - len(children))]:
        parent.mount(*more)
    for n, child in enumerate(children):
        child.display = n < count
    return [*children, *more][:count]
