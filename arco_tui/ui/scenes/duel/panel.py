"""The Duel's text that changes with each pick."""

from collections.abc import Sequence

from textual.message import Message
from textual.widgets import Static

from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import paragraphs


class DuelPanel(Static):
    """Lines in a space of fixed size. The same lines again cost nothing."""

    DEFAULT_CSS = "DuelPanel { padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    class Resized(Message):
        """It has room for other lines."""

    _lines: Sequence[Words] = ()

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def write(self, lines: Sequence[Words]) -> None:
        if lines != self._lines:
            self._lines = lines
            self.update(paragraphs(*lines), layout=False)
