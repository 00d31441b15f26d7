"""All that a stage is given to draw: one seat's sight of a game after one step."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.engine.game import Event
from arco_tui.games.table import AnyTable


class Sight(Struct, dict=True):
    outer: AnyTable
    """The game of the log: a run, or an exhibition."""
    step: Sequence[Event] = ()
    """The events that led here, unblanked. None after an undo, a seek or a resume."""
    seat: int = 0
    since: Sequence[Event] = ()
    """For a step of the past: the arrivals since, which decide who was who."""

    @property
    def game(self) -> AnyTable:
        """The game on stage: the one that a run is hosting, if any. Never play on it."""
        return hosted_by(self.outer) or self.outer

    @property
    def scene(self) -> str:
        return self.game.scene if self.in_run and self.game is self.outer else self.game.name

    @property
    def in_run(self) -> bool:
        return self.outer.name == "run"

    @property
    def lore(self) -> Lore:
        lore: Lore = self.outer.state.lore
        return lore

    @property
    def place(self) -> tuple[int, int] | None:
        """A run's act and floor, without the cost of its whole view."""
        return (self.outer.state.act.number, self.outer.state.floor) if self.in_run else None

    @cached_property
    def view(self) -> Any:
        return self.game.view(self.seat)

    @cached_property
    def run(self) -> Any:
        """The run's own view, or None in an exhibition."""
        if not self.in_run:
            return None
        return self.view if self.game is self.outer else self.outer.view(self.seat)

    @cached_property
    def events(self) -> list[Event]:
        return [event.seen_by(self.seat) for event in self.step]

    @cached_property
    def told(self) -> list[str]:
        """The step in sentences."""
        told = self.outer.tell_all([*self.events, *self.since], self.seat)
        return list(filter(None, told[: len(self.events)]))

    @cached_property
    def moves(self) -> list[str]:
        """The text of each legal move, if it is this seat's turn."""
        if self.game.result or self.game.seat != self.seat:
            return []
        return [str(move) for move in self.outer.legal_moves()]


def hosted_by(game: AnyTable) -> AnyTable | None:
    return getattr(game, "hosted", None)


def last_sight(before: AnyTable, step: Sequence[Event]) -> Sight | None:
    """If this step ended a hosted game or the run, the moment at which it did."""
    if not hosted_by(before):
        return None
    game = before.clone()
    for count, event in enumerate(step, 1):
        game.apply(event)
        if (hosted := hosted_by(game)) and hosted.result:
            return Sight(game, step[:count])
    return None
