"""The laurel wreath."""

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.honours import paint_wreath
from arco_tui.ui.widgets.picture import Picture


class Wreath(Picture[bool]):
    """Its value is whether it has been earned."""

    DEFAULT_CSS = "Wreath { width: 17; height: 100%; max-height: 6; }"

    def draw(self, canvas: Canvas, earned: bool) -> None:
        paint_wreath(canvas, earned)
