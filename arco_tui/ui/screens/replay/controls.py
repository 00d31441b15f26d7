"""What lies under the scene in a replay: the buttons, the move in words and the timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from arco_tui.journal.moments import Moment
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Span, Words, joined, shortened, width_of
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.forms import PushButton
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.timeline import Scale, paint_health, paint_route, place_words


class Progress(NamedTuple):
    moments: Sequence[Moment]
    now: Moment
    marks: Sequence[int]
    """The steps that the coach has marked."""


class Scrubber(Picture[Progress]):
    """The timeline. Each column is tagged with the step that it leads to."""

    @dataclass
    class Sought(Message):
        step: int

    DRAGGABLE = True
    _scale: Scale | None = None

    def draw(self, canvas: Canvas, progress: Progress) -> None:
        scale = self._scale
        if not scale or (scale.moments, scale.width) != (progress.moments, canvas.width):
            scale = self._scale = Scale(progress.moments, canvas.width)
        here, foot = scale.x_of(progress.now.step), canvas.height - 1
        paint_health(canvas.part(0, 0, None, max(1, foot)), scale, here)
        if foot:
            paint_route(canvas.part(0, foot), scale)
        canvas.part(here, 0, 1, foot).fill("focus", "┃")
        for x in range(canvas.width):
            canvas.part(x, 0, 1).tag(scale.step_at(x))
        for step in progress.marks:
            canvas.put(x := scale.x_of(step), 0, "▼", "bad bold")
            canvas.part(x, 0, 1, 1).tag(step)
        canvas.put(here, foot, "●", "focus")

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self.post_message(self.Sought(self.tag_under(event)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self and self._scale:
            event.prevent_default()
            self.post_message(self.Sought(self._scale.step_at(event.x)))

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def on_mouse_scroll_down(self) -> None:
        self.app.call_later(self.app.run_binding, "right")

    def on_mouse_scroll_up(self) -> None:
        self.app.call_later(self.app.run_binding, "left")


class Line(NamedTuple):
    words: Words
    title: str
    place: Words
    step: int
    last: int


class StepCaption(ArcoWidget):
    """The words, and at the right as much as fits of where this is. A click there jumps."""

    line: reactive[Line] = reactive(Line("", "", "", 0, 0))

    def render(self) -> Content:
        corner = self._corner()
        words = shortened(self.line.words, self.size.width - width_of(corner) - 1)
        gap = " " * (self.size.width - width_of([*words, *corner]))
        return content([*words, gap]) + content(corner, "dim")

    def on_click(self, event: events.Click) -> None:
        if event.x >= self.size.width - width_of(self._corner()):
            self.app.call_later(self.app.run_binding, "jump")

    def _corner(self) -> list[Span]:
        line, width = self.line, self.size.width
        if width < 70:
            return [(str(line.step), "")]
        title = shortened([(line.title, "accent bold")], 24) if line.title else ""
        count, room = f"step {line.step} of {line.last}", width - max(40, width_of(line.words)) - 2
        choices = (joined([title, line.place, count]), joined([title, count]))
        return next((each for each in choices if width_of(each) <= room), [(count, "")])


class PlaybackControls(ArcoWidget):
    """With `-one-row` the timeline stands beside the rest, with a column for each room of a run."""

    DEFAULT_CSS = """
    PlaybackControls { padding: 0 1; background: $panel; }
    PlaybackControls PushButton { width: auto; min-width: 0; }
    PlaybackControls Scrubber { height: 1fr; }
    PlaybackControls StepCaption { width: 1fr; height: 1; margin-left: 1; }
    .-narrow PlaybackControls .roomy { display: none; }
    PlaybackControls.-one-row Scrubber { dock: left; width: 31; padding-right: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._scrubber, self._caption = Scrubber(), StepCaption()
        self._line = self._caption.line

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield _button("«", "room_back", roomy=True)
            yield _button("‹", "left", roomy=True)
            yield _button("", "play_pause")
            yield _button("›", "right", roomy=True)
            yield _button("»", "room_on", roomy=True)
            yield _button("-", "slower", roomy=True)
            yield _button("", "faster")
            yield self._caption
        yield self._scrubber

    def show(self, progress: Progress, words: Words, title: str) -> None:
        moments, now, _ = self._scrubber.value = progress
        place = place_words(now) if moments[1:] else ""
        self._caption.line = self._line = Line(words, title, place, now.step, moments[-1].step)

    def show_playing(self, playing: bool, speed: float) -> None:
        state, pace = "▶" if playing else "■", f"{speed:g}×".removeprefix("0").rjust(3)
        if self.screen.has_class("-wide"):
            state, pace = f"{state} {'playing' if playing else 'paused':7}", f"{pace}  +"
        for id, label in (("#play_pause", state), ("#faster", pace)):
            if (button := self.query_one(id, PushButton)).label != content(label):
                button.label = content(label)
                button.refresh(layout=True)

    def fit(self, rows: int) -> None:
        self.styles.height = rows
        self.set_class(rows == 1, "-one-row")

    def on_button_pressed(self, event: PushButton.Pressed) -> None:
        self.app.call_later(self.app.run_binding, event.button.id)

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        line, moments = self._line, self._scrubber.value.moments if self._scrubber.value else ()
        if now := next((each for each in moments if each.step == event.tag), None):
            line = line._replace(words=place_words(now), place="", step=now.step)
        self._caption.line = line


def _button(label: str, binding: str, roomy: bool = False) -> PushButton:
    button = PushButton(label, id=binding).set_class(roomy, "roomy")
    button.can_focus = False
    return button
