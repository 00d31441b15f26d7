"""An enemy's plan follows from its dice and its hand, so it changes whenever they do."""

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
    # Newer content may have left a card in its hand with no slot, and so unplayable.
    hand = [
        (id, slot.faces)
        for id in enemy.hand
        for slot in parse_slots(fight.card(id).slots).parts[:1]
    ]
    playable = {
        index: [id for id, faces in hand if die.face in faces]
        for index, die in enumerate(enemy.dice)
        if die.mark != "burn" or enemy.hp > WARY_HP
    }
    intents = []
    while playable:
        index = min(playable, key=lambda i: len(playable[i]))
        if cards := playable.pop(index):
            intents.append((cards[0], index))
            for others in playable.values():
                if cards[0] in others:
                    others.remove(cards[0])
    return intents
