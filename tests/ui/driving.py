"""Playing the app in tests, through Textual's Pilot."""

import asyncio
import os
from contextlib import asynccontextmanager
from difflib import unified_diff
from pathlib import Path

from rich.cells import cell_len
from textual import events

from arco_tui.ui.app import ArcoApp
from arco_tui.ui.art.glyphs import to_ascii
from arco_tui.ui.art.words import GLUE
from arco_tui.ui.keys import to_textual
from arco_tui.ui.widgets.picture import Picture

SMALL, LARGE = SIZES = [(80, 24), (140, 40)]
SNAPSHOTS = Path(__file__).parent / "snapshots"


@asynccontextmanager
async def driving(first=None, *, size=SMALL, animation="off", **options):
    """The real app, begun with a message such as `Open("history")` or `Play(session)`."""
    app = ArcoApp(first, **options)
    app.settings.animation = animation
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


class Player:
    """Each key and click goes in as a terminal's would, a second after the last."""

    def __init__(self, pilot):
        self.pilot, self.app, self.time = pilot, pilot.app, 1000.0
        self.app.mash_guard.clock = lambda: self.time

    @property
    def screen(self):
        return self.app.screen

    @property
    def scene(self):
        return self.screen.scene

    @property
    def lines(self):
        """What is on the screen. No picture there may have clipped its text."""
        strips = self.screen._compositor.render_strips()
        too_small = not self.screen.classes.isdisjoint(["-too-narrow", "-too-short"])
        for picture in self.screen.query(Picture):
            if picture.is_on_screen and not too_small:
                assert not picture.canvas.sheet.clipped, (picture, picture.canvas.sheet.clipped)
        return [strip.text.replace(GLUE, " ").rstrip() for strip in strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def settle(self):
        """Until the input has been acted on, and the screen laid out. A crash is raised here."""
        calm = asyncio.create_task(self._calm_down())
        crashed = asyncio.create_task(self.app._exception_event.wait())
        try:
            await asyncio.wait([calm, crashed], timeout=30, return_when=asyncio.FIRST_COMPLETED)
            if self.app.crash and crashed.done():
                raise self.app.crash
            assert calm.done(), f"{self.screen} never settled"
            calm.result()
        finally:
            calm.cancel()
            crashed.cancel()

    async def _calm_down(self):
        await self.app.settle()
        while self.app.is_running and not self.app._exit and not self._idle():
            await asyncio.sleep(0.001)
            try:
                self.screen._on_timer_update()  # as `Pilot.pause` does, without waking every widget
            except Exception as error:  # as its timer would
                self.app._handle_exception(error)

    def _idle(self):
        nodes = [self.app, *self.screen.walk_children(with_self=True)]
        busy = (n.message_queue_size or n._next_callbacks or not n.is_running for n in nodes)
        stale = (n._layout_required for n in nodes[1:] if n.display)
        return not (self.app.inputs._unfinished_tasks or any(busy) or any(stale))

    async def work(self):
        """Until every worker but the app's own has finished."""
        while jobs := [w for w in self.app.workers if w.group != "input" and not w.is_finished]:
            await asyncio.gather(*(job.wait() for job in jobs), return_exceptions=True)
            await self.settle()

    async def sees(self, text):
        """For what comes by a timer."""
        for _ in range(500):
            if text in self.text:
                return
            await self.pilot.pause(0.02)
        raise AssertionError(f"{text!r} never came:\n{self.text}")

    async def send(self, *input):
        for event in input:
            self.app.post_message(event)
        await self.settle()
        return "" if self.app._exit else self.text

    async def press(self, *keys, gap=1.0):
        """Keys as settings write them. A short gap is mashing. Returns the screen's text."""
        for key in keys:
            self.time += gap
            typed = key if len(key) == 1 else " " if key == "space" else None
            self.app.post_message(events.Key(to_textual(key), typed))
            await self.settle()
        return "" if self.app._exit else self.text

    async def type(self, text):
        return await self.press(*("space" if key == " " else key for key in text))

    def find(self, text):
        """The middle of where this text first stands; a pair is a place already."""
        if not isinstance(text, str):
            return text
        for y, line in enumerate(self.lines):
            if text in line:
                return cell_len(line[: line.index(text)]) + cell_len(text) // 2, y
        raise AssertionError(f"{text!r} is not on screen:\n{self.text}")

    async def hover(self, text):
        return await self.send(_mouse(events.MouseMove, self.find(text), 0))

    async def click(self, text, button=1):
        return await self.drag(text, text, button)

    async def drag(self, start, end, button=1):
        start, end = self.find(start), self.find(end)
        self.time += 1
        await self.hover(start)
        moved = [_mouse(events.MouseMove, end, button)] * (end != start)
        down, up = _mouse(events.MouseDown, start, button), _mouse(events.MouseUp, end, button)
        return await self.send(down, *moved, up)

    async def resize(self, size):
        await self.pilot.resize_terminal(*size)
        async with asyncio.timeout(30):
            while self.screen.size != size:
                await self.pilot.pause(0.01)
        await self.pilot.pause(0)
        return await self.send()

    async def snapshot(self, name):
        """Compare with tests/ui/snapshots at both sizes. ARCO_SNAPSHOTS=update writes them.

        They hold line art, which reads well in a diff. Sprites too must clip nothing.
        """
        was, pictures = tuple(self.app.size), {}
        for size in sorted(SIZES, key=lambda size: size != was):
            pictures[size] = "{}×{}\n".format(*size) + await self.resize(size) + "\n"
            self._check_other_looks()
        await self.resize(was)
        file, now = SNAPSHOTS / f"{name}.txt", "\n".join(pictures[size] for size in SIZES)
        if os.environ.get("ARCO_SNAPSHOTS") == "update":
            file.parent.mkdir(exist_ok=True)
            file.write_text(now, "utf-8")
        stored = file.read_text("utf-8").splitlines()
        changes = unified_diff(stored, now.splitlines(), file.name, "now", lineterm="", n=0)
        assert now.splitlines() == stored, "\n".join(changes)

    def _check_other_looks(self):
        look, drawn = self.app.look, self.text
        try:
            for self.app.look in look._replace(colour=False), look._replace(theme="dark"):
                canvases = [each.canvas for each in self.screen.query(Picture) if each.is_on_screen]
                assert not [each.sheet.clipped for each in canvases if each.sheet.clipped]
                drawn += "".join(line for each in canvases for line in each.lines())
        finally:
            self.app.look = look
        assert not {each for each in drawn if each != "?" and to_ascii(each) == "?"}


def _mouse(kind, place, button):
    return kind(None, *place, 0, 0, button, False, False, False, *place)
