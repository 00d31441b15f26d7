"""The server as one player's process sees it. All of it is read from the accounts' folders."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.errors import reason
from arco_tui.journal.format import UNRANKED_ON_A_SERVER
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary, summaries, summary
from arco_tui.journal.lobby import LONGEST_NAME, Board, Entry, Membership
from arco_tui.run.seeds import today
from arco_tui.ssh.accounts import Account, Accounts, Profile
from arco_tui.ssh.limits import Limits
from arco_tui.ssh.names import display_name

BOARD_PLACES = 100
BOARD_DAYS = 30

Game = tuple[Account, Summary]


class ServerLobby:
    def __init__(self, accounts: Accounts, account: Account, limits: Limits) -> None:
        self._accounts, self.account, self._limits = accounts, account, limits

    def note_session(self, log: Path, playing: bool) -> None:
        """Told whenever this player opens or leaves a game."""
        if playing:
            self.account.note_playing(log)
            if (game := summary(log)).daily:
                self.account.note_try(game.daily, game.started)
        elif self.account.playing in (log, None):  # the next game may be open already
            self.account.note_playing(None)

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

    def let_watch(self, allowed: bool) -> None:
        self._save(replace(self.account.profile, watchable=allowed))

    def offer_link(self) -> str:
        return self._accounts.offer_link(self.account)

    def live(self) -> list[Entry]:
        others = [a for a in self._accounts.online() if a != self.account and a.profile.watchable]
        games = [(account, summary(log)) for account in others if (log := account.playing)]
        entries = self._entries(game for game in games if game[1].unfinished)
        return sorted(entries, key=lambda entry: entry.player.casefold())

    def may_watch(self, log: Path) -> bool:
        return Account(log.parent.parent).profile.watchable

    def boards(self) -> list[Board]:
        runs = [(a, run) for a in self._accounts if not a.guest for run in _ranked(a)]
        runs.sort(key=lambda each: (-each[1].score, each[1].played))
        days = sorted(
            {today().isoformat(), *(run.daily for _, run in runs if run.daily)}, reverse=True
        )
        boards = []
        for day in ["", *days[:BOARD_DAYS]]:
            best: dict[Account, Summary] = {}
            for account, run in runs:
                if day in ("", run.daily) and len(best) < BOARD_PLACES:
                    best.setdefault(account, run)
            boards.append(Board(day, tuple(self._entries(best.items()))))
        return boards

    def _entries(self, games: Iterable[Game]) -> list[Entry]:
        """Anyone may take any name, so those that clash are told apart by their accounts."""
        named = [(account.profile.name, account, game) for account, game in games]
        uses = Counter(name.casefold() for name, _, _ in named)
        entries = []
        for name, account, game in named:
            tag = f" #{account.id[-4:]}" if uses[name.casefold()] > 1 else ""
            shown = name[: LONGEST_NAME - len(tag)] + tag
            entries.append(Entry(shown, account == self.account, game))
        return entries

    def _save(self, profile: Profile) -> None:
        try:
            self.account.save(profile)
        except OSError as error:
            raise ArcoError(f"That could not be saved: {reason(error)}.") from None


def _ranked(account: Account) -> list[Summary]:
    """As for a player's own records; but here any mods are the host's, the same for all."""
    return [
        run
        for run in summaries(account.runs)
        if run.game == RUN
        and run.result
        and not run.problem
        and UNRANKED_ON_A_SERVER.isdisjoint(run.marks)
        and (not run.daily or account.is_first_try(run.daily, run.started))
    ]
