"""What a Gem, a piece of gear or a wine is mainly good for."""

import re
from collections.abc import Callable

_USES = {
    "adds damage": "damage divide pierce might power charge expose blades echo",
    "saves you HP": "shield guard_high guard_low evade armour bracing bulwark daunt frailty",
    "heals you": "heal mending rest",
    "raises your HP": "max_hp",
    "gives you more dice to spend": "dice die roll split",
    "mends a bad roll": "rerolls reroll flip raise lower ones_high",
    "gives you more cards to choose from": "hand draw keep recall",
    "helps you up the ladder": "reach footing momentum climb",
    "strengthens your finishers": "finishers severity finish stones stars bones",
    "builds Hype for the crowd's roars": "hype favour",
    "gets more out of the crowd's roars": "roar volume uproar levels",
    "helps your combos to land": "grace poise prompter repertoire",
    "wears enemies down": "poison potency venom burn kindling",
    "spoils the enemy's turn": "freeze stun stagger disarm",
    "earns you gold": "gold purse sp flourish bravado",
}
_USE_OF = {word: use for use, words in _USES.items() for word in words.split()}


def main_use(effect: str, worth_of: Callable[[str], float]) -> str:
    """Such as "adds damage": the part without which it would be worth least. It may have none."""
    without = {
        word: worth_of(re.sub(rf"\b{word}\|(?=[\w(])", f"{word}|0*", effect))
        for word in re.findall(r"(\w+)\|", effect)
        if word in _USE_OF
    }
    word = min(without, key=without.__getitem__, default="")
    if word and without[word] < worth_of(effect):
        return _USE_OF[word]
    return _USE_OF.get(effect, "")
