"""The ribbon that tells of a laurel as it is earned."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.timer import Timer

from arco_tui.content.schemas.career import Laurel
from arco_tui.journal.session import Session
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import Words, joined, width_of, wrapped
from arco_tui.ui.widgets.input_queue import LEAST_HEIGHT
from arco_tui.ui.widgets.picture import Picture

if TYPE_CHECKING:
    from arco_tui.journal.career.tracker import Tracker

_BADGE = " ★ LAUREL "
_MARGIN = len(_BADGE) + 2


class LaurelRibbon(Picture[Sequence[Words]]):
    """It has rows of its own above the scene, so it covers nothing, and it goes by itself.

    The least window can spare one row, so there its lines take turns.
    """

    DEFAULT_CSS = "LaurelRibbon { display: none; height: 1; }"
    SECONDS_A_LINE = 4.0

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._tracker: Tracker | None = None
        self._pending: set[str] | None = None
        """Those told of whose moves can still be undone. None until the tracker has caught up."""
        self._queue: list[Laurel] = []
        """The first is on show."""
        self._lines_told = 0
        self._timer: Timer | None = None

    def follow(self) -> None:
        """Call it before each move. Nothing is read until the first, so resuming stays quick."""
        if not self._tracker:
            from arco_tui.journal.career.tracker import Tracker

            self._tracker = Tracker(self._session)
            self.run_worker(self._catch_up(self._tracker), group="laurels")

    async def _catch_up(self, tracker: "Tracker") -> None:
        await asyncio.to_thread(tracker.catch_up)
        self._pending = {laurel.id for laurel in tracker.pending}  # told before the run was left
        self.check()

    def check(self) -> None:
        """Call it after each move. What the last move earns is left to the ending."""
        if not self._tracker or self._pending is None or self._session.game.result:
            return
        earned, pending = self._tracker.earned(), self._tracker.pending
        if not (earned or pending or self._pending):
            return
        standing = {laurel.id: laurel for laurel in (*earned, *pending)}
        undone, on_show = self._pending - standing.keys(), self._queue[:1]
        self._queue = [laurel for laurel in self._queue if laurel.id not in undone]
        self._queue += [laurel for id, laurel in standing.items() if id not in self._pending]
        self._pending = {laurel.id for laurel in pending}
        if self._queue[:1] != on_show:
            self._lines_told = 0
            self._show()

    def _show(self) -> None:
        if self._timer:
            self._timer.stop()
        self.display = bool(self._queue)
        if self._queue:
            rows = 2 if self.app.size.height > LEAST_HEIGHT else 1
            self.value = lines = self._worded(self._queue[0])[self._lines_told :][:rows]
            self.styles.height = len(lines)
            self._timer = self.set_timer(self.SECONDS_A_LINE * max(1, len(lines)), self._go_on)

    def _go_on(self) -> None:
        if self._queue and self.screen.is_active:  # under a dialog or the deck, it waits
            self._lines_told += len(self.value or ())
            if self._lines_told >= len(self._worded(self._queue[0])):
                self._queue, self._lines_told = self._queue[1:], 0
        self._show()

    def _worded(self, laurel: Laurel) -> list[Words]:
        from arco_tui.journal.career.honours import opens  # as above

        width = self.app.size.width - _MARGIN
        name, deed = [(laurel.name, "gold bold")], [(laurel.text, "title")]
        gains = " and ".join(opens(laurel, self._session.game.catalog))
        prize = [("Opens ", "ink"), (gains, "good bold")] if gains else []
        wordings = (
            [[name, deed, prize]],
            [[name, deed], [prize]],
            [[name, prize], [deed]],
        )
        for wording in wordings:
            lines = [line for parts in wording if (line := joined(parts, "  "))]
            if all(width_of(line) <= width for line in lines):
                break
        return [row for line in lines for row in wrapped(line, width)]

    def draw(self, canvas: Canvas, lines: Sequence[Words]) -> None:
        if canvas.solid:
            for x in range(0, canvas.width, 4):
                glow = 0.25 - 0.2 * x / canvas.width
                canvas.part(x, 0, 4).fill(f"on {mix('panel', 'gold', glow)}")
        canvas.part(0, 0, len(_BADGE)).fill("on gold").put(0, 0, _BADGE, "base bold")
        for y, line in enumerate(lines):
            canvas.text(len(_BADGE) + 1, y, line, cut=True)
