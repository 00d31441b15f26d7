"""The sign that tells a stunt from a card of the same name."""

import re

from arco_tui.content.lore import Lore

SIGN = "☼"


def signed(name: str) -> str:
    """A stunt's name as it is printed. A card that counts as no stunt has nothing to sign."""
    return name and SIGN + name


def split_at_stunts(text: str, lore: Lore) -> list[tuple[str, bool]]:
    """Printed text in pieces, each with whether it is a stunt, for a screen to style."""
    pieces = lore.derived(_pattern).split(text)
    return [(piece, place % 2 == 1) for place, piece in enumerate(pieces) if piece]


def _pattern(lore: Lore) -> re.Pattern[str]:
    names = sorted((each.name for each in lore if each.table() == "stunt"), key=len, reverse=True)
    return re.compile(f"({SIGN}(?:{'|'.join(map(re.escape, names))}))")
