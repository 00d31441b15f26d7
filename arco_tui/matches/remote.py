"""A player's link to the server's hall, and a match that is reached through it."""

import select
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec import json

from arco_tui.engine.errors import HallError
from arco_tui.engine.game import ONLOOKER, Move
from arco_tui.journal.format import ABANDON
from arco_tui.matches import messages as m
from arco_tui.matches.client import MatchClient
from arco_tui.matches.packing import PackedUpdate, unpacked
from arco_tui.matches.update import Update

ANSWER_SECONDS = 30
_NEWS = json.Decoder(m.News)


class LinkLost(HallError):
    def __init__(self) -> None:
        super().__init__("the link to the server's rooms is lost; connect again to go on")


class HallLink:
    """Call `receive` whenever it is readable. What has come waits in its attributes."""

    def __init__(self, connection: socket.socket) -> None:
        connection.settimeout(ANSWER_SECONDS)
        self._socket, self._unread = connection, b""
        self._reply: m.Reply | None = None
        self.status = m.Status()
        self.updates: deque[Update] = deque()
        self.news: deque[m.Said | m.Closed | m.RaceBegan] = deque(maxlen=50)
        self.on_news: Callable[[], None] = lambda: None
        """Called when any of those has changed, which `ask` can bring about too."""
        self.ask(m.Leave())  # which changes nothing, and brings the first status

    def fileno(self) -> int:
        return self._socket.fileno()

    def ask(self, request: m.Request) -> m.Reply:
        """Wait for the hall's answer. A refusal is raised as a `HallError`."""
        try:
            self._socket.sendall(json.encode(request) + b"\n")
        except OSError:
            raise LinkLost from None
        while not (reply := self._reply):
            self._read()
        self._reply = None
        if reply.refusal:
            raise HallError(reply.refusal)
        return reply

    def receive(self) -> None:
        """Take in what has come, without waiting."""
        while select.select([self], [], [], 0)[0]:
            self._read()

    def leave(self) -> None:
        """Leave the room or the stands, and forget what came from there."""
        with suppress(LinkLost):
            self.ask(m.Leave())
        self.updates.clear()
        self.news.clear()

    def _read(self) -> None:
        data = b""
        with suppress(OSError):
            data = self._socket.recv(1 << 18)
        if not data:
            with suppress(OSError):  # a late reply would be taken for the next one
                self._socket.shutdown(socket.SHUT_RDWR)
            raise LinkLost
        *lines, self._unread = (self._unread + data).split(b"\n")
        for news in map(_NEWS.decode, lines):
            match news:
                case m.Reply():
                    self._reply = news
                case m.Status():
                    self.status = news
                case PackedUpdate():
                    self.updates.append(unpacked(news))
                case _:
                    self.news.append(news)
            if news is not self._reply:
                self.on_news()


class RemoteClient(MatchClient):
    """The match in the room that the link is in. The other's moves come with `link.receive`."""

    def __init__(self, link: HallLink) -> None:
        self.link, self.updates = link, link.updates

    @property
    def seats(self) -> list[int]:
        room = self.link.status.room
        return [room.seat if room else ONLOOKER]

    def submit(self, seen: Update, move: Move | str) -> None:
        if str(move).strip().lower() == ABANDON:
            self.resign(seen.seat)
        else:
            self.link.ask(m.Submit(str(move), seen.number, seen.step))

    def resign(self, seat: int) -> None:
        self.link.ask(m.Resign())

    def close(self) -> None:
        self.link.leave()
