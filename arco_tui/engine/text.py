"""Text from players and strangers stays text; mistakes get a suggestion."""

import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

LONGEST_QUOTE = 40

# Controls (escape codes among them), line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def plain(text: str) -> str:
    """One line that a terminal will only ever print."""
    return _UNPRINTABLE.sub("\ufffd", text)


def quoted(text: str) -> str:
    """Somebody's words, made safe and short enough for an error message."""
    return f"'{plain(text[:LONGEST_QUOTE])}{'…' if len(text) > LONGEST_QUOTE else ''}'"


def shell_path(path: str) -> str:
    """A path as it is typed in a command on this system."""
    # cmd knows only double quotes, which no Windows path holds. PowerShell and Git Bash take them.
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(path)


def unknown(what: str, word: str, known: Iterable[str], *, however_far: bool = False) -> str:
    """Say that a word is not known, and which one was probably meant, or is the nearest."""
    words = sorted(known)
    message = f"unknown {what} {quoted(word)}"
    if nearest := get_close_matches(word[:80].lower(), words, n=1):
        return f"{message}; did you mean '{nearest[0]}'?"
    if 0 < len(words) <= 12:
        return f"{message}; choose from {', '.join(words)}"
    if however_far and (nearest := get_close_matches(word[:80].lower(), words, n=1, cutoff=0)):
        return f"{message}; the nearest is '{nearest[0]}'"
    return message


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return items[0] if items else "none"
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def sentence(words: str) -> str:
    words = words[:1].upper() + words[1:]
    return words if not words or words.endswith((".", "!", "?", '"', "”")) else f"{words}."
