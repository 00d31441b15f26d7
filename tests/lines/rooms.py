"""A player of the plain mode at a real hall, whose part is written as a generator."""

from io import StringIO

from arco_tui.lines.company import Hall
from arco_tui.lines.console import Console
from arco_tui.lines.listening import Input


class Scripted(Input):
    """The script yields a line to type, or None to let news in, and is sent what was then said."""

    def __init__(self, script, sink, link=None):
        self.script, self.sink, self.link = script, sink, link
        self.heard, self.begun = 0, False

    def read(self, waiting=False, seconds=None):
        news = self.sink.getvalue()[self.heard :]
        self.heard, self.seconds = self.heard + len(news), seconds
        try:
            if not self.begun:
                self.begun = True
                next(self.script)
            line = self.script.send(news)
        except StopIteration:
            raise EOFError from None
        if self.link:
            self.link.receive()
        return line


def by_ear(person, script, act):
    """Do `act` with the person's `Hall`, and return all that was said.

    The script's first `yield` gives what was said before the first line, and it must all be used.
    """
    person.reads_by_itself, sink = True, StringIO()
    console = Console(Scripted(script, sink, person.link), sink)
    console.company = hall = Hall(console, person.lobby, person.link, person.club.time)
    with person.club.process_of(person.lobby):
        act(hall)
    assert _only_returns(script), sink.getvalue()
    return sink.getvalue()


def _only_returns(script):
    try:
        script.send("")
    except StopIteration:
        return True
    return False


def typing(*lines):
    """For a script to `yield from`, which a tuple cannot be, as it is sent what was said."""
    return (line for line in lines)
