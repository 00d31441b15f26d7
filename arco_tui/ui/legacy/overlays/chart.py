"""The act's chart, from inside a room."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.overlays.base import Overlay
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.voyage.lookout import Lookout

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class ChartPage(Overlay):
    action = "map"

    def __init__(self, ui: "Shell", stage: Stage[Any]) -> None:
        super().__init__(ui, stage)
        self.focus = self.lookout = Lookout(ui)
        self.lookout.show(self.view)

    def paint(self, canvas: Canvas) -> None:
        self.lookout.paint(self.paint_top(canvas))

    def hints(self) -> Sequence[Hint]:
        looking = ("left", "right", "up", "down")
        return [("back", "close"), (looking, "look about"), ("inspect", "boss")]
