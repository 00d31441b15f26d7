"""Moves, choices and dice in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.content.schemas.kit import Wine
from arco_tui.engine.game import Move
from arco_tui.engine.text import counted
from arco_tui.games.arena.aiming import is_aimed
from arco_tui.games.arena.dice import faces, rule
from arco_tui.games.arena.moves import Drink, Play, Reroll, WindUp
from arco_tui.games.arena.names import titles
from arco_tui.games.arena.state import Choice, Die, Fight
from arco_tui.games.moves import Pick

_DIE_MARKS = {"freeze": "frozen", "burn": "burning", "stun": "stunned"}


def label(fight: Fight, move: Move) -> str:
    def at(target: int, effect: str, only: str = "") -> str:
        return f" at {titles(fight)[target]}" if is_aimed(effect, only) else ""

    match move:
        case Play(place, dice, target):
            card = fight.card(fight.hand[place - 1].card)
            held = " and ".join(f"the {dice_phrase(fight, [fight.hero.dice[i - 1]])}" for i in dice)
            return f"{card.name}{held and ' with '}{held}{at(target, card.effect, card.only)}"
        case Drink(place, target):
            wine = fight.lore.get(Wine, fight.wines[place - 1])
            return f"Drink {wine.name}{at(target, wine.effect)}"
        case Reroll(place):
            die = fight.hero.dice[place - 1]
            sides = " ".join(map(str, faces(fight, die)))
            return f"Reroll the {die_phrase(fight, die)}" + f" (faces {sides})" * bool(die.own)
        case Pick(place) if choice := fight.choice:
            copy = next(c for c in fight.pile(choice.pile) if c.uid == choice.among[place - 1])
            return f"Pick {fight.card(copy.card).name}"
        case WindUp():
            return "Wind up"
    return str(move).capitalize()


def prompt(choice: Choice) -> str:
    cards = counted(choice.most, "card")
    return {
        "wind-up": f"Wind up: discard {choice.least} or more cards",
        "keep": f"Keep up to {cards} for next turn",
        "discard": f"{choice.source}: discard {cards}",
        "exhaust": f"{choice.source}: exhaust {cards}",
    }.get(choice.purpose, f"{choice.source}: take back {cards}")


def die_phrase(fight: Fight, die: Die) -> str:
    """Such as "burning glass 5"."""
    kind = rare.name.lower().removesuffix(" die") if (rare := rule(fight, die)) else ""
    return " ".join(filter(None, [_DIE_MARKS.get(die.mark), kind, str(die.face)]))


def dice_phrase(fight: Fight, dice: Sequence[Die]) -> str:
    return ", ".join(die_phrase(fight, die) for die in dice) or "none"


def dice_showing(fight: Fight, dice: Sequence[Die]) -> str:
    """Such as "dice now show 6 (stunned), 2"."""
    if not dice:
        return "dice are gone"
    each = (
        die_phrase(fight, replace(die, mark=""))
        + f" ({_DIE_MARKS.get(die.mark)})" * (die.mark in _DIE_MARKS)
        for die in dice
    )
    return f"{'dice now show' if dice[1:] else 'die now shows'} {', '.join(each)}"
