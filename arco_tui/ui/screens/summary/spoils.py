"""The box that lists what a run has earned."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.message import Message

from arco_tui.ui.art.honours import WREATH_HEIGHT
from arco_tui.ui.art.words import Words, wrapped
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import Across
from arco_tui.ui.widgets.lists import TextPane
from arco_tui.ui.widgets.wreath import Wreath


class Spoils(Across):
    """Its text scrolls if it is given less than its `wanted_height`."""

    DEFAULT_CSS = """
    Spoils {
        height: 3; margin: 0 1; padding-left: 1; border: round $frame; border-subtitle-color: $dim;
        TextPane { width: 1fr; }
        Wreath { display: none; }
    }
    .-wide Spoils { margin: 0 12; }
    .-wide.-tall Spoils { height: 5; margin: 1 12; padding: 1 2; }
    .-wide.-tall Spoils Wreath { display: block; margin-right: 2; }
    """

    class Measured(Message):
        """Its `wanted_height` may have changed."""

    wanted_height = 0

    def __init__(self, lines: Callable[[int], Sequence[Words]], foot: Words, wreath: bool) -> None:
        """`lines` is told how many laurels can have a row to themselves."""
        super().__init__()
        self._lines, self._wreath, self.pane = lines, Wreath(wreath), TextPane()
        self.pane.can_focus = False
        self.border_title, self.border_subtitle = "What this run earned", content(foot)

    def compose(self) -> ComposeResult:
        yield self._wreath
        yield self.pane

    def on_resize(self) -> None:
        """The text is wrapped here, since Textual would break a laurel's name."""
        lines = self._lines(9 if self.screen.has_class("-tall") else 3)
        rows = [row for line in lines for row in wrapped(line, self.pane.size.width - 1)]
        self.pane.show(rows)
        least = WREATH_HEIGHT * self._wreath.display
        self.wanted_height = max(least, len(rows)) + self.styles.gutter.height
        self.post_message(self.Measured())
