"""Text in several styles: measuring, cutting and wrapping it. No markup is ever read."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import get_character_cell_size

from arco_tui.engine.letters import JOINER
from arco_tui.engine.text import plain

Span = tuple[str, str]
"""Text and its style."""
Words = str | Sequence[str | Span]

GLUE = "\u00a0"
"""A space that a line is not broken at."""

_PIECES = re.compile(r"\n| +|[^ \n]+")


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """What each terminal cell holds. A wide character is followed by an empty cell."""
    found: list[str] = []
    for character in plain(text).replace(GLUE, " "):
        size = get_character_cell_size(character)
        if size:
            found += (character, "")[:size]
        elif found and character != "\ufe0f":  # it would change the width
            last = -1 if found[-1] else -2
            if character != JOINER or found[last][0].isalpha():  # as would joining two emoji
                found[last] += character
    return tuple(found)


def spans(words: Words, style: str = "") -> tuple[Span, ...]:
    if isinstance(words, str):
        return ((words, style),)
    return tuple([(part, style) if isinstance(part, str) else part for part in words])


def width_of(words: Words) -> int:
    if isinstance(words, str):
        return len(cells(words))
    return sum([len(cells(part if isinstance(part, str) else part[0])) for part in words])


def unstyled(words: Words) -> str:
    return "".join(text for text, _ in spans(words))


def joined(parts: Sequence[Words], between: Words = ((f"{GLUE}· ", "faint"),)) -> list[Span]:
    """The parts that are not empty, with something between them."""
    line: list[Span] = []
    for part in filter(None, parts):
        line += (*spans(between), *spans(part)) if line else spans(part)
    return line


def amounts_glued(phrases: str) -> str:
    """So that "poison 2, burn 1" is never broken between a word and its number."""
    return re.sub(r"(?<=[a-z]) (?=\d+(?:,|$))", GLUE, phrases)


def shortened(words: Words, width: int) -> tuple[Span, ...]:
    """At most so wide, ending in an ellipsis if anything was left out."""
    if width_of(words) <= width:
        return spans(words)
    kept, room = [], width - 1
    for text, style in spans(words):
        row = cells(text)
        if len(row) > room >= 0:
            head = "".join(row[: room if row[room] else max(0, room - 1)])
            kept.append((head + "…", style))
        elif room >= 0:
            kept.append((text, style))
        room -= len(row)
    return tuple(kept)


def wrapped(words: Words, width: int) -> tuple[tuple[Span, ...], ...]:
    """Lines of at most this width, broken at spaces and newlines."""
    return _wrapped(spans(words), max(2, width))


def within(paragraphs: Sequence[Words], width: int, height: int) -> Sequence[Words]:
    """If they need more rows than there are, the last row ends in an ellipsis."""
    lines = [line for each in paragraphs for line in wrapped(each, width)]
    if not 0 < height < len(lines):
        return paragraphs
    return [*lines[: height - 1], shortened([*lines[height - 1], (" …", "dim")], width)]


@lru_cache(maxsize=2048)
def _wrapped(words: tuple[Span, ...], width: int) -> tuple[tuple[Span, ...], ...]:
    lines: list[list[Span]] = [[]]
    for gap, word in _split(words):
        if word is None:
            lines.append([])
        elif width_of([*lines[-1], *gap, *word]) <= width:
            lines[-1] += gap + word
        else:
            if lines[-1]:
                lines.append([])
            for piece in word if width_of(word) <= width else _letters(word):
                if width_of([*lines[-1], piece]) > width:
                    lines.append([])
                lines[-1].append(piece)
    return tuple(map(tuple, lines))


def _split(words: tuple[Span, ...]) -> list[tuple[list[Span], list[Span] | None]]:
    """Each word, which may change style midway, with the spaces before it. None is a newline."""
    found: list[tuple[list[Span], list[Span] | None]] = []
    gap: list[Span] = []
    for text, style in words:
        for piece in _PIECES.findall(text):
            if piece == "\n":
                found.append(([], None))
                gap = []
            elif piece[0] == " ":
                gap.append((piece, style))
            elif not gap and found and (last := found[-1][1]):
                last.append((piece, style))
            else:
                found.append((gap, [(piece, style)]))
                gap = []
    return found


def _letters(word: list[Span]) -> list[Span]:
    return [(cell, style) for text, style in word for cell in cells(text) if cell]
