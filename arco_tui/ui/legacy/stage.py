"""A stage draws one scene and sends moves. Live play, replays and spectators share them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from arco_tui.engine.game import Move
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Control, Handler, Hint
from arco_tui.ui.legacy.registry import STAGES, load
from arco_tui.ui.legacy.sight import Sight

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

V = TypeVar("V")


class Player(Protocol):
    """Whoever takes a stage's moves."""

    @property
    def can_undo(self) -> bool: ...

    def send(self, move: Move | str) -> None: ...

    def consult(self) -> None:
        """Note that the coach was asked; an `ArcoError` if it may not be."""


class Stage(Control, Generic[V]):
    """Made afresh for each scene. It is shown a sight before it is first painted."""

    secret: ClassVar[bool] = True
    """Whether two people at one keyboard must be kept from each other's sight."""

    sight: Sight
    view: V

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        self.ui = ui
        self.player = player
        self.log: Sequence[str] = ()
        """What this seat has been told in this scene, oldest first."""

    @property
    def live(self) -> bool:
        """Whether moves can be made: not in a replay, nor once it is over or another's turn."""
        return self.player is not None and bool(self.sight.moves)

    def show(self, sight: Sight) -> None:
        before = getattr(self, "view", None)
        self.sight, self.view = sight, sight.view
        self.changed(before)

    def changed(self, before: V | None) -> None:
        """There is a new `view`: settle the selection, and start animations for `sight.events`."""

    def foretell(self, move: str) -> None:
        """In a replay: point out the move that was made from here."""

    def paint(self, canvas: Canvas) -> None:
        """At least 80 by 23 in live play; a replay's timeline may take the last row."""
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        return []

    def send(self, move: Move | str) -> None:
        """Play a move; `show` has been called by the time it returns. A refusal is raised."""
        if self.player and self.live:
            self.player.send(move)

    def cancel(self) -> bool:
        """Esc: drop a selection or a prompt. False if there was none, which opens the game menu."""
        if self.live and "cancel" in self.sight.moves:
            self.send("cancel")
            return True
        return False


class Theatre(Control):
    """Keeps the right stage up for each sight, and opens the run's overlays from any of them."""

    stage: Stage[Any]

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        self.ui = ui
        self.player = player
        self.scene = ""

    def show(self, sight: Sight, log: Sequence[str] | None = None, fresh: bool = False) -> None:
        """With no log, the stage is told just this step. `fresh` forgets what it had shown."""
        if fresh or sight.scene != self.scene:
            self.scene = sight.scene
            self.focus = self.stage = load(STAGES[sight.scene])(self.ui, self.player)
            self.ui.guard()
        self.ui.act = sight.place[0] if sight.place else 1
        self.stage.log = sight.told if log is None else log
        self.stage.show(sight)

    def paint(self, canvas: Canvas) -> None:
        self.stage.paint(canvas)

    def handler(self, action: str) -> Handler | None:
        if own := self.stage.handler(action):
            return own
        if action in ("deck", "map", "gear", "wine") and self.stage.sight.in_run:
            return lambda: self.ui.open(action, self.stage)
        return None
