"""Making words that a screen reader speaks well."""

from arco_tui.content.stunts import SIGN
from arco_tui.engine.text import plain

_SIGNS = str.maketrans(
    {"×": "times ", "≤": "at most ", "≥": "at least ", "▲": "high", "▼": "low", "→": "to"}
    | {"♠": "Blades", "♥": "Stones", "♦": "Stars", "♣": "Bones", "−": "-", "·": ","}
    | {SIGN: "stunt "}
)


def spoken(line: str) -> str:
    """Signs become words: readers skip them, or spell out their Unicode names."""
    return plain(line).translate(_SIGNS)


def sentence(words: str) -> str:
    words = words[:1].upper() + words[1:]
    return words if not words or words.endswith((".", "!", "?", '"', "”")) else f"{words}."
