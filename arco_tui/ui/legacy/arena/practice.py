"""A fight that no log records."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.games.arena.rules import Arena
from arco_tui.journal.format import UNDO
from arco_tui.ui.legacy.arena.stage import ArenaStage
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.sight import Sight

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Step(NamedTuple):
    sight: Sight
    undoable: bool = False


class Practice(Page):
    scope = "arena"

    def __init__(self, ui: "Shell", game: Arena) -> None:
        super().__init__(ui)
        self.begin(game)

    @property
    def can_undo(self) -> bool:
        return self.steps[-1].undoable

    def begin(self, game: Arena) -> None:
        self.focus = self.stage = ArenaStage(self.ui, self)
        self.steps = [Step(Sight(game, game.events))]
        self.show(game.events)

    def send(self, move: Move | str) -> None:
        if move != UNDO:
            game = self.steps[-1].sight.game.clone()
            events = game.play(move)
            self.steps.append(Step(Sight(game, events), game.can_take_back(events)))
            self.show(events)
        elif self.can_undo:
            self.steps.pop()
            self.show(())
        else:
            raise IllegalMove("there is nothing to undo: what has been revealed stands")

    def consult(self) -> None:
        """The coach is free to all in practice."""

    def show(self, events: Sequence[Event]) -> None:
        self.stage.log = [line for step in self.steps for line in step.sight.told]
        self.stage.show(Sight(self.steps[-1].sight.game, events))

    def paint(self, canvas: Canvas) -> None:
        self.stage.paint(canvas)

    def hints(self) -> Sequence[Hint]:
        return self.stage.hints()

    def do_back(self) -> None:
        if not self.stage.cancel():
            self.leave()

    def leave(self) -> None:
        self.close()
