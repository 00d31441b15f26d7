"""The Duel's panels of text."""

from collections.abc import Sequence

from textual.message import Message
from textual.widgets import Static

from arco_tui.ui.art.words import Words, wrapped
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

    def write_log(self, transcript: Sequence[str], fresh: int) -> None:
        """As much of its end as fits. The last `fresh` sentences are bright."""
        width, height = self.size
        lines: list[Words] = []
        for age in range(min(height, len(transcript)), 0, -1):
            lines += wrapped([(transcript[-age], "ink" if age <= fresh else "dim")], width)
        self.write(lines[-height:])
