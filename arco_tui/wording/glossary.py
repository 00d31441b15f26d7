"""The game's own words: which keywords a text uses, and what a few things are called."""

import re
from collections.abc import Iterable
from functools import lru_cache

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.statuses import Status
from arco_tui.content.schemas.voyage import Keyword

RARITIES = {1: "common", 2: "uncommon", 3: "rare"}
COMPUTERS = ("Computer, easy", "Computer, fair", "Computer, hard", "Computer, expert")
"""A side game's levels, from 1."""

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def act_label(act: int) -> str:
    return f"Act {_NUMERALS[act - 1] if 0 < act <= len(_NUMERALS) else act}"


def mentions(text: str, keyword: Keyword | Status) -> bool:
    if isinstance(keyword, Status):
        return bool(_exactly(keyword.name).search(text))
    return bool(_any_of(keyword.name, *keyword.forms).search(text))


def keywords_used(texts: Iterable[str], lore: Lore) -> list[Keyword | Status]:
    """Statuses come first, and dice, which all know, last."""
    text, statuses = " ".join(texts), []
    for status in sorted(lore.all(Status).values(), key=lambda each: -len(each.name)):
        # Its name is then out of the way, so that "Burning" does not bring up burning dice.
        text, mentioned = _exactly(status.name).subn("", text)
        statuses += [status] * bool(mentioned)
    keywords = (each for each in lore.all(Keyword).values() if mentions(text, each))
    return [*statuses, *sorted(keywords, key=lambda each: each.id == "dice")]


def with_statuses(catalog: Lore, logged: Lore) -> Lore:
    """The catalog, with a game's statuses as its log has them: their mod may be missing here."""
    return catalog.plus(*logged.all(Status).values()) if logged.all(Status) else catalog


def _exactly(name: str) -> re.Pattern[str]:
    """As text prints it, which may have made a capital of its first letter."""
    forms = name, name[:1].upper() + name[1:]
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?!\w)")


@lru_cache(maxsize=1024)
def _any_of(*forms: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(form) for form in forms if form)})\b", re.I)
