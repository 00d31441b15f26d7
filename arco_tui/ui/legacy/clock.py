"""Time for animations. Nothing ticks unless something on screen moves."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

FRAME = 1 / 30


@dataclass(eq=False)
class Motion:
    """A stretch of time that a painter reads. The default one is over."""

    clock: "Clock | None" = None
    start: float = 0.0
    end: float = 0.0
    then: Callable[[], object] | None = None

    @property
    def over(self) -> bool:
        return self.clock is None

    @property
    def running(self) -> bool:
        """Begun, and not yet over."""
        return self.clock is not None and self.clock.now >= self.start

    @property
    def progress(self) -> float:
        """From 0 at its start to 1 once it is over."""
        if self.clock is None or self.clock.now >= self.end:
            return 1.0
        return max(0.0, self.clock.now - self.start) / ((self.end - self.start) or 1)

    def cancel(self) -> None:
        self.clock = self.then = None


class Clock:
    def __init__(self, time: Callable[[], float] = monotonic) -> None:
        self.time = time
        self.now = time()
        self.pace = 1.0
        self._motions: list[Motion] = []
        self._alarms: list[Motion] = []
        self._beat: float | None = None

    @property
    def busy(self) -> bool:
        return any(not motion.over for motion in self._motions)

    def animate(
        self, seconds: float, *, delay: float = 0, then: Callable[[], object] | None = None
    ) -> Motion:
        """An animation at the player's speed. Any key ends it; with speed off it never starts."""
        if not self.pace:
            if then:
                then()
            return Motion()
        start = self.now + delay * self.pace
        self._motions.append(Motion(self, start, start + seconds * self.pace, then))
        return self._motions[-1]

    def after(self, seconds: float, then: Callable[[], object]) -> Motion:
        """An alarm in real time, which neither keys nor the speed setting touch."""
        self._alarms.append(Motion(self, self.now, self.now + seconds, then))
        return self._alarms[-1]

    def beat(self, per_second: float) -> int:
        """For scenery, while painting: a count that rises, and a repaint when it next does."""
        if not self.pace:
            return 0
        count = int(self.now * per_second)
        due = (count + 1) / per_second
        self._beat = min(due, self._beat or due)
        return count

    def hush(self) -> None:
        """Forget the beats asked for so far: the scenery is covered, or being painted anew."""
        self._beat = None

    def tick(self) -> None:
        self.now = self.time()
        for waiting in (self._motions, self._alarms):
            for motion in sorted(waiting, key=lambda motion: motion.end):
                if motion.over or motion.end <= self.now:
                    _end(motion, waiting)

    def finish(self) -> None:
        """End every animation, and every one that these start."""
        while self._motions:
            _end(min(self._motions, key=lambda motion: motion.end), self._motions)

    def wait(self) -> float | None:
        """Seconds until the screen next changes by itself, if it ever does."""
        if self.busy:
            return FRAME
        due = [alarm.end for alarm in self._alarms if not alarm.over]
        due += [self._beat] if self._beat else []
        return max(0.001, min(due) - self.time()) if due else None


def _end(motion: Motion, waiting: list[Motion]) -> None:
    then = motion.then
    motion.cancel()
    if motion in waiting:
        waiting.remove(motion)
    if then:
        then()
