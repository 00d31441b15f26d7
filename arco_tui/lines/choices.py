"""Moves as a numbered list, gathered into groups when there are too many to hear through."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

LONG_LIST = 12

_SUBJECT = {"play": 2, "move": 2, "cast": 3}
"""How many of a move's words say what is done; the rest say how, or to whom."""
_HEADINGS = {
    "buy": "Buy something",
    "remove": "Pay to remove a card",
    "upgrade": "Upgrade a card",
    "socket": "Socket a Gem",
    "unsocket": "Take a Gem out",
    "wear": "Change your gear",
    "drink": "Drink wine",
    "reroll": "Reroll a die",
}
_MEMBERS = {"buy": "wares", "move": "places to go"}
_LISTED = ("pick", "choose")
"""These answer the question just asked, so they are never put away in a group."""
_SWAP = "Pass, and swap"
_TOLD_BY_LABEL = ("buy", "drink", "reroll")
_DANGLING = frozenset({"a", "an", "and", "at", "for", "in", "into", "on", "the", "to", "with"})


class Choice(Struct, frozen=True):
    label: str
    move: str = ""
    group: tuple["Choice", ...] = ()
    card: str = ""
    """The card that it is about, in full: two of one name may have grown apart."""

    @property
    def likeness(self) -> tuple[str, str]:
        """The same for two copies of a card or two like dice, which make one choice."""
        alike = self.card or self.move.startswith(_TOLD_BY_LABEL)
        return self.label, self.card if alike else self.move


def gathered(choices: Sequence[Choice]) -> list[Choice]:
    """The ways to play one card become one entry, and so do the many uses of one verb."""
    distinct: dict[tuple[str, str], Choice] = {}
    for choice in choices:
        distinct.setdefault(choice.likeness, choice)
    choices = _with_swaps_as_one(list(distinct.values()))
    if len(choices) <= LONG_LIST or any(choice.group for choice in choices):
        return list(choices)
    verbs = Counter(choice.move.split()[0] for choice in choices)
    groups: dict[tuple[str, ...], list[Choice]] = {}
    for choice in choices:
        words = tuple(choice.move.split())
        if words[0] in _SUBJECT:
            words = words[: _SUBJECT[words[0]]]
        elif len(verbs) > 1 and verbs[words[0]] > LONG_LIST // 2 and words[0] not in _LISTED:
            words = words[:1]
        groups.setdefault(words, []).append(choice)
    if len(groups) == 1:
        return list(choices)
    return [group[0] if len(group) == 1 else _group(key, group) for key, group in groups.items()]


class Numbering:
    """While cards are picked one by one, each choice keeps the number that it first had."""

    def __init__(self) -> None:
        self._given: dict[object, int] = {}

    def of(self, choices: Sequence[Choice]) -> dict[int, Choice]:
        numbered = {}
        for choice in choices:
            # The label of "done" changes with each pick, and the move of a card's next copy.
            known_by = choice.likeness if choice.move.startswith("pick") else choice.move
            numbered[self._given.setdefault(known_by, len(self._given) + 1)] = choice
        return dict(sorted(numbered.items()))


def _with_swaps_as_one(choices: list[Choice]) -> list[Choice]:
    """The Duel's moves all read alike, to keep their secret, so only a label tells a swap."""
    swaps = tuple(each for each in choices if each.label.startswith(_SWAP))
    if len(swaps) < 2:
        return choices
    return [
        *(each for each in choices if each not in swaps),
        Choice(f"{_SWAP} a card", group=swaps),
    ]


def _group(key: tuple[str, ...], members: list[Choice]) -> Choice:
    columns = zip(*(member.label.replace(",", "").split() for member in members), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    while shared and shared[-1].lower() in _DANGLING:
        shared.pop()
    heading = _HEADINGS.get(key[0]) or " ".join(shared).rstrip(",:;") or " ".join(key).capitalize()
    return Choice(f"{heading}: {len(members)} {_members(key[0], members)}", group=tuple(members))


def _members(verb: str, members: list[Choice]) -> str:
    if verb != "play":
        return _MEMBERS.get(verb, "to choose from")
    dice = {member.label.rsplit(" at ", 1)[0] for member in members}
    targets = {member.move.split()[-1] for member in members}
    open_ = ["dice"] * (len(dice) > 1) + ["target"] * (len(targets) > 1)
    return f"choices of {' and '.join(open_)}"
