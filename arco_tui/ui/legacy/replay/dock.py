"""What lies under the stage in a replay: the controls, the move in words and the timeline."""

from functools import partial
from typing import TYPE_CHECKING

from arco_tui.journal.games import RUN
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.replay.timeline import Scale, paint_health, paint_route, place_words
from arco_tui.ui.legacy.words import Span, Words, joined, shortened, width_of

if TYPE_CHECKING:
    from arco_tui.ui.legacy.replay.viewer import ReplayPage

LEAST_STAGE = 22
ROOMS = 30
"""In a whole run. The narrowest timeline has a column for each."""


class Dock:
    def __init__(self, viewer: "ReplayPage") -> None:
        self.viewer = viewer
        self.pointed: int | None = None
        """The step under the mouse."""
        self._scale: Scale | None = None
        self._scaled: object = None

    @staticmethod
    def height(room: int) -> int:
        spare = room - LEAST_STAGE
        return min(spare, 3 if spare < 9 else 4 if spare < 20 else 5)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill("on panel")
        line, below = canvas.inset(1).rows(1, None)
        line = line.part(self._paint_controls(line) + 1, 0)
        if below.height:
            self._paint_timeline(below)
        else:
            in_run = self.viewer.replay.header.game == RUN
            timeline, line = line.columns(ROOMS if in_run else ROOMS * 2 // 3, None, gap=1)
            self._paint_timeline(timeline)
        self._paint_words(line)

    def unpoint(self) -> None:
        self.pointed = None

    def _paint_controls(self, line: Canvas) -> int:
        viewer, roomy = self.viewer, line.width >= 100
        state = "▶" if viewer.playing else "■"
        buttons = [(state, "play_pause"), (f"{viewer.speed_label:>3}", "faster")]
        if roomy:
            state += " playing" if viewer.playing else " paused "
            buttons = [("«", "room_back"), ("‹", "left"), (state, "play_pause"), ("›", "right")]
            buttons += [("»", "room_on"), ("-", "slower"), (f"{viewer.speed_label:>3}", "")]
            buttons += [("+", "faster")]
        x = 0
        for label, action in buttons:
            text = f" {label} " if roomy and action else label
            style = "focus" if action == "play_pause" else "key" if action else "ink"
            end = line.put(x, 0, text, style)
            if action:
                line.part(x, 0, end - x).hot(partial(viewer.ui.run, action))
            x = end
        return x

    def _paint_words(self, line: Canvas) -> None:
        viewer, replay = self.viewer, self.viewer.replay
        step = viewer.shot.step if self.pointed is None else self.pointed
        place, roomy = place_words(replay.moment_at(step)), line.width >= 70
        count: Words = f"step {step} of {replay.path[-1]}" if roomy else str(step)
        words = viewer.words if self.pointed is None else place
        title = shortened([(viewer.title, "accent bold")], 24) if viewer.title and roomy else ""
        extras: list[Words] = [title, place * (self.pointed is None and bool(replay.path[1:]))]
        right: list[Span] = joined([*extras, count])
        while extras and width_of(right) + max(40, width_of(words)) + 2 > line.width:
            extras.pop()
            right = joined([*extras, count])
        left, corner = line.columns(None, width_of(right), gap=1)
        left.text(0, 0, words, "ink", cut=True)
        corner.text(0, 0, right, "dim")
        corner.hot(partial(viewer.ui.run, "jump"))

    def _paint_timeline(self, canvas: Canvas) -> None:
        viewer, replay = self.viewer, self.viewer.replay
        wanted = (replay.last, canvas.width)
        if self._scale is None or wanted != self._scaled:
            self._scaled, self._scale = wanted, Scale(replay.moments, canvas.width)
        scale, foot = self._scale, canvas.height - 1
        here = scale.x_of(viewer.shot.step)
        paint_health(canvas.part(0, 0, None, max(1, foot)), scale, here)
        if foot:
            paint_route(canvas.part(0, foot), scale)
        canvas.hot(
            partial(self._seek, canvas, scale),
            hover=partial(self._point, canvas, scale),
            scroll=lambda rows: viewer.ui.run("right" if rows > 0 else "left"),
            drag=self,
        )
        canvas.part(here, 0, 1, foot).fill("focus", "┃")
        for mark in viewer.critic.marks:
            x = scale.x_of(mark.step)
            canvas.put(x, 0, "▼", "bad bold")
            canvas.part(x, 0, 1, 1).hot(partial(viewer.seek, mark.step))
        canvas.put(here, foot, "●", "focus")

    def _point(self, canvas: Canvas, scale: Scale) -> None:
        mouse = self.viewer.ui.mouse
        if mouse.carrying is self:
            self._seek(canvas, scale)
        else:
            self.pointed = scale.step_at(mouse.x - canvas.left)

    def _seek(self, canvas: Canvas, scale: Scale) -> None:
        self.viewer.seek(scale.step_at(self.viewer.ui.mouse.x - canvas.left))
