"""Moves as a numbered list, gathered into groups when there are too many to hear through."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

LONG_LIST = 12

_SUBJECT = {"play": 2, "move": 2, "cast": 3}
"""How many of a move's words say what is done; the rest say how, or to whom."""
_SWAP = "Pass, and swap"
_DANGLING = frozenset({"a", "an", "and", "at", "for", "in", "into", "on", "the", "to", "with"})


class Choice(Struct, frozen=True):
    label: str
    move: str = ""
    group: tuple["Choice", ...] = ()


def gathered(choices: Sequence[Choice]) -> list[Choice]:
    """The ways to play one card become one entry, and so do the many uses of one verb."""
    choices = _with_swaps_as_one(_distinct(choices))
    if len(choices) <= LONG_LIST or any(choice.group for choice in choices):
        return list(choices)
    verbs = Counter(choice.move.split()[0] for choice in choices)
    groups: dict[tuple[str, ...], list[Choice]] = {}
    for choice in choices:
        words = tuple(choice.move.split())
        if words[0] in _SUBJECT:
            words = words[: _SUBJECT[words[0]]]
        elif len(verbs) > 1 and verbs[words[0]] > LONG_LIST // 2 and words[0] != "pick":
            words = words[:1]
        groups.setdefault(words, []).append(choice)
    if len(groups) == 1:
        return list(choices)
    return [group[0] if len(group) == 1 else _group(key, group) for key, group in groups.items()]


def _with_swaps_as_one(choices: list[Choice]) -> list[Choice]:
    """The Duel's moves all read alike, to keep their secret, so only a label tells a swap."""
    swaps = tuple(each for each in choices if each.label.startswith(_SWAP))
    if len(swaps) < 2:
        return choices
    return [
        *(each for each in choices if each not in swaps),
        Choice(f"{_SWAP} a card", group=swaps),
    ]


def _distinct(choices: Sequence[Choice]) -> list[Choice]:
    """Two dice that show the same make one way to play a card, not two."""
    found: dict[tuple[str, ...], Choice] = {}
    for choice in choices:
        words = choice.move.split()
        found.setdefault((choice.label, *(words[:2] if words[0] == "play" else words)), choice)
    return list(found.values())


def _group(key: tuple[str, ...], members: list[Choice]) -> Choice:
    columns = zip(*(member.label.replace(",", "").split() for member in members), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    while shared and shared[-1].lower() in _DANGLING:
        shared.pop()
    heading = " ".join(shared).rstrip(",:;") or " ".join(key).capitalize()
    return Choice(f"{heading}: {len(members)} ways", group=tuple(members))
