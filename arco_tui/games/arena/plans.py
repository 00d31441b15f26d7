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
    hand = [(id, parse_slots(fight.card(id).slots).parts[0].faces) for id in enemy.hand]
    dice = {
        index: die.face
        for index, die in enumerate(enemy.dice)
        if die.mark != "burn" or enemy.hp > WARY_HP
    }
    intents = []
    while dice and hand:
        playable = {i: [card for card in hand if face in card[1]] for i, face in dice.items()}
        index = min(playable, key=lambda i: len(playable[i]))
        del dice[index]
        if playable[index]:
            hand.remove(playable[index][0])
            intents.append((playable[index][0][0], index))
    return intents
