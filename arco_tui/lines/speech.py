"""Making words that a screen reader speaks well."""

import re

from arco_tui.content.stunts import SIGN
from arco_tui.engine.text import plain
from arco_tui.engine.text import sentence as sentence

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_SIGNS = str.maketrans(
    {"×": "times ", "≤": "at most ", "≥": "at least ", "▲": "high", "▼": "low", "→": "to"}
    | {"♠": "Blades", "♥": "Stones", "♦": "Stars", "♣": "Bones", "−": "-", "·": ","}
    | {"&": "and", "=": "equals", SIGN: "stunt "}
)
_PHRASES = (
    (re.compile(r" ([+-]?\d+)/(\d+)/(\d+)"), r", startup \1, hitstun \2, recovery \3"),
    (re.compile(r" ([+-]?\d+)/-/(\d+)"), r", startup \1, recovery \2"),
    (re.compile(r"\b50/50\b"), "even odds"),
    (re.compile(r"(?<=[\w)])/(?=\d)"), " over "),
    (re.compile(r"\[([\w+ -]+)\](?= damage)"), r"\1"),
    (re.compile(r"(?<=\w)×"), " ×"),
    (re.compile(r"(?<=\d)–(?=\d)"), " to "),
    (re.compile(r"\b(\d+)\+(?![\w+])"), r"\1 or more"),
    (re.compile(r" \+ "), " plus "),
    (re.compile(r"(?<=\w) > (?=\w)"), " into "),
    (re.compile(r"(?<!\S)… | …(?!\S)| (?=·)"), ""),
    (re.compile(r" [—–] "), ", "),
)


def spoken(line: str) -> str:
    """Signs become words: readers skip them, or spell out their Unicode names."""
    line = plain(line)
    for sign, words in _PHRASES:
        line = sign.sub(words, line)
    return line.translate(_SIGNS).replace("times  ", "times ")


def in_letters(words: str) -> str:
    return re.sub(r"\b[1-9]\b", lambda digit: NUMBERS[int(digit[0]) - 1], words)
