"""A few paragraphs that change often."""

from collections.abc import Sequence

from textual.widgets import Static

from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import content, paragraphs


class TextBlock(Static):
    """It costs nothing while its text stays, and no layout unless its size is `auto`."""

    _said: object = None

    def show(self, text: Sequence[Words], title: Words = "") -> None:
        if (text, title) != self._said:
            self._said = text, title
            grows = self.styles.is_auto_height or self.styles.is_auto_width
            self.update(paragraphs(*text), layout=grows)
            self.border_title = content(title)
