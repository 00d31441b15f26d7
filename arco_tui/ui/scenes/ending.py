"""The last frame of a run's replay."""

from textual.app import ComposeResult

from arco_tui.run.view import RunView
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.widgets.ending import EndingPicture, ending_of, tally
from arco_tui.ui.widgets.status import RunStatus
from arco_tui.ui.widgets.text_block import TextBlock


class EndingScene(Scene[RunView]):
    DEFAULT_CSS = """
    EndingScene EndingPicture { height: 1fr; }
    EndingScene TextBlock { height: auto; padding: 0 1; text-align: center; }
    """

    def compose(self) -> ComposeResult:
        yield RunStatus()
        yield EndingPicture()
        yield TextBlock()

    def redraw(self) -> None:
        self.query_one(RunStatus).value = self.view
        self.query_one(EndingPicture).value = ending_of(self.view, self.snapshot.lore)
        score, words = self.query_one(TextBlock), tally(self.view)
        score.display = bool(words)
        score.show([words])
