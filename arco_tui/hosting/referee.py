"""Starting, resuming and ending the matches and races that rooms play."""

import secrets
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from math import ceil

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, quoted
from arco_tui.games.duel.fighter import Fighter
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.limits import MEGABYTE, Limits
from arco_tui.hosting.match_logs import MatchLogs
from arco_tui.hosting.races import Races
from arco_tui.hosting.rates import Limiter
from arco_tui.hosting.ratings import Ratings
from arco_tui.hosting.rooms import Member, Player, Room
from arco_tui.hosting.venue import SEED_BYTES
from arco_tui.journal.format import Terms
from arco_tui.journal.history import summary
from arco_tui.matches import messages as m
from arco_tui.matches.match import Match

RESTART_PATIENCE = 3
"""Nobody knows when a stopped server is back, so a claim then waits this many times as long."""


class Referee:
    def __init__(
        self, accounts: Accounts, catalog: Catalog, limits: Limits, now: Callable[[], float]
    ) -> None:
        self._accounts, self._catalog, self._limits, self._now = accounts, catalog, limits, now
        self._logs, self._rated = MatchLogs(accounts, catalog), Limiter(limits.rated_matches, now)
        self.ratings = Ratings()
        for game in self._logs.rated():
            self.ratings.count(game)

    def resume_all(self) -> Iterator[Room]:
        """Each match that was on when the server stopped, with its clocks paused."""
        for session in self._logs.resume_all():
            terms = session.header.terms
            assert terms.accounts and terms.players
            game = next(name for name in m.GAME_NAMES if name == session.header.game)
            players = [
                self._awaited(self._accounts.at(id), name)
                for id, name in zip(terms.accounts, terms.players, strict=True)
            ]
            offer = m.Offer(game, terms.best_of, bool(terms.clock))
            yield Room(terms.room, offer, players=players, match=Match(session, self._now))

    def ready(self, room: Room, member: Member, fighter: Fighter | None) -> None:
        if member in room.watchers:
            raise ArcoError("only a player can do that")
        if not room.offer:
            raise ArcoError("the game has yet to be picked")
        if room.playing:
            raise ArcoError("the game has begun")
        if room.at_odds:
            raise ArcoError("there is no rematch")
        if member.account.stored_bytes() >= (most := self._limits.stored_bytes):
            raise ArcoError(f"your {most / MEGABYTE:g} MB on this server are full; delete old runs")
        if fighter and (faults := fighter.faults(self._catalog)):
            raise ArcoError(f"{quoted(fighter.name)} cannot fight: {'; '.join(faults)}")
        player = room.players[room.seat_of(member.account)]
        player.ready, player.fighter = True, fighter

    def claim(self, room: Room, member: Member) -> None:
        match, seat = room.match_of(member)
        if (claim_from := room.claim_from(seat, self._limits.claim_seconds)) is None:
            raise ArcoError("a match can be claimed only from a player who is away")
        if (wait := claim_from - self._now()) > 0:
            left = counted(ceil(wait), "second")
            raise ArcoError(f"the other player has {left} more to come back")
        match.concede(1 - seat, "forfeit")

    def oversee(self, room: Room) -> None:
        """Whatever is due: a start, a loss on time, or the handing out of a finished match."""
        if any(each.ready for each in room.players) and room.at_odds:
            for player in room.players:  # a block withdraws a request for a rematch
                player.ready = False
        if len(room.players) > 1 and all(each.ready for each in room.players):
            self._start(room)
        if not (room.playing and (match := room.match)):
            return
        match.go_on()  # if the server stopped between two games
        match.check_clocks()
        if not match.outcome:
            self._end_if_hopeless(room, match)
        if match.outcome:
            match.close()
            room.finished = True  # if this fails, the next start tries again
            self.ratings.count(self._logs.finish(match.session.file))

    def idle_days(self, room: Room) -> float:
        assert room.match
        return (datetime.now(UTC) - summary(room.match.session.file).played) / timedelta(days=1)

    def _awaited(self, account: Account, name: str) -> Player:
        """One who had left the match for a game alone is led back to that game instead."""
        dropped = not account.is_playing
        return Player(account, name, self._now(), dropped=dropped, patience=RESTART_PATIENCE)

    def _end_if_hopeless(self, room: Room, match: Match) -> None:
        gone = [seat for seat, each in enumerate(room.players) if each.gone_for_good]
        if len(gone) == 1:
            match.concede(gone[0], "forfeit")
        elif gone:
            match.abandon()

    def _start(self, room: Room) -> None:
        assert room.offer
        for player in room.players:  # so that a start that fails is not tried for ever
            player.ready = False
        if room.offer.game == "race":
            self._start_race(room)
            return
        if any(member.program for member in room.members):
            room.offer = replace(room.offer, best_of=1, clock=False)
        if room.match:  # a rematch, in which the other player has the first move
            room.players.reverse()
        one, two = (each.account for each in room.players)
        rated = all(not each.guest and self._rated.allows(each) for each in (one, two))
        first, second = room.names
        terms = Terms(
            best_of=room.offer.best_of,
            players=(first, second),
            clock=round(1000 * self._limits.clock_seconds) * room.offer.clock,
            increment=round(1000 * self._limits.increment_seconds) * room.offer.clock,
            rated=rated and self._rated.take(one) and self._rated.take(two),
            room=room.name,
            accounts=(one.id, two.id),
        )
        fighters = tuple(each.fighter for each in room.players)
        room.begin(Match(self._logs.start(room.offer.game, terms, fighters), self._now))

    def _start_race(self, room: Room) -> None:
        names = {each.account: name for each, name in zip(room.players, room.names, strict=True)}
        seed = secrets.token_hex(SEED_BYTES)
        race = Races(self._accounts).begin(self._catalog, room.name, names, seed)
        for member, racer in zip(room.members, race.racers, strict=True):
            room.let_out(member, self._now())
            member.send(m.RaceBegan(racer.log))
