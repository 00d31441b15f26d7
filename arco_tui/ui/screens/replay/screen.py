"""The replay of a log, with the coach's review and the chance to take over."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.message import Message
from textual.worker import get_current_worker

from arco_tui.bots.review import Mark, TurnReview, marks, review_all
from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, plain
from arco_tui.journal.replay import Replay
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.frames import Frame, Frames
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.screens.replay.note import CoachNote
from arco_tui.ui.screens.replay.playback import Offer, PlaybackScreen
from arco_tui.ui.screens.sharing import ShareDialog, can_share
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice

INTRODUCTION = 4.0


class ReplayScreen(PlaybackScreen):
    DEFAULT_CSS = """
    ReplayScreen #stage { layers: default note; }
    ReplayScreen CoachNote { dock: bottom; }
    ReplayScreen CoachNote.-over { layer: note; }
    """
    BINDINGS = [
        bind("tip", "review", priority=True),
        bind("mark_on", "next_mark(1)", priority=True),
        bind("mark_back", "next_mark(-1)", priority=True),
        bind("take_over", priority=True),
        bind("share", priority=True),
    ]

    @dataclass
    class Reviewing(Message):
        percent: int

    @dataclass
    class Reviewed(Message):
        found: list[Mark] | None
        """None if the coach could not follow the log."""

    def __init__(
        self,
        log: Path | Replay,
        title: str = "",
        step: int = 0,
        playing: bool = False,
        review: bool = False,
    ) -> None:
        replay = log if isinstance(log, Replay) else Replay(log)
        if refusal := replay.why_withheld:
            raise ArcoError(refusal)
        players = " vs ".join(replay.header.terms.players or ())
        super().__init__(Frames(replay), players or title, step, playing)
        self._note, self._note_hidden = CoachNote(), False
        self._turns: list[TurnReview] | None = None
        """Every turn, once the review has ended."""
        self._worst: list[Mark] = []
        self._percent: int | None = None
        """How far the review has got, while it lasts."""
        self._asked_at, self._review_at_once = self.frame, review

    def compose_stage(self) -> ComposeResult:
        yield from super().compose_stage()
        yield self._note

    async def on_mount(self) -> None:
        if (terms := self.replay.header.terms).players:  # a narrow window has no room for a title
            words = ", ".join(replace(terms, seat=None).in_words())
            self.notify(plain(f"{words}."), timeout=INTRODUCTION, markup=False)
        if self._review_at_once:
            self.call_later(self.action_review)

    @property
    def mark(self) -> Mark | None:
        return next((each for each in self._worst if self.frame == Frame(each.step)), None)

    def hints(self) -> Sequence[Hint]:
        if not self._note.display:
            return super().hints()
        return [
            ("take_over", "take over from here"),
            ("mark_on", "next mark"),
            ("mark_back", "previous"),
            ("back", "hide"),
            (("left", "right"), "move"),
        ]

    def own_hints(self) -> Sequence[Hint]:
        offered = [
            (self._worst, "mark_on", "next mark"),
            (not self.replay.why_no_review and self._turns is None, "tip", "review"),
            (True, "confirm", "more"),
            (True, "share", "share"),
            (not self.replay.why_no_taking_over, "take_over", "take over"),
        ]
        return [(action, label) for wanted, action, label in offered if wanted]

    def offers(self) -> Sequence[Offer]:
        offered = [
            (self.replay.why_no_taking_over, "take_over", "Take over from here"),
            (self.replay.why_no_review, "tip", "The coach's review"),
            (not self.check_action("share", ()), "share", "Share"),
        ]
        return [(action, label) for refusal, action, label in offered if not refusal]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "share":
            return can_share(self.app, self.replay.file, self.replay.result)
        return super().check_action(action, parameters)

    def menu(self) -> list[Choice]:
        *answers, leave = super().menu()
        return [*answers, Choice("Summary", self._summarise), leave]

    def caption(self) -> Words:
        if self._percent is None:
            return super().caption()
        return [(f"The coach is reviewing… {self._percent}%", "magic")]

    def refresh_controls(self) -> None:
        self._note.show(None if self._note_hidden else self.mark, self._worst)
        super().refresh_controls()

    def go_to(self, frame: Frame, follows: bool = False) -> None:
        """Playing stops at a mark and at the end."""
        super().go_to(frame, follows)
        self._note_hidden = False
        self.playing = self.playing and frame != self.frames.end and not self.mark

    def action_play_pause(self) -> None:
        if not self.playing and self.frame == self.frames.end:
            self.go_to(Frame(0))
        super().action_play_pause()

    def action_back(self) -> None:
        if self._note.display:
            self.action_review()
        else:
            super().action_back()

    def action_share(self) -> None:
        self.playing = False
        self.refresh_controls()
        self.app.push_screen(ShareDialog(self.replay.file, self.frame.step))

    # The coach's review

    def action_review(self) -> None:
        if refusal := self.replay.why_no_review:
            raise ArcoError(refusal)
        if self.mark:
            self._note_hidden = not self._note_hidden
        elif self._turns is not None:
            self.action_next_mark(1)
        else:
            self._asked_at = self.frame
            if self._percent is None:
                self._percent = 0
                self.run_worker(partial(self._review, self.app.catalog), thread=True)
        self.refresh_controls()

    def action_next_mark(self, by: int) -> None:
        if self._turns is None:
            self.action_review()
        elif steps := self.marks[::by]:
            here = self.frame.step
            self.action_seek(next((step for step in steps if (step - here) * by > 0), steps[0]))
        else:
            turns = counted(len(self._turns), "turn")
            self.app.say(f"The coach reviewed {turns}, and found no costly mistake.")

    def _review(self, catalog: Catalog) -> None:
        """On another thread. Textual cancels it when the screen closes."""
        worker, found = get_current_worker(), []
        try:
            for each in review_all(self.replay, catalog):
                if worker.is_cancelled:
                    return
                found.append(each)
                self.post_message(self.Reviewing(100 * each.step // max(1, self.replay.last)))
        except Exception:  # a stranger's cards can break the rules in any way at all
            self.post_message(self.Reviewed(None))
        else:
            self.post_message(self.Reviewed(found))

    def on_replay_screen_reviewing(self, event: Reviewing) -> None:
        self._percent = event.percent
        self.refresh_controls()

    def on_replay_screen_reviewed(self, event: Reviewed) -> None:
        self._percent, self._worst = None, marks(event.found or ())
        if event.found is not None:
            self._turns = [each for each in event.found if isinstance(each, TurnReview)]
        self.marks = [each.step for each in self._worst]
        self.refresh_controls()
        if event.found is None:
            raise ArcoError("The coach cannot follow this log under today's rules.")
        if not self.marks:
            self.action_next_mark(1)
        elif self.frame == self._asked_at and self.is_active:
            self.action_seek(self.marks[0])
        else:
            found = f"The coach has marked {counted(len(self.marks), 'moment')}"
            self.app.say(f"{found}: {self.app.keymap.label('mark_on')} goes to the next.")

    # Leaving

    def action_take_over(self) -> None:
        if refusal := self.replay.why_no_taking_over:
            raise ArcoError(refusal)
        step = self.replay.before(self.frame.step) if self.frame.last_blow else self.frame.step
        if self.broken or self.replay.game_at(step).result:
            raise ArcoError("Nothing can be played from here. Go back a move or more first.")
        text = f"You play on from step {step} in a new, unranked game. This one stays as it is."
        answers = [Choice("Take over", partial(self._take_over, step)), Choice("No")]
        self.app.push_screen(Question("Take over?", text, answers))

    def _take_over(self, step: int) -> None:
        session = self.replay.take_over(step, self.app.catalog)
        self.post_message(Play(session, "You have taken over. This game counts for no record."))

    def _summarise(self) -> None:
        """The screen beneath has this same replay if it is the summary already."""
        if getattr(self.app.screen_stack[-2], "replay", None) is self.replay:
            self.app.close_screen()
        else:
            self.post_message(Open("summary", {"log": self.replay}, replace=True))
