"""A room: who has come to it, and the match that they play."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER
from arco_tui.games.duel.fighter import Fighter
from arco_tui.hosting import missed
from arco_tui.hosting.accounts import Account, at_odds
from arco_tui.hosting.names import told_apart
from arco_tui.hosting.ratings import Ratings
from arco_tui.matches import messages as m
from arco_tui.matches.match import Match
from arco_tui.matches.packing import packed
from arco_tui.matches.update import Update


@dataclass(eq=False)
class Member:
    """Somebody who is connected."""

    account: Account
    identity: Hashable
    """What limits count by: a guest has a new account each time, but the same address."""
    send: Callable[[m.News], None]
    room: "Room | None" = None
    watching: Account | None = None
    """The player in whose stands this one sits, outside any room."""
    watched_log: str = ""
    """The name of the log that that player had open then."""
    name: str = ""
    """As it was when the player last went somewhere."""
    program: bool = False
    told: m.Status | None = None

    def send_update(self, update: Update) -> None:
        self.send(packed(update))


@dataclass(eq=False)
class Player:
    account: Account
    name: str
    since: float
    """When the player last came or went."""
    member: Member | None = None
    ready: bool = False
    fighter: Fighter | None = None
    dropped: bool = False
    """Whether it was the link that went, so that the next connection should lead back here."""
    patience: int = 1
    """How many times the usual time away this player has before the match can be claimed."""

    @property
    def gone_for_good(self) -> bool:
        """A guest's folder can outlast the link by a moment."""
        if self.member:
            return False
        return (self.dropped and self.account.guest) or not self.account.home.is_dir()


@dataclass(eq=False)
class Room:
    name: str
    offer: m.Offer | None = None
    listed: bool = False
    invited: Player | None = None
    players: list[Player] = field(default_factory=list)
    watchers: list[Member] = field(default_factory=list)
    match: Match | None = None
    finished: bool = False
    """Whether its match is over, and has been given to the players."""

    def __post_init__(self) -> None:
        if self.match:
            self.match.on_ending = self._note_ending

    @property
    def at_odds(self) -> bool:
        """Whether one of a match's players has blocked the other."""
        return bool(self.match) and at_odds(*(each.account for each in self.players))

    @property
    def playing(self) -> bool:
        return bool(self.match) and not self.finished

    @property
    def members(self) -> list[Member]:
        return [*(each.member for each in self.players if each.member), *self.watchers]

    @property
    def seats(self) -> int:
        return 2 if self.offer and self.offer.game != "race" else m.MOST_RACERS

    @property
    def has_a_seat(self) -> bool:
        return not self.match and len(self.players) < self.seats

    @property
    def names(self) -> list[str]:
        names = told_apart({each.account.id: each.name for each in self.players})
        return list(names.values())

    def seat_of(self, account: Account) -> int:
        seats = (seat for seat, each in enumerate(self.players) if each.account == account)
        return next(seats, ONLOOKER)

    def seat(self, member: Member, now: float) -> None:
        """In a new seat, or in the one that was kept."""
        if self.seat_of(member.account) == ONLOOKER:
            self.players.append(Player(member.account, member.name, now))
        player = self.players[self.seat_of(member.account)]
        player.member, player.since, player.dropped, member.room = member, now, False, self
        player.patience = 1
        if self.invited and self.invited.account == member.account:
            self.invited = None
        if self.match:
            self.match.subscribe(self.seat_of(member.account), member.send_update)
            if all(each.member for each in self.players):
                self.match.set_paused(False)

    def admit_watcher(self, member: Member) -> None:
        assert self.match
        self.watchers.append(member)
        member.room = self
        self.match.subscribe(ONLOOKER, member.send_update)

    def let_out(self, member: Member, now: float, dropped: bool = False) -> None:
        member.room = None
        if self.match:
            self.match.unsubscribe(member.send_update)
        if member in self.watchers:
            self.watchers.remove(member)
            return
        player = self.players[self.seat_of(member.account)]
        player.member, player.since, player.ready, player.dropped = None, now, False, dropped
        if not self.match:
            self.players.remove(player)
        elif not any(each.member for each in self.players):
            self.match.set_paused(True)

    def begin(self, match: Match) -> None:
        self.match, self.finished, self.listed = match, False, False
        match.on_ending = self._note_ending
        match.set_paused(False)
        for player in self.players:
            player.ready = False
        for member in self.members:
            match.subscribe(self.seat_of(member.account), member.send_update)

    def match_of(self, member: Member) -> tuple[Match, int]:
        if (seat := self.seat_of(member.account)) == ONLOOKER:
            raise ArcoError("only a player can do that")
        if not self.match:
            raise ArcoError("the game has not begun")
        return self.match, seat

    def claim_from(self, seat: int, claim_seconds: float) -> float | None:
        """When this player may claim the match, if the other is away from it."""
        if not self.playing or seat == ONLOOKER or self.players[1 - seat].member:
            return None
        alone_since = max(each.since for each in self.players)
        return alone_since + claim_seconds * self.players[1 - seat].patience

    def as_table(self, without: Account | None = None) -> m.Table:
        assert self.offer
        pairs = zip(self.players, self.names, strict=True)
        others = {each.account.id: name for each, name in pairs if each.account != without}
        return m.Table(self.name, self.offer, tuple(others.values()), next(iter(others), ""))

    def status(
        self, member: Member, ratings: Ratings, claim_seconds: float, invited_busy: bool
    ) -> m.RoomStatus:
        seat, game = self.seat_of(member.account), self.offer.game if self.offer else ""
        clocks = self.match.clocks.of if self.match and self.match.clocks else None
        players = (
            m.Seated(
                id=player.account.id,
                name=name,
                rating=ratings.of(player.account.id).get(game),
                ready=player.ready,
                away=not player.member,
                clock=clocks[place] if clocks else None,
            )
            for place, (player, name) in enumerate(zip(self.players, self.names, strict=True))
        )
        return m.RoomStatus(
            name="" if seat == ONLOOKER else self.name,
            offer=self.offer,
            phase="playing" if self.playing else "over" if self.match else "waiting",
            seat=seat,
            players=tuple(players),
            listed=self.listed,
            invited=self.invited.name if self.invited else "",
            paused=bool(self.playing and self.match and self.match.paused),
            claim_from=self.claim_from(seat, claim_seconds),
            invited_busy=invited_busy,
            number=len(self.match.terms.earlier) + 1 if self.match else 1,
        )

    def _note_ending(self) -> None:
        assert self.match
        for seat, player in enumerate(self.players):
            if not player.member:
                missed.note(player.account, self.match, seat)
