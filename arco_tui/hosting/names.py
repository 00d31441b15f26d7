"""The names that players go by."""

import re
from collections import Counter
from collections.abc import Mapping
from unicodedata import bidirectional, normalize

from rich.cells import get_character_cell_size

from arco_tui.engine.letters import JOINERS, clusters, is_mark, is_virama
from arco_tui.journal.lobby import LONGEST_NAME

MOST_MARKS = 4
"""On one letter. Burmese and Tibetan need as many; more would spill into the rows around."""
LONGEST_WISH = 200

# Unicode's default-ignorable characters that Python calls printable.
_IGNORABLE = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Spaces, and the characters that are drawn as one.
_BLANK = re.compile(r"[\s\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159]")


def display_name(wish: str, room: int = LONGEST_NAME) -> str:
    """Only what shows, in so many cells at most. Empty if nothing does."""
    text = _IGNORABLE.sub("", _BLANK.sub(" ", wish[:LONGEST_WISH]))
    text = _normal("".join(c for c in text if c.isprintable() or c in JOINERS))
    words = (_normal(_needed_joiners(_few_marks(word))) for word in text.split())
    name = ""
    for cluster in clusters(" ".join(filter(None, words))):
        room -= _width(cluster)
        if room < 0:
            break
        name += cluster
    return name.strip()


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Anyone may take any name, so those that clash get the ends of their accounts' ids."""
    uses = Counter(name.casefold() for name in names.values())
    tags = {id: f" #{id[-4:]}" for id, name in names.items() if uses[name.casefold()] > 1}
    tagged = {
        id: display_name(names[id], LONGEST_NAME - len(tag)) + tag for id, tag in tags.items()
    }
    return {**names, **tagged}


def _normal(text: str) -> str:
    """NFKC, but for the Thai and Lao "am", which it would take apart."""
    text = normalize("NFKC", text)
    return text.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def _few_marks(word: str) -> str:
    """Without the marks that have no letter to sit on, or no room on it."""
    kept, room = "", 0
    for character in word:
        room = room - 1 if is_mark(character) or not _width(character) else MOST_MARKS
        if room >= 0:
            kept += character
    return kept


def _needed_joiners(word: str) -> str:
    """Anywhere else, a joiner would only make two names differ that look the same."""
    return "".join(
        character
        for before, character, after in zip(f" {word}", word, f"{word[1:]} ", strict=False)
        if character not in JOINERS
        or is_virama(before)
        or is_virama(after)
        or bidirectional(before) == bidirectional(after) == "AL"
    )


def _width(text: str) -> int:
    return sum(map(get_character_cell_size, text))
