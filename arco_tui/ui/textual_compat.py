"""Every use of Textual's private parts, each with its reason.

tests/ui/test_textual_compat.py fails once Textual no longer needs one of them.
"""

import asyncio
import codecs
import select
import selectors
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AbstractContextManager, asynccontextmanager
from functools import lru_cache, partial
from string import digits, punctuation
from types import SimpleNamespace
from typing import Any, Self, TypeVar, cast

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from textual import constants
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._styles_cache import StylesCache
from textual.app import App
from textual.color import Color
from textual.css.stylesheet import Stylesheet
from textual.geometry import Region, Size
from textual.keys import _character_to_key
from textual.message import Message
from textual.message_pump import MessagePump
from textual.messages import Update
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import ModalScreen, Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import WorkerFailed

R = TypeVar("R")

_inner_and_outer = StylesCache.get_inner_outer.__wrapped__
_divide = Strip.divide


class QuietCrashes(App[None], inherit_bindings=False):
    """Textual prints a traceback with its locals, and has no hook to write a crash log instead."""

    crash: BaseException | None = None

    def recovers(self) -> bool:
        """Whether the app can go on after an error in composing, painting or a timer."""
        return False

    def _handle_exception(self, error: Exception) -> None:
        if self.recovers():
            return
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        """An error in the input thread comes only here, already drawn, and would end in exit 0."""
        console = Console(width=100, color_system=None)
        with console.capture() as told:
            console.print(*renderables)
        self.crash = self.crash or RuntimeError(told.get())
        super().panic(*renderables)

    def _print_error_renderables(self) -> None:
        pass


class GuardedHandlers(MessagePump):
    """Any error in a message handler ends the app, and there is no hook to make a notice of one."""

    async def _dispatch_message(self, message: Message) -> None:
        guard: Callable[[], AbstractContextManager[None]] = self.app.reporting_errors  # type: ignore[attr-defined]
        with guard():
            await super()._dispatch_message(message)


class WholeFrames(App[None], inherit_bindings=False):
    """Textual paints at every step of a layout: four times to open a dialog, twice to close it.

    Its `batch_update` puts off the layout too, so all those frames would only come later.
    """

    LONGEST_HOLD = 0.5
    """Seconds after which what takes its time is shown as it goes."""
    MOST_LAYOUTS, MOST_TURNS = 5, 30
    """For one frame, and of the event loop before each. What is left gets a frame of its own."""

    holds_frames = False

    def get_default_screen(self) -> Screen[None]:
        return SparingScreen(id="_default")

    @asynccontextmanager
    async def one_frame(self) -> AsyncIterator[None]:
        """What changes meanwhile is laid out to the end, and then painted once."""
        self.holds_frames = True
        limit = asyncio.get_running_loop().call_later(self.LONGEST_HOLD, self._paint)
        try:
            yield
            for _ in range(self.MOST_LAYOUTS):
                await self.comes_to_rest()
                if not self._lay_out():
                    break
        finally:
            limit.cancel()
        self._paint()

    async def comes_to_rest(self) -> bool:
        """Whether every widget, and the app, is soon waiting for a message and has none."""
        for _ in range(self.MOST_TURNS):
            if _at_rest(self) and all(map(_at_rest, self._registry)):
                return True
            await asyncio.sleep(0)
        return False

    def clear_notifications(self) -> None:
        """Each key asks for this, and Textual would search the screen even if there were none."""
        if self._notifications:
            super().clear_notifications()

    def _lay_out(self) -> bool:
        """Do now what each screen in sight has left for its timer. False if there was nothing."""
        waiting = [
            each
            for each in (*self._background_screens, *self._screen_stack[-1:])
            if each._layout_required or each._repaint_required or each._dirty_widgets
        ]
        for screen in waiting:
            self._as_its_timer(screen, screen._on_timer_update)
        return bool(waiting)

    def _paint(self) -> None:
        self.holds_frames = False
        for screen in self._screen_stack[-1:]:
            if screen._compositor._dirty_regions:
                self._as_its_timer(screen, screen._compositor_refresh)

    def _as_its_timer(self, screen: Screen[Any], work: Callable[[], None]) -> None:
        try:
            if screen.is_running and not self._exit:
                with screen._context():
                    work()
        except Exception as error:
            self._handle_exception(error)


def _at_rest(pump: MessagePump) -> bool:
    """An empty queue is not enough, as a handler may still be at work."""
    arrival: Any = pump._message_queue.ready_event
    return bool(arrival._waiters) and not arrival.is_set()


def repaint(widget: Widget) -> None:
    """For new content in the same place. `refresh` drops every cache, and waits to be idle."""
    if widget.is_mounted and widget.is_attached and widget.display:
        widget._styles_cache.clear()
        widget._repaint_regions.add(widget.outer_size.region)
        widget.screen.post_message(Update(widget))
    else:
        widget.refresh()


class SparingScreen(Screen[R], inherit_bindings=False):
    """The screen's side of `WholeFrames`. Nor does it repeat a layout or a frame for nothing."""

    def _compositor_refresh(self) -> None:
        if not self.is_active:
            super()._compositor_refresh()
            self._repaint_required = False  # or each message to it repaints the screen on top
        elif cast(WholeFrames, self.app).holds_frames:
            self._dirty_widgets.clear()  # the compositor has their regions
        else:
            super()._compositor_refresh()

    def _screen_resized(self, size: Size) -> None:
        """A new screen is told its own size, and passes that on to the one beneath."""
        if size != self._compositor.size:
            super()._screen_resized(size)


class FadedBackdrop(ModalScreen[R], SparingScreen[R], inherit_bindings=False):
    """Textual fades the screen beneath anew, cell by cell, at each layout: 60 ms over sprites.

    This fades each style once. Only the compositor can say what that screen shows.
    """

    _backdrop: list[Strip] | None = None

    @property
    def colour_rounding(self) -> Callable[[str], str] | None:
        """What makes a faded `#rrggbb` one that the terminal has, if it lacks any."""
        return None

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._backdrop = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        boxes = [each.region for each in self.displayed_children if each.styles.background.a]
        if sum(box.height for box in boxes if box.width == crop.width) == self.size.height:
            return []  # none of it shows
        if self._backdrop is None or crop.bottom > len(self._backdrop):
            stack = self.app.screen_stack
            beneath = stack[stack.index(self) - 1] if self in stack else None
            if beneath is None or beneath._compositor.size != self._compositor.size:
                return [Strip.blank(crop.width, self.rich_style)] * crop.height
            veil, shown = self.styles.background, self.colour_rounding
            self._backdrop = [
                Strip(
                    [Segment(text, _faded(style, veil, shown)) for text, style, _ in line],
                    line.cell_length,
                )
                for line in beneath._compositor.render_strips()
            ]
        return [self._backdrop[y].crop(crop.x, crop.right) for y in crop.line_range]


@lru_cache(maxsize=4096)
def _faded(style: Style | None, veil: Color, shown: Callable[[str], str] | None) -> Style | None:
    (segment,) = BackgroundScreen.process_segments([Segment(" ", style)], veil)
    if not (shown and (faded := segment.style)):
        return segment.style
    ink, paper = (each and shown(each.get_truecolor().hex) for each in (faded.color, faded.bgcolor))
    return faded + Style(color=ink or None, bgcolor=paper or None)


def name_of_character(character: str) -> str:
    """Bindings take "?" for "question_mark", but not in "alt+?", and an event never does."""
    return _character_to_key(character)


def write_to_terminal(app: App[Any], text: str) -> None:
    """Textual has no public way to send a sequence of our own between its frames."""
    if app._driver:
        app._driver.write(text)


def decode_input_with(decoder: type[codecs.IncrementalDecoder]) -> None:
    """Textual's reader dies of a byte that is not UTF-8, and takes some reports for key presses."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder


class _Stop(threading.Event):
    """The signal for Textual's reader to end, which a selector can wait for."""

    def __init__(self) -> None:
        super().__init__()
        self.heard, self._ring = socket.socketpair()

    def set(self) -> None:
        super().set()
        self._ring.send(b"!")

    def clear(self) -> None:
        if self.is_set():
            super().clear()
            self.heard.recv(1)


class _BriskSelector(selectors.SelectSelector):
    def __init__(self, stop: _Stop) -> None:
        super().__init__()
        self._stop, self._just_read = stop, False

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if self._just_read:
            timeout = constants.ESCAPE_DELAY
        elif not self._stop.is_set():
            select.select([*self.get_map(), self._stop.heard], [], [])
            timeout = 0
        ready = super().select(timeout)
        self._just_read = bool(ready)
        return ready


def read_without_polling() -> None:
    """Textual's reader wakes every 100 ms, and only then sees that nothing has followed an Esc."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        stop = _Stop()
        brisk = vars(selectors) | {"SelectSelector": partial(_BriskSelector, stop)}
        vars(linux_driver).update(selectors=SimpleNamespace(**brisk), Event=lambda: stop)


def free_removed_widgets() -> None:
    """A cache on a method of Textual's keeps the painted lines of 1,024 widgets alive."""
    shared = staticmethod(lru_cache(1024)(partial(_inner_and_outer, None)))
    StylesCache.get_inner_outer = shared  # type: ignore[assignment]


def free_painted_lines() -> None:
    """A line that is divided into one piece caches itself, so only the collector can free it."""

    def divide(strip: Strip, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [strip] if cuts == [strip.cell_length] else _divide(strip, cuts)

    Strip.divide = divide  # type: ignore[method-assign, assignment]


def parse_styles_once() -> None:
    """A new theme is parsed on a spare stylesheet, and so all over again for the next widget."""
    Stylesheet.reparse = Stylesheet.parse  # type: ignore[method-assign]


def keep_alt() -> None:
    """Textual drops the Alt from all but letters, or reads the pair as a Mac's Option key.

    On a slow link Esc and the next key look the same, so the Esc would be lost too.
    """
    names = {chr(code): f"ctrl+{chr(code + 96)}" for code in range(1, 27)}
    names |= {"\r": "enter", "\t": "tab", "\x7f": "backspace"}
    names |= {sign: _character_to_key(sign) for sign in f" bf{digits}{punctuation}" if sign != "["}
    sequences = cast(dict[str, object], ANSI_SEQUENCES_KEYS)
    for sign, name in names.items():
        sequences[f"\x1b{sign}"] = (SimpleNamespace(value=f"alt+{name}"),)
