"""The end of what a seat has been told, kept in sight while the game goes on."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content
from textual.reactive import reactive

from arco_tui.ui.art.words import Words, spans, wrapped
from arco_tui.ui.text.content import paragraphs
from arco_tui.ui.widgets.base import ArcoWidget

MOST_SENTENCES = 100


class LogPanel(ArcoWidget):
    """The newest sentences that fit. A click opens them all. A border on it takes the title."""

    BORDER_TITLE = "Blow by blow"

    _told: reactive[tuple[Sequence[str], int]] = reactive(((), 0))

    def __init__(self, styled: Callable[[str], Words] = str, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._styled = styled

    def show(self, sentences: Sequence[str], fresh: int) -> None:
        """The last `fresh` are bright. The same again costs nothing."""
        self._told = sentences[-MOST_SENTENCES:], fresh

    def render(self) -> Content:
        (sentences, fresh), (width, height) = self._told, self.size
        lines: list[Words] = []
        for age, sentence in enumerate(sentences[: -height - 1 : -1]):
            ink = "ink" if age < fresh else "dim"
            words = [(text, own or ink) for text, own in spans(self._styled(sentence))]
            lines[:0] = wrapped(words, width)
        return paragraphs(*lines[-height:])

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.app.call_later(self.app.run_binding, "log")
