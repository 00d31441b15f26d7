"""Where real watchers sit in the arena's stands: wherever no fighter hides them."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.ui.art.words import cells, shortened, unstyled, width_of

LONGEST_NAME = 12


class Spectator(NamedTuple):
    name: str
    shout: str = ""


class Gap(NamedTuple):
    """Columns of the ring that no fighter's picture covers."""

    start: int
    end: int
    seam: int = 0
    """Where one fighter's panel meets the next."""


class Seat(NamedTuple):
    """Its words are as they are drawn, each from its own column of the ring."""

    name: str
    left: int
    shout: str
    shout_left: int

    @property
    def middle(self) -> int:
        return self.left + width_of(self.name) // 2


def seated(spectators: Sequence[Spectator], gaps: Sequence[Gap]) -> tuple[Seat, ...]:
    """Each has the most elbow room that is left. Any who would have none are left out."""
    benches: dict[Gap, list[Spectator]] = {gap: [] for gap in gaps}
    for name, shout in spectators:
        new = Spectator(f" {unstyled(shortened(name, LONGEST_NAME))} ", shout and f" {shout} ")
        spaces = {gap: _space(gap, [*bench, new]) for gap, bench in benches.items()}
        if spaces[best := max(spaces, key=spaces.__getitem__)] > 0:
            benches[best].append(new)
    return tuple(seat for gap, bench in benches.items() for seat in _spread(gap, bench))


def _space(gap: Gap, bench: Sequence[Spectator]) -> int:
    """On either side of each name."""
    return (gap.end - gap.start - sum(width_of(each.name) for each in bench)) // (len(bench) + 1)


def _spread(gap: Gap, bench: Sequence[Spectator]) -> list[Seat]:
    """Evenly. A shout is left out if it would run into a fighter, or into another shout."""
    seats, space = [], _space(gap, bench)
    x = quiet_from = gap.start
    for name, shout in bench:
        left, width = x + space, width_of(name)
        splits_a_letter = 0 < gap.seam - left < width and not cells(name)[gap.seam - left]
        shout_left = max(quiet_from, min(left + (width - len(shout)) // 2, gap.end - len(shout)))
        heard = shout_left <= left + width // 2 < shout_left + len(shout) <= gap.end
        seats.append(Seat(name, left + splits_a_letter, shout * heard, shout_left))
        x, quiet_from = left + width, shout_left + len(shout) + 1 if heard else quiet_from
    return seats
