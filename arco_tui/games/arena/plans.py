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
    playable: dict[int, list[str]] = {}
    for index, die in enumerate(enemy.dice):
        if die.mark != "burn" or enemy.hp > WARY_HP:
            playable[index] = [id for id in enemy.hand if die.face in _faces_taken(cards[id].slots)]
    intents = []
    while playable:
        index, ids = playable.popitem() if len(playable) == 1 else _pop_fewest(playable)
        if ids:
            intents.append((ids[0], index))
            for others in playable.values():
                if ids[0] in others:
                    others.remove(ids[0])
    return intents


def _pop_fewest(playable: dict[int, list[str]]) -> tuple[int, list[str]]:
    index = min(playable, key=lambda each: len(playable[each]))
    return index, playable.pop(index)


@lru_cache(maxsize=256)
def _faces_taken(slots: str) -> frozenset[int]:
    """Newer content may have left a card in an enemy's hand with no slot, and so unplayable."""
    parts = parse_slots(slots).parts
    return parts[0].faces if parts else frozenset()
