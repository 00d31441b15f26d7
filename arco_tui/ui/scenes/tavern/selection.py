"""Which card has the focus, and which are marked for a discard. Nothing is sent until confirmed."""

from collections.abc import Sequence

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Move
from arco_tui.engine.text import counted
from arco_tui.games.moves import Cancel, Done, Pick
from arco_tui.games.tavern import narrate
from arco_tui.games.tavern.moves import Discard, Play
from arco_tui.games.tavern.view import HeldCard, Outcome, TavernView


class Selection:
    def __init__(self, view: TavernView) -> None:
        """The focus starts on the highest card in reach: the climb."""
        self.view = view
        choice = view.choice if view.to_move else None
        self.owed = choice.owed if choice else 0
        self._picked = {held.card for held in view.cards if held.picked}
        """At another sitting, which the game remembers."""
        self.marked = set(self._picked) if choice else None
        """None unless a discard is being chosen."""
        playable = [place for place, held in enumerate(view.cards) if held.outcome]
        self.index = max(0, len(view.cards) - 1) if choice else max(playable, default=0)

    @property
    def current(self) -> HeldCard | None:
        return self.view.cards[self.index] if self.view.cards else None

    @property
    def outcome(self) -> Outcome | None:
        """What confirming would do to the counter."""
        if self.marked is None:
            return self.current.outcome if self.current else None
        return None if self.owed else self.view.after_discarding(len(self.marked))

    def step(self, by: int) -> None:
        self.index = (self.index + by) % max(1, len(self.view.cards))

    def begin_discard(self) -> None:
        if not self.view.discarding:
            raise ArcoError(f"{narrate.refusal(self.view, ['discard']).capitalize()}.")
        self.marked = set()

    def toggle(self) -> None:
        if self.marked is not None and self.current:
            self.marked ^= {self.current.card}

    def set_up(self, moves: Sequence[Move]) -> None:
        """Select so that confirming makes these moves."""
        picks = {self.view.hand[move.card - 1] for move in moves if isinstance(move, Pick)}
        self.marked = (self._picked | picks) or None
        if isinstance(moves[0], Play):
            self.index = [held.card for held in self.view.cards].index(moves[0].card)

    def moves(self) -> list[Move]:
        """What confirming sends. An `ArcoError` says why it cannot."""
        if self.marked is not None:
            return self._discard(self.marked)
        if (held := self.current) and held.outcome:
            return [Play(held.card)]
        reason = narrate.out_of_reach(held) if held else "you hold no cards"
        raise ArcoError(f"{reason.capitalize()}.")

    def _discard(self, cards: set[str]) -> list[Move]:
        if not (len(cards) == self.owed if self.owed else self.outcome):
            have = f"you have marked {counted(len(cards), 'card')}"
            raise ArcoError(f"{narrate.asked(self.view).capitalize()}; {have}.")
        moves: list[Move] = [Cancel()] if self._picked else []
        if not self.owed and (self._picked or not self.view.choice):
            moves.append(Discard())
        places = sorted(held.place for held in self.view.cards if held.card in cards)
        return [*moves, *map(Pick, places), Done()]
