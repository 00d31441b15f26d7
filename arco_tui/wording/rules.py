"""The rules in a few short pages. The numbers are in the keywords, which content defines."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    text: str
    """An action's name in braces stands for its key."""
    keywords: str = ""


CHAPTERS = (
    Chapter(
        "In brief",
        "You are a gladiator, sailing from arena to arena. Beat the boss of each of three acts. "
        "Your HP carries over from fight to fight, and you have one life.\n\n"
        "A turn is a small puzzle: which die goes on which card, and in what order?\n\n"
        "1. The dice decide what you can pay for.\n"
        "2. The ladder decides what may come next.\n"
        "3. The crowd pays for named combos.\n\n"
        "Nothing is hidden that matters: enemies show their plans, and a preview shows each "
        "play's outcome. {inspect} explains whatever is highlighted, and {undo} takes a play back.",
    ),
    Chapter(
        "A turn",
        "You roll dice and draw cards. Press a card's number to give it a die, and {confirm} to "
        "play it. Play as many as you can pay for, then pass with {pass}.\n\n"
        "[4+] takes a 4, 5 or 6. [≤4] takes a 4 or less. A card with no slot is free.",
        "dice pass exhaust",
    ),
    Chapter(
        "The ladder",
        "A card's corner shows its rank and school, such as 2♠. Climb one rank at a time, then "
        "drop for a finisher: play 2, 3, 4 and then a 1, and the drop of 3 fires the last card's "
        "school.",
        "ladder wind_up finisher blades stones stars bones stance",
    ),
    Chapter(
        "The crowd",
        "Winning keeps you alive; winning in style makes you rich. The foot of a card names its "
        "stunt, and stunts in the right order are a combo. {combos} opens the book of recipes.",
        "stunt chain combo stray hype sp patience",
    ),
    Chapter(
        "Enemies and defence",
        "Enemies roll at the start of your turn and show exactly what they will do. Answer it: "
        "guard the height that they aim at (▲ high, ▼ low), spoil their dice, or fell them first.",
        "intent hit guard shield evade heal",
    ),
    Chapter(
        "Conditions",
        "All of these end with the fight. A fighter has one posture at most: Juggled, Grounded "
        "or Grappled.",
        "poison freeze burn stun stagger juggled grounded grappled",
    ),
    Chapter(
        "The voyage",
        "An act is a chart of ten floors. Sail one floor at a time along the routes; the boss "
        "waits on the last, and there are camps just before it. A ? may be any room.\n\n"
        "After a fight you may take one pack of cards. You need not: a lean deck draws its "
        "combos more often.\n\nEvery step is saved, so you can quit at any moment.",
        "wine curse",
    ),
    Chapter(
        "Gear and Gems",
        "You wear two weapons and one armour, each with sockets. Between rooms, {gear} moves "
        "Gems and changes gear at no cost, and opens any attribute into its sum.",
        "gem might armour",
    ),
    Chapter(
        "Side games",
        "Three kinds of room hold another game, with a stake and a prize. You may decline at the "
        "door, or practise from the main menu. Each has its own rules page.\n\n"
        "Duel: two fighters choose their moves in secret.\n"
        "Ruins: a raid on a grid, for Gems.\n"
        "Tavern: the ladder, with playing cards.",
    ),
    Chapter(
        "Tiers and seeds",
        "A win opens the next tier, which adds one hardship.\n\n"
        "Any text is a seed, and gives every hero the same maps, enemies and events.\n\n"
        "The daily run has one seed and one hero for everybody. Only your first try is ranked.",
    ),
)
