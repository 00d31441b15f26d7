"""The coach's note on a marked turn or choice: what was played, beside what was better."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Static

from arco_tui.bots.review import Mark, TurnReview
from arco_tui.ui.art.words import Words, width_of
from arco_tui.ui.text.content import content, paragraphs
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.base import ArcoWidget

MOST_ROWS = 7
"""Any moves beyond these are run into the last."""
ROOMY_SCENE = 27
"""If it would leave the scene fewer rows than this, it lies over the scene's foot."""


class CoachNote(ArcoWidget):
    """A click on its offer takes over, and any other puts it away."""

    DEFAULT_CSS = """
    CoachNote {
        display: none; height: auto; max-height: 100%; overflow-y: auto; padding: 0 1;
        background: $panel; border: round $magic;
        border-title-color: $title; border-title-style: bold; border-subtitle-color: $dim;
    }
    CoachNote HorizontalGroup Static { width: 1fr; padding-right: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._played, self._better, self._why = Static(), Static(), Static()
        self._mark: Mark | None = None

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._played, self._better)
        yield self._why

    def show(self, mark: Mark | None, marks: Sequence[Mark]) -> None:
        self.display, was, self._mark = bool(mark), self._mark, mark
        if mark and mark != was:
            turn = f"turn {mark.turn} " if isinstance(mark, TurnReview) else ""
            count = f"Coach, {marks.index(mark) + 1} of {len(marks)}: "
            self.border_title = content([count, (turn + mark.verdict, "warn bold")])
            self.border_subtitle = content(self._offer)
            if isinstance(mark, TurnReview):
                self._played.update(_line("Played", "bad", mark.played_words, mark.best_words))
                self._better.update(_line("Better", "good", mark.best_words, mark.played_words))
                self._why.update(content(highlighted(f"{mark.difference} {mark.why}")))
            else:
                self._played.update(paragraphs([("Chosen", "bad bold")], mark.played_words))
                self._better.update(paragraphs([("Coach", "good bold")], mark.best_words))
                self._why.update(content(highlighted(mark.why)))
        self.on_resize()

    def on_resize(self) -> None:
        left = self.query_ancestor("#stage", Vertical).size.height - self.outer_size.height
        self.set_class(left < ROOMY_SCENE, "-over")

    def on_click(self, event: events.Click) -> None:
        _, _, right, bottom = self.region.corners
        offer = event.screen_y == bottom - 1 and event.screen_x >= right - width_of(self._offer) - 4
        self.app.call_later(self.app.run_binding, "take_over" if offer else "tip")

    @property
    def _offer(self) -> Words:
        return [(self.app.keymap.label("take_over"), "key"), " try it yourself"]


def _line(heading: str, role: str, moves: Sequence[str], other: Sequence[str]) -> Content:
    """What the other line does too is dim."""
    rows: list[Words] = [[(heading, f"{role} bold")]]
    for n, move in enumerate(moves[:MOST_ROWS]):
        text = "; ".join(moves[n:]) if n == MOST_ROWS - 1 else move
        rows.append([(f"{n + 1} ", "faint"), (text, "dim" if text in other[n : n + 1] else "")])
    return paragraphs(*rows)
