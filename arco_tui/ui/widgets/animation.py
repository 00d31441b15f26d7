"""Timing a scene's animations. Nothing ticks unless something moves, and any key ends them all."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from arco_tui.ui.settings import PACE
from arco_tui.ui.widgets.base import ArcoWidget

FRAME = 1 / 30
SERVER_FRAME = 1 / 10
"""There every frame takes time from the other players."""


@dataclass(eq=False)
class Motion:
    """A stretch of time that a drawing reads. The default one is over."""

    timeline: "Timeline | None" = None
    start: float = 0.0
    end: float = 0.0
    then: Callable[[], object] | None = None
    still: bool = False
    """Whether it is one picture, held for a time, so that only its end needs a frame."""

    @property
    def over(self) -> bool:
        return self.timeline is None

    @property
    def running(self) -> bool:
        """Begun, and not yet over."""
        return self.timeline is not None and self.timeline.now >= self.start

    @property
    def progress(self) -> float:
        """From 0 at its start to 1 once it is over."""
        if self.timeline is None or self.timeline.now >= self.end:
            return 1.0
        return max(0.0, self.timeline.now - self.start) / ((self.end - self.start) or 1)

    def cancel(self) -> None:
        self.timeline = self.then = None


class Timeline:
    """Calls `redraw` at each frame while any of its motions lasts. Make it in `on_mount`."""

    clock = staticmethod(monotonic)

    def __init__(self, widget: ArcoWidget, redraw: Callable[[], object]) -> None:
        self._widget, self._redraw = widget, redraw
        self._motions: list[Motion] = []
        frame = SERVER_FRAME if widget.app.lobby else FRAME
        self._timer = widget.set_interval(frame, self.tick, pause=True)
        self.now = self.clock()
        self.haste = 1.0
        """A replay's speed. At 0 nothing is animated."""
        widget.app.interrupted.subscribe(widget, lambda _: self.finish(), immediate=True)

    @property
    def pace(self) -> float:
        """How long an animation lasts, against normal; 0 if there are none."""
        return self.haste and PACE[self._widget.app.settings.animation] / self.haste

    @property
    def busy(self) -> bool:
        return any(not motion.over for motion in self._motions)

    def animate(
        self,
        seconds: float,
        *,
        delay: float = 0,
        then: Callable[[], object] | None = None,
        still: bool = False,
    ) -> Motion:
        if not (pace := self.pace):
            if then:
                then()
            return Motion()
        if not self.busy:
            self.now = self.clock()
            self._timer.resume()
        start = self.now + delay * pace
        self._motions.append(Motion(self, start, start + seconds * pace, then, still))
        return self._motions[-1]

    def tick(self) -> None:
        self.now = self.clock()
        if not all(each.still and not each.over and each.end > self.now for each in self._motions):
            self._end(self.now)

    def finish(self) -> None:
        """End every animation, and every one that these start."""
        if self._motions:
            self._end(float("inf"))

    def _end(self, until: float) -> None:
        with self._widget.app.reporting_errors():
            while due := [each for each in self._motions if each.over or each.end <= until]:
                motion = min(due, key=lambda each: each.end)
                self._motions.remove(motion)
                then = motion.then
                motion.cancel()
                if then:
                    then()
            if not self._motions:
                self._timer.pause()
            self._redraw()
