"""A bot for `arco sim --bot crowd_pleaser.py:play`. It plays for combos, and then for damage."""

import random


def play(view, moves):
    def worth(move):
        held = view.game.hand[move.card - 1]
        outlook = held.outlook(move.target, move.dice)
        return outlook.crowd == "lands", -held.card.rank, held.damage(move.target, move.dice)

    plays = [move for move in moves if move.startswith("play")]
    if view.scene == "arena" and plays:
        return max(plays, key=worth)
    for word in ("done", "pick", "pass", "rest", "take", "go", "leave"):
        if wanted := [move for move in moves if move.startswith(word)]:
            return random.choice(wanted)
    return random.choice(moves)
