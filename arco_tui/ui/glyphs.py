"""Frames, and the ASCII that stands in for each glyph. One cell always becomes one character."""

from functools import lru_cache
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
    "#": "┏┓┗┛┃┣┫┳┻╋█▓▉▊▋▌▐■▇▆▮▙▟▛▜",
    "-": "─┄┈╌–—−╴╶▔",
    "=": "━═▬≡▀▅",
    "|": "│║╎▏▕▎▍",
    ":": "┆┊▒∷",
    ".": "·░…∙˙▖▗",
    "'": "’‘▘▝′",
    '"': "“”",
    "_": "▁▂▃▄",
    "^": "▲△↑▴∧",
    "v": "▼▽↓▾∨",
    "<": "←◀◂‹«≤◄",
    ">": "→▶▸›»≥►❯",
    "O": "●◉",
    "o": "○◌◦•°□◇",
    "*": "★☆✦✧✶✳❄◆▪✓✔",
    "x": "×✗✕╳",
    "~": "≈∿≋",
    "/": "╱",
    "\\": "╲",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
}
_ASCII = {glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}


@lru_cache(maxsize=1024)
def to_ascii(cell: str) -> str:
    if cell in _ASCII:
        return _ASCII[cell]
    bare = normalize("NFKD", cell)[:1]
    return bare if bare and bare.isascii() else "?"
