"""A few lines of the hero's story, laid over the far side of the chart."""

from textual.widgets import Static

from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoWidget


class StoryScroll(ArcoWidget, Static):
    """It takes no key, so the ship can sail from under it."""

    DEFAULT_CSS = """
    StoryScroll {
        display: none; position: absolute; offset: 32vw 6; width: 62vw; max-width: 72;
        height: auto; padding: 0 2; border: round $gold; background: $panel; color: $ink;
        border-title-color: $gold; border-subtitle-color: $dim;
    }
    .-tall StoryScroll { offset: 36vw 8; padding: 1 3; }
    """

    _told = ""

    def tell(self, title: str, passage: str) -> None:
        """Each passage is told once."""
        self.display = bool(passage) and passage != self._told
        if self.display:
            self._told, self.border_title = passage, content(title)
            self.border_subtitle = content(f"{self.app.keymap.label('right')} shows the chart")
            self.update(content(passage))

    def on_click(self) -> None:
        self.display = False
