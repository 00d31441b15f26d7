"""The plain mode's two ends: sentences out, and lines in."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TextIO, TypeVar

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.lines.listening import Input
from arco_tui.lines.naming import called
from arco_tui.lines.speech import sentence, spoken
from arco_tui.preferences import Preferences

T = TypeVar("T")

QUITTING = ("quit", "exit", "q")
PAGE = 20


class Back(Exception):
    """The player has left a question unanswered, or is done with a page."""


class ToMenu(Back):
    """The same, all the way to the main menu."""


class Option(NamedTuple):
    label: str
    """Its name, and after a colon anything more."""
    act: Callable[[], object]


class Company:
    """Whoever else is about. At home there is nobody."""

    def tell(self) -> None:
        """Say what they have done since last asked."""

    def remind(self) -> None:
        """Say what has been waiting until the player is at a menu."""

    def obey(self, words: str) -> bool:
        """Act on a line that is meant for them, and say whether it was."""
        return False

    def help(self) -> list[str]:
        return []

    def seconds_until_due(self) -> float | None:
        """When there will be something to tell, even if no news comes."""
        return None


class Console:
    """Quitting, like the end of the input, is an `EOFError` from whatever listens next."""

    def __init__(self, input: Input, sink: TextIO) -> None:
        self.input, self._sink = input, sink
        self.company, self.preferences = Company(), Preferences.load()
        self.has_menu = self.has_ended = self._prompting = False
        self._listed: Sequence[str] = ()
        """The page whose numbers the player has in mind."""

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

    def refuse(self, error: ArcoError) -> None:
        self.say(*map(sentence, str(error).splitlines()))

    def listen(self, waiting: bool = False, seconds: float | None = None) -> str | None:
        """A line, or None if something else may have happened."""
        if self.has_ended:
            raise EOFError
        if self._sink.isatty() and not self._prompting:
            self._sink.write("> ")
            self._prompting = True
        self._sink.flush()
        try:
            line = self.input.read(waiting, seconds or self.company.seconds_until_due())
        except EOFError:
            line = QUITTING[0]
        if line is None:
            return None
        self._prompting, self.has_ended = False, command(line) in QUITTING
        if self.has_ended:
            raise EOFError
        if self.has_menu and command(line) == "menu":
            raise ToMenu
        return line

    def hear(self, at_a_menu: bool = False) -> str:
        line = None
        while line is None:
            self.company.tell()
            if at_a_menu:
                self.company.remind()
            line = self.listen()
        return line

    def prefer(self, setting: str, value: object) -> None:
        """It takes effect even if it cannot be saved."""
        setattr(self.preferences, setting, value)
        try:
            self.preferences.save()
        except ArcoError as error:
            self.refuse(error)

    def ask(self, question: str) -> str:
        self.say(question)
        if command(line := self.hear()) == "back":
            raise Back
        return line

    def confirm(self, question: str) -> bool:
        self.say(f"{question} Type yes or no.")
        return command(self.hear()) in ("yes", "y")

    def choose(
        self, question: str, options: Iterable[tuple[str, T]], default: int | None = None
    ) -> T:
        """By number or by name. `default` is the place, from 0, of what Enter takes."""
        offered, page, self._listed = list(options), self._listed, ()
        place = self._place(question, [label for label, _ in offered], default)
        self._listed = page  # whose numbers are still in mind, after one short question
        return offered[place][1]

    def browse(self, title: str, options: Callable[[], Iterable[Option]]) -> None:
        """A page to stay on until the player goes back. It is read out again only if need be."""
        self._listed = ()
        while True:
            offered = list(options())
            try:
                place = self._place(title, [each.label for each in offered])
            except ToMenu:
                raise
            except Back:
                return
            try:
                offered[place].act()
            except ArcoError as error:
                self.refuse(error)
            except ToMenu:
                raise
            except Back:
                pass

    def forget_list(self) -> None:
        """Other numbers have been given out meanwhile."""
        self._listed = ()

    def _place(self, question: str, labels: Sequence[str], default: int | None = None) -> int:
        if self.has_ended:
            raise EOFError
        if not labels:
            self.say(question, "There are none.")
            raise Back
        lines = [f"{n}. {sentence(label)}" for n, label in enumerate(labels, 1)]

        def read_out(start: int) -> int:
            end = start + PAGE
            more = [f"Type more for the other {len(lines) - end}."] * (end < len(lines))
            enter = [] if default is None else [f"Enter takes {default + 1}."]
            self.say(*[question] * (not start), *lines[start:end], *more, *enter)
            return end if more else 0

        before, self._listed, unread = self._listed, [question, *lines], 0
        if before[:1] == [question] and len(before) == len(self._listed):
            self.say(*(line for line in lines if line not in before))
            self.say("Choose again, or press Enter for the list.")
        else:
            unread = read_out(0)
        while (words := command(self.hear(self.has_menu))) not in ("back", "b"):
            if not words and default is not None:
                return default
            if words in ("", "look", "l", "choices", "list", "more"):
                unread = read_out(unread * (words == "more"))
            elif len(places := called(words, labels)) == 1:
                return places[0]
            elif places:
                self.say("Which one?", *(lines[place] for place in places[:PAGE]))
            elif not self.company.obey(words):
                ways = "back, menu or quit" if self.has_menu else "back or quit"
                self.say(f"Type a number from 1 to {len(labels)}, a choice's name, {ways}.")
        raise Back


def command(line: str) -> str:
    """Without the capitals, spaces and full stop that dictation adds."""
    return " ".join(line.lower().split()).rstrip(".")
