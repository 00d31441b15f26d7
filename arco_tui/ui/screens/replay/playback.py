"""Moving about in a log, by hand or by the clock: what a replay and a watched game share."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.timer import Timer
from textual.widgets import Static

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Stride
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import PICKS, Hint, bind
from arco_tui.ui.scenes.base import LEAST_SCENE
from arco_tui.ui.screens.closing import close_above, close_from
from arco_tui.ui.screens.frames import Frame, Frames
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.screens.replay.controls import PlaybackControls, Progress, Scrubber
from arco_tui.ui.widgets.animation import FRAME
from arco_tui.ui.widgets.dialogs import Prompt, Question
from arco_tui.ui.widgets.forms import Field
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice

SPEEDS = (0.5, 1, 2, 4, 8, 16)
FASTEST_ANIMATED = 4
DWELL = 1.1
"""Seconds for which each frame stays at normal speed; half that after an animation."""

Offer = tuple[str, str]
"""An action, and what to call it."""

_NO_SENSE = "That cannot be shown: the log makes no sense here."
_KEYS = {
    "right": "step_on",
    "left": "step_back",
    "down": "skip_on('turn')",
    "up": "skip_back('turn')",
    **dict.fromkeys(("room_on", "page_down"), "skip_on('room')"),
    **dict.fromkeys(("room_back", "page_up"), "skip_back('room')"),
    "first": "seek(0)",
    "last": "last",
    **dict.fromkeys(("jump", "search"), "jump"),
    "play_pause": "play_pause",
    "faster": "faster(1)",
    "slower": "faster(-1)",
    "confirm": "more",
}
_SCENE_KEYS = ("next", "previous", *PICKS)


class PlaybackScreen(GameScreen):
    """Its keys have priority, so that only those for looking reach the scene."""

    DEFAULT_CSS = """
    PlaybackScreen #stage { height: 1fr; }
    PlaybackScreen #broken {
        display: none; height: 1fr; color: $warn; content-align: center middle; text-align: center;
    }
    """
    BINDINGS = [
        *(bind(name, action, priority=True) for name, action in _KEYS.items()),
        *(bind(name, "nothing", priority=True, show=False) for name in _SCENE_KEYS),
    ]
    LEAVE = "Leave the replay"

    def __init__(self, frames: Frames, title: str, step: int, playing: bool) -> None:
        super().__init__(playable=False)
        self.frames, self.replay, self.frame = frames, frames.replay, frames.at(step)
        self.heading, self.playing, self.speed = title, playing, 1.0
        self.marks: Sequence[int] = ()
        """The steps that stand out on the timeline."""
        self.broken = False
        """Whether the frame could not be shown."""
        self._recovering = False
        self._shown: Frame | None = None
        self._move = self._move_words = ""
        self._timer: Timer | None = None
        self._stage, self._controls = Vertical(id="stage"), PlaybackControls()
        self._apology = Static(id="broken")

    def compose(self) -> ComposeResult:
        with self._stage:
            yield from self.compose_stage()
        yield self._controls
        yield KeyLine()

    def compose_stage(self) -> ComposeResult:
        yield from (self.scenes, self._apology)

    async def on_mount(self) -> None:
        self.on_resize()
        await self._show()
        if damage := self.replay.damage:
            sound = f"It can be watched up to step {damage.last_step}."
            self.app.say(f"This log {damage.cause}. {sound}", "warning")

    def on_resize(self) -> None:
        spare = self.app.size.height - 1 - LEAST_SCENE
        self._controls.fit(max(1, min(spare, 3 if spare < 9 else 4 if spare < 20 else 5)))
        self.call_later(self.refresh_controls)

    def on_screen_resume(self) -> None:
        self.wait()

    def rescue(self) -> bool:
        """One recovery at a time, so that one which fails never asks for another."""
        if not self._recovering:
            self._recovering = self.call_later(self._recover)
        return True

    def _recover(self) -> None:
        """Give up what covers the viewer, or else the frame, or at worst the viewer itself."""
        try:
            if not self.is_active:
                close_above(self, _NO_SENSE)
            elif not self.broken:
                self._set_broken(True)
                self.refresh_controls()
        except Exception:  # the log has broken the controls too
            close_from(self, _NO_SENSE)
        else:
            self._recovering = False

    # What is said

    def offers(self) -> Sequence[Offer]:
        """What else can be done here."""
        return ()

    def hints(self) -> Sequence[Hint]:
        rooms: list[Hint] = [(("room_back", "room_on"), "room")] * (self.replay.header.game == RUN)
        return [
            ("play_pause", "pause" if self.playing else "play "),
            (("left", "right"), "move"),
            (("up", "down"), "turn"),
            *rooms,
            *self.own_hints(),
            (("slower", "faster"), "speed"),
            ("jump", "step"),
            *((name, name) for name in ("deck", "map", "gear")),
            ("back", "back"),
        ]

    def own_hints(self) -> Sequence[Hint]:
        return [("confirm", "more")]

    def caption(self) -> Words:
        if self._move_words and self.scene and not self.broken:
            frames, mover = self.frames, "Next"
            if frames.two_people:
                mover = frames.seating.names[frames.next_mover(self.frame)]
            return [(f"{mover}: ", "dim"), (self._move_words, "title")]
        if self.frame != self.frames.end:
            return ""
        if self.replay.damage:
            return [("The log is damaged from here on.", "warn")]
        return [("The end." if self.replay.result else "The game is saved here.", "dim")]

    def refresh_controls(self) -> None:
        moments, now = self.replay.moments, self.replay.moment_at(self.frame.step)
        if seat := self.frames.seating.you:
            moments, now = [each.from_seat(seat) for each in moments], now.from_seat(seat)
        progress = Progress(moments, now, self.marks)
        self._controls.show(progress, self.caption(), self.heading)
        self._controls.show_playing(self.playing, self.speed)
        self.query_one(KeyLine).read_keys()

    # Showing a frame

    def go_to(self, frame: Frame, follows: bool = False) -> None:
        """It is shown after what is already waiting, so a quick drag shows only where it ends.

        If it `follows` the last one, its step is animated.
        """
        self.frame = frame
        self.call_later(self._show, follows)

    async def _show(self, follows: bool = False) -> None:
        before, frame, self._shown = self._shown, self.frame, self.frame
        if frame != before:
            self._move = self._move_words = ""
            haste = self.speed if follows and self.speed <= FASTEST_ANIMATED else 0
            follows = follows and not (self.broken or (before and before.last_blow))
            try:
                snapshot = self.frames.snapshot(frame)
                fresh = not (follows and self.scene and self.scene.snapshot.seat == snapshot.seat)
                transcript = self.frames.transcript(frame, snapshot)
                await self.scenes.show(snapshot, transcript, fresh, haste)
                self._move, self._move_words = self.frames.next_move(frame, snapshot)
            except Exception:  # a stranger's events can fold, and yet break a view in any way
                self._set_broken(True)
            else:
                self._set_broken(False)
        self.wait()

    def _set_broken(self, broken: bool) -> None:
        self.broken, self.scenes.display, self._apology.display = broken, not broken, broken
        if broken:
            why = f"Step {self.frame.step} cannot be shown: the log makes no sense here."
            self._apology.update(f"{why}\nOther steps may be sound.")
            self.set_focus(None)

    def wait(self, seconds: float = DWELL) -> None:
        """Once this frame's animations are over, point out the next move, and play on in time."""
        if self._timer:  # an interval, as `set_timer` drops one that is already late when it starts
            self._timer.stop()
        if self.scene and self.scene.timeline.busy:
            self._timer = self.set_interval(0.05, partial(self.wait, min(seconds, DWELL / 2)))
        else:
            if self.playing:
                self._timer = self.set_interval(max(FRAME, seconds / self.speed), self.advance)
            move, self._move = self._move, ""
            if move and self.scene and not self.broken:
                self.scene.foretell(move)
                self.scene.redraw()
        self.refresh_controls()

    def advance(self) -> None:
        if self._timer:
            self._timer.stop()
        if self.playing and self.is_active:
            self.go_to(self.frames.after(self.frame), follows=True)

    # The keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not (action == "overlay" and self.broken) and super().check_action(
            action, parameters
        )

    def action_nothing(self) -> None:
        """For a key that would otherwise pick or move something in the scene."""

    def action_seek(self, step: int) -> None:
        self.go_by_hand(self.frames.at(step))

    def on_scrubber_sought(self, event: Scrubber.Sought) -> None:
        self.action_seek(event.step)

    def action_step_on(self) -> None:
        self.go_by_hand(self.frames.after(self.frame), follows=True)

    def action_step_back(self) -> None:
        self.go_by_hand(self.frames.before(self.frame))

    def action_skip_on(self, by: Stride) -> None:
        step, last_blow = self.frame
        self.action_seek(step if last_blow and by == "turn" else self.replay.after(step, by))

    def action_skip_back(self, by: Stride) -> None:
        self.action_seek(self.replay.before(self.frame.step, by))

    def action_last(self) -> None:
        self.action_seek(self.replay.last)

    def action_jump(self) -> None:
        question = f"Which step, from 0 to {self.replay.last}?"
        self.app.push_screen(Prompt("Jump", question, Field(limit=9), self._jump))

    def action_play_pause(self) -> None:
        self.playing = not self.playing
        self.call_later(self.wait, 0.2)

    def action_faster(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]
        self.call_later(self.wait)

    def action_more(self) -> None:
        self.app.push_screen(Question(self.heading or "Replay", "", self.menu()))

    def menu(self) -> list[Choice]:
        overlays = ("deck", "map", "gear") * (self.replay.header.game == RUN)
        offers = [
            ("play_pause", "Pause" if self.playing else "Play"),
            *self.offers(),
            ("jump", "Jump to a step"),
            ("faster", "Faster"),
            ("slower", "Slower"),
            *((name, name.title()) for name in overlays),
        ]
        run = self.app.run_binding
        answers = [Choice(label, partial(run, name), action=name) for name, label in offers]
        return [*answers, Choice(self.LEAVE, self.app.close_screen)]

    def go_by_hand(self, frame: Frame, follows: bool = False) -> None:
        self.playing = False
        self.go_to(frame, follows)

    def _jump(self, text: str) -> None:
        text = text.strip()
        if not text.isdecimal() or int(text) > self.replay.last:
            raise ArcoError(f"{quoted(text)} is not a step from 0 to {self.replay.last}.")
        self.action_seek(int(text))
        if self.frame.step != int(text):
            self.app.say(f"No move stands at step {int(text)}, so this is {self.frame.step}.")
