"""Letters as a reader sees them, each of which may be several characters."""

from unicodedata import category, combining

NON_JOINER, JOINER = "\u200c", "\u200d"
JOINERS = (NON_JOINER, JOINER)
"""They print nothing themselves, but Persian and the scripts of India are misspelt without them."""

_VIRAMA = 9


def is_mark(character: str) -> bool:
    """Whether it belongs to the character before it."""
    return (
        category(character)[0] == "M"
        or character in JOINERS
        or "\u1160" <= character <= "\u11ff"  # the vowel or the end of a Korean syllable
        or "\ud7b0" <= character <= "\ud7ff"
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # a skin tone
    )


def is_virama(character: str) -> bool:
    """The mark that binds one consonant to the next."""
    return combining(character) == _VIRAMA


def clusters(text: str) -> list[str]:
    """The pieces that text may be cut between."""
    found: list[str] = []
    for character in text:
        if found and _goes_on(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _goes_on(cluster: str, character: str) -> bool:
    last = (cluster.rstrip(JOINER) or cluster)[-1]
    return (
        is_mark(character)
        or character in "\u0e33\u0eb3"  # the Thai and Lao "am" puts a ring on the letter before
        or (is_virama(last) and character.isalpha())
        or (len(cluster) == 1 and _is_half_a_flag(cluster) and _is_half_a_flag(character))
    )


def _is_half_a_flag(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"
