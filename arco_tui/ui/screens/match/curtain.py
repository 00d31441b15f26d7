"""What stands in the table's place while two people change places at one keyboard."""

from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.ui.text.content import paragraphs
from arco_tui.ui.widgets.base import ArcoWidget


class Curtain(ArcoWidget):
    DEFAULT_CSS = """
    Curtain {
        display: none; height: 1fr; align: center middle;
        background: $background; hatch: vertical $frame;
    }
    Curtain Static {
        width: 44; padding: 1; text-align: center; background: $panel; border: double $accent;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._notice = Static()

    def compose(self) -> ComposeResult:
        yield self._notice

    def call(self, seat: int) -> None:
        come, go = f"Player {seat + 1}, take the keyboard", f"Player {2 - seat}, look away."
        self._notice.update(paragraphs([(come, "title")], "", [(go, "dim")]))
