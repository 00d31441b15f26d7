"""A game that is played to learn, and the task that it has come to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.content.schemas.lessons import Task
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.games.table import AnyTable


class Step(NamedTuple):
    game: AnyTable
    events: Sequence[Event]
    undoable: bool = False


class Practice(ABC):
    def __init__(self, game: AnyTable) -> None:
        self.steps = [Step(game, game.events)]
        """The opening, and then one for each decision."""

    @property
    def game(self) -> AnyTable:
        return self.steps[-1].game

    @property
    @abstractmethod
    def task(self) -> Task:
        """The one in hand."""

    def wanted(self) -> Sequence[Move]:
        """The moves that the task asks for. With none, any will do."""
        return ()

    def allows(self, moves: Sequence[Move | str]) -> bool:
        wanted = self.wanted()
        return not wanted or [*map(str, moves)] == [*map(str, wanted)]

    def labels(self, moves: Sequence[Move]) -> tuple[str, ...]:
        """The moves of one decision, in words."""
        game, labels = self.game.clone(), []
        for move in moves:
            labels.append(game.label(move))
            game.push(move)
        return tuple(labels)

    def play(self, moves: Sequence[Move | str]) -> None:
        """The moves of one decision, all or none."""
        game = self._next_game()
        events = [event for move in moves for event in game.play(move)]
        self.steps.append(Step(game, events, game.can_take_back(events)))

    def undo(self) -> None:
        if not self.steps[-1].undoable:
            raise IllegalMove("there is nothing to undo: what has been revealed stands")
        self.steps.pop()

    def _next_game(self) -> AnyTable:
        return self.game.clone()
