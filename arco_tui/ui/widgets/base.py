"""What Arco's widgets and screens have in common."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar, cast

from textual import events, getters
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.widget import Widget

from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.textual_compat import FadedBackdrop, GuardedHandlers
from arco_tui.ui.widgets.base_app import BaseApp

R = TypeVar("R")

_EVERYWHERE = [
    bind("back"),
    bind("next", "app.focus_next"),
    bind("previous", "app.focus_previous"),
    bind("help", "app.help"),
    bind("settings", "app.settings"),
]


class _UnscopedCSS:
    """So that a rule can start with a screen's `.-wide`. `SCOPED_CSS` itself is not inherited."""

    SCOPED_CSS: ClassVar[bool]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.SCOPED_CSS = False


class _SizedAtOnce(MessagePump):
    """Textual names a screen `-wide` or `-tall` only after painting it, and must then repaint."""

    def on_compose(self) -> None:
        app = self.app
        sides = zip(app.size, (app.HORIZONTAL_BREAKPOINTS, app.VERTICAL_BREAKPOINTS), strict=True)
        for length, steps in sides:
            reached = [name for least, name in steps or () if least <= length]
            cast(Widget, self).add_class(*reached[-1:])


class ArcoWidget(_UnscopedCSS, GuardedHandlers, Widget):
    app = getters.app(BaseApp)


class ArcoScreen(_UnscopedCSS, GuardedHandlers, _SizedAtOnce, Screen[R], inherit_bindings=False):
    """A place. It yields a `KeyLine`, as another app's would a `Footer`."""

    BINDINGS = [*_EVERYWHERE]

    app = getters.app(BaseApp)

    def hints(self) -> Sequence[Hint]:
        """For the key line, the most needed first: what does not fit is left off the end."""
        return [("back", "back")]

    def on_compose(self) -> None:
        """Left to the first resize, the size's classes would restyle and repaint it all."""
        breakpoints = self.app.HORIZONTAL_BREAKPOINTS, self.app.VERTICAL_BREAKPOINTS
        for size, points in zip(self.app.size, breakpoints, strict=True):
            self.add_class(*[name for least, name in points or () if least <= size][-1:])

    def action_back(self) -> None:
        self.app.close_screen()


class Dialog(_UnscopedCSS, GuardedHandlers, _SizedAtOnce, FadedBackdrop[R], inherit_bindings=False):
    """A `.box` over the screen beneath. Esc, or a click outside it, answers None."""

    DEFAULT_CSS = """
    .box {
        width: 66; height: auto; max-width: 100%; max-height: 100%; padding: 0 1;
        background: $panel; border: round $accent;
        border-title-color: $title; border-title-style: bold;
    }
    """
    BINDINGS = [*_EVERYWHERE]

    app = getters.app(BaseApp)

    def hints(self) -> Sequence[Hint]:
        return [("back", "close")]

    def action_back(self) -> None:
        self.dismiss()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()
