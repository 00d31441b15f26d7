"""Offering moves, and working out which one a number, a name or an answer stands for."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.engine.game import View
from arco_tui.engine.text import listed, quoted
from arco_tui.games.arena.view import ArenaView
from arco_tui.lines import naming
from arco_tui.lines.choices import BELONGINGS, Choice, Numbering, distinct, gathered, in_brief, ways
from arco_tui.lines.console import Console
from arco_tui.lines.ruins import with_aimless_walks_as_one
from arco_tui.lines.speech import sentence
from arco_tui.run.view import CampView, RunView, ShopView

_STANDING = ("wind-up", "drink", "reroll")
"""In a fight these are read out once a turn."""
_FEW = 2
"""So many cards are read out again after a play by number, and any more are only counted."""


class Chooser:
    """Its methods give the move that was chosen, or else say what is lacking and give ""."""

    def __init__(self, console: Console) -> None:
        self.console, self.say = console, console.say
        self.all: list[Choice] = []
        self.offered: dict[int, Choice] = {}
        """What the numbers mean now. There are none while it is somebody else's move."""
        self._asked: list[Choice] = []
        """The ways of one move, between which the player has been asked to choose."""
        self._numbering, self._picks = Numbering(), Numbering()
        self._place: object = None
        self._heard: dict[object, str] = {}
        """What was last said of each choice of this place."""
        self._last: dict[int, str] = {}
        """The list as it was before this step."""
        self._view: View | None = None
        self._picking = self._missed = False
        self.counting = False
        """Whether the last move was made by numbers. Whoever names moves needs no list again."""

    def renew(self, choices: list[Choice], view: View, picking: bool) -> None:
        place = _place(view)
        if not (picking and self._picking and self._picks.knows_a_pick_of(choices)):
            self._picks = Numbering()
        if place is None or place != self._place or picking != self._picking:
            self._last = {}
        if not picking and (place is None or place != self._place):
            self._numbering, self._place, self._heard = Numbering(), place, {}
        self.all, self._picking, self._view = choices, picking, view

    def withdraw(self) -> None:
        self.offered, self._asked, self._missed = {}, [], False

    def number(self) -> None:
        """Give the choices their numbers, with nothing said."""
        verbose, legal = self.console.preferences.verbose, [c for c in self.all if not c.why_not]
        numbering = self._picks if self._picking else Numbering() if verbose else self._numbering
        entries = gathered(legal) if verbose else in_brief(legal)
        self.offered, self._asked = numbering.of(entries), []

    def offer(self, *, again: bool = False, long: bool = False) -> None:
        """`again` leaves nothing out, and `long` says all of each."""
        self.number()
        labels = {number: self._label(each, long) for number, each in self.offered.items()}
        if again or self.console.preferences.verbose:
            self._read_out(labels)
        else:
            self._read_out_changes(labels)
        self._last, self.counting = labels, False
        self._heard |= {choice.identity: labels[n] for n, choice in self.offered.items()}

    def by_number(self, number: int) -> str:
        if self._asked:
            return self._answer_by_number(number)
        if choice := self.offered.get(number):
            self._missed, self.counting = False, True
            return self._open(choice.group) if choice.group else choice.move
        if self._missed and len(self.offered) < max(self.offered):  # the player has lost count
            self._numbering, self._picks, self._missed = Numbering(), Numbering(), False
            self.say("The choices, numbered afresh.")
            self.offer(again=True)
            return ""
        gone = f"{number} is not on the list now. " * (0 < number < max(self.offered))
        self.say(f"{gone}Choose {self.a_number()}.")
        self._missed = True
        return ""

    def by_answer(self, words: str) -> str | None:
        """None if the words answer no question about dice or a target."""
        among = self._asked or [m for c in self.offered.values() for m in c.members if c.is_answer]
        fitting = naming.narrowed(among, naming.words_of(words))
        return self._settle(fitting) if 0 < len(fitting) < len(among) else None

    def by_name(self, words: str) -> str | None:
        """None if the words name nothing."""
        if not (found := naming.named(words, self.all)):
            return self._nothing_called(words)
        if not (legal := [each for each in found.choices if not each.why_not]):
            self.say(f"{found.choices[0].name}: {sentence(found.choices[0].why_not)}")
            return ""
        if fitting := naming.narrowed(legal, found.details):
            return self._settle(fitting)
        if len(distinct(legal)) == 1:
            self.say(f"Not that way. The only way is: {sentence(legal[0].label)}")
            return ""
        self.say("Not that way.")
        return self._settle(legal)

    def likeliest(self, words: str) -> str:
        """The move that a number, a name or a move's text most likely means, with nothing said."""
        if words.isdecimal():
            return choice.first.move if (choice := self.offered.get(int(words))) else ""
        if any(words == each.move for each in self.all):
            return words
        found = naming.named(words, self.all) or naming.named(f"play {words}", self.all)
        fitting = naming.narrowed(*found) if found else []
        return fitting[0].move if fitting else ""

    def a_number(self) -> str:
        return f"a number from {min(self.offered)} to {max(self.offered)}"

    def _nothing_called(self, words: str) -> str | None:
        """A move's own text is left to the game, which knows best what is wrong with it."""
        verb, _, name = words.partition(" ")
        known = isinstance(self._view, ArenaView | RunView) and any(
            verb in c.verbs for c in self.all
        )
        malformed = verb == "play" and not re.fullmatch(r"\d+ [\d, ]+ \d+", name)
        if not (known and name and (malformed or not name[0].isdecimal())):
            return None
        verb += " to" * (verb == "go")
        self.say(f"There is no {quoted(name)} to {verb}. Press Enter for the choices.")
        return ""

    def _label(self, choice: Choice, long: bool = False) -> str:
        whole = long or self.console.preferences.verbose
        return choice.label if whole else choice.brief or choice.label

    def _read_out(self, labels: dict[int, str]) -> None:
        self.say(*(f"{number}. {sentence(label)}" for number, label in labels.items()))

    def _read_out_changes(self, labels: dict[int, str]) -> None:
        """There is always a numbered line, for a script to answer."""
        said = {n: self._worth_saying(self.offered[n], label) for n, label in labels.items()}
        said = {number: words for number, words in said.items() if words}
        same = {n for n in said if self.offered[n].first.card and self._last.get(n) == labels[n]}
        if (_FEW if self.counting else 0) < len(same) < len(said):
            self.say(*[f"{len(same)} cards as before."] * self.counting)
            said = {number: words for number, words in said.items() if number not in same}
        elif self._picking and len(said) == 1 < len(labels) and said.keys().isdisjoint(self._last):
            self.say("Pick more, or:")
        self._read_out(said)

    def _worth_saying(self, choice: Choice, label: str) -> str:
        """A choice that is left unsaid still answers to its number."""
        verb, heard = choice.first.verbs[0], self._heard.get(choice.identity)
        if isinstance(self._view, RunView):
            return "" if choice.identity == BELONGINGS and self._view.stop else label
        if not isinstance(self._view, ArenaView):
            return label
        if self._view.choice:
            enough = self._last and any(each.move == "done" for each in self.all)
            return "" if enough and verb != "done" else label
        if heard and verb in _STANDING:
            return ""
        return "Pass" if verb == "pass" and label == heard else label

    def _open(self, members: Sequence[Choice]) -> str:
        terse = not self.console.preferences.verbose
        if terse and (entries := ways(members)):
            self._list("Which die?" if _dice_differ(members) else "At whom?", entries)
        else:
            self._list("", with_aimless_walks_as_one(members) if terse else distinct(members))
            self.say("Or type back.")
        return ""

    def _settle(self, choices: Sequence[Choice]) -> str:
        """Ask in one line for what is still open, as whoever names a move needs no list."""
        if len(choices := distinct(choices)) == 1:
            return choices[0].move
        if entries := ways(choices):
            asked = "Which die" if _dice_differ(choices) else "At whom"
            self.say(f"{asked}: {listed([each.name for each in entries], 'or')}?")
            self._asked = list(choices)
        elif choices[0].of_a_card and len({each.name for each in choices}) > 1:
            self._list("Which card?", in_brief(choices))
        else:
            self._list(
                "Which one?", [replace(each, brief=each.telling) for each in gathered(choices)]
            )
        return ""

    def _answer_by_number(self, number: int) -> str:
        """A die's face, or an enemy's number."""
        asked, self._asked = self._asked, []
        if _dice_differ(asked):
            fitting = naming.narrowed(asked, [str(number)])
        else:
            fitting = [each for each in asked if each.aim == number]
        return self._settle(fitting) if 0 < len(fitting) < len(asked) else self._open(asked)

    def _list(self, question: str, entries: Sequence[Choice]) -> None:
        self.offered, self._asked = dict(enumerate(entries, 1)), []
        self.say(*filter(None, [question]))
        self._read_out({number: self._label(each) for number, each in self.offered.items()})


def _dice_differ(choices: Sequence[Choice]) -> bool:
    return len({tuple(sorted(each.dice)) for each in choices}) > 1


def _place(view: View) -> object:
    """Choices keep their numbers for as long as this is the same, unless it is None."""
    if isinstance(view, ArenaView):
        return view.turn
    if isinstance(view, RunView) and isinstance(view.stop, ShopView | CampView):
        return view.scene, view.act, view.floor
    return None
