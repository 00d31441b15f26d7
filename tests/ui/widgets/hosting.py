"""A bare screen for trying one widget."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from arco_tui.ui.app import ArcoApp
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from tests.ui.driving import driving

UNRULY = "[b]x[/b] \x1b[31my"
"""What a player might call something: markup and an escape code."""


class Host(ArcoScreen):
    def __init__(self, *widgets):
        super().__init__()
        self.widgets = widgets

    def compose(self):
        yield from self.widgets
        yield KeyLine()


@asynccontextmanager
async def hosting(screen, keys=None, **options):
    """The real app, with this screen in place of the menu, and these keys rebound."""

    def open_screen(app, _):
        app.settings.keys = keys or {}
        app.apply_settings()
        app.push_screen(screen)

    with patch.object(ArcoApp, "on_go_to_menu", open_screen):
        async with driving(**options) as game:
            yield game


def times_as_text(text):
    """How often `UNRULY` stands on a screen, with its brackets and without its escape."""
    assert "\x1b" not in text
    return sum("[31my" in line for line in text.split("[b]x[/b]")[1:])
