"""A real hall without a server around it, and players with real links to it."""

import socket

from msgspec import json

from arco_tui.hosting.accounts import Accounts
from arco_tui.hosting.hall import Hall
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.hosting.rooms import Member
from arco_tui.matches import messages as m
from arco_tui.matches.remote import RemoteClient
from tests.matches.games import Time
from tests.ssh.club import Club


class Wire(socket.socket):
    """The player's end of a link. The hall answers at once, in the asker's own thread."""

    def sendall(self, line):
        self.hall.answer(self.member, json.decode(line, type=m.Request))


class Person:
    """Somebody at the hall, as their process sees it."""

    reads_by_itself = False
    """Set it where a screen or a line mode reads the link."""

    def __init__(self, club, account):
        self.club, self.account, self.id = club, account, account.id
        self._far, near = socket.socketpair()
        self._far.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 22)
        self._far.settimeout(5)
        self._wire = wire = Wire(fileno=near.detach())
        wire.hall, wire.member = club.hall, Member(account, account.id, self._send)
        club.hall.join(wire.member)
        club.accounts.arrive(account)
        self.lobby = ServerLobby(club.accounts, account, club.limits, wire)
        self.link = self.lobby.hall
        self._seen = None

    def _send(self, news):
        if not self.reads_by_itself and hasattr(self, "link"):
            self.link.receive()  # or the socket would fill
        self._far.sendall(json.encode(news) + b"\n")

    def ask(self, request):
        return self.link.ask(request)

    @property
    def status(self):
        self.link.receive()
        return self.link.status

    @property
    def room(self):
        return self.status.room

    @property
    def news(self):
        self.link.receive()
        return list(self.link.news)

    @property
    def seen(self):
        """The latest update."""
        self.link.receive()
        while self.link.updates:
            self._seen = self.link.updates.popleft()
        return self._seen

    def play(self, move=None):
        """By default, the first legal move."""
        RemoteClient(self.link).submit(self.seen, move or self.seen.moves[0])

    def drop_link(self):
        self._wire.hall.drop(self._wire.member)

    def drop(self):
        self.drop_link()
        self.club.accounts.leave(self.account)

    def again(self):
        return self.club.connect(self.account)

    def close(self):
        self._far.close()
        self._wire.close()


class LocalHall(Club):
    def __init__(self, root, catalog, time=None, **limits):
        """With a `Time`, the test turns the clock; a screen needs `time.monotonic`."""
        super().__init__(root, catalog)
        self.time, self.limits, self._people = time or Time(), Limits(**limits), []
        self.hall = Hall(Accounts(root), catalog, self.limits, self.time)

    def come(self, name, guest=False):
        return self.connect(self.join(name, guest).account)

    def connect(self, account):
        self._people.append(Person(self, account))
        return self._people[-1]

    def meet(self, *people, game="tavern", room="otters", **offer):
        """Bring them to a room, and start."""
        for each in people:
            each.ask(m.Enter(room))
        people[0].ask(m.Pick(m.Offer(game, **offer)))
        for each in people:
            each.ask(m.Ready())
        return people

    def pair(self, **options):
        return self.meet(self.come("Ada"), self.come("Bo"), **options)

    def wait(self, seconds):
        self.time.now += seconds
        self.hall.tick()

    def restart(self):
        self.hall.close()
        self.accounts.sweep()
        self.hall = Hall(self.accounts, self.catalog, self.limits, self.time)

    def close(self):
        self.hall.close()
        for each in self._people:
            each.close()
