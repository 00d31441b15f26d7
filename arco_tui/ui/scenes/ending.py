"""The last frame of a run's replay."""

from textual.app import ComposeResult

from arco_tui.run.view import RunView
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.widgets.ending import EndingPicture, ending_of
from arco_tui.ui.widgets.status import RunStatus


class EndingScene(Scene[RunView]):
    DEFAULT_CSS = "EndingScene EndingPicture { height: 1fr; }"

    def compose(self) -> ComposeResult:
        yield RunStatus()
        yield EndingPicture()

    def redraw(self) -> None:
        self.query_one(RunStatus).value = self.view
        self.query_one(EndingPicture).value = ending_of(self.view, self.snapshot.lore)
