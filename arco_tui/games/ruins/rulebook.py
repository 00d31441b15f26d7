"""The rules of the Ruins as a player reads them."""

from arco_tui.games.ruins.state import Mode
from arco_tui.games.rulebook import Entry, Rulebook

GOALS: dict[Mode, str] = {
    "visit": "The more caches you open, the better the loot. Leave by the exit before the tide "
    "comes. The HP that you lose here stays lost, and death ends the run.",
    "delve": "Open at least one cache and leave by the exit before the tide comes, or kill every "
    "mob. Each cache holds a Gem with one free spell in it.",
    "skirmish": "Kill the other party before the tide drowns you both. Each cache holds a Gem "
    "with one free spell in it.",
}

_ACTING = "You have two actions a turn. Melee needs the enemy's own cell, and walls stop shots."

_CHAPTERS: dict[str, tuple[Entry, ...]] = {
    "A turn": (
        (
            "Order",
            "A side picks a fighter, who spends all its actions. Sides alternate until all have "
            "acted. Then mana comes back, and poison and the tide do their harm.",
        ),
        ("Move", "Up to your speed in steps, in eight directions, never across a wall's corner."),
        ("Melee", "Strike an enemy in your own cell. Fighters may share a cell."),
        ("Shoot", "At an enemy in sight and in range, if you have a ranged weapon."),
        ("Cast", "An attack spell costs mana, hit or miss. A friendly one needs no roll."),
        ("Search", "Open a cache in your cell or the next. The noise wakes mobs close by."),
        ("Use", "A wine heals. A Gem casts its spell once, for no mana."),
    ),
    "Attacks": (
        (
            "Hit",
            "An attack lands when its hit roll is higher than both the parry and the dodge of its "
            "target. A tie misses.",
        ),
        ("Range", "The straight distance."),
        (
            "Sight",
            "The line between the centres of two cells. Any wall that it touches blocks it, even "
            "at a corner.",
        ),
        (
            "Stats",
            "Strength adds to melee and parry, Speed to steps, Reflex to dodge, Magic to mana and "
            "spell power, and Technique to hit and ranged damage.",
        ),
        ("Timed spells", "One counts the turn of its casting, and never stacks with itself."),
    ),
    "Mobs and the tide": (
        (
            "Mobs",
            "They sleep until an enemy stops in their sight and near enough. A guardian lies by "
            "the last cache. Kill every mob, and all the caches are yours.",
        ),
        ("Tide", "Once it is in, its damage doubles each turn. Mobs are used to it."),
    ),
}


def rulebook(mode: Mode) -> Rulebook:
    return Rulebook("The Ruins", (GOALS[mode], _ACTING), _CHAPTERS)
