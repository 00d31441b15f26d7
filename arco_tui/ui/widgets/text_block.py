"""A few paragraphs that change often."""

from collections.abc import Sequence

from textual.message import Message
from textual.widgets import Static

from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import content, paragraphs


class TextBlock(Static):
    """It costs nothing while its text stays, and no layout unless its size is `auto`."""

    DEFAULT_CSS = """
    TextBlock { border-subtitle-color: $dim; }
    """

    class Resized(Message):
        """For an owner that fits the text to the room."""

    _said: object = None

    def show(self, text: Sequence[Words], title: Words = "", foot: Words = "") -> None:
        if (text, title, foot) != self._said:
            self._said = text, title, foot
            grows = self.styles.is_auto_height or self.styles.is_auto_width
            self.update(paragraphs(*text), layout=grows)
            self.border_title, self.border_subtitle = content(title), content(foot)

    def on_resize(self) -> None:
        self.post_message(self.Resized())
