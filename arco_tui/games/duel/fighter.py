"""A fighter: a name, an avatar, ten points and a deck of sixty cards."""

from collections import Counter
from itertools import cycle, islice
from typing import Annotated, Self

from msgspec import Meta, Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.duel import Avatar, DuelCard, DuelFighter, Size, duel_rules

LONGEST_NAME = 20

CardId = Annotated[str, Meta(max_length=60)]


class Fighter(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=80)] = ""
    avatar: Avatar = "warrior"
    stats: Stats = Stats()
    deck: Annotated[dict[CardId, Size], Meta(max_length=200)] = {}
    """How many of each card, moves and resources alike."""

    @classmethod
    def of(cls, ready: DuelFighter) -> Self:
        return cls(name=ready.name, avatar=ready.avatar, stats=ready.stats, deck=ready.deck)

    def faults(self, lore: Lore) -> list[str]:
        """Why it may not fight."""
        rules = duel_rules(lore)
        nameless = [] if self.name.strip() else ["the fighter has no name"]
        return [*nameless, *rules.point_faults(self.stats), *rules.deck_faults(self.deck, lore)]

    def warnings(self, lore: Lore) -> list[str]:
        """The cards in its deck that it could never play."""
        cards, found = lore.all(DuelCard), []
        for card in (cards[id] for id in self.deck if id in cards):
            if unmet := card.unmet(self.stats):
                found.append(f"{card.name} needs {', '.join(unmet)}")
            elif any(self.deck.get(id, 0) < count for id, count in card.cost.items()):
                found.append(f"{card.name} costs {card.price(lore)}, more than the deck holds")
        return found


def ready_made(lore: Lore) -> list[Fighter]:
    return [Fighter.of(ready) for ready in lore.all(DuelFighter).values()]


def new_fighter(lore: Lore) -> Fighter:
    """Legal from the start, with its points spread evenly."""
    each, over = divmod(duel_rules(lore).points, len(STATS))
    stats = Stats(*(each + (place < over) for place in range(len(STATS))))
    return Fighter(name="Challenger", stats=stats, deck=sound_deck(stats, lore))


def sound_deck(stats: Stats, lore: Lore) -> dict[str, int]:
    """A legal deck of the most favoured cards that these stats can play."""
    rules, cards = duel_rules(lore), lore.all(DuelCard).values()
    playable = [card for card in cards if card.favour and card.suits(stats)]
    playable.sort(key=lambda card: -card.favour)
    specials = [
        card
        for card in playable
        if card.special
        for _ in range(min(card.copies, rules.special_copies))
    ][: min(rules.sound_specials, rules.moves)]
    normals = [card for card in playable if not card.special for _ in range(card.copies)]
    moves = [*specials, *islice(cycle(normals), rules.moves - len(specials))]

    # Resources in proportion to what the specials cost: deal their prices out in turn.
    prices = sorted(id for card in specials for id in Counter(card.cost).elements())
    prices = prices or [card.id for card in cards if card.kind == "resource"][:1]
    resources = [prices[n * len(prices) // rules.resources] for n in range(rules.resources)]
    return dict(Counter([*(card.id for card in moves), *resources]))
