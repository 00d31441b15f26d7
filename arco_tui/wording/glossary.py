"""The game's own words: which keywords a text uses, and what acts and rarities are called."""

import re
from collections.abc import Iterable
from functools import lru_cache

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.voyage import Keyword

RARITIES = {1: "common", 2: "uncommon", 3: "rare"}

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def act_label(act: int) -> str:
    return f"Act {_NUMERALS[act - 1] if 0 < act <= len(_NUMERALS) else act}"


def mentions(text: str, keyword: Keyword) -> bool:
    return bool(_any_of(keyword.name, *keyword.forms).search(text))


def keywords_used(texts: Iterable[str], lore: Lore) -> list[Keyword]:
    """Dice, which all know, come last."""
    text, keywords = " ".join(texts), lore.all(Keyword).values()
    return sorted((each for each in keywords if mentions(text, each)), key=lambda k: k.id == "dice")


@lru_cache(maxsize=1024)
def _any_of(*forms: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(form) for form in forms if form)})\b", re.I)
