"""Matching a chain of stunts against the combos' recipes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Combo, Stunt
from arco_tui.games.arena.state import KNOWS_ALL, Repertoire

Stunts = tuple[str, ...]


class Match(Struct, frozen=True):
    """What the newest stunt does to the chain. With no stunts left at all, it is a stray."""

    stunts: Stunts = ()
    """The stunts that now stand in a recipe, a landed combo's among them if it is growing."""
    stem: int = 0
    """How many of them are that combo's, and have scored already."""
    combo: Combo | None = None


class Recipes:
    def __init__(self, combos: tuple[Combo, ...], wider: frozenset[tuple[str, str]]) -> None:
        self.combos = combos
        self._wider = dict(wider)
        self._begun: dict[Stunts, Sequence[Combo]] = {(): combos}
        self._matches: dict[tuple[Stunts, Stunts], Match] = {}

    def filled_by(self, stunt: str) -> Stunts:
        return (stunt, self._wider[stunt]) if stunt in self._wider else (stunt,)

    def fills(self, stunt: str, wanted: str) -> bool:
        return wanted in self.filled_by(stunt)

    def begun_by(self, stunts: Stunts) -> Sequence[Combo]:
        """The combos whose recipes start with these stunts, or are just these."""
        if stunts not in self._begun:
            last = len(stunts) - 1
            self._begun[stunts] = [
                combo
                for combo in self.begun_by(stunts[:last])
                if len(combo.recipe) > last and self.fills(stunts[last], combo.recipe[last])
            ]
        return self._begun[stunts]

    def fillable(self, stunts: Iterable[str]) -> Counter[str]:
        """How many places for each stunt cards with these stunts can fill."""
        return Counter(each for stunt in stunts for each in self.filled_by(stunt))

    def makeable(self, held: Counter[str]) -> list[Combo]:
        """Given what is `fillable`."""
        return [c for c in self.combos if c.recipe[0] in held and not lacking_for(c, held)]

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


def lacking_for(combo: Combo, held: Counter[str]) -> list[str]:
    """The stunts of a recipe that stay unfilled, given what is `fillable`."""
    recipe = combo.recipe
    return [stunt for at, stunt in enumerate(recipe) if recipe[: at + 1].count(stunt) > held[stunt]]


def gives_cues(lore: Lore, combo: Combo) -> bool:
    return combo.classic and not lore.get(Stunt, combo.recipe[0]).basic


def recipes_of(lore: Lore, repertoire: Repertoire = KNOWS_ALL) -> Recipes:
    """Those that count for a hero with this repertoire."""
    books = lore.derived(_books, Combo, Stunt)
    if repertoire not in books:
        wider = frozenset((s.id, s.counts_as) for s in lore.all(Stunt).values() if s.counts_as)
        combos = tuple(filter(repertoire.knows, lore.all(Combo).values()))
        books[repertoire] = _shared(combos, wider)
    return books[repertoire]


def _books(lore: Lore) -> dict[Repertoire, Recipes]:
    return {}


# Runs with the same combos share one book, and so all the matches already worked out.
_shared = lru_cache(maxsize=32)(Recipes)
