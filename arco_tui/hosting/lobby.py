"""The server as one player's process sees it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from socket import socket

from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import missed
from arco_tui.hosting.accounts import Account, Accounts, Profile
from arco_tui.hosting.boards import WHOLE_SEASON, BoardIndex, Place
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.names import display_name, told_apart
from arco_tui.hosting.races import Race, Races
from arco_tui.hosting.sharing import Sharing
from arco_tui.hosting.stands import may_watch
from arco_tui.hosting.venue import ServerVenue
from arco_tui.journal.errors import reason
from arco_tui.journal.format import RACE, RECOVERED, SEASON
from arco_tui.journal.history import Summary, summaries, summary, with_secrets
from arco_tui.journal.lobby import MOST_BLOCKED, Board, Entry, Lobby, Membership, Rival
from arco_tui.matches.remote import HallLink, LinkLost
from arco_tui.run import seeds


class ServerLobby(Lobby):
    def __init__(
        self,
        accounts: Accounts,
        account: Account,
        limits: Limits,
        hall: socket | None = None,
        site: str = "",
    ) -> None:
        self.site, self._sharing = site, Sharing(accounts)
        self._hall, self._races = hall, Races(accounts)
        self.aside: Callable[[str], None] = print
        """Tells the player something, apart from the output that a program reads."""
        self._accounts, self.account, self._limits = accounts, account, limits
        self.largest_window = limits.columns, limits.rows
        self._index, self.venue = BoardIndex(accounts), ServerVenue(accounts.root, account)

    @cached_property
    def hall(self) -> HallLink:
        if not self._hall:
            raise LinkLost
        return HallLink(self._hall)

    def note_session(self, log: Path, playing: bool) -> None:
        """Told whenever this player opens, ends or leaves a game."""
        if playing:
            self.account.note_playing(log)
            if (game := summary(log)).is_try and game.ranked:
                self.account.note_try(game.daily, game.started)
            if RECOVERED in game.marks:
                self._races.note_recovery(log)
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
            challengeable=profile.challengeable,
        )

    def rename(self, name: str) -> None:
        if not display_name(name):
            raise ArcoError("A name needs a letter or two.")
        self._save(replace(self.account.profile, name=display_name(name)))
        self._index.refresh(self.account)

    def let_watch(self, allowed: bool) -> None:
        self._save(replace(self.account.profile, watchable=allowed))

    def let_challenge(self, allowed: bool) -> None:
        self._save(replace(self.account.profile, challengeable=allowed))

    def block(self, account: str, blocked: bool) -> None:
        others = [id for id in self.blocked() if id != account]
        if blocked and len(others) >= MOST_BLOCKED:
            raise ArcoError(f"You can block {MOST_BLOCKED} players at most.")
        self._save(replace(self.account.profile, blocked=(*others, *[account] * blocked)))

    def blocked(self) -> dict[str, str]:
        accounts = map(self._accounts.at, self.account.profile.blocked)
        return told_apart({each.id: each.profile.name for each in accounts if each.home.is_dir()})

    def rivals(self, log: Path) -> list[Rival]:
        own = self._races.read(log)
        if race := self._races.of(own.seed):
            runs = {racer: _as_rival(self._races.run_of(racer), race) for racer in race.racers}
            order = sorted(map(_standing, runs.values()))
            rivals = [
                Rival(
                    who.name, who.account == self.account.id, run, 1 + order.index(_standing(run))
                )
                for who, run in runs.items()
            ]
            return sorted(rivals, key=lambda rival: rival.place)
        if not own.daily or own.seed == seeds.open_daily_seed(own.daily):
            return []
        board = self.filled(Board(own.daily, (), own.season)).entries
        return [Rival(each.player, False, each.game) for each in board if not each.yours]

    def race_in(self, room: str) -> Path | None:
        for run in summaries(self.account.runs):
            race = RACE in run.marks and self._races.on(with_secrets(run.file).seed)
            if race and race.room == room and run.unfinished and not run.problem:
                return run.file
        return None

    def take_missed(self) -> list[str]:
        return missed.take(self.account)

    def offer_link(self) -> str:
        return self._accounts.offer_link(self.account)

    def share(self, log: Path, step: int = 0) -> str:
        if not self.site:
            raise ArcoError("This server has no web address to make a link with.")
        id = self._sharing.share(self.account, log)
        return f"{self.site}/replay/{id}" + f"?step={step}" * bool(step)

    def has_link(self, log: Path) -> bool:
        return self._sharing.has_link(self.account, log)

    def withdraw(self, log: Path) -> None:
        self._sharing.withdraw(self.account, log)

    def why_kept_back(self, log: Path) -> str:
        return self._sharing.why_kept_back(self.account, with_secrets(log))

    def live(self) -> list[Entry]:
        others = [each for each in self._accounts.online() if may_watch(self.account, [each])]
        games = [Place(a.id, a.profile.name, summary(log)) for a in others if (log := a.playing)]
        entries = self._entries([game for game in games if game.run.unfinished])
        return sorted(entries, key=lambda entry: entry.player.casefold())

    def may_watch(self, log: Path) -> bool:
        return may_watch(self.account, [Account(log.parent.parent)])

    def board_list(self) -> list[Board]:
        self._index.refresh(self.account)
        now, today = (WHOLE_SEASON, SEASON), (seeds.today().isoformat(), SEASON)
        order = sorted({today, *self._index.boards()} - {now}, reverse=True)
        return [Board(day, (), season) for day, season in [now, *order]]

    def filled(self, board: Board) -> Board:
        places = self._index.places(board.day, board.season)
        return replace(board, entries=tuple(self._entries(places)))

    def _entries(self, places: Sequence[Place]) -> Iterator[Entry]:
        names = told_apart({place.account: place.name for place in places})
        refusals: dict[object, str] = {}
        for id, _, game in places:
            yours, sea = id == self.account.id, (game.seed, game.daily)
            key = game.file if RACE in game.marks else sea
            seed = with_secrets(game.file).seed if RACE in game.marks else game.seed
            if not yours and key not in refusals:
                refusals[key] = self.venue.why_no_watching(game.file, seed, game.daily)
            refusal = self.venue.why_withheld(seed) if yours else refusals[key]
            yield Entry(names[id], yours, game, refusal, id)

    def _save(self, profile: Profile) -> None:
        try:
            self.account.save(profile)
        except OSError as error:
            raise ArcoError(f"That could not be saved: {reason(error)}.") from None


def _as_rival(run: Summary, race: Race) -> Summary:
    """One whose log is gone, or who has outsailed the race's time, has given up."""
    out = not run.game or (race.expired and not run.result)
    return replace(run, seed="", result="abandoned" if out else run.result)


def _standing(run: Summary) -> tuple[float, ...]:
    """The first to win leads a race, and then whoever has sailed furthest."""
    won_at = run.played.timestamp() if run.result == "won" else float("inf")
    return won_at, -run.act, -run.floor, -run.score
