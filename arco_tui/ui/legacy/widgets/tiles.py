"""Choices laid out in rows and columns."""

from collections.abc import Callable
from functools import partial

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.widgets.choices import Choices
from arco_tui.ui.legacy.widgets.scroll import paint_scrollbar


class Tiles(Choices):
    """Painted by `paint` it is a list, and by `paint_tiles` a grid. The arrows follow suit."""

    _across = 1

    def do_left(self) -> None:
        super().do_up()

    def do_right(self) -> None:
        super().do_down()

    def do_up(self) -> None:
        if self._across == 1:
            super().do_up()
        elif self.index >= self._across:
            self.move_to(self.index - self._across)

    def do_down(self) -> None:
        if self._across == 1:
            super().do_down()
        elif self.index // self._across < (len(self.items) - 1) // self._across:
            self.move_to(self.index + self._across)

    def paint(self, canvas: Canvas, focused: bool = True) -> None:
        self._across = 1
        super().paint(canvas, focused)

    def paint_tiles(
        self, canvas: Canvas, width: int, height: int, paint: Callable[[Canvas, int], None]
    ) -> None:
        """Tiles of at least this width; `paint` is given each one's canvas and index."""
        self._across = across = max(1, (canvas.width - 1) // width)
        width, down = (canvas.width - 1) // across, max(1, canvas.height // height)
        rows, row = -(-len(self.items) // across), self.index // across
        self._top = max(0, min(self._top, row, rows - down), row - down + 1)
        self._height = across * down
        canvas.hot(scroll=lambda by: self.move_to(self.index + by * across))
        if rows > down:
            bar = canvas.part(canvas.width - 1, 0, 1, down * height)
            paint_scrollbar(bar, self._top * height, rows * height)
        first = self._top * across
        for index in range(first, min(len(self.items), first + self._height)):
            y, x = divmod(index - first, across)
            tile = canvas.part(x * width, y * height, width, height)
            paint(tile, index)
            self.attach(tile, index)

    def attach(self, canvas: Canvas, index: int) -> None:
        """Let the mouse reach a choice that its owner has painted here."""
        canvas.hot(partial(self._click, index), hover=partial(self.move_to, index))


def spread(
    canvas: Canvas, count: int, index: int, least: int, most: int, gap: int = 0
) -> list[tuple[int, Canvas]]:
    """One centred row of places. If not all fit, those about `index`, with arrows for the rest."""
    shown = count
    if count * (least + gap) - gap > canvas.width:
        shown = max(1, (canvas.width - 2 + gap) // (least + gap))
    first = max(0, min(index - shown // 2, count - shown))
    if shown < count:
        canvas.put(0, canvas.height // 2, "◂" * (first > 0), "key")
        canvas.put(canvas.width - 1, canvas.height // 2, "▸" * (first + shown < count), "key")
        canvas = canvas.inset(1)
    width = min(most, (canvas.width + gap) // max(1, shown) - gap)
    row = canvas.centred(shown * (width + gap) - gap, canvas.height)
    return list(enumerate(row.columns(*[width] * shown, gap=gap), first))
