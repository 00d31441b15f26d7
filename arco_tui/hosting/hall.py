"""The hall: everybody who is connected, the rooms that they meet in, and the stands.

It does one thing at a time, and never waits for a player.
"""

import logging
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.text import counted, quoted
from arco_tui.hosting import listings, stands
from arco_tui.hosting.accounts import Account, Accounts, at_odds
from arco_tui.hosting.limits import Limits, span
from arco_tui.hosting.rates import Limiter
from arco_tui.hosting.referee import Referee
from arco_tui.hosting.rooms import Member, Player, Room
from arco_tui.journal.errors import LogError
from arco_tui.matches import messages as m

log = logging.getLogger("arco")

BROKEN = "the server could not do that, and its log says why"
_SWEEP_SECONDS = 3600


class Hall:
    def __init__(
        self,
        accounts: Accounts,
        catalog: Catalog,
        limits: Limits,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._accounts, self._limits, self._now = accounts, limits, now
        self._referee = Referee(accounts, catalog, limits, now)
        self._members: dict[Account, Member] = {}
        self._rooms = list(self._referee.resume_all())
        self._tables, self._challenges = (
            Limiter(limits.tables, now),
            Limiter(limits.challenges, now),
        )
        self._shouts = Limiter(limits.shouts, now)
        self._next_sweep = now()
        self._settle(self._rooms)

    def join(self, member: Member) -> None:
        if earlier := self._members.get(member.account):
            self.drop(earlier)
        self._members[member.account] = member

    def drop(self, member: Member) -> None:
        """Its link has gone."""
        if self._members.get(member.account) is not member:
            return
        del self._members[member.account]
        room, name = member.room, member.name
        self._leave(member, dropped=True)
        for other in self._challenges_to(member.account):
            self._close(other, f"{name} has left the server.")
        self._settle(filter(None, [room]))

    def answer(self, member: Member, request: m.Request) -> None:
        before = member.room
        try:
            reply = self._obey(member, request) or m.Reply()
        except Exception as error:
            reply = m.Reply(_refusal(error))
        self._settle({each: None for each in (before, member.room) if each})
        member.send(reply)

    def tick(self) -> None:
        """Call it a few times a second."""
        if self._now() >= self._next_sweep:
            self._next_sweep = self._now() + _SWEEP_SECONDS
            for room in self._deserted():
                if self._referee.idle_days(room) > self._limits.match_days:
                    self._abandon(room)
        for watcher in stands.unwelcome(self._members.values()):
            self._leave(watcher)
            watcher.send(m.Closed("This game can no longer be watched."))
        self._settle([room for room in self._rooms if room.members])

    def close(self) -> None:
        for room in self._rooms:
            if room.match:
                room.match.close()
        self._rooms, self._members = [], {}

    def _obey(self, member: Member, request: m.Request) -> m.Reply | None:
        if self._members.get(member.account) is not member:
            raise ArcoError("this connection has ended")
        ratings = self._referee.ratings
        match request:
            case m.Enter(name, program):
                self._enter(member, m.room_name(name), program)
            case m.OpenTable(offer):
                self._open(member, Room(_fresh_name(), offer, listed=True))
            case m.Challenge(player, offer):
                self._challenge(member, player, offer)
            case m.Decline(name):
                for room in self._challenges_to(member.account):
                    if room.name == name:
                        self._close(room, f"{member.account.profile.name} declines.")
            case m.Watch(player):
                self._watch(member, self._member(player))
            case m.Leave():
                self._leave(member)
            case m.Say(words):
                stands.check_words(member, words, self._members.values())
                self._spend(self._shouts, member, "calls")
                stands.say(member, words, self._members)
            case m.ListLobby():
                return m.Reply(listing=listings.lobby(member, self._members, self._rooms, ratings))
            case m.ListRatings(game):
                return m.Reply(ratings=listings.board(member, game, ratings, self._accounts))
            case _ if member.room:
                self._in_room(member, member.room, request)
            case _:
                raise ArcoError("you are not in a room")
        return None

    def _in_room(self, member: Member, room: Room, request: m.Request) -> None:
        match request:
            case m.Pick(offer):
                if room.offer or room.seat_of(member.account) != 0:
                    raise ArcoError("whoever comes first picks the game, and only once")
                room.offer = offer
                for late in room.members[room.seats :]:
                    self._leave(late)
                    late.send(m.Closed("The game that was picked is for two, and they are here."))
            case m.Ready(fighter):
                if member.program and room.offer and room.offer.game == "race":
                    raise ArcoError("this room is for a race, which a program cannot run")
                self._check_unfinished(member)
                self._referee.ready(room, member, fighter)
            case m.Submit(move, number, step):
                match, seat = room.match_of(member)
                match.submit(seat, move, (number, step))
            case m.Resign():
                match, seat = room.match_of(member)
                match.concede(seat, "resign")
            case m.Claim():
                self._referee.claim(room, member)

    # Coming and going

    def _enter(self, member: Member, name: str, program: bool) -> None:
        room = next((each for each in self._rooms if each.name == name), None)
        own = room is not None and room.seat_of(member.account) != ONLOOKER
        if room and room is member.room:
            raise ArcoError("you are in that room already")
        if room and room.finished and (program or not own or any(_programs_in(room))):
            room.name, room = _fresh_name(), None  # those who linger don't keep the name
        if not room:
            self._open(member, Room(name))
        elif own or (room.has_a_seat and self._welcomes(room, member)):
            self._leave(member)
            room.seat(member, self._now())
        elif room.playing and not program:
            stands.check_welcome(member, [each.account for each in room.players])
            self._leave(member)
            room.admit_watcher(member)
        else:
            raise ArcoError(f"the room {quoted(name)} is taken; try another name")
        member.program = program

    def _welcomes(self, room: Room, member: Member) -> bool:
        if room.invited and room.invited.account != member.account:
            return False
        return not any(at_odds(member.account, each.account) for each in room.players)

    def _open(self, member: Member, room: Room) -> None:
        self._check_unfinished(member)
        if len(self._rooms) >= self._limits.rooms and not self._deserted():
            raise ArcoError(f"the server's {self._limits.rooms} rooms are taken; try again later")
        self._spend(self._tables, member, "tables")
        if len(self._rooms) >= self._limits.rooms:
            self._abandon(max(self._deserted(), key=self._referee.idle_days))
        self._leave(member)
        self._rooms.append(room)
        room.seat(member, self._now())

    def _challenge(self, member: Member, player: str, offer: m.Offer) -> None:
        other = self._member(player).account
        if refusal := listings.why_no_challenge(member.account, other):
            raise ArcoError(refusal)
        self._spend(self._challenges, member, "challenges")
        invited = Player(other, other.profile.name, self._now())
        self._open(member, Room(_fresh_name(), offer, invited=invited))

    def _watch(self, member: Member, player: Member) -> None:
        room = player.room if player.room and player.room.playing else None
        watched = [each.account for each in room.players] if room else [player.account]
        stands.check_welcome(member, watched)
        if room and player in room.watchers:
            raise ArcoError("that player is only watching")
        self._leave(member)
        if room:
            room.admit_watcher(member)
        else:
            member.watching, member.watched_log = player.account, player.account.playing_name

    def _leave(self, member: Member, dropped: bool = False) -> None:
        member.watching, member.program, member.name = None, False, member.account.profile.name
        if room := member.room:
            room.let_out(member, self._now(), dropped)

    def _close(self, room: Room, reason: str) -> None:
        for member in room.members:
            self._leave(member)
            member.send(m.Closed(reason))

    def _abandon(self, room: Room) -> None:
        assert room.match
        with self._guarding(room):
            room.match.abandon()
            self._referee.oversee(room)

    # After anything has happened

    def _settle(self, rooms: Iterable[Room]) -> None:
        for room in list(rooms):
            with self._guarding(room):
                self._referee.oversee(room)
            if room.finished and not any(each.member for each in room.players):
                self._close(room, "The players have left.")
        self._rooms = [room for room in self._rooms if room.members or room.playing]
        for member, status in self._statuses():
            if status != member.told:
                member.told = status
                member.send(status)

    @contextmanager
    def _guarding(self, room: Room) -> Iterator[None]:
        """One room's trouble, such as a full disk, is no other room's."""
        try:
            yield
        except Exception as error:
            if room.match:
                room.match.set_paused(True)
            self._close(room, f"Sorry: {_refusal(error)}.")

    def _statuses(self) -> Iterator[tuple[Member, m.Status]]:
        challenges: dict[Account, list[m.Table]] = {}
        dropped: dict[Account, str] = {}
        for each in self._rooms:
            if each.invited:
                challenges.setdefault(each.invited.account, []).append(each.as_table())
            dropped |= {p.account: each.name for p in each.players if p.dropped and each.playing}
        watchers = [each for each in self._members.values() if each.watching]
        for account, member in self._members.items():
            room, seated = member.room, None
            if room:
                invited = self._members.get(room.invited.account) if room.invited else None
                busy = bool(invited and listings.doing(invited) in ("playing", "in a match"))
                seated = room.status(
                    member, self._referee.ratings, self._limits.claim_seconds, busy
                )
            crowd = stands.crowd(member, watchers)
            names = tuple(each.name for each in crowd)
            waiting = tuple(challenges.get(account, ()))
            own = member.name * (member in crowd)
            yield member, m.Status(seated, waiting, names, dropped.get(account, ""), own)

    # Lookups and limits

    def _member(self, id: str) -> Member:
        if not (member := self._members.get(self._accounts.at(id))):
            raise ArcoError("that player has left")
        return member

    def _challenges_to(self, account: Account) -> list[Room]:
        return [room for room in self._rooms if room.invited and room.invited.account == account]

    def _deserted(self) -> list[Room]:
        return [room for room in self._rooms if room.playing and not room.members]

    def _check_unfinished(self, member: Member) -> None:
        own = listings.unfinished(member.account, self._rooms)
        if len(own) >= self._limits.unfinished_matches:
            many, one = counted(len(own), "match", "matches"), quoted(own[0].name)
            raise ArcoError(f"you have {many} unfinished; end one, as in room {one}")

    def _spend(self, limiter: Limiter, member: Member, what: str) -> None:
        if not limiter.take(member.identity):
            times, seconds = limiter.rate
            raise ArcoError(f"the limit is {times} {what} in {span(seconds)}; wait a little")


def _programs_in(room: Room) -> Iterator[bool]:
    return (member.program for member in room.members)


def _fresh_name() -> str:
    return f"table-{secrets.token_hex(4)}"


def _refusal(error: Exception) -> str:
    """A log's error would name the host's folders."""
    if isinstance(error, ArcoError) and not isinstance(error, LogError):
        return str(error)
    log.error("the hall failed", exc_info=error)
    return BROKEN
