"""What every widget may ask of the app: the settings, the look, the content, and a notice."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.signal import Signal

from arco_tui.engine.errors import ArcoError, HallError
from arco_tui.engine.text import plain, sentence
from arco_tui.journal.lobby import Lobby
from arco_tui.ui.art.colours import Look
from arco_tui.ui.art.glyphs import AsciiOnly
from arco_tui.ui.art.themes import theme_of
from arco_tui.ui.keys import Keymap
from arco_tui.ui.settings import Settings
from arco_tui.ui.terminal import page
from arco_tui.ui.textual_compat import GuardedHandlers, QuietCrashes, write_to_terminal
from arco_tui.ui.widgets.input_queue import OrderlyApp

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.journal.career.entries import Outfit
    from arco_tui.matches.remote import HallLink

_ASCII_ONLY = AsciiOnly()


@runtime_checkable
class Rescuer(Protocol):
    """A screen that shows a stranger's log, which can break what draws it in any way at all."""

    def rescue(self) -> bool:
        """It, or a screen above it, has failed. True if that has been put right."""


class _HallNews(events.Event):
    pass


class BaseApp(GuardedHandlers, QuietCrashes, OrderlyApp, inherit_bindings=False):
    NOTIFICATION_TIMEOUT = 30
    """The next key or click puts a notice away sooner."""

    def __init__(
        self,
        catalog: "Catalog | None" = None,
        lobby: Lobby | None = None,
        hall: "HallLink | None" = None,
    ) -> None:
        super().__init__()
        self.lobby = lobby
        """Set on a server, where no path of the host is named or shown."""
        self.hall = hall
        self.hall_changed: Signal[None] = Signal(self, "hall")
        """Published when something has come from the server's hall."""
        self._news_queued = False
        self.settings = Settings.load()
        self.look = Look()
        self.ascii_only = False
        """Whether the terminal can show nothing else, whatever the settings say."""
        self.last_refusal: ArcoError | None = None
        self._given_catalog = catalog
        self._reported_field: object = None
        self._outfit: Outfit | None = None
        self.apply_settings()

    @cached_property
    def catalog(self) -> "Catalog":
        from arco_tui.content.loader import load_catalog  # the menu does without it

        catalog = self._given_catalog or load_catalog()
        if catalog.warnings:
            self.say(" ".join(catalog.warnings), "warning")
        return catalog

    def forget_catalog(self) -> None:
        """The mods have changed, and the style that is worn may have been one of theirs."""
        vars(self).pop("catalog", None)
        self._given_catalog = self._outfit = None

    @property
    def outfit(self) -> "Outfit":
        """The title and styles that the player wears, read when they are first asked for."""
        if self._outfit is None:
            from arco_tui.journal.career.entries import Outfit  # the menu does without these
            from arco_tui.journal.career.store import Store

            self._outfit, entries = Outfit(), Store().entries
            if any(isinstance(each, Outfit) for each in entries):
                from arco_tui.journal.career import book, honours

                self._outfit = honours.worn(book.Career(entries), self.catalog)
        return self._outfit

    @outfit.setter
    def outfit(self, outfit: "Outfit") -> None:
        self._outfit = outfit
        self._redraw_all()

    def listen_to_hall(self, hall: "HallLink") -> None:
        loop = asyncio.get_running_loop()

        def receive() -> None:
            try:
                hall.receive()
            except ArcoError as error:
                loop.remove_reader(hall.fileno())
                self.say(_notice(error), "error")

        def queue_news() -> None:
            """It takes its turn among the keys, so that all that it changes is one frame."""
            if not self._news_queued and not self.inputs.full():
                self._news_queued = True
                self.inputs.put_nowait(_HallNews())

        hall.on_news = queue_news
        loop.add_reader(hall.fileno(), receive)

    def ask_page(self, request: page.Request, value: object) -> None:
        """In any other terminal, this does nothing."""
        if page.in_browser():
            write_to_terminal(self, page.sequence(request, value))

    def report_field(self) -> None:
        """A phone raises its keyboard only for a text field, so its page must know of one."""
        from textual.widgets import Input  # the menu does without it

        field = None
        if isinstance(focused := self.focused, Input):
            x, y, width, _ = focused.content_region
            field = {"x": x, "y": y, "width": width, "text": focused.value}
        if field != self._reported_field:
            self._reported_field = field
            self.ask_page("field", field)

    def apply_settings(self) -> None:
        before, self.keymap = self.keymap, Keymap(self.settings.keys)
        self.set_keymap(self.keymap.for_textual())
        if before.keys != self.keymap.keys:
            self._redraw_all()
        self.set_act(self.look.act)

    def set_act(self, act: int) -> None:
        """Take on the colours of an act."""
        few_colours = self.console.color_system in ("standard", "windows")
        theme = "16" if few_colours else self.settings.theme
        ascii = self.settings.ascii or self.ascii_only
        true_colour = self.console.color_system != "256"
        before, self.look = self.look, Look(theme, act, not self.no_color, ascii, true_colour)
        self.register_theme(colours := theme_of(self.look))
        if self.is_running:
            self.theme = colours.name
        else:  # or the stylesheet would be read twice before the first paint
            self.set_reactive(App.theme, colours.name)
            self.stylesheet.set_variables(self.get_css_variables())
            self.set_class(colours.dark, "-dark-mode", update=False)
            self.set_class(not colours.dark, "-light-mode", update=False)
        if before != self.look:
            self._redraw_all()

    def _redraw_all(self) -> None:
        for screen in self.screen_stack if self.is_running else ():
            for widget in screen.query():
                widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The themes have settled every colour, so Textual's own filters have nothing to add."""
        return [_ASCII_ONLY] if self.look.ascii else []

    def close_screen(self) -> None:
        self.pop_screen()

    def say(self, text: str, severity: SeverityLevel = "information") -> None:
        """A notice, in place of any other, until the next key or click."""
        self.clear_notifications()
        self.notify(plain(text.replace("\n", " ")), severity=severity, markup=False)

    def tell_missed(self) -> None:
        """How any games ended while the player was away from them. Not for use over a game."""
        if self.lobby and (missed := self.lobby.take_missed()):
            self.notify(plain(" ".join(missed)), severity="warning", markup=False)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Around every action, handler and drawing: an `ArcoError` is a notice, never a crash."""
        try:
            yield
        except ArcoError as error:
            self.last_refusal = error
            self.say(_notice(error), "error")
        except Exception:
            if not self.rescued():
                raise

    def rescued(self) -> bool:
        screens = reversed(self.screen_stack)
        return any(each.rescue() for each in screens if isinstance(each, Rescuer))

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, _HallNews):
            self._news_queued = False
            self.hall_changed.publish(None)
            return
        with self.reporting_errors():  # finding what is under the mouse paints it
            await super()._deliver(event)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        with self.reporting_errors():
            return await super().run_action(*arguments, **options)
        return True


def _notice(error: ArcoError) -> str:
    """What is a sentence already may begin with a name, which keeps its letter case."""
    words = str(error)
    return sentence(words) if isinstance(error, HallError) and not words.endswith(".") else words
