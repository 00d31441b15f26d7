"""Matching a chain of stunts against the combos' recipes."""

from collections.abc import Sequence

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Combo, Stunt

Stunts = tuple[str, ...]


class Match(Struct, frozen=True):
    """What the newest stunt does to the chain. With no stunts left at all, it is a stray."""

    stunts: Stunts = ()
    """The stunts that now stand in a recipe, a landed combo's among them if it is growing."""
    stem: int = 0
    """How many of them are that combo's, and have scored already."""
    combo: Combo | None = None


class Recipes:
    def __init__(self, lore: Lore) -> None:
        self.combos = list(lore.all(Combo).values())
        self._wider = {stunt.id: stunt.counts_as for stunt in lore.all(Stunt).values()}
        self._matches: dict[tuple[Stunts, Stunts], Match] = {}

    def fills(self, stunt: str, wanted: str) -> bool:
        return wanted in (stunt, self._wider.get(stunt))

    def begun_by(self, stunts: Sequence[str]) -> list[Combo]:
        """The combos whose recipes start with these stunts, or are just these."""
        return [
            combo
            for combo in self.combos
            if len(combo.recipe) >= len(stunts) and all(map(self.fills, stunts, combo.recipe))
        ]

    def grows(self, stunts: Stunts) -> bool:
        return any(len(combo.recipe) > len(stunts) for combo in self.begun_by(stunts))

    def match(self, stem: Stunts, chain: Stunts) -> Match:
        """`chain` ends in the stunt just played."""
        if (stem, chain) not in self._matches:
            self._matches[stem, chain] = self._match(stem, chain)
        return self._matches[stem, chain]

    def _match(self, stem: Stunts, chain: Stunts) -> Match:
        endings = [Match(chain[start:]) for start in range(len(chain))]
        longest_first = [Match(stem + chain, len(stem)), *endings] if stem else endings
        for ending in longest_first:
            whole = [c for c in self.begun_by(ending.stunts) if len(c.recipe) == len(ending.stunts)]
            if whole:
                exact = max(whole, key=lambda c: sum(map(str.__eq__, c.recipe, ending.stunts)))
                return Match(ending.stunts, ending.stem, exact)
        return next((ending for ending in longest_first if self.grows(ending.stunts)), Match())
