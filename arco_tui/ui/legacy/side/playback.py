"""One step can hold many turns. They are shown one after another, as beats."""

from collections.abc import Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from arco_tui.ui.legacy.clock import Clock, Motion


def in_turn(clock: Clock, seconds: Sequence[float], longest: float) -> Iterator[Motion]:
    """A motion for each beat, all hurried alike if together they would outlast `longest`."""
    haste, delay = min(1.0, longest / (sum(seconds) or 1)), 0.0
    for each in seconds:
        yield clock.animate(each * haste, delay=delay)
        delay += each * haste


class Timed(Protocol):
    @property
    def motion(self) -> Motion: ...


B = TypeVar("B", bound=Timed)


class Playback(Generic[B]):
    def __init__(self) -> None:
        self.beats: Sequence[B] = ()

    @property
    def now(self) -> B | None:
        """None once all have been shown."""
        return next((beat for beat in self.beats if not beat.motion.over), None)

    def start(self, beats: Sequence[B]) -> None:
        """In place of any that are still to come."""
        for beat in self.beats:
            beat.motion.cancel()
        self.beats = beats
