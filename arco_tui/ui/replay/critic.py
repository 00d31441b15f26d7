"""The coach's review in the viewer: worked out on another thread, and shown turn by turn."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.replay import Replay
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.glossary import highlighted
from arco_tui.ui.words import Words, wrapped

if TYPE_CHECKING:
    from arco_tui.bots.review import TurnReview
    from arco_tui.ui.shell import Shell

SPELL = 0.2
"""Seconds of thought between reports of progress, and between chances to stop."""
MOST_MOVES = 7


class Critic:
    def __init__(self, ui: "Shell", replay: Replay, done: Callable[[], object]) -> None:
        self.ui, self.replay, self._done = ui, replay, done
        self.turns: list[TurnReview] = []
        self.marks: Sequence[TurnReview] = ()
        """The turns where most was lost."""
        self.thinking = self.finished = False

    @property
    def progress(self) -> int:
        return 100 * self.turns[-1].step // max(1, self.replay.last) if self.turns else 0

    def at(self, step: int) -> "TurnReview | None":
        return next((mark for mark in self.marks if mark.step == step), None)

    def start(self) -> None:
        from arco_tui.bots.review import review

        if not self.thinking:
            turns = review(self.replay, self.ui.catalog)
            self.thinking = True
            self._go_on(turns)

    def stop(self) -> None:
        self.thinking = False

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
                self._done()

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


def note_height(mark: "TurnReview", width: int) -> int:
    moves = min(MOST_MOVES, max(len(mark.played_words), len(mark.best_words)))
    return 3 + moves + min(3, len(wrapped(mark.why, width - 4)))


def paint_note(canvas: Canvas, mark: "TurnReview", place: str, foot: Words) -> None:
    title: Words = [
        (f"Coach, {place}: ", ""),
        (f"turn {mark.turn} gave away about {mark.loss:.0f} HP", "warn bold"),
    ]
    inside = canvas.frame(title, "magic", foot=foot, paper="panel").inset(1)
    rows = min(MOST_MOVES, max(len(mark.played_words), len(mark.best_words)))
    columns = inside.columns(None, None, gap=2)
    for column, (heading, role, moves), other in zip(
        columns,
        (("Played", "bad", mark.played_words), ("Better", "good", mark.best_words)),
        (mark.best_words, mark.played_words),
        strict=True,
    ):
        column.text(0, 0, heading, f"{role} bold")
        for y, move in enumerate(moves[:rows], 1):
            same = other[y - 1 : y] == (move,)
            more = "; ".join(moves[rows - 1 :]) if y == rows else move
            column.text(0, y, [(f"{y} ", "faint"), (more, "dim" if same else "ink")], cut=True)
    inside.wrap(highlighted(mark.why), y=rows + 1, cut=True)
