"""The coach's note on a marked turn: what was played, beside what was better."""

from typing import TYPE_CHECKING

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted
from arco_tui.ui.legacy.words import Words, wrapped

if TYPE_CHECKING:
    from arco_tui.bots.review import TurnReview

MOST_MOVES = 7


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
