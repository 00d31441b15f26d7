"""Tall capitals for the end of a game, and figures for a roar, as rows of pixels."""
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
_FIGURES = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
    "### ### ### ### ..# ### ### .#. ### ###",
)


def numbered(number: int) -> list[str]:
    return [".".join(row.split()[int(each)] for each in str(number)) for row in _FIGURES]


def lettered(word: str, bold: bool = False) -> list[str]:
    def drawn(letter: str) -> str:
        if not bold:
            return letter
        return "".join(min(pair) for pair in zip(f"{letter}.", f".{letter}", strict=True))

    return [".".join(drawn(row.split()[_NAMES.index(each)]) for each in word) for row in _FONT]
