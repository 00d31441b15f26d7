"""What typed words name: a line of a list, or a move with its obvious parts left out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from arco_tui.lines.choices import Choice
from arco_tui.lines.speech import NUMBERS

SHORTEST = 3
_FILLERS = {"a", "an", "and", "at", "for", "in", "into", "of", "on", "the", "to", "with"}
_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS, 1)}


class Named(NamedTuple):
    choices: list[Choice]
    """Those of the thing that was named."""
    details: list[str]
    """The words that were left over, for its dice and its target."""


def words_of(text: str) -> list[str]:
    """Without accents, as few keyboards have them, and with numbers as dictation may not."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    words = re.findall(r"\w+\+?", re.sub("['’]", "", re.sub(r"(?<=\w) (plus\b|\+)", "+", bare)))
    return [_DIGITS.get(word, word) for word in words if word not in _FILLERS]


def called(typed: str, labels: Sequence[str]) -> list[int]:
    """The places of the labels that a number or some words name. A name ends at a colon."""
    if typed.isdecimal():
        return [int(typed) - 1] * (1 <= int(typed) <= len(labels))
    wanted = words_of(typed)
    fits = [_fit(wanted, words_of(re.split(r"[:.] ", label)[0])) for label in labels]
    whole = {place: tier for place, (tier, rest) in enumerate(fits) if wanted and not rest}
    return [place for place, tier in whole.items() if tier == min(whole.values())]


def named(typed: str, choices: Sequence[Choice]) -> Named | None:
    """A name alone is never a move. Nor are numbers alone, which only a move's own text has."""
    verb, _, rest = typed.partition(" ")
    among = [each for each in choices if verb in each.verbs]
    bare = not among
    if bare:
        among, rest = [each for each in choices if each.of_a_card], typed
    if not among or re.fullmatch(r"[\d ,]+", rest):
        return None
    if not (words := words_of(rest)):
        nameless = [each for each in among if not each.name]
        return None if bare else Named(nameless or [e for e in among if not e.why_not] or among, [])
    known = {word for each in among for word in (*_dice(each), *_target(each))}
    found = []
    for each in among:
        tier, left = _fit(words, words_of(each.name))
        if len(left) < len(words) and all(w.isdecimal() or _among(w, known) for w in left):
            found.append(((tier, len(left)), left, each))
    if not found:
        return None
    best, details, _ = min(found, key=lambda each: each[0])
    if bare and not details:
        return None
    return Named([each for fit, _, each in found if fit == best], details)


def narrowed(choices: Sequence[Choice], details: Sequence[str]) -> list[Choice]:
    """Those with these dice and this target. In "hound 2", 2 is one of several hounds."""
    targets = {each.aim: _target(each) for each in choices}
    numbered = {w for w, count in Counter(chain(*targets.values())).items() if count > 1}
    dice, target, aim = [], [], ""
    for before, word in zip(["", *details], details, strict=False):
        if word.isdecimal() and not before.isdecimal() and _among(before, numbered | {"enemy"}):
            aim = word
        elif word.isdecimal() or any(_among(word, _dice(each)) for each in choices):
            dice.append(word)
        else:
            target.append(word)

    def fits(choice: Choice) -> bool:
        aimed = all(_among(w, _target(choice)) for w in target) and aim in ("", str(choice.aim))
        return not _fit(dice, _dice(choice))[1] and (aimed or not choice.target)

    fitting = list(filter(fits, choices))
    # A 1 is a plain 1 before it is a frozen one.
    return [each for each in fitting if dice and sorted(_dice(each)) == sorted(dice)] or fitting


def _fit(typed: Sequence[str], name: Sequence[str]) -> tuple[int, list[str]]:
    """How nearly the words are this name, 0 being exactly, and those that are no part of it."""
    unsaid, left, tier = list(name), [], 0
    for word in typed:
        forms = [(0, word), (1, f"{word}+"), *((3, e) for e in unsaid if _among(word, [e]))]
        cost, said = next((form for form in forms if form[1] in unsaid), (0, ""))
        if said:
            unsaid.remove(said)
        else:
            left.append(word)
        tier = max(tier, cost)
    return max(tier, 2 * bool(unsaid)), left


def _among(word: str, words: Iterable[str]) -> bool:
    """A word may be cut short, though not so far that AC, the ace of clubs, is any ace."""
    may_be_cut = word.isalpha() and len(word) >= SHORTEST
    return any(each == word or (may_be_cut and each.startswith(word)) for each in words)


def _dice(choice: Choice) -> list[str]:
    return words_of(" ".join(choice.dice))


def _target(choice: Choice) -> list[str]:
    words = [word for word in words_of(choice.target) if not word.isdecimal()]
    return [*words, "enemy"] if words else []
