"""What Arco's widgets and screens have in common."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar, cast

from textual import events, getters, on
from textual.geometry import Region
from textual.message_pump import MessagePump
from textual.strip import Strip
from textual.widget import Widget

from arco_tui.ui.art.xterm import nearest_of_256
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.textual_compat import FadedBackdrop, GuardedHandlers, SparingScreen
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


class _StyledOnce(MessagePump):
    """Styling a screen's widgets is most of what it costs to open, so it is done just once."""

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False

    def on_compose(self) -> None:
        """Textual would name it `-wide` or `-tall` only after painting it."""
        app = self.app
        sides = zip(app.size, (app.HORIZONTAL_BREAKPOINTS, app.VERTICAL_BREAKPOINTS), strict=True)
        for length, steps in sides:
            reached = [name for least, name in steps or () if least <= length]
            cast(Widget, self).add_class(*reached[-1:])


class ArcoWidget(_UnscopedCSS, GuardedHandlers, Widget):
    app = getters.app(BaseApp)

    @property
    def hero_title(self) -> str:
        """The title that the player wears, where the hero on show is the player's own."""
        screen = self.screen
        return self.app.outfit.title if isinstance(screen, ArcoScreen) and screen.OWN_HERO else ""

    def watch_has_focus(self, _has_focus: bool) -> None:
        """One that holds others looks the same with the focus, so they need no restyling."""
        if not self.children:
            super().watch_has_focus(_has_focus)

    def render_lines(self, crop: Region) -> list[Strip]:
        """One that only lays out others leaves the background to the widget behind it."""
        bare = self.is_container and not (self.styles.background.a or any(self.styles.gutter))
        return [] if bare else super().render_lines(crop)


class Across(ArcoWidget):
    """Textual's `Horizontal`, without the cost of painting what its children cover."""

    DEFAULT_CSS = "Across { layout: horizontal; width: 1fr; height: 1fr; }"


class Down(ArcoWidget):
    """The same for its `Vertical`."""

    DEFAULT_CSS = "Down { layout: vertical; width: 1fr; height: 1fr; }"


class Pool(ArcoWidget):
    """A row of widgets that are mounted once, and shown as they are needed."""

    _shared: Sequence[int] | None = None

    def share_out(self, widgets: Sequence[Widget], widths: Sequence[int]) -> None:
        """Show one for each width. Setting a style is slow even to the value that it has."""
        if widths != self._shared:
            self._shared = widths
            for n, widget in enumerate(widgets):
                widget.display = n < len(widths)
                if widget.display:
                    widget.styles.width = widths[n]


class ArcoScreen(
    _UnscopedCSS, GuardedHandlers, _StyledOnce, SparingScreen[R], inherit_bindings=False
):
    """A place. It yields a `KeyLine`, as another app's would a `Footer`."""

    # Not in app.tcss, whose rules would beat a widget's own.
    DEFAULT_CSS = "* { border-title-color: $title; border-title-style: bold; }"
    BLANK = True
    OWN_HERO: ClassVar[bool] = False
    BINDINGS = [*_EVERYWHERE]

    app = getters.app(BaseApp)

    def hints(self) -> Sequence[Hint]:
        """For the key line, the most needed first: what does not fit is left off the end."""
        return [("back", "back")]

    def action_back(self) -> None:
        self.app.close_screen()


class Dialog(_UnscopedCSS, GuardedHandlers, _StyledOnce, FadedBackdrop[R], inherit_bindings=False):
    """A `.box` over the screen beneath. Esc, or a click outside it, answers None."""

    DEFAULT_CSS = """
    .box {
        width: 66; height: auto; max-width: 100%; max-height: 100%; padding: 0 1;
        background: $panel; border: round $accent;
    }
    """
    BINDINGS = [*_EVERYWHERE]

    app = getters.app(BaseApp)

    @property
    def colour_rounding(self) -> Callable[[str], str] | None:
        look = self.app.look
        return nearest_of_256 if look.rich and not look.true_colour else None

    def hints(self) -> Sequence[Hint]:
        return [("back", "close")]

    def action_back(self) -> None:
        self.dismiss()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()
