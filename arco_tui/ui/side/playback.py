"""One step can hold many turns. They are shown one after another, as beats."""

from collections.abc import Iterator, Sequence

from arco_tui.ui.clock import Clock, Motion


def in_turn(clock: Clock, seconds: Sequence[float], longest: float) -> Iterator[Motion]:
    """A motion for each beat, all hurried alike if together they would outlast `longest`."""
    haste, delay = min(1.0, longest / (sum(seconds) or 1)), 0.0
    for each in seconds:
        yield clock.animate(each * haste, delay=delay)
        delay += each * haste
