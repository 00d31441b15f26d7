"""The Textual app: it hands the terminal's input to the shell, and shows what the shell paints."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Size

from arco_tui.engine.letters import JOINERS
from arco_tui.ui.legacy.glass import Glass
from arco_tui.ui.legacy.page import Handler
from arco_tui.ui.legacy.shell import Shell

LONGEST_PASTE = 400


class ArcoApp(App[None], inherit_bindings=False):
    TITLE = "Arco"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(ansi_color=True)
        self.shell = shell
        self.glass = Glass()
        self.crash: Exception | None = None
        self._frozen = ""
        self._depth = 0
        self._showing = False
        """Time stands still until the first frame is out, so work that a page has put off waits."""
        self._next_frame: asyncio.TimerHandle | None = None
        shell.colour = not self.no_color
        shell.few_colours = self.console.color_system in ("standard", "windows")
        shell.worker = self._work

    def compose(self) -> ComposeResult:
        yield self.glass

    def on_mount(self) -> None:
        self.repaint()

    def on_ready(self) -> None:
        self._showing = True
        self._plan_next_frame()
        self._freeze()
        gc.enable()  # the command line turns it off while loading

    def on_resize(self, event: events.Resize) -> None:
        if event.size != (self.glass.canvas.width, self.glass.canvas.height):
            self.call_next(self.repaint)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize) and (largest := self.shell.options.largest_window):
            # A terminal can report its size among the keys, where no pty limits it.
            size = Size(*map(min, event.size, largest))
            event.size = event.virtual_size = event.container_size = size
        # Input is handled here, whole and in order, rather than passed from queue to queue.
        if isinstance(event, events.InputEvent | events.Paste):
            if self.shell.pages:
                self._hand_over(event)
                self.repaint()
        else:
            await super().on_event(event)

    def repaint(self) -> None:
        if self._showing:
            self.shell.tick()
        if not self.shell.pages:
            self.exit()
            return
        self.glass.show(self.shell.paint(*self.size), self.shell.look)
        if self._frozen == "start" and "catalog" in vars(self.shell):
            self._freeze()
        if len(self.shell.pages) == 1 < self._depth and self._frozen:
            # Closed pages are cycles, which would else pile up from one run to the next.
            self.call_after_refresh(gc.collect)
        self._depth = len(self.shell.pages)
        self._plan_next_frame()

    def _plan_next_frame(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        if self._showing and (wait := self.shell.clock.wait()) is not None:
            # Not `set_timer`, which drops a timer that is already late when it starts.
            loop = asyncio.get_running_loop()
            self._next_frame = loop.call_later(wait, self.call_next, self.repaint)

    def _freeze(self) -> None:
        """What has been loaded stays, so collections need not look at it."""
        if not self.is_headless:
            self._frozen = "content" if "catalog" in vars(self.shell) else "start"
            gc.freeze()

    def _hand_over(self, event: events.Event) -> None:
        shell = self.shell
        match event:
            case events.Key() if event.key.startswith(("left_", "right_")) and not event.character:
                pass  # shift or control on its own, which some terminals report
            case events.Key(character=str(joiner)) if joiner in JOINERS:
                shell.top.typed(joiner)
            case events.Key():
                typed = event.character if event.is_printable and "+" not in event.key else None
                shell.press(typed if typed and typed != " " else _shifted(event))
            case events.Paste():
                for character in event.text[:LONGEST_PASTE]:
                    if character.isprintable() or character in JOINERS:
                        shell.top.typed("space" if character == " " else character)
            case events.MouseDown():
                shell.mouse_down(event.screen_x, event.screen_y, event.button)
            case events.MouseUp():
                shell.mouse_up(event.screen_x, event.screen_y)
            case events.MouseMove():
                shell.mouse_move(event.screen_x, event.screen_y)
            case events.MouseScrollDown() | events.MouseScrollUp():
                rows = 1 if isinstance(event, events.MouseScrollDown) else -1
                shell.mouse_wheel(event.screen_x, event.screen_y, rows)

    def _work(self, job: Callable[[], Handler]) -> None:
        def finish(then: Handler) -> None:
            with self.shell.attending():
                then()
            self.repaint()

        def think() -> None:
            try:
                then = job()
            except Exception as error:
                self.call_later(self._handle_exception, error)
            else:
                with suppress(RuntimeError):  # the app has ended meanwhile
                    self.call_later(finish, then)

        Thread(target=think, daemon=True).start()  # a daemon, so that quitting never waits

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback with its locals; `launch` writes a crash log instead."""


def _shifted(event: events.Key) -> str:
    """Some terminals report a capital or a symbol as shift and another key."""
    if event.key.startswith("shift+") and event.is_printable and event.character:
        return event.character.strip() or "space"
    return event.key
