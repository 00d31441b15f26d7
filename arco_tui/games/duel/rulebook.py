"""The Duel's rules as a player reads them, with the numbers that are in force."""

import re

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.duel import DuelCard, duel_rules
from arco_tui.games.rulebook import Entry, Rulebook

TRIANGLE = (
    "Strike beats throw, throw beats block, and block stops strike. Between two strikes, the "
    "lower startup hits."
)
_BASICS = (
    "Knock the other fighter out. Both choose a move in secret, and reveal together.",
    TRIANGLE,
    "A hit can leave you with advantage, which comes off your next startup.",
    "Damage turns your health into resources, which pay for specials. Take a hit with no health "
    "left, and you lose.",
)

GISTS = {
    "strike": "beats throws",
    "throw": "beats blocks",
    "block": "stops strikes",
    "modifier": "joins a normal move",
}
"""What a kind of card is for."""

_TABLE = (
    ("Strike and strike", "The lower startup hits. On a tie both hit. Two throws are the same."),
    ("Strike and throw", "The strike hits."),
    ("Throw and block", "The throw hits."),
    (
        "Block and strike",
        "The block holds if its startup is no higher. It soaks up to its value in all, and stays "
        "up while its owner passes. A hit of more than is left lands in full.",
    ),
    (
        "Attack and dodge",
        "The dodge works if its startup is no higher, unless this kind of attack catches it.",
    ),
    ("Attack and pass", "The attack hits. A skill is no defence either."),
)

_KEYWORDS = {
    "Modifier": "Play it alone, or with one normal strike, throw or block, which gains its "
    "properties, startup and recovery.",
    "Cancelable": "Rides on a move of the named type that does more damage. Cancels stack: the "
    "whole uses the last move's frames, and sums the damage.",
    "Skill": "Takes effect unless a lower startup hits it first.",
    "Armor": "Takes so many hits, with their damage, and still comes out. Each card of a cancel "
    "stack is a hit.",
    "Disjoint": "Wins a tie of startups, unless both moves are disjoint.",
    "Ranged": "So much less startup while the fighters stand apart: at the start, and just after "
    "a knockdown, reset, retreat or reshuffle.",
    "Anti-air": "Catches a Leap.",
    "Sweep": "Catches a Crouch or a Sidestep.",
    "Riposte": "The block deals this much damage when it holds.",
    "Approach": "The foe's move gains nothing from being ranged.",
    "Retreat": "Unless you are hit, the fighters stand apart for the next exchange.",
    "Reset": "Like a knockdown, but your played moves go back into your deck. It fails if you "
    "are hit.",
    "Breaker": "While the foe has a string going, its startup is lower than the foe's.",
    "Extender": "Its hit starts your string afresh, with full hitstun.",
    "Poison": "The foe takes 1 damage in each of so many exchanges.",
    "Burn": "Destroys so much of the foe's health, which gives no resources.",
    "Heal": "So many of your unspent resources go back into your health.",
    "Active": "Deals its damage again in each of so many exchanges, unless the foe plays a block "
    "or a dodge.",
    "Draw": "Draw so many more moves, to a hand of seven at most.",
    "Stack": "Your next so many draws are the heaviest moves in your deck.",
    "Disrupt": "The foe drops so many cards at random, and chooses from the rest.",
    "Crowd": "Each of your hits deals so much more for the rest of the duel.",
}


def keywords_of(card: DuelCard) -> list[Entry]:
    """The keywords that a card's text mentions."""
    return [
        (word, meaning)
        for word, meaning in _KEYWORDS.items()
        if re.search(rf"\b{word}s?\b", card.text, re.IGNORECASE)
    ]


def rulebook(lore: Lore) -> Rulebook:
    rules = duel_rules(lore)
    chapters = {
        "An exchange": (
            ("Startup", "The frames that a move takes to come out. The lower, the faster."),
            ("Hitstun", "The frames for which its hit stops the foe."),
            ("Recovery", "The frames for which it stops its own fighter afterwards."),
            *_TABLE,
        ),
        "Advantage": (
            ("Advantage", "It comes off your next startup; a negative one adds to it."),
            ("After a hit", "The attacker has the hitstun minus its recovery."),
            ("String", f"Each earlier hit in a row takes {rules.falloff} off the hitstun."),
            ("After a block", "The same with half the hitstun, so heavy moves are unsafe."),
            ("After a dodge", "The dodger has the attack's recovery minus its own."),
            (
                "Knockdown",
                f"Deal {rules.knockdown} damage without taking any. The played moves are "
                "discarded, advantage is 0, and the fighters stand apart.",
            ),
        ),
        "Health and cards": (
            (
                "Health",
                f"It is a deck of {rules.resources} resources, and each point of damage draws one. "
                "Whoever must draw from an empty one loses; both at once is a draw.",
            ),
            ("Specials", "They are paid for with drawn resources, on reveal, hit or miss."),
            (
                "The hand",
                f"Hold {rules.hand} and replace each card played; or draw seven, and again when "
                "all are gone. A pass may swap one card. An empty deck is reshuffled.",
            ),
            ("Open lists", "Each fighter knows the other's deck, but not the hand."),
            (
                "Time",
                f"After {rules.exchanges} exchanges ({rules.visit_exchanges} in a run), more "
                "health wins.",
            ),
            (
                "A fighter",
                f"{rules.points} points of stats, {rules.moves} moves and {rules.resources} "
                f"resources, with at most {rules.special_copies} of each special. A card can be "
                "played only if its needs are met.",
            ),
        ),
        "Keywords": tuple(_KEYWORDS.items()),
    }
    return Rulebook("The Duel", _BASICS, chapters)
