"""A card's words, fitted to its face. A word is left out rather than cut in two."""

import re
from collections.abc import Iterator
from functools import lru_cache

from arco_tui.content.language.brief import COLUMNS, briefest
from arco_tui.content.stunts import SIGN
from arco_tui.games.arena.view import CardView
from arco_tui.ui.art.words import GLUE, shortened, unstyled, width_of, wrapped
from arco_tui.ui.text.glossary import with_arrows

_NARROW = 10
_SHORT = {
    "shield": "shld",
    "poison": "psn",
    "freeze": "frz",
    "charge": "chg",
    "armour": "arm",
    "finisher": "finish",
    "finishers": "finish",
    "discard": "disc",
    "exhaust": "exh",
    "exhausts": "exh",
    "exhausted": "exh",
    "discarded": "disc",
    "piercing": "pierce",
}


def rows(text: str, width: int) -> int:
    return len(wrapped(text, width))


@lru_cache(maxsize=1024)
def longest_word(text: str) -> int:
    return max(map(width_of, re.split("[ \n]", text)))


def fits(text: str, width: int, height: int) -> bool:
    return longest_word(text) <= width and rows(text, width) <= height


def wording(card: CardView, width: int, height: int) -> str:
    """The fullest that fits. If none does, its brief one, or on a narrow card its briefest."""
    if width < _NARROW:  # the whole is shown when it has the focus
        return _glimpse(with_arrows(briefest(card.text)), width)
    texts = [*map(with_arrows, (card.text, card.brief or card.text, briefest(card.text)))]
    otherwise = texts[2 if width < COLUMNS else 1]
    return next((each for each in texts if fits(each, width, height)), otherwise)


@lru_cache(maxsize=1024)
def typeset(text: str, width: int, height: int) -> str:
    """A sentence a line, and each number beside its word, as far as there is room."""
    lines = text.removesuffix(".").replace(". ", "\n")
    glued = re.sub(r"(?<=[A-Za-z]) (?=[×+−]?[\dXY]+(?:$|\n|,))|(?<=[\dXY]) (?=damage)", GLUE, lines)
    tries = [*[glued] * (width >= 12), lines, text]
    return next((each for each in tries if fits(each, width, height)), "") or abridged(
        lines, width, height
    )


@lru_cache(maxsize=1024)
def abridged(text: str, width: int, height: int = 1) -> str:
    """As many of its first words as fit, with an ellipsis for the rest."""
    return next((each for each in _beginnings(text) if fits(each, width, height)), "…")


def name_within(name: str, width: int, height: int = 1) -> str:
    """A first word that is too wide is cut short after all, or the card would be nameless."""
    shown = abridged(name, width, height)
    return unstyled(shortened(name, width)) if shown == "…" else shown


@lru_cache(maxsize=1024)
def stunt_within(stunt: str, wider: str, width: int) -> str:
    """Ever shorter, but never as the wider stunt alone, which is not what the chain will show."""
    first, _, rest = stunt.partition(" ")
    initialled = f"{first[0]}. {rest}" if wider and rest == wider else ""
    names = [[stunt, initialled], [first and f"{first}…", first]]
    tries = (sign + name for each in names for sign in (SIGN, "") for name in each if name)
    return next((each for each in tries if width_of(each) <= width), "")


def _beginnings(text: str) -> Iterator[str]:
    yield text
    for gap in reversed([*re.finditer(r"[.,:;]?[ \n]+", text)]):
        yield f"{text[: gap.start()]}…"


@lru_cache(maxsize=1024)
def _glimpse(text: str, width: int) -> str:
    """A word that is too long gives up its comma or colon, or takes its short form."""

    def shorter(found: re.Match[str]) -> str:
        word = found[1]
        if len(word) <= width:
            return found[0] if len(found[0]) <= width else word
        short = _SHORT.get(word.lower(), word)
        return word[0] + short[1:] + found[2]

    text = re.sub(r"(?<=\d)/(?=[a-z])", " per ", text.replace(GLUE, " "))
    return re.sub(r"([A-Za-z]+)([,:;]?)", shorter, text)
