"""The coach's review in the viewer: worked out on another thread, and visited mark by mark."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Control
from arco_tui.ui.legacy.replay.note import paint_note
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.bots.review import TurnReview
    from arco_tui.ui.legacy.replay.viewer import ReplayPage

SPELL = 0.2
"""Seconds of thought between reports of progress, and between chances to stop."""


class Critic(Control):
    def __init__(self, viewer: "ReplayPage") -> None:
        self.viewer, self.ui, self.replay = viewer, viewer.ui, viewer.replay
        self.turns: list[TurnReview] = []
        self.marks: Sequence[TurnReview] = ()
        """The turns where most was lost."""
        self.thinking = self.finished = False
        self.hidden = False
        """Whether the note on this shot has been put away."""
        self._asked_at = viewer.shot

    @property
    def progress(self) -> int:
        return 100 * self.turns[-1].step // max(1, self.replay.last) if self.turns else 0

    @property
    def refusal(self) -> str:
        if self.viewer.discreet:
            return "The coach does not review a game that is being played."
        return self.replay.why_no_review

    @property
    def note(self) -> "TurnReview | None":
        return None if self.hidden or self.viewer.shot.ending else self._mark_here

    def paint_note(self, canvas: Canvas, note: "TurnReview") -> None:
        offer: Words = [(self.ui.keymap.label("take_over"), "key"), " try it yourself"]
        canvas.hot(self.do_tip, hover=self.viewer.dock.unpoint)
        paint_note(canvas, note, f"{self.marks.index(note) + 1} of {len(self.marks)}", offer)
        canvas.part(canvas.width - 21, canvas.height - 1).hot(self.viewer.do_take_over)

    def do_tip(self) -> None:
        if self.refusal:
            raise ArcoError(self.refusal)
        if not self.finished:
            self._asked_at = self.viewer.shot
            self._start()
        elif self._mark_here:
            self.hidden = not self.hidden
        else:
            self.do_mark_on()

    def do_mark_on(self, by: int = 1) -> None:
        if not self.finished:
            self.do_tip()
        elif steps := [mark.step for mark in self.marks][::by]:
            here = self.viewer.shot.step
            self.viewer.seek(next((step for step in steps if (step - here) * by > 0), steps[0]))
        else:
            self._report()

    def do_mark_back(self) -> None:
        self.do_mark_on(-1)

    def stop(self) -> None:
        self.thinking = False

    @property
    def _mark_here(self) -> "TurnReview | None":
        return next((mark for mark in self.marks if mark.step == self.viewer.shot.step), None)

    def _report(self) -> None:
        if not self.marks:
            turns = counted(len(self.turns), "turn")
            self.ui.say(f"The coach reviewed {turns}, and found no costly mistake.", "good")
        elif self.viewer.shot == self._asked_at and self.ui.top is self.viewer:
            self.viewer.seek(self.marks[0].step)
        else:
            found = f"The coach has marked {counted(len(self.marks), 'turn')} of {len(self.turns)}"
            self.ui.say(f"{found}: {self.ui.keymap.label('mark_on')} goes to the next.", "magic")

    def _start(self) -> None:
        from arco_tui.bots.review import review

        if not self.thinking:
            turns = review(self.replay, self.ui.catalog)
            self.thinking = True
            self._go_on(turns)

    def _go_on(self, turns: "Iterator[TurnReview]") -> None:
        def heard(answer: "tuple[list[TurnReview], bool] | None") -> None:
            from arco_tui.bots.review import worst

            if not self.thinking:
                return
            if answer is None:
                self.thinking, self.turns = False, []
                raise ArcoError("The coach cannot follow this log under today's rules.")
            self.turns += answer[0]
            if answer[1]:
                self._go_on(turns)
            else:
                self.marks, self.thinking, self.finished = worst(self.turns), False, True
                self._report()

        self.ui.work(lambda: _think(turns), heard)


def _think(turns: "Iterator[TurnReview]") -> "tuple[list[TurnReview], bool] | None":
    """Some more turns, and whether any may be left."""
    found, until = [], monotonic() + SPELL
    try:
        for turn in turns:
            found.append(turn)
            if monotonic() > until:
                return found, True
    except Exception:  # a stranger's cards can break the rules in any way at all
        return None
    return found, False
