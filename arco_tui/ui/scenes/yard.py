"""What came of an event in the training yard, where a run would go back to its chart."""

from textual.app import ComposeResult

from arco_tui.run.view import RunView
from arco_tui.ui.scenes.voyage.base import VoyageScene
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.wording.yard import verdict


class YardEndScene(VoyageScene, can_focus=True):
    DEFAULT_CSS = """
    YardEndScene {
        align-vertical: middle;
        #over { height: 2; text-align: center; color: $title; text-style: bold; }
        & > #news { max-height: 12; padding: 0 8; }
    }
    """

    def compose(self) -> ComposeResult:
        yield TextBlock(id="over")
        yield from super().compose()

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.query_one("#over", TextBlock).show([verdict(self.view)])
        self.tell(self.news() or "Nothing was gained or lost.")
