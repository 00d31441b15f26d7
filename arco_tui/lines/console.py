"""The plain mode's two ends: sentences out, and lines in."""

import re
from collections.abc import Iterable, Sequence
from typing import TextIO, TypeVar

from arco_tui.engine.text import plain
from arco_tui.lines.listening import Input
from arco_tui.lines.speech import sentence, spoken

T = TypeVar("T")

QUITTING = ("quit", "exit", "q")


class Back(Exception):
    """The player has left a question unanswered."""


class Company:
    """Whoever else is about. At home there is nobody."""

    def tell(self) -> None:
        """Say what they have done since last asked."""

    def obey(self, words: str) -> bool:
        """Act on a line that is meant for them, and say whether it was."""
        return False

    def help(self) -> list[str]:
        return []

    def seconds_until_due(self) -> float | None:
        """When there will be something to tell, even if no news comes."""
        return None


class Console:
    def __init__(self, input: Input, sink: TextIO) -> None:
        self.input, self._sink = input, sink
        self.company = Company()
        self._prompting = False

    def say(self, *lines: str) -> None:
        self.spell(*map(spoken, lines))

    def spell(self, *lines: str) -> None:
        """Just as they are, for a command or a path that is to be typed again."""
        if lines and self._prompting:
            self._sink.write("\n")
            self._prompting = False
        self._sink.writelines(f"{plain(line)}\n" for line in lines)

    def say_now(self, line: str) -> None:
        self.say(line)
        self._sink.flush()

    def listen(self, waiting: bool = False) -> str | None:
        """A line, or None if something else may have happened. The end is an `EOFError`."""
        if self._sink.isatty() and not self._prompting:
            self._sink.write("> ")
            self._prompting = True
        self._sink.flush()
        line = self.input.read(waiting, self.company.seconds_until_due())
        self._prompting &= line is None
        return line

    def hear(self) -> str:
        self.company.tell()
        while (line := self.listen()) is None:
            self.company.tell()
        return line

    def confirm(self, question: str) -> bool:
        self.say(f"{question} Type yes or no.")
        return command(self.hear()) in ("yes", "y")

    def choose(
        self, question: str, options: Iterable[tuple[str, T]], default: int | None = None
    ) -> T:
        """By number or by name. `default` is the place, from 0, of what Enter takes."""
        labels, values = zip(*options, strict=True)
        listing = [question, *(f"{n}. {sentence(label)}" for n, label in enumerate(labels, 1))]
        listing += [] if default is None else [f"Enter takes {default + 1}."]
        self.say(*listing)
        while (words := command(self.hear())) not in ("back", "b"):
            if words in QUITTING:
                raise EOFError
            if not words and default is not None:
                return values[default]  # type: ignore[no-any-return]
            if words in ("", "look", "l", "choices"):
                self.say(*listing)
            elif len(places := called(words, labels)) == 1:
                return values[places[0]]  # type: ignore[no-any-return]
            elif places:
                self.say("Which one?", *(listing[place + 1] for place in places))
            elif not self.company.obey(words):
                self.say(f"Type a number from 1 to {len(labels)}, a choice's name, back or quit.")
        raise Back


def command(line: str) -> str:
    """Without the capitals, spaces and full stop that dictation adds."""
    return " ".join(line.lower().split()).rstrip(".")


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+\+?", re.sub("['’]", "", text.casefold()))


def called(typed: str, labels: Sequence[str]) -> list[int]:
    """The places of the labels that a number or some words name, by the closest kind of match."""
    if typed.isdecimal():
        return [int(typed) - 1] * (1 <= int(typed) <= len(labels))
    wanted = words_of(typed)
    names = [words_of(re.split(r"[:,.] ", label)[0]) for label in labels]
    for fits in (
        lambda name: name == wanted,
        lambda name: all(word in name for word in wanted),
        lambda name: all(any(each.startswith(word) for each in name) for word in wanted),
    ):
        if wanted and (found := [place for place, name in enumerate(names) if fits(name)]):
            return found
    return []
