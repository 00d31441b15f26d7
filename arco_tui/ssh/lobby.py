"""The server as one player's process sees it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.errors import reason
from arco_tui.journal.format import SEASON
from arco_tui.journal.history import summary
from arco_tui.journal.lobby import LONGEST_NAME, Board, Entry, Lobby, Membership
from arco_tui.run import seeds
from arco_tui.ssh.accounts import Account, Accounts, Profile
from arco_tui.ssh.boards import WHOLE_SEASON, BoardIndex, Place
from arco_tui.ssh.limits import Limits
from arco_tui.ssh.names import display_name
from arco_tui.ssh.venue import ServerVenue


class ServerLobby(Lobby):
    def __init__(self, accounts: Accounts, account: Account, limits: Limits) -> None:
        self._accounts, self.account, self._limits = accounts, account, limits
        self.largest_window = limits.columns, limits.rows
        self._index, self.venue = BoardIndex(accounts), ServerVenue(accounts.root, account)

    def note_session(self, log: Path, playing: bool) -> None:
        """Told whenever this player opens, ends or leaves a game."""
        if playing:
            self.account.note_playing(log)
            if (game := summary(log)).is_try and game.ranked:
                self.account.note_try(game.daily, game.started)
            return
        if self.account.playing in (log, None):  # the next game may be open already
            self.account.note_playing(None)
        self._index.refresh(self.account)

    def membership(self) -> Membership:
        account, profile = self.account, self.account.profile
        return Membership(
            name=profile.name,
            guest=account.guest,
            watchable=profile.watchable,
            keys=self._accounts.count_keys(account),
            stored_bytes=account.stored_bytes(),
            most_bytes=self._limits.stored_bytes,
        )

    def rename(self, name: str) -> None:
        if not display_name(name):
            raise ArcoError("A name needs a letter or two.")
        self._save(replace(self.account.profile, name=display_name(name)))
        self._index.refresh(self.account)

    def let_watch(self, allowed: bool) -> None:
        self._save(replace(self.account.profile, watchable=allowed))

    def offer_link(self) -> str:
        return self._accounts.offer_link(self.account)

    def live(self) -> list[Entry]:
        others = [a for a in self._accounts.online() if a != self.account and a.profile.watchable]
        games = [Place(a.id, a.profile.name, summary(log)) for a in others if (log := a.playing)]
        entries = self._entries([game for game in games if game.run.unfinished])
        return sorted(entries, key=lambda entry: entry.player.casefold())

    def may_watch(self, log: Path) -> bool:
        return Account(log.parent.parent).profile.watchable

    def board_list(self) -> list[Board]:
        self._index.refresh(self.account)
        now, today = (WHOLE_SEASON, SEASON), (seeds.today().isoformat(), SEASON)
        order = sorted({today, *self._index.boards()} - {now}, reverse=True)
        return [Board(day, (), season) for day, season in [now, *order]]

    def filled(self, board: Board) -> Board:
        places = self._index.places(board.day, board.season)
        return replace(board, entries=tuple(self._entries(places)))

    def _entries(self, places: Sequence[Place]) -> Iterator[Entry]:
        """Anyone may take any name, so those that clash are told apart by their accounts."""
        uses = Counter(place.name.casefold() for place in places)
        refusals: dict[tuple[str, str], str] = {}
        for id, name, game in places:
            tag = f" #{id[-4:]}" if uses[name.casefold()] > 1 else ""
            yours, run = id == self.account.id, (game.seed, game.daily)
            if not yours and run not in refusals:
                refusals[run] = self.venue.why_no_watching(game.file, *run)
            shown = display_name(name, LONGEST_NAME - len(tag)) + tag if tag else name
            yield Entry(shown, yours, game, "" if yours else refusals[run])

    def _save(self, profile: Profile) -> None:
        try:
            self.account.save(profile)
        except OSError as error:
            raise ArcoError(f"That could not be saved: {reason(error)}.") from None
