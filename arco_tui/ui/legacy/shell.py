"""The stack of pages, and the one door for input. It knows nothing of terminals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.legacy import chrome
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Clock
from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.mashing import MashGuard
from arco_tui.ui.legacy.mouse import Mouse
from arco_tui.ui.legacy.options import Options
from arco_tui.ui.legacy.page import Control, Handler, Page
from arco_tui.ui.legacy.registry import PAGES, load
from arco_tui.ui.legacy.settings import PACE, Settings
from arco_tui.ui.legacy.theme import Look

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog

T = TypeVar("T")
Worker = Callable[[Callable[[], Handler]], object]
"""Runs a job, perhaps on another thread, and then what the job returns on the shell's own."""


class Shell(Control):
    def __init__(self, options: Options | None = None, clock: Clock | None = None) -> None:
        self.options = options or Options()
        self.clock = clock or Clock()
        self.settings = Settings.load()
        self.pages: list[Page] = []
        self.mouse = Mouse()
        self.act = 1
        """Whose palette is in use."""
        self.colour = True
        self.few_colours = False
        self.cramped = False
        self.message = ("", "")
        self.worker: Worker = lambda job: job()()
        self._guard = MashGuard()
        self.apply_settings()
        if problems := self.settings.problems:
            self.say(f"{'; '.join(problems[:3])}. The default is used instead.", "warn")

    @cached_property
    def catalog(self) -> "Catalog":
        from arco_tui.content.loader import load_catalog

        catalog = self.options.catalog or load_catalog()
        if catalog.skipped:
            self.say(" ".join(catalog.skipped), "warn")
        return catalog

    @property
    def look(self) -> Look:
        theme = "16" if self.few_colours else self.settings.theme
        return Look(theme, self.act, self.colour, self.settings.ascii)

    @property
    def top(self) -> Page:
        return self.pages[-1]

    def apply_settings(self) -> None:
        self.keymap = Keymap(self.settings.keys)
        self.clock.pace = PACE[self.settings.animation]

    def open(self, page: Page | str, *arguments: Any, **named: Any) -> None:
        """Put a page on top: one that is made, or one of the registry's by name."""
        made = load(PAGES[page])(self, *arguments, **named) if isinstance(page, str) else page
        self.pages.append(made)
        self.mouse.let_go()
        made.opened()

    def keep_place(self, name: str) -> None:
        """Put a page on top that is about to be covered. It is made only once it is uncovered."""
        self.pages.append(_KeptPlace(self, name))

    def close(self, page: Page) -> None:
        """Take a page off, and all above it. With none left, the program ends."""
        while page in self.pages:
            self.pages.pop().closed()
        self.mouse.let_go()
        if self.pages:
            self.top.resumed()

    def swap(self, old: Page, new: Page | str, *arguments: Any, **named: Any) -> None:
        """Open a page in place of another, which stays if the new one cannot be opened."""
        leaving = self.pages[self.pages.index(old) :]
        self.open(new, *arguments, **named)
        for page in reversed(leaving):
            self.pages.remove(page)
            page.closed()
        self.guard()

    def say(self, text: str, style: str = "ink") -> None:
        """A message above the key line, until the next key or click."""
        self.message = (text, style)

    def guard(self, firmly: bool = False) -> None:
        """What the keys mean has just changed: drop those that only carry on a burst.

        `firmly` catches a key that is held down, too: for where one press would take a reward.
        """
        if not self.pages or self.top.guarded:
            self._guard.arm(firmly)
            self.mouse.let_go()

    def work(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Think on another thread, then use the answer on this one."""

        def think() -> Handler:
            try:
                return partial(then, job())
            except ArcoError as error:
                return partial(self.say, str(error), "bad")

        self.worker(think)

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Around all that runs a page's code: an `ArcoError` is a message, never a crash."""
        try:
            self.clock.tick()
            yield
        except ArcoError as error:
            self.say(str(error), "bad")
        except Exception:
            if not self._rescued():
                raise

    def tick(self) -> None:
        try:
            self.clock.tick()
        except ArcoError as error:
            self.say(str(error), "bad")

    def press(self, key: str) -> None:
        """A key: the character that it types, or else its name, such as "enter" or "ctrl+q"."""
        actions = self.keymap.actions(key)
        if key.startswith("alt+") and not actions:  # how Esc and a key look when they come at once
            self.press("escape")
            self.press(key.removeprefix("alt+"))
            return
        with self.attending():
            self._interrupt()
            if not self.pages or (not self.cramped and self.top.typed(key)):
                return
            for action in actions:
                if self.cramped and action != "quit":
                    continue
                if handler := self.top.handler(action) or self.handler(action):
                    if self._guard.lets(action, self.clock.now):
                        handler()
                    return

    def run(self, action: str) -> None:
        """Do what the action's key would."""
        if handler := self.top.handler(action) or self.handler(action):
            handler()

    def mouse_down(self, x: int, y: int, button: int = 1) -> None:
        with self.attending():
            self._interrupt()
            if button != 1 and not self.cramped:
                self.mouse.move(x, y)
                self.run("back" if self.top.floats else "inspect")
            elif self._guard.lets("click", self.clock.now):
                self.mouse.press(x, y)

    def mouse_move(self, x: int, y: int) -> None:
        with self.attending():
            self.mouse.move(x, y)

    def mouse_up(self, x: int, y: int) -> None:
        with self.attending():
            self.mouse.release(x, y)

    def mouse_wheel(self, x: int, y: int, rows: int) -> None:
        with self.attending():
            self.mouse.wheel(x, y, rows)

    def do_help(self) -> None:
        self._open_once("help")

    def do_settings(self) -> None:
        self._open_once("settings")

    def do_quit(self) -> None:
        while self.pages:
            self.pages.pop().closed()

    def paint(self, width: int, height: int) -> Canvas:
        try:
            return self._paint(width, height)
        except Exception:
            if not self._rescued():
                raise
        return self.paint(width, height)

    def _rescued(self) -> bool:
        return any(page.rescue() for page in self.pages[::-1])

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.look.solid)
        self.clock.hush()
        self.cramped = width < chrome.LEAST_WIDTH or height < chrome.LEAST_HEIGHT
        if self.cramped:
            chrome.paint_too_small(canvas)
        elif self.pages:
            body, foot = canvas.rows(None, 1)
            first = max((n for n, page in enumerate(self.pages) if not page.floats), default=0)
            for page in self.pages[first:]:
                if page.floats:
                    body.veil()
                    canvas.sheet.spots.clear()
                    self.clock.hush()
                page.paint(body)
            chrome.paint_message(body, *self.message)
            chrome.paint_key_line(foot, self.top.hints(), self.keymap, self.run)
        self.mouse.spots = canvas.sheet.spots
        return canvas

    def _interrupt(self) -> None:
        self.message = ("", "")
        self.clock.finish()

    def _open_once(self, name: str) -> None:
        kind = load(PAGES[name])
        if open_already := [page for page in self.pages if isinstance(page, kind)]:
            self.close(open_already[0])
        else:
            self.open(name)


class _KeptPlace(Page):
    def __init__(self, ui: Shell, name: str) -> None:
        super().__init__(ui)
        self._name = name

    def resumed(self) -> None:
        self.ui.pages.remove(self)
        self.ui.open(self._name)
