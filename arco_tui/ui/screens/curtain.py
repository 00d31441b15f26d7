"""What hides the table while two people change places at one keyboard."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.text.content import paragraphs
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine


class Curtain(ArcoScreen[bool]):
    """It answers True once the next player is ready."""

    DEFAULT_CSS = """
    Curtain { align: center middle; hatch: vertical $frame; }
    Curtain Static {
        width: 44; padding: 1; text-align: center; background: $panel; border: double $accent;
    }
    """
    BINDINGS = [bind("confirm", "dismiss(True)"), bind("back", "dismiss(False)")]

    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat

    def compose(self) -> ComposeResult:
        come, go = f"Player {self._seat + 1}, take the keyboard", f"Player {2 - self._seat}"
        yield Static(paragraphs([(come, "title")], "", [(f"{go}, look away.", "dim")]))
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "I am ready"), ("back", "main menu")]

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss(True)
