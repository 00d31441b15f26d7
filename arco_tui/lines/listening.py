"""What the plain mode listens to: the player's lines and, on a server, the hall."""

import select
from collections import deque
from typing import TYPE_CHECKING, BinaryIO

from arco_tui.lines.talk import read_lines

if TYPE_CHECKING:
    from arco_tui.matches.remote import HallLink

MOST_KEPT = 1000


class Input:
    ahead = False
    """Whether the last line came with the one before it, as a script's do, and so answers
    nothing that has been said since."""

    def __init__(self, stream: BinaryIO) -> None:
        self._lines = read_lines(stream)
        self._kept: deque[str] = deque()

    def read(self, waiting: bool = False, seconds: float | None = None) -> str | None:
        """A line, or None if there is news or the time is up. The end is an `EOFError`.

        A player who is `waiting` for somebody else is not given the lines that were kept.
        """
        if (line := next(self._lines, None)) is None:
            raise EOFError
        return line

    def keep(self, line: str) -> None:
        """Put a line that came `ahead` by, until the player is no longer waiting."""
        self._kept.append(line)


class HostedInput(Input):
    def __init__(self, raw: BinaryIO, link: "HallLink") -> None:
        """`raw` is unbuffered, or `select` would not see a second line that came with the first."""
        super().__init__(raw)
        self._raw, self._links = raw, [link]
        self._more, self._ended = self._has_more(), False

    def read(self, waiting: bool = False, seconds: float | None = None) -> str | None:
        while self._kept or not self._ended:
            due = bool(self._kept) and not waiting
            reading = not (due or self._ended) and len(self._kept) < MOST_KEPT
            sources: list[HallLink | BinaryIO] = [*self._links, *[self._raw] * reading]
            ready = select.select(sources, [], [], 0 if due else seconds)[0]
            if any(link in ready for link in self._links):
                self._receive()
                return None
            if due:
                self.ahead = True
                return self._kept.popleft()
            if not ready:
                return None
            line = next(self._lines, None)
            self.ahead, self._more = self._more, self._has_more()
            if line is None:
                self._ended = True
            elif self._kept and self.ahead:
                self.keep(line)
            else:
                return line
        raise EOFError

    def _has_more(self) -> bool:
        return bool(select.select([self._raw], [], [], 0)[0])

    def _receive(self) -> None:
        """A lost link closes any room, but a run has no need of it."""
        from arco_tui.matches.messages import Closed
        from arco_tui.matches.remote import LinkLost

        try:
            self._links[0].receive()
        except LinkLost as error:
            self._links.pop().news.append(Closed(str(error)))
