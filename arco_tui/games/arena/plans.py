"""An enemy's plan follows from its dice and its hand, so it changes whenever they do."""

from functools import lru_cache

from arco_tui.content.schemas.cards import Card
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.state import Fight

WARY_HP = 5


def plan(fight: Fight, who: int) -> list[tuple[str, int]]:
    """Its intents in order, each a card and the index of its die.

    Take the die with the fewest playable cards, give it the first of them in the hand's random
    order, and repeat.
    """
    enemy = fight.fighters[who]
    if "staggered" in enemy.marks:
        return []
    cards = fight.lore.all(Card)
    hand = [(id, _faces_taken(cards[id].slots)) for id in enemy.hand]
    playable = {
        index: [id for id, faces in hand if die.face in faces]
        for index, die in enumerate(enemy.dice)
        if die.mark != "burn" or enemy.hp > WARY_HP
    }
    intents = []
    while playable:
        _, index = min(zip(map(len, playable.values()), playable, strict=True))
        if ids := playable.pop(index):
            intents.append((ids[0], index))
            for others in playable.values():
                if ids[0] in others:
                    others.remove(ids[0])
    return intents


@lru_cache(maxsize=256)
def _faces_taken(slots: str) -> frozenset[int]:
    """Newer content may have left a card in an enemy's hand with no slot, and so unplayable."""
    parts = parse_slots(slots).parts
    return parts[0].faces if parts else frozenset()
