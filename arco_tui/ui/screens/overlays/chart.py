"""The act's chart, from inside a room."""

from collections.abc import Sequence

from textual.app import ComposeResult

from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.overlays.base import Overlay
from arco_tui.ui.widgets.edict_chart import EdictChart
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.status import RunStatus


class ChartScreen(Overlay):
    PLACE = "map"

    def compose(self) -> ComposeResult:
        yield RunStatus(self.view)
        yield EdictChart()
        yield KeyLine()

    def on_mount(self) -> None:
        self.query_one(EdictChart).show(self.view)

    def hints(self) -> Sequence[Hint]:
        looking = ("left", "right", "up", "down")
        return [("back", "close"), (looking, "look about"), ("inspect", "boss")]
