import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.keys import bind
from arco_tui.ui.widgets.animation import Timeline
from arco_tui.ui.widgets.base import ArcoWidget
from tests.ui.widgets.hosting import UNRULY, Host, hosting


class Mover(ArcoWidget, can_focus=True):
    BINDINGS = [bind("pass")]

    def on_mount(self):
        self.done, self.time = [], 0.0
        self.timeline = Timeline(self, self.refresh)
        self.timeline.clock = lambda: self.time

    def wait(self, seconds):
        self.time += seconds
        self.timeline.tick()

    def animate_then(self, note, seconds=1, **options):
        return self.timeline.animate(seconds, then=lambda: self.done.append(note), **options)

    def action_pass(self):
        self.done.append("passed")


async def test_motions_follow_the_clock_and_the_pace():
    async with hosting(Host(mover := Mover()), animation="normal") as game:
        first, second = mover.animate_then("first"), mover.animate_then("second", delay=1)
        mover.animate_then("cancelled").cancel()
        mover.wait(0.25)
        assert (first.progress, first.running) == (pytest.approx(0.25), True)
        assert (second.progress, second.running) == (0, False)
        mover.wait(2)
        assert (mover.done, mover.timeline.busy) == (["first", "second"], False)

        mover.timeline.haste = 2
        hurried = mover.animate_then("hurried")
        mover.wait(0.25)
        assert hurried.progress == pytest.approx(0.5)
        game.app.settings.animation = "off"
        assert mover.animate_then("at once").over
        assert mover.done[-1] == "at once"


async def test_a_key_ends_every_motion_and_still_counts():
    def fail():
        raise ArcoError(UNRULY)

    async with hosting(Host(mover := Mover()), {"pass": ["z"]}, animation="normal") as game:
        mover.timeline.animate(5, then=lambda: mover.animate_then("chained"))
        await game.press("z", "e")
        assert (mover.done, mover.timeline.busy) == (["chained", "passed"], False)
        mover.timeline.animate(1, then=fail)
        mover.wait(1)
        await game.sees("[b]x[/b]")
        assert "\x1b" not in game.text
