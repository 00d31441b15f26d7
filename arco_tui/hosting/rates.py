"""Limits on how often each player may do a thing."""

from collections.abc import Callable, Hashable

Rate = tuple[int, float]
"""So many times in so many seconds."""


class Limiter:
    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self.rate, self._now = rate, now
        self._uses: dict[Hashable, list[float]] = {}
        """Whose latest use is oldest comes first."""

    def allows(self, who: Hashable) -> bool:
        return len(self._recent(who)) < self.rate[0]

    def take(self, who: Hashable) -> bool:
        """Count one use, if there is one left."""
        if not self.allows(who):
            return False
        recent = self._recent(who)
        self._uses.pop(who, None)
        self._uses[who] = [*recent, self._now()]
        while not self._recent(oldest := next(iter(self._uses))):
            del self._uses[oldest]
        return True

    def _recent(self, who: Hashable) -> list[float]:
        since = self._now() - self.rate[1]
        return [moment for moment in self._uses.get(who, ()) if moment > since]
