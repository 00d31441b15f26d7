"""A card's text in words that fit its face in the hand."""

import re
from collections.abc import Callable
from functools import lru_cache
from textwrap import wrap

COLUMNS, ROWS = 14, 5
"""The room for text on each of five cards side by side in a terminal of 80 by 24."""


def _either_at_random(found: re.Match[str]) -> str:
    return f"Random foe ×{found[2].replace('twice', '2')[0]}: {found[1].lower()}, 50/50"


_SHORTER: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"wind-ups climb (\d+) extra rungs?", r"wind-ups +\1"),
    (r"When (drawn|discarded|exhausted):", lambda found: f"{found[1].title()}:"),
    (r"gain a die showing (\d)", r"gain a \1"),
    (r"another (\d+) damage", r"\1 more"),
    (r" on target", " on it"),
    (r"Remove all (.+?) from it", r"Clear \1"),
    (r" on yourself", " on you"),
    (r"per point of shield", "per shield"),
    (r"If held at the pass", "Held at pass"),
    (r"([Oo])n a (kill|wind-up)", r"\1n \2"),
    (r"After each (\w+) card", r"Per \1 card"),
    (r"After each Defence", "Per Defence"),
    (r"For each card exhausted", "Per exhaust"),
    (r"At turn end", "Turn end"),
    (r"its next attack is doubled", "enrage"),
    (r"[Ss]core (\d+) SP", r"+\1 SP"),
    (r"Only with (\d+)\+ SP\. Spend \1 SP", r"Costs \1 SP"),
    (r"Fire a (\w+) finisher of (\d+), (\d) times", r"\3 \1 finishers of \2"),
    (r"Fire a (\w+) finisher of", r"\1 finisher of"),
    (r"Keep up to (\d+) shield between turns", r"Keep up to \1 shield"),
    (r"Evade (\d+) hits?", r"Evade \1"),
    (r"(cards?) in hand next turn", r"\1 next turn"),
    (r"with no cards in hand", "if hand empty"),
    (r"\(does not stack\)", "(no stacking)"),
    (r"scores double", "scores ×2"),
    (r"Give all foes", "Foes gain"),
    (r"this copy gains (\d+) damage and (\d+) SP for the run", r"+\1 damage, +\2 SP for the run"),
    (r"(\d+ damage), (\d) times", r"\1 ×\2"),
    (r"^Grown: (\+\d+) damage\. (\d+) damage", r"\2\1 damage"),
    (r"Cards score", "Cards"),
    (r"over the pass", "at pass"),
    (r"needing no die", "free"),
    (r"back flipped, as", "back as"),
    (r"([A-Z][\w ]+) leaves the fight", r"Exhaust \1"),
    (r"Once a fight, on death", "Next death"),
    (r"(?<!and )([Pp]oison) (\d+) to all", r"\1 all \2"),
    (r"(\w+ or \w+) a random foe \(50/50\), (twice|\d times)", _either_at_random),
    (r"(burn or recoil.* armour) against burn and recoil", r"\1 vs both"),
    (r"burn or recoil", "burn/recoil"),
    (r"\b1 damage per (\d) shield", r"shield/\1 damage"),
    (r"damage", "dmg"),
    (r"wind-ups \+", "wind-up +"),
    (r"(\d+) more\.", r"+\1."),
    (r"(\+\d+) per ", r"\1/"),
    (r" on it\. On kill", ". Kill"),
    (r"(Drawn: wind-up \+\d) this turn", r"\1"),
    (r"This fight, on kill", "Each kill"),
    (r"Finishers fire (\d) extra times?", r"+\1 finishers"),
    (r"finisher of (\d)", r"finisher \1"),
    (r"(\w+) finisher (\d)\. (\w+) finisher \2", r"\1, \3 finishers \2"),
    (r"split among foes", "split"),
    (r"After each play with a die showing (\d)", r"Per \1 played"),
    (r"([Oo])n guarding a hit", r"\1n guard"),
    (r"the crowd roars for Hype", "roar"),
    (r"\+(\d+) gold", r"\1 gold"),
)
"""Each is a phrase and a shorter one for it. The plainest come first."""


def fits(text: str) -> bool:
    rows = wrap(text, COLUMNS, break_long_words=False, break_on_hyphens=False)
    return len(rows) <= ROWS and all(len(row) <= COLUMNS for row in rows)


@lru_cache(maxsize=2048)
def briefly(text: str) -> str:
    """Shortened no further than it must be; or, if it cannot fit, as far as it can be."""
    for phrase, shorter in _SHORTER:
        if fits(text):
            break
        text = re.sub(phrase, shorter, text)
    return text


@lru_cache(maxsize=2048)
def briefest(text: str) -> str:
    """For a card with less room: in a hand of more than five, or with a note under its text."""
    for phrase, shorter in _SHORTER:
        text = re.sub(phrase, shorter, text)
    return text
