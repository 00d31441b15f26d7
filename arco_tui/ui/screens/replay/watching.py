"""Watching a game as somebody else plays it."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.replay import Replay
from arco_tui.matches.messages import Watch
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.closing import close_from
from arco_tui.ui.screens.frames import Frame, Frames
from arco_tui.ui.screens.replay.playback import Offer, PlaybackScreen
from arco_tui.ui.widgets.input_queue import LEAST_HEIGHT
from arco_tui.ui.widgets.stands import Stands

POLL_SECONDS = 0.25
MOST_BEHIND = 3
"""A watcher who is keeping up skips ahead rather than fall more steps behind than this."""
LAST_CHEERS = 15
"""Seconds from a game's end until its watcher leaves the stands, which the next game will have."""
_CAPTION_WIDTH = 32
"""What the least window leaves beside the timeline and its buttons."""
_LOOKING_BACK = {"left", "up", "room_back", "jump"}


class WatchScreen(PlaybackScreen):
    BINDINGS = [
        *(bind(n, "review", priority=True, show=False) for n in ("tip", "mark_on", "mark_back")),
        bind("take_over", priority=True, show=False),
        bind("say"),
    ]
    LEAVE = "Stop watching"

    def __init__(self, log: Path, title: str, account: str = "") -> None:
        """`title` is the player's name, and `account` the id by which the hall knows them."""
        self._check_welcome(log, title)
        replay = Replay(log)
        super().__init__(Frames(replay, live=True), title, replay.last, playing=True)
        self._keeping_up, self._racing = True, bool(replay.why_withheld)
        self._stands, self._in_the_stands = Stands(watching=True), bool(self.app.hall and account)
        if self.app.hall and account:
            self.app.hall.ask(Watch(account))

    def compose_stage(self) -> ComposeResult:
        yield self._stands
        yield from super().compose_stage()

    async def on_mount(self) -> None:
        self._poll = self.set_interval(POLL_SECONDS, self.look)

    def on_unmount(self) -> None:
        self._leave_the_stands()

    def on_resize(self) -> None:
        self._stands.display = self._in_the_stands and self.app.size.height > LEAST_HEIGHT

    def on_stands_changed(self, event: Stands.Changed) -> None:
        self.scenes.seat_spectators(event.audience.spectators)
        self.refresh_controls()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._in_the_stands if action == "say" else super().check_action(action, parameters)

    def hints(self) -> Sequence[Hint]:
        first, *others = super().hints()
        if self._racing:
            others = [each for each in others if _LOOKING_BACK.isdisjoint([each[0], each[0][0]])]
        return [first, *self._stands.hints(), *others]

    def offers(self) -> Sequence[Offer]:
        return [("say", "Cheer")] * bool(self._stands.hints())

    def caption(self) -> Words:
        if self._stands.audience.said and not self._stands.display:
            return self._stands.audience.words(_CAPTION_WIDTH)
        if self.replay.result or self.replay.damage:
            return super().caption()
        if self._keeping_up and self.playing:
            return [("● live ", "bad bold"), (self.heading, "title")]
        return super().caption() if self.frame != self.frames.end else [("Paused", "dim")]

    def go_to(self, frame: Frame, follows: bool = False) -> None:
        """Playing stops once the game has ended and all of it has been seen."""
        super().go_to(frame, follows)
        self.playing = self.playing and not (self.replay.result and frame == self.frames.end)

    def go_by_hand(self, frame: Frame, follows: bool = False) -> None:
        """To go back through a race would be to replay it."""
        if frame.step < self.frame.step and (refusal := self.replay.why_withheld):
            raise ArcoError(refusal)
        super().go_by_hand(frame, follows)

    def action_say(self) -> None:
        self._stands.ask_what_to_say()

    def action_last(self) -> None:
        super().action_last()
        self.action_play_pause()

    def action_review(self) -> None:
        raise ArcoError("The coach does not review a game that is being played.")

    def action_take_over(self) -> None:
        raise ArcoError("A game that is being played cannot be taken over.")

    def look(self) -> None:
        """Take in what has been played since the last look."""
        replay, waiting = self.replay, self.frame == self.frames.end
        self._keeping_up = self.playing and (self._keeping_up or waiting)
        try:
            self._check_welcome(replay.file, self.heading)
            grown = replay.follow()
        except ArcoError as error:
            self._poll.stop()
            self.app.call_later(close_from, self, str(error))
            return
        if self.frame.step not in replay.path:
            self.go_to(self.frames.at(self.frame.step))
        if self._keeping_up and self.frame.step not in replay.path[-1 - MOST_BEHIND :]:
            self.go_to(self.frames.at(replay.path[-2]))
            waiting = True
        if grown and waiting:
            self.call_later(self.wait, 0.01)
        if replay.result or replay.damage:
            self._poll.stop()
            self.set_timer(LAST_CHEERS, self._leave_the_stands)
        self.refresh_controls()

    def _leave_the_stands(self) -> None:
        if self.app.hall and self._in_the_stands:
            self._in_the_stands = False
            self.app.hall.leave()

    def _check_welcome(self, log: Path, player: str) -> None:
        if self.app.lobby and not self.app.lobby.may_watch(log):
            raise ArcoError(f"{player} no longer wants to be watched.")
