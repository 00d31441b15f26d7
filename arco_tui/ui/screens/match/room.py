"""The server's room around a match: who is there, their ratings, and the way out."""

from time import monotonic

from arco_tui.matches import messages as m
from arco_tui.matches.remote import RemoteClient
from arco_tui.ui.screens.holding import open_lobby
from arco_tui.ui.widgets.base_app import BaseApp


class Room:
    def __init__(self, app: BaseApp, client: RemoteClient) -> None:
        self.app, self.link, self._client = app, client.link, client
        self._left = False
        self._ratings_before: dict[str, int | None] = {}

    @property
    def paused(self) -> bool:
        return bool((status := self.link.status.room) and status.paused)

    @property
    def claim_in(self) -> float | None:
        """Seconds until this player may claim the match, if the other is away."""
        status = self.link.status.room
        if not status or status.claim_from is None:
            return None
        return max(0, status.claim_from - monotonic())

    def clocks_start_in(self, number: int) -> float | None:
        """Seconds until they run in this game of the match, if it is on and they are not paused."""
        status = self.link.status.room
        return status.clocks_start_in(monotonic()) if status and status.number == number else None

    def player(self, name: str) -> m.Seated | None:
        """By name, as a rematch swaps the seats while the last game is still on show."""
        status = self.link.status.room
        return (
            next((each for each in status.players if each.name == name), None) if status else None
        )

    def has_blocked(self, player: m.Seated) -> bool:
        return bool(self.app.lobby and player.id in self.app.lobby.blocked())

    def rating_change(self, player: m.Seated) -> int | None:
        """By the match that has just ended. None if it gave the player a first rating."""
        before = self._ratings_before.get(player.id)
        return None if before is None or player.rating is None else player.rating - before

    def follow(self) -> bool:
        """Take in the hall's news. False once the player is no longer in the room."""
        if self._left:
            return False
        if closed := next((each for each in self.link.news if isinstance(each, m.Closed)), None):
            self.go_to_lobby()
            self.app.call_later(self.app.say, closed.reason, "warning")
            return False
        if (status := self.link.status.room) and status.phase == "playing":
            self._ratings_before = {each.id: each.rating for each in status.players}
        return True

    def leave(self) -> None:
        """Only once, as by a second time the player may be in another room."""
        if not self._left:
            self._left = True
            self._client.close()

    def go_to_lobby(self) -> None:
        self.leave()
        open_lobby(self.app)
