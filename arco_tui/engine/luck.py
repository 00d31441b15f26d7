"""Randomness keyed by seed, purpose and place, so that one choice never shifts another's luck."""

import struct
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_STEP, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_HASH = blake2b(digest_size=8)


class Luck:
    """A SplitMix64 stream. It is our own because Python promises no stable `shuffle`."""

    __slots__ = ("_state",)

    def __init__(self, *key: str | int) -> None:
        digest = _HASH.copy()
        digest.update("\x1f".join(map(str, key)).encode("utf-8", "replace"))
        self._state = int.from_bytes(digest.digest(), "little")

    def below(self, bound: int) -> int:
        self._state = z = (self._state + _STEP) & _MASK
        z = ((z ^ (z >> 30)) * _FIRST_MIX) & _MASK
        z = ((z ^ (z >> 27)) * _SECOND_MIX) & _MASK
        return ((z ^ (z >> 31)) * bound) >> 64

    def all_below(self, bounds: Sequence[int]) -> list[int]:
        """What `below` would give for each in turn."""
        many = zip(self._many_bits(len(bounds)), bounds, strict=True)
        return [bits * bound >> 64 for bits, bound in many]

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

    def choices(self, items: Sequence[T], count: int) -> list[T]:
        """What so many calls of `choice` would give."""
        size = len(items)
        return [items[bits * size >> 64] for bits in self._many_bits(count)] if count > 0 else []

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        ends = list(accumulate(weights))
        if not ends or ends[-1] <= 0:
            raise ValueError("nothing has any weight")
        return items[bisect(ends, self.below(ends[-1]))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` of the items, in random order."""
        pile = list(items)
        size = len(pile)
        swaps = count if count < size else size - 1
        if swaps > 0:
            for i, bits in enumerate(self._many_bits(swaps)):
                j = i + (bits * (size - i) >> 64)
                pile[i], pile[j] = pile[j], pile[i]
        return pile[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))

    def _many_bits(self, count: int) -> tuple[int, ...]:
        """What so many calls of `bits` would give, mixed side by side in one long integer."""
        if count == 1:
            return (self.bits(),)
        ones, steps, mask, layout = _lanes(count)
        z = (self._state * ones + steps) & mask
        z = ((z ^ (z >> 30)) & mask) * _FIRST_MIX & mask
        z = ((z ^ (z >> 27)) & mask) * _SECOND_MIX & mask
        self._state = (self._state + count * _STEP) & _MASK
        return layout.unpack((z ^ (z >> 31)).to_bytes(layout.size, "little"))


@lru_cache(maxsize=128)
def _lanes(count: int) -> tuple[int, int, int, struct.Struct]:
    """Each number has a lane of 128 bits, so that no product spills into the next."""
    ones = sum(1 << 128 * lane for lane in range(count))
    steps = sum((lane + 1) * _STEP << 128 * lane for lane in range(count))
    return ones, steps, ones * _MASK, struct.Struct("<" + "Q8x" * count)
