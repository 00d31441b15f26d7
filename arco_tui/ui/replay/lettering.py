"""Tall capitals for the end of a game, as rows of pixels."""
# ruff: noqa: E501

_NAMES = "ABCDEFILNORSTVWY "
_FONT = (
    ".###. ####. .###. ####. ##### ##### ### #.... #...# .###. ####. .#### ##### #...# #...# #...# ..",
    "#...# #...# #...# #...# #.... #.... .#. #.... ##..# #...# #...# #.... ..#.. #...# #...# #...# ..",
    "#...# #...# #.... #...# #.... #.... .#. #.... ##..# #...# #...# #.... ..#.. #...# #...# .#.#. ..",
    "##### ####. #.... #...# ####. ####. .#. #.... #.#.# #...# ####. .###. ..#.. #...# #.#.# ..#.. ..",
    "#...# #...# #.... #...# #.... #.... .#. #.... #..## #...# #.#.. ....# ..#.. .#.#. #.#.# ..#.. ..",
    "#...# #...# #...# #...# #.... #.... .#. #.... #..## #...# #..#. ....# ..#.. .#.#. ##.## ..#.. ..",
    "#...# ####. .###. ####. ##### #.... ### ##### #...# .###. #...# ####. ..#.. ..#.. #...# ..#.. ..",
)
HEIGHT = len(_FONT)


def lettered(word: str, bold: bool = False) -> list[str]:
    def drawn(letter: str) -> str:
        if not bold:
            return letter
        return "".join(min(pair) for pair in zip(f"{letter}.", f".{letter}", strict=True))

    return [".".join(drawn(row.split()[_NAMES.index(each)]) for each in word) for row in _FONT]


def in_halves(rows: list[str]) -> list[str]:
    """Two rows of pixels to a row of text."""
    halves = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}
    rows = [*rows, "." * len(rows[0])]
    return [
        "".join(halves[a + b] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
