"""A match: the one owner of a game and its log.

Moves come in by seat, and each subscriber is told only what its seat may see.
"""

import time
from collections.abc import Callable
from hashlib import sha256
from typing import Any, cast

from msgspec.structs import replace

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Move, Result
from arco_tui.engine.text import quoted
from arco_tui.games.side import SEATS, Concession, SideGame
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import ABANDON, BOT, CANCEL, UNDO, Terms
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.matches.clocks import Clocks
from arco_tui.matches.update import Update, outcome_of, update_for

Subscriber = Callable[[Update], None]

OPENING_SECONDS = 10
"""Before the first game's clocks start, so that its players can look at it."""
BREAK_SECONDS = 20
"""The same for a later game, as they have the last one's ending to look at too."""
MOST_DITHERING = 100
"""Steps spent on one choice of cards, after which the other player need wait for no more."""


class Match:
    """After an `ArcoError`, nothing has changed."""

    def __init__(self, session: Session, now: Callable[[], float] = time.monotonic) -> None:
        """Its clocks stand until `set_paused` starts them."""
        self._now, self.paused = now, True
        self._subscribers: dict[Subscriber, int] = {}
        self.on_ending: Callable[[], None] = lambda: None
        """Called when a game ends, before the next is dealt."""
        self._take_up(session)

    @property
    def terms(self) -> Terms:
        return self.session.header.terms

    @property
    def outcome(self) -> Result | None:
        return outcome_of(self.terms, self.session.game)

    @property
    def movers(self) -> tuple[int, ...]:
        game = self.session.game
        return game.movers if isinstance(game, SideGame) else (0,) * (not game.result)

    def subscribe(self, seat: int, subscriber: Subscriber) -> None:
        """It is told at once how things stand. A watcher's seat is `ONLOOKER`."""
        self._subscribers[subscriber] = seat
        subscriber(update_for(seat, self.session))

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.pop(subscriber, None)

    def submit(self, seat: int, move: Move | str, seen: tuple[int, int] | None = None) -> None:
        """`seen` is the game's number and the step, in the update that the move answers."""
        self.check_clocks()
        before, choosing = self.session.game, set(self.movers) - {seat}
        self.session.play(self._allowed(seat, str(move), seen), self._reading())
        for each in set(SEATS) - choosing:
            self._asked_at[each] = self.session.step
        if self.clocks and not self.session.can_undo:
            self.clocks.add(seat, self.terms.increment / 1000)
        self._publish(before)

    def concede(self, seat: int, how: Concession) -> None:
        before = self.session.game
        if before.result:
            raise IllegalMove("the game is over")
        self.session.concede(seat, how, self._reading())
        self._publish(before)

    def abandon(self) -> None:
        before = self.session.game
        self.session.play(ABANDON)
        self._publish(before)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._run_clocks()

    def check_clocks(self) -> None:
        match self.clocks.run_out(self._now()) if self.clocks else []:
            case [seat]:
                self.concede(seat, "timeout")
            case [_, _]:
                self.abandon()

    def go_on(self) -> None:
        """The next game is dealt as soon as one ends, so that a match is never between logs."""
        last = self.session
        if not (result := last.game.result) or self.outcome:
            return
        seed = sha256(last.header.setup.seed.encode()).hexdigest()[:32]
        following = Session.create(
            last.game.catalog,
            type(last.game),
            cast(SideGame[Any], last.game).next_setup(last.header.setup, seed),
            folder=last.file.parent,
            marks=dict.fromkeys((*last.header.marks, *last.marks & {BOT})),
            terms=replace(self.terms, earlier=(*self.terms.earlier, result)),
            save=last.saved,
        )
        last.close()
        self._take_up(following)
        self._publish(None)

    def close(self) -> None:
        self.session.close()

    def _allowed(self, seat: int, text: str, seen: tuple[int, int] | None) -> Move | str:
        """The move as the log will have it."""
        game, word = self.session.game, text.strip().lower()
        if not isinstance(game, SideGame) or game.result:
            return text
        if seat not in people(game):
            raise IllegalMove("only a player can move")
        if word in (UNDO, ABANDON) and not self.terms.players:
            return text
        if word == UNDO:
            raise IllegalMove("there is no undo against a person")
        if seen and seen < (len(self.terms.earlier) + 1, self._asked_at[seat]):
            raise IllegalMove(f"{quoted(text)} comes too late: the game has moved on")
        if seat not in game.movers:
            raise IllegalMove(f"{quoted(text)} is refused: it is the other player's move")
        dithering = len(self.session.position.earlier) >= MOST_DITHERING
        if word == CANCEL and dithering and self.terms.players:
            raise IllegalMove("you have changed your mind enough; finish this move")
        return game.move_of(seat, text)

    def _reading(self) -> tuple[int, int] | None:
        return self.clocks.reading(self._now()) if self.clocks else None

    def _run_clocks(self) -> None:
        """A move in the break does not cut it short for the other player."""
        if not self.clocks:
            return
        now = self._now()
        if self.session.step == 0 and all(clock.since is None for clock in self.clocks.of):
            self._clocks_from = now + (BREAK_SECONDS if self.terms.earlier else OPENING_SECONDS)
        self.clocks.run(() if self.paused else self.movers, now, max(0, self._clocks_from - now))

    def _take_up(self, session: Session) -> None:
        self.session = session
        self._asked_at = [session.step] * 2
        """For each seat, the step that put its present choice before it."""
        self.clocks, self._clocks_from = None, self._now()
        if start := self.terms.clock:
            logged = (step.clocks for step in reversed(session.position.trail) if step.clocks)
            self.clocks = Clocks(next(logged, (start, start)))

    def _publish(self, before: AnyTable | None) -> None:
        self._run_clocks()
        updates = {s: update_for(s, self.session, before) for s in set(self._subscribers.values())}
        for subscriber, seat in list(self._subscribers.items()):
            subscriber(updates[seat])
        if self.session.game.result:
            self.on_ending()
        self.go_on()
