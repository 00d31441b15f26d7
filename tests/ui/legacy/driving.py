"""Playing the screens in tests: at once through the shell, or through Textual's Pilot."""

import os
from contextlib import asynccontextmanager
from difflib import unified_diff
from pathlib import Path

from arco_tui.ui.legacy.app import ArcoApp
from arco_tui.ui.legacy.clock import Clock
from arco_tui.ui.legacy.glyphs import to_ascii
from arco_tui.ui.legacy.shell import Shell

SIZES = [(80, 24), (140, 40)]
SNAPSHOTS = Path(__file__).parent / "snapshots"


class Driver:
    """A player at a shell, with a clock that only the test moves. Every paint is checked."""

    def __init__(self, page=None, *arguments, size=SIZES[0], options=None, animation="off"):
        self.time = 1000.0
        self.size = size
        self.ui = Shell(options, Clock(lambda: self.time))
        self.ui.settings.animation = animation
        self.ui.apply_settings()
        if page:
            self.ui.open(page, *arguments)

    @property
    def lines(self):
        canvas = self.ui.paint(*self.size)
        assert not canvas.sheet.clipped, "\n".join(["clipped:", *canvas.sheet.clipped])
        return canvas.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    def wait(self, seconds):
        self.time += seconds
        self.ui.tick()

    def press(self, *keys, gap=1.0):
        """Keys a second apart, as if each was meant. A short gap is mashing."""
        for key in keys:
            assert self.lines
            self.wait(gap)
            self.ui.press(key)
        return self

    def type(self, text):
        return self.press(*("space" if key == " " else key for key in text))

    def find(self, text):
        """The middle of where this text first stands; a pair is a place already."""
        if not isinstance(text, str):
            assert self.lines
            return text
        for y, line in enumerate(self.lines):
            if text in line:
                return line.index(text) + len(text) // 2, y
        raise AssertionError(f"{text!r} is not on screen:\n{self.text}")

    def hover(self, text):
        self.ui.mouse_move(*self.find(text))
        return self

    def click(self, text, button=1):
        return self.drag(text, text, button)

    def drag(self, start, end, button=1):
        start, end = self.find(start), self.find(end)
        self.wait(1)
        self.ui.mouse_move(*start)
        self.ui.mouse_down(*self.find(start), button)
        if end != start:
            self.ui.mouse_move(*self.find(end))
        self.ui.mouse_up(*self.find(end))
        return self

    def snapshot(self, name):
        """Compare with tests/ui/snapshots at both sizes. ARCO_SNAPSHOTS=update writes them."""
        was, pictures = self.size, []
        for self.size in SIZES:
            pictures.append("{}×{}\n".format(*self.size) + self.text + "\n")
        self._fits_a_plain_terminal()
        self.size, file = was, SNAPSHOTS / f"{name}.txt"
        if os.environ.get("ARCO_SNAPSHOTS") == "update":
            file.parent.mkdir(exist_ok=True)
            file.write_text("\n".join(pictures), "utf-8")
        stored, now = file.read_text("utf-8").splitlines(), "\n".join(pictures).splitlines()
        assert now == stored, "\n".join(
            unified_diff(stored, now, file.name, "now", lineterm="", n=0)
        )

    def _fits_a_plain_terminal(self):
        """Without colour and in ASCII, screens are drawn differently, and must clip nothing."""
        was = self.ui.colour, self.ui.settings.ascii
        self.ui.colour, self.ui.settings.ascii = False, True
        for self.size in SIZES:
            unknown = {each for each in self.text if each != "?" and to_ascii(each) == "?"}
            assert not unknown
        self.ui.colour, self.ui.settings.ascii = was

    @asynccontextmanager
    async def piloted(self):
        """The same shell inside the real app. Yields Textual's Pilot."""
        app = ArcoApp(self.ui)

        def a_second_later():
            self.time += 1
            return self.time

        self.ui.clock.time = a_second_later
        async with app.run_test(size=self.size) as pilot:
            await pilot.pause()
            yield pilot


def shown(pilot):
    """What the app's widget really renders."""
    glass = pilot.app.glass
    return "\n".join(glass.render_line(y).text.rstrip() for y in range(glass.size.height))
