"""A chess clock for each seat. Moments are those of `time.monotonic`, which processes share."""

from collections.abc import Collection

from msgspec import Struct


class Clock(Struct, frozen=True):
    seconds: float
    since: float | None = None
    """The moment from which they are running down. None while it is stopped."""

    def left(self, now: float) -> float:
        spent = 0 if self.since is None else max(0, now - self.since)
        return max(0, self.seconds - spent)

    @property
    def deadline(self) -> float:
        return float("inf") if self.since is None else self.since + self.seconds


class Clocks:
    def __init__(self, milliseconds: tuple[int, int]) -> None:
        self.of = [Clock(each / 1000) for each in milliseconds]

    def reading(self, now: float) -> tuple[int, int]:
        """In milliseconds, as a log has them."""
        first, second = (round(1000 * clock.left(now)) for clock in self.of)
        return first, second

    def run(self, seats: Collection[int], now: float, delay: float = 0) -> None:
        """These run, after a delay unless they are running already, and the others stop."""
        for seat, clock in enumerate(self.of):
            if seat not in seats:
                self.of[seat] = Clock(clock.left(now))
            elif clock.since is None:
                self.of[seat] = Clock(clock.seconds, now + delay)

    def add(self, seat: int, seconds: float) -> None:
        self.of[seat] = Clock(self.of[seat].seconds + seconds, self.of[seat].since)

    def run_out(self, now: float) -> list[int]:
        """The seat that ran out first, if one has; or both, if they did so together."""
        first = min(clock.deadline for clock in self.of)
        return [seat for seat, clock in enumerate(self.of) if clock.deadline == first <= now]
