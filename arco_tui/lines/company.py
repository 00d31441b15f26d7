"""The other people on a server, by ear: who comes and goes, what they say, and the clocks."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.text import counted, listed
from arco_tui.journal.lobby import Lobby, Rival
from arco_tui.lines.console import Company, Console
from arco_tui.lines.naming import called
from arco_tui.lines.speech import sentence
from arco_tui.matches import messages as m
from arco_tui.matches.remote import HallLink
from arco_tui.wording.company import race_result, unseen_challenge, you_first

WARNINGS = (30, 10)
"""The seconds left at which a player's own clock speaks up."""
MOST_RIVALS = 10
GAMES: dict[m.GameName, str] = {
    "duel": "the Duel",
    "tavern": "the Tavern",
    "ruins": "the Ruins",
    "race": "a race",
}


class Dismissed(Exception):
    """The player is no longer in the room or the stands."""

    def __init__(self, news: m.Closed | m.RaceBegan) -> None:
        self.news = news

    @property
    def reason(self) -> str:
        return sentence(self.news.reason) if isinstance(self.news, m.Closed) else "The race is on."


class Hall(Company):
    def __init__(
        self,
        console: Console,
        lobby: Lobby,
        link: HallLink,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.console, self.lobby, self.link, self._now = console, lobby, link, now
        self.run: Path | None = None
        """The log of the run that is being played, whose rivals `race` tells."""
        self._visiting = False
        self._challenges: tuple[m.Table, ...] = ()
        self._told = link.status
        self._warned: float = math.inf
        self._may_claim = False
        self._race: Path | None = None
        """The player's ended run in a race that goes on, whose result is still to be told."""

    @property
    def room(self) -> m.RoomStatus | None:
        return self.link.status.room

    @contextmanager
    def visiting(self, request: m.Request) -> Iterator[None]:
        """Be in the room or the stands that a request leads to. A refusal of it is raised."""
        self.link.ask(request)
        self._visiting = True
        try:
            yield
        finally:
            self._visiting = False
            self.link.leave()
            self._told = self.link.status

    def ask(self, request: m.Request) -> m.Reply | None:
        """A refusal is told, and gives None."""
        try:
            return self.link.ask(request)
        except ArcoError as error:
            self.console.say(sentence(str(error)))
            return None

    def end_run(self) -> None:
        """Say how the player's run, which has ended, stands among its rivals."""
        self.console.say(*self.standings())
        rivals = self.lobby.rivals(self.run) if self.run else []
        if any(each.place and each.run.unfinished for each in rivals):
            self._race = self.run
            self.console.say("The race goes on.")

    def tell(self) -> None:
        before, self._told = self._told, self.link.status
        if before.room and self.room:
            self.console.say(*self._comings(before.room, self.room))
        self.console.say(*self._timely())
        self.console.say(*self._stands(before.stands))
        while self.link.news:
            news = self.link.news.popleft()
            if isinstance(news, m.Said):
                self.console.say(*[_said(news)] * (news.yours or self.console.preferences.shouts))
            elif self._visiting:
                raise Dismissed(news)

    def remind(self) -> None:
        if not self._visiting:
            self.console.say(*self.lobby.take_missed())
            if self._race and (result := race_result(self.lobby.rivals(self._race))):
                self._race = None
                self.console.say(result)
            before, self._challenges = self._challenges, self.link.status.challenges
            self.console.say(*(_challenge(e) for e in self._challenges if e not in before))

    def obey(self, words: str) -> bool:
        verb, _, rest = words.partition(" ")
        if verb in ("say", "shout", "cheer"):
            self._say(rest)
        elif words in ("who", "watchers", "stands"):
            status = self.link.status
            watchers = _watchers(you_first(status.stands, status.watching_as))
            self.console.say(*self.present(), watchers, *map(_challenge, status.challenges))
        elif words in ("clock", "clocks", "time") and self.room:
            self.console.say(self._clocks(self.room))
        elif words == "claim":
            self.ask(m.Claim())
        elif words in ("race", "rivals", "standings") and self.run:
            self.console.say(*self.standings() or ["Nobody else has sailed this sea."])
        else:
            return False
        return True

    def help(self) -> list[str]:
        if self.run:
            return [
                "Type who to hear who is watching, say to answer them, or race for your rivals."
            ]
        clocks = "Type clocks for the time that is left." * bool(self._own_clock() is not None)
        return [f"Type say for the set phrases, or who to hear who is here. {clocks}".strip()]

    def seconds_until_due(self) -> float | None:
        waits = []
        if (left := self._own_clock(running=True)) is not None:
            waits += [left - mark for mark in WARNINGS if mark < self._warned]
        if self.room and self.room.claim_from is not None and not self._may_claim:
            waits.append(self.room.claim_from - self._now())
        return max(0, min(waits)) if waits else None

    def present(self) -> list[str]:
        if not (room := self.room):
            return []
        names = [
            each.name
            + ", who is you" * (seat == room.seat)
            + f", rated {each.rating}" * (each.rating is not None)
            + ", away" * each.away
            for seat, each in enumerate(room.players)
        ]
        return [f"At the table: {'; '.join(names)}."]

    def standings(self) -> list[str]:
        rivals = self.lobby.rivals(self.run) if self.run else []
        places = [(e.place or n, e) for n, e in enumerate(rivals, 1) if n <= MOST_RIVALS or e.yours]
        more = [f"And {len(rivals) - len(places)} more."] * (len(rivals) > len(places))
        told = [f"Place {each.place or n}: {_rival(each)}." for n, each in places]
        return [*told, *more, *filter(None, [race_result(rivals)])]

    def _comings(self, before: m.RoomStatus, now: m.RoomStatus) -> Iterator[str]:
        earlier = {each.id: each for each in before.players}
        for seat, player in enumerate(now.players):
            was = earlier.pop(player.id, None)
            if seat == now.seat:
                if before.phase == now.phase == "over" and was and was.ready and not player.ready:
                    yield "There is no rematch."
                continue
            if not was:
                yield f"{player.name} has come."
            elif player.away != was.away:
                gone = "is away" if now.phase == "playing" else "has left"
                yield f"{player.name} {gone if player.away else 'is back'}."
            if player.ready and not (was and was.ready):
                yield f"{player.name} {'wants a rematch' if now.phase == 'over' else 'is ready'}."
        yield from (f"{each.name} has left." for each in earlier.values())
        if now.claim_from is not None and before.claim_from is None:
            wait = span(now.claim_from - self._now())
            yield f"In {wait} you may claim the match."
        if before.paused and not now.paused and now.offer and now.offer.clock:
            yield "The clocks run again."
        if now.number > before.number and (seconds := now.clocks_start_in(self._now())):
            yield f"The clocks start in {span(seconds)}."
        if now.invited_busy and not before.invited_busy:
            yield unseen_challenge(now.invited)

    def _timely(self) -> Iterator[str]:
        claim_from = self.room.claim_from if self.room else None
        may_claim = claim_from is not None and self._now() >= claim_from
        if may_claim and not self._may_claim:
            yield "Type claim to take the match, or go on waiting."
        self._may_claim = may_claim
        if (left := self._own_clock()) is None or left > 2 * max(WARNINGS):
            self._warned = math.inf
        elif passed := [mark for mark in WARNINGS if left <= mark < self._warned]:
            self._warned = min(passed)
            yield f"You have {span(left)} left."

    def _stands(self, before: tuple[str, ...]) -> Iterator[str]:
        come = [name for name in self.link.status.stands if name not in before]
        if come and not self._in_the_stands():
            yield _watchers(come)

    def _in_the_stands(self) -> bool:
        return self._visiting and (not self.room or self.room.seat == ONLOOKER)

    def _own_clock(self, running: bool = False) -> float | None:
        room = self.room
        if not room or room.phase != "playing" or room.seat == ONLOOKER:
            return None
        clock = room.players[room.seat].clock
        return None if not clock or (running and clock.since is None) else clock.left(self._now())

    def _clocks(self, room: m.RoomStatus) -> str:
        told = [
            f"{'You have' if seat == room.seat else f'{each.name} has'} "
            f"{span(each.clock.left(self._now()))}."
            for seat, each in enumerate(room.players)
            if each.clock
        ]
        paused = " The clocks are paused." * room.paused
        return " ".join(told) + paused if told else "No clock is running."

    def _say(self, which: str) -> None:
        """The list has no numbers of its own, which would be taken for moves."""
        phrases = m.SHOUTS if self._in_the_stands() else m.PHRASES
        if len(places := called(which, phrases)) == 1:
            self.ask(m.Say(phrases[places[0]]))
        else:
            offered = places or range(len(phrases))
            self.console.say(*(f"Say {place + 1}: {phrases[place]}" for place in offered))


def offered(offer: m.Offer) -> str:
    terms = ["best of three"] * (offer.best_of == 3) + ["with a clock"] * offer.clock
    return ", ".join([GAMES[offer.game], *terms])


def span(seconds: float) -> str:
    minutes, rest = divmod(max(0, math.ceil(seconds)), 60)
    parts = [counted(minutes, "minute")] * bool(minutes)
    return " ".join(parts + [counted(rest, "second")] * bool(rest or not minutes))


def _said(news: m.Said) -> str:
    verb = "shout" if news.shouted else "say"
    return f"You {verb}: {news.words}" if news.yours else f"{news.name} {verb}s: {news.words}"


def _watchers(names: tuple[str, ...] | list[str]) -> str:
    verb = "are" if names[1:] or "You" in names else "is"
    return f"{listed(names) if names else 'Nobody'} {verb} watching."


def _challenge(table: m.Table) -> str:
    return f"{listed(table.names)} challenges you to {offered(table.offer)}. Answer in the lobby."


def _rival(rival: Rival) -> str:
    run, where = rival.run, f"act {rival.run.act}, floor {rival.run.floor}"
    fates = {"won": "won", "lost": f"fell in {where}", "abandoned": f"gave up in {where}"}
    hp = f", {run.hp[0]} of {run.hp[1]} HP" if run.hp else ""
    fate = fates.get(run.result or "", f"in {where}{hp}")
    return f"{'you' if rival.yours else rival.name}, {fate}, score {run.score}"
