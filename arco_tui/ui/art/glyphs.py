"""Frames, and the ASCII that stands in for each glyph. One cell always becomes one character."""

import re
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from arco_tui.ui.art.words import cells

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
    "-": "─┄┈╌–—−╴╶▔╸╺",
    "=": "━═▬≡▀▅",
    "|": "│║╎▏▕▎▍╏",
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


class AsciiOnly(LineFilter):
    """Applied to every line of every widget, in ASCII mode."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]


@lru_cache(maxsize=1024)
def in_ascii(text: str) -> str:
    """As "<4" would mean something else, "≤4" becomes "4-", like "4+", and "≤ 4" becomes "<=4"."""
    text = re.sub(r"([≤≥])(\d)(?!\d)", lambda m: m[2] + "-+"[m[1] == "≥"], text)
    text = re.sub(r"(?<=[≤≥]) ", "=", text)
    return "".join(map(to_ascii, cells(text)))


@lru_cache(maxsize=1024)
def to_ascii(cell: str) -> str:
    if cell in _ASCII:
        return _ASCII[cell]
    bare = normalize("NFKD", cell)[:1]
    return bare if bare and bare.isascii() else "?"
