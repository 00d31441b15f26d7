"""What a summary says under its picture. A run has one kind of sheet, an exhibition another."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from arco_tui.journal.folders import runs_folder
from arco_tui.journal.replay import Replay
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Control, Hint
from arco_tui.ui.legacy.replay.ending import Ending
from arco_tui.ui.legacy.words import Words, shortened

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Sheet(Control):
    ending: Ending

    def __init__(self, ui: "Shell", replay: Replay, watch: Callable[[int], object]) -> None:
        self.ui, self.replay, self.watch = ui, replay, watch
        self.own = replay.file.absolute().parent == runs_folder().absolute()
        """Whether the log is in the player's history, rather than a demo or a stranger's."""

    def opened(self) -> None:
        """Slow work may now begin."""

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        return [("back", "back")]

    def play_again(self) -> None:
        raise NotImplementedError

    def particulars(self) -> list[Words]:
        seed = shortened([(self.replay.seed or "", "title")], 32)
        marks = [[(mark.replace("-", " "), "warn")] for mark in sorted(self.replay.marks)]
        hidden = self.replay.seed is None
        return [[("seed hidden for now", "dim")] if hidden else [("seed ", "dim"), *seed], *marks]
