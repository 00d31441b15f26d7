"""Randomness keyed by seed, purpose and place, so that one choice never shifts another's luck."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Luck:
    """A SplitMix64 stream. It is our own because Python promises no stable `shuffle`."""

    __slots__ = ("_state",)

    def __init__(self, *key: str | int) -> None:
        text = "\x1f".join(map(str, key)).encode(errors="replace")
        self._state = int.from_bytes(blake2b(text, digest_size=8).digest(), "little")

    def below(self, bound: int) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * bound) >> 64

    def bits(self) -> int:
        return self.below(1 << 64)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def die(self, sides: int = 6) -> int:
        return 1 + self.below(sides)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.below(sum(weights))
        for item, weight in zip(items, weights, strict=True):
            ticket -= weight
            if ticket < 0:
                return item
        raise ValueError("nothing has any weight")

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` of the items, in random order."""
        pile, below = list(items), self.below
        size = len(pile)
        for i in range(min(count, size - 1)):
            j = i + below(size - i)
            pile[i], pile[j] = pile[j], pile[i]
        return pile[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
