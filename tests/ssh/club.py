"""A server's folder with players in it, and no server."""

from contextlib import contextmanager
from unittest.mock import patch

from arco_tui.hosting.accounts import Accounts
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.journal import session as sessions
from arco_tui.journal import venue
from arco_tui.journal.session import Session
from arco_tui.run.game import Run
from arco_tui.run.seeds import daily_setup
from tests.journal import logs


class Club:
    def __init__(self, root, catalog):
        self.accounts, self.catalog = Accounts(root), catalog
        self._keys = 0

    def join(self, name, guest=False):
        self._keys += 1
        account = self.accounts.create(None if guest else b"key %d" % self._keys, name)
        self.accounts.arrive(account)
        return ServerLobby(self.accounts, account, Limits())

    @contextmanager
    def process_of(self, lobby):
        """Play as in this player's own process."""
        with (
            patch.dict("os.environ", ARCO_HOME=str(lobby.account.home)),
            patch.object(venue, "current", lobby.venue),
            patch.object(sessions, "announce", lobby.note_session),
        ):
            yield lobby

    def start(self, lobby, game="run", **options):
        """A game that the lobby has been told of, as it is in a player's process."""
        options |= {"folder": lobby.account.runs, "sync": False}
        if game == "daily":
            session = Session.create(self.catalog, Run, daily_setup(self.catalog), **options)
        else:
            session = getattr(logs, game)(self.catalog, **options)
        lobby.note_session(session.file, True)
        return session

    def finish(self, lobby, game="run", scoring=False, **options):
        with self.start(lobby, game, **options) as session:
            while scoring and not (session.game.result or session.game.view().score):
                session.play(session.moves()[0])
            if not session.game.result:
                session.play("abandon")
        lobby.note_session(session.file, False)
        return session.file
