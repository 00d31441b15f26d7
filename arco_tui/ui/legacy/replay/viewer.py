"""The replay viewer: the stages of live play, driven by a log."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay, Stride
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.page import Handler, Hint, Page
from arco_tui.ui.legacy.registry import STAGES, load
from arco_tui.ui.legacy.replay import doors
from arco_tui.ui.legacy.replay.critic import Critic
from arco_tui.ui.legacy.replay.dock import LEAST_STAGE, Dock
from arco_tui.ui.legacy.replay.note import note_height
from arco_tui.ui.legacy.replay.reel import Reel, Shot
from arco_tui.ui.legacy.stage import Theatre
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Ask, Prompt
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

SPEEDS = (0.5, 1, 2, 4, 8, 16)
FASTEST_ANIMATED = 4
DWELL = 1.1
"""Seconds for which each shot stays at normal speed; half that after an animation."""

_LOOKING = frozenset(
    {"deck", "map", "gear", "wine", "inspect", "combos", "log", "rules", "rolls", "duel_lists"}
)
"""The actions that are passed on to the stage."""


class ReplayPage(Page):
    scope = "replay"
    guarded = False
    discreet = False
    """Whether the game is somebody else's and still going on."""

    def __init__(
        self,
        ui: "Shell",
        log: Path | Replay,
        *,
        title: str = "",
        step: int = 0,
        playing: bool = False,
        review: bool = False,
    ) -> None:
        super().__init__(ui)
        with discreetly(ui):
            self.replay = log if isinstance(log, Replay) else Replay(log)
        self.title, self.playing, self.speed = title, playing, 1.0
        self.reel = Reel(self.replay, self.discreet)
        self.theatre, self.dock = Theatre(ui), Dock(self)
        self.shot = self.reel.standing(step)
        self.focus = self.critic = Critic(self)
        self._broken = True
        """Whether the shot could not be shown."""
        self._move = self._words = ""
        self._review_at_once = review
        self._alarm = Motion()

    @property
    def speed_label(self) -> str:
        return f"{self.speed:g}×".removeprefix("0")

    @property
    def words(self) -> Words:
        """What the dock says of this shot."""
        if self.critic.thinking:
            return [(f"The coach is reviewing… {self.critic.progress}%", "magic")]
        if self._words and not self._broken:
            mover = f"Player {self.theatre.stage.sight.seat + 1}" if self.reel.shared else "Next"
            return [(f"{mover}: ", "dim"), (self._words, "title")]
        if self.shot != self.reel.end:
            return ""
        if self.replay.damage:
            return [("The log is damaged from here on.", "warn")]
        return [("The end." if self.replay.result else "The game is saved here.", "dim")]

    # The page

    def opened(self) -> None:
        self._warm_up()
        self.show(self.shot)
        self._wind()
        if damage := self.replay.damage:
            sound = f"It can be watched up to step {damage.last_step}."
            self.ui.say(f"This log {damage.cause}. {sound}", "warn")
        if self._review_at_once:
            self.critic.do_tip()

    def resumed(self) -> None:
        self._wind()

    def closed(self) -> None:
        self._alarm.cancel()
        self.critic.stop()
        self.ui.act = 1

    def rescue(self) -> bool:
        if self.ui.top is not self:
            self.ui.close(self.ui.pages[self.ui.pages.index(self) + 1])
            self.ui.say("That cannot be shown: the log makes no sense here.", "warn")
            return True
        was, self._broken = self._broken, True
        return not was

    def paint(self, canvas: Canvas) -> None:
        canvas.hot(hover=self.dock.unpoint)
        stage, dock = canvas.rows(None, self.dock.height(canvas.height))
        note = self.critic.note
        height = note_height(note, canvas.width) if note else 0
        place = stage.part(0, 0, None, height)
        if stage.height - height >= LEAST_STAGE:
            stage, place = stage.rows(None, height)
        if self._broken:
            why = f"Step {self.shot.step} cannot be shown: the log makes no sense here."
            stage.centred(70, 2).wrap(f"{why}\nOther steps may be sound.", "warn", align="centre")
        else:
            if self._move and not self.ui.clock.busy:
                move, self._move = self._move, ""
                self.theatre.stage.foretell(move)
            self.theatre.paint(stage)
        if note:
            self.critic.paint_note(place, note)
        self.dock.paint(dock)

    def hints(self) -> Sequence[Hint]:
        marks: Hint = ("mark_on", "next mark")
        if self.critic.note:
            return [
                ("take_over", "take over from here"),
                marks,
                ("mark_back", "previous"),
                ("back", "hide"),
                (("left", "right"), "move"),
            ]
        in_run = self.replay.header.game == RUN
        offered: list[tuple[object, Hint]] = [
            (True, ("play_pause", "pause" if self.playing else "play ")),
            (True, (("left", "right"), "move")),
            (True, (("up", "down"), "turn")),
            (in_run, (("room_back", "room_on"), "room")),
            (self.critic.marks, marks),
            (not self.critic.refusal and not self.critic.finished, ("tip", "review")),
            (True, ("confirm", "more")),
            (not self._no_taking_over(), ("take_over", "take over")),
            (True, (("slower", "faster"), "speed")),
            (True, ("jump", "step")),
            *((in_run, (action, action)) for action in ("deck", "map", "gear")),
            (True, ("back", "back")),
        ]
        return [hint for wanted, hint in offered if wanted]

    def handler(self, action: str) -> Handler | None:
        if action in _LOOKING and not self._broken:
            return self.theatre.handler(action)
        return super().handler(action)

    def _warm_up(self) -> None:
        """Load now whatever a stage would load on first use, so that no seek waits for it."""
        for scene in {now.scene for now in self.replay.moments} & STAGES.keys():
            load(STAGES[scene])
        if self.replay.header.game == RUN:
            _ = self.ui.catalog

    # Moving about

    def show(self, shot: Shot, acted: bool = False) -> None:
        """With `acted`, the shot follows the last one, and its step is animated."""
        clock, theatre, was = self.ui.clock, self.theatre, self.shot
        self.shot, self._move, self._words = shot, "", ""
        self.critic.hidden = False
        self.dock.unpoint()
        clock.finish()
        pace = clock.pace
        clock.pace = pace / self.speed if acted and self.speed <= FASTEST_ANIMATED else 0
        try:
            sight = self.reel.sight(shot)
            follows = acted and not (self._broken or was.ending)
            fresh = not follows or sight.seat != theatre.stage.sight.seat
            theatre.show(sight, self.reel.log(shot, sight), fresh)
            self._move, self._words = self.reel.next_move(shot, sight)
            self._broken = False
        except Exception:  # a stranger's events can fold, and yet break a view in any way at all
            self._broken = True
        finally:
            clock.pace = pace

    def seek(self, step: int) -> None:
        self._go(self.reel.standing(step))

    def do_right(self) -> None:
        self._go(self.reel.after(self.shot), acted=True)

    def do_left(self) -> None:
        self._go(self.reel.before(self.shot))

    def do_down(self, by: Stride = "turn") -> None:
        step = self.shot.step
        self.seek(step if self.shot.ending and by == "turn" else self.replay.after(step, by))

    def do_up(self, by: Stride = "turn") -> None:
        self.seek(self.replay.before(self.shot.step, by))

    def do_room_on(self) -> None:
        self.do_down("room")

    def do_back(self) -> None:
        if self.critic.note:
            self.critic.hidden = True
        else:
            super().do_back()

    def do_room_back(self) -> None:
        self.do_up("room")

    do_page_down, do_page_up = do_room_on, do_room_back

    def do_first(self) -> None:
        self.seek(0)

    def do_last(self) -> None:
        self.seek(self.replay.last)

    def do_jump(self) -> None:
        def jump(text: str) -> None:
            text = text.strip()
            if not text.isdecimal() or int(text) > self.replay.last:
                raise ArcoError(f"{quoted(text)} is not a step from 0 to {self.replay.last}.")
            self.seek(int(text))
            if self.shot.step != int(text):
                self.ui.say(f"No move stands at step {int(text)}, so this is {self.shot.step}.")

        question = f"Which step, from 0 to {self.replay.last}?"
        self.ui.open(Prompt(self.ui, "Jump", question, Field(limit=9), jump))

    do_search = do_jump

    def do_play_pause(self) -> None:
        if not self.playing and self.shot == self.reel.end and not self.discreet:
            self.show(Shot(0))
        self.playing = not self.playing
        self._wind(0.2)

    def do_faster(self, by: int = 1) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]
        self._wind()

    def do_slower(self) -> None:
        self.do_faster(-1)

    def _go(self, shot: Shot, acted: bool = False) -> None:
        """A move made by hand, which pauses the playing."""
        self.playing = False
        if shot != self.shot:
            self.show(shot, acted)
        self.critic.hidden = False
        self._wind()

    def _wind(self, seconds: float = DWELL) -> None:
        """Set the alarm for the next shot, once this one's animations are over."""
        self._alarm.cancel()
        if self.playing and self.ui.clock.busy:
            self._alarm = self.ui.clock.after(0.05, partial(self._wind, min(seconds, DWELL / 2)))
        elif self.playing:
            self._alarm = self.ui.clock.after(seconds / self.speed, self._advance)

    def _advance(self) -> None:
        if self.ui.top is not self:
            return
        if (shot := self.reel.after(self.shot)) != self.shot:
            self.show(shot, acted=True)
        self.playing = (self.discreet or self.shot != self.reel.end) and not self.critic.note
        self._wind()

    # Leaving

    def do_take_over(self) -> None:
        if refusal := self._no_taking_over():
            raise ArcoError(refusal)
        step = self.replay.before(self.shot.step) if self.shot.ending else self.shot.step
        if self._broken or self.replay.game_at(step).result:
            raise ArcoError("Nothing can be played from here. Go back a move or more first.")

        def take_over() -> None:
            with discreetly(self.ui):
                session = self.replay.take_over(step, self.ui.catalog)
            doors.play(self.ui, session, "You have taken over. This game counts for no record.")

        text = f"You play on from step {step} in a new, unranked game. This one stays as it is."
        self.ui.open(
            Ask(self.ui, "Take over?", text, [Choice("Take over", take_over), Choice("No")])
        )

    def do_confirm(self) -> None:
        in_run, key = self.replay.header.game == RUN, self.ui.keymap.label
        offered = [
            (True, "play_pause", "Pause" if self.playing else "Play"),
            (not self._no_taking_over(), "take_over", "Take over from here"),
            (not self.critic.refusal, "tip", "The coach's review"),
            (True, "jump", "Jump to a step"),
            (True, "faster", "Faster"),
            (True, "slower", "Slower"),
            *((in_run, action, action.title()) for action in ("deck", "map", "gear")),
            (True, "back", "Leave the replay"),
        ]
        answers = [
            Choice(label, partial(self.ui.run, action), key(action))
            for wanted, action, label in offered
            if wanted
        ]
        if not self.discreet:
            answers.insert(-1, Choice("Summary", self._summarise))
        self.ui.open(Ask(self.ui, self.title or "Replay", "", answers))

    def _summarise(self) -> None:
        from arco_tui.ui.legacy.replay.summary import SummaryPage

        beneath = self.ui.pages[-2:-1]
        if beneath and isinstance(beneath[0], SummaryPage):
            self.close()
        else:
            self.ui.swap(self, SummaryPage(self.ui, self.replay))

    def _no_taking_over(self) -> str:
        if self.discreet:
            return "A game that is being played cannot be taken over."
        return self.replay.why_no_taking_over
