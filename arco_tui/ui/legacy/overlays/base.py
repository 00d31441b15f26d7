"""What the overlays of a run share."""

from typing import TYPE_CHECKING, Any, ClassVar

from arco_tui.run.view import RunView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Handler, Page
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.voyage.status import paint_status

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_ACTIONS = ("deck", "gear", "map", "wine")


class Overlay(Page):
    """Its own key closes it again, and another overlay's key goes straight there."""

    action: ClassVar[str]

    def __init__(self, ui: "Shell", stage: Stage[Any]) -> None:
        super().__init__(ui)
        self.stage = stage
        self.view: RunView = stage.sight.run

    def send(self, move: str) -> None:
        self.stage.send(move)
        self.view = self.stage.sight.run

    def handler(self, action: str) -> Handler | None:
        if action == self.action:
            return self.close
        if action in _ACTIONS:
            return lambda: self._give_way_to(action)
        return super().handler(action)

    def paint_top(self, canvas: Canvas) -> Canvas:
        status, rest = canvas.rows(1, None)
        paint_status(status, self.view, self.ui.run)
        return rest

    def _give_way_to(self, action: str) -> None:
        self.close()
        self.ui.run(action)
