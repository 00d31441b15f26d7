"""Frames, and the ASCII that stands in for each glyph. One cell always becomes one character."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal
from unicodedata import normalize

Line = Literal["round", "square", "heavy", "double", "dashed"]

FRAMES: dict[Line, str] = {
    "round": "╭╮╰╯─│",
    "square": "┌┐└┘─│",
    "heavy": "┏┓┗┛━┃",
    "double": "╔╗╚╝═║",
    "dashed": "╭╮╰╯┄┆",
}

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╟╥╠╣╦╩╬╞╡✚†",
    "#": "▚▞┏┓┗┛┃┣┫┳┻╋█▓▉▊▋▌▐■▇▆▮▙▟▛▜",
    "-": "─┄┈╌–—−╴╶▔",
    "=": "━═▬≡▀▅",
    "|": "│║╎▏▕▎▍",
    ":": "┆┊▒∷",
    ".": "·░…∙˙▖▗",
    "'": "’‘▘▝′",
    '"': "“”",
    "_": "▁▂▃▄",
    "^": "▲△↑▴∧",
    "v": "✓✔▼▽↓▾∨",
    "<": "←◀◂‹«≤◄",
    ">": "→▶▸›»≥►❯",
    "O": "●◉",
    "n": "∩",
    "o": "○◌◦•°□◇",
    "*": "★☆✦✧✶✳❄◆▪",
    "x": "×✗✕╳",
    "~": "≈∿≋",
    "/": "╱",
    "\\": "╲",
    "@": "☼",
    "B": "Ω",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
}
_ASCII = {glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}


def ascii_row(cells: list[str]) -> list[str]:
    """As "<4" would mean something else, "≤4" becomes "4-", like "4+", and "≤ 4" becomes "<=4"."""
    row = list(map(to_ascii, cells))
    for x, (cell, after) in enumerate(pairwise(cells)):
        if cell in ("≤", "≥") and after == " ":
            row[x + 1] = "="
        elif cell in ("≤", "≥") and after.isdigit() and not "".join(cells[x + 2 : x + 3]).isdigit():
            row[x : x + 2] = after, "-" if cell == "≤" else "+"
    return row


@lru_cache(maxsize=1024)
def to_ascii(cell: str) -> str:
    if cell in _ASCII:
        return _ASCII[cell]
    bare = normalize("NFKD", cell)[:1]
    return bare if bare and bare.isascii() else "?"
