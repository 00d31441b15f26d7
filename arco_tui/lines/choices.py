"""Moves as a numbered list, gathered into groups when there are too many to hear through."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.lines.speech import in_letters

LONG_LIST = 12
BELONGINGS = "belongings"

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
_KINDS = {
    **dict.fromkeys(("drink", "socket", "unsocket", "wear"), BELONGINGS),
    **{verb: verb for verb in ("buy", "remove", "upgrade", "reroll")},
}
"""The verbs whose moves make one entry of a brief list."""
_DANGLING = frozenset({"a", "an", "and", "at", "for", "in", "into", "on", "the", "to", "with"})


class Choice(Struct, frozen=True):
    label: str
    move: str = ""
    group: tuple["Choice", ...] = ()
    card: str = ""
    """The card that it is about, in full: two of one name may have grown apart."""
    brief: str = ""
    """The label in fewer words, where there are any."""
    name: str = ""
    verbs: tuple[str, ...] = ()
    """With `name`, the words by which it can be asked for. The first is the move's own."""
    dice: tuple[str, ...] = ()
    target: str = ""
    aim: int = 0
    """The number of the `target`."""
    is_answer: bool = False
    """Whether it answers a question about dice or a target."""
    why_not: str = ""

    @property
    def members(self) -> tuple["Choice", ...]:
        return self.group or (self,)

    @property
    def first(self) -> "Choice":
        return self.members[0]

    @property
    def of_a_card(self) -> bool:
        """Whether it is the play of a card in the arena."""
        return bool(self.card) and self.verbs == ("play",)

    @property
    def telling(self) -> str:
        """What best tells it from others of its name."""
        return (
            self.brief if self.move.startswith("go") else self.card * self.of_a_card or self.label
        )

    @property
    def identity(self) -> object:
        """What stays the same while the label and the move change, as other cards are played."""
        verb = self.first.move.partition(" ")[0]
        if verb in ("play", "pick"):
            return verb, self.first.card or self.first.label
        return _KINDS.get(verb) or self.first.move

    @property
    def likeness(self) -> tuple[str, str]:
        """The same for two copies of a card or two like dice, which make one choice."""
        alike = self.card or self.move.startswith(_TOLD_BY_LABEL)
        return " ".join(sorted(self.label.split())), self.card if alike else self.move


def distinct(choices: Sequence[Choice]) -> list[Choice]:
    found: dict[tuple[str, str], Choice] = {}
    for choice in choices:
        found.setdefault(choice.likeness, choice)
    return list(found.values())


def in_brief(choices: Sequence[Choice]) -> list[Choice]:
    """One entry for each card, however many ways it has, and one for each kind of errand."""
    groups: dict[object, list[Choice]] = {}
    rest = []
    for choice in distinct(choices):
        if choice.of_a_card or choice.verbs[0] in _KINDS:
            groups.setdefault(choice.identity, []).append(choice)
        else:
            rest.append(choice)
    entries = [*(_entry(members) for members in groups.values()), *gathered(rest)]
    places = {choice.move: place for place, choice in enumerate(choices)}
    if groups:
        entries.sort(key=lambda each: (each.identity == BELONGINGS, places[each.first.move]))
    return entries


def ways(choices: Sequence[Choice]) -> list[Choice]:
    """The ways of one move, by their dice or else by their target. Any other list has none."""
    if len({(each.name, each.card) for each in choices}) > 1:
        return []
    for part in (_dice, attrgetter("target")):
        if len(names := dict.fromkeys(map(part, choices))) > 1:
            return [_way(name, [each for each in choices if part(each) == name]) for name in names]
    return []


def gathered(choices: Sequence[Choice]) -> list[Choice]:
    """The ways to play one card become one entry, and so do the many uses of one verb."""
    choices = _with_swaps_as_one(distinct(choices))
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
    """Each choice keeps the number that it first had."""

    def __init__(self) -> None:
        self._given: dict[object, int] = {}

    def knows_a_pick_of(self, choices: Sequence[Choice]) -> bool:
        return any(c.identity in self._given for c in choices if c.move.startswith("pick"))

    def of(self, choices: Sequence[Choice]) -> dict[int, Choice]:
        if len({each.identity for each in choices}) < len(choices):
            return dict(enumerate(choices, 1))
        given = self._given
        return dict(sorted((given.setdefault(c.identity, len(given) + 1), c) for c in choices))


def _dice(choice: Choice) -> str:
    return " and ".join(sorted(choice.dice))


def _way(name: str, members: list[Choice]) -> Choice:
    entry = Choice("", group=tuple(members)) if members[1:] else members[0]
    # "2. Four" is not mistaken for 24, nor the one number for the other.
    return replace(entry, label=in_letters(name), brief="", name=name, is_answer=True)


def _entry(members: list[Choice]) -> Choice:
    first, verbs = members[0], {each.verbs[0] for each in members}
    if first.of_a_card:
        if not members[1:]:
            return first
        return replace(_group(("play",), members), brief=first.brief)
    if first.identity == BELONGINGS:
        brief = "Wine" if verbs == {"drink"} else "Wine and gear" if "drink" in verbs else "Gear"
    else:
        brief = _HEADINGS[first.verbs[0]]
    return Choice(f"{brief}: {len(members)} to choose from", group=tuple(members), brief=brief)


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
