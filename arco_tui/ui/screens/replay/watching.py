"""Watching a game as somebody else plays it."""

from pathlib import Path

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.replay import Replay
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind
from arco_tui.ui.screens.closing import close_from
from arco_tui.ui.screens.frames import Frame, Frames
from arco_tui.ui.screens.replay.playback import PlaybackScreen

POLL_SECONDS = 0.25
MOST_BEHIND = 3
"""A watcher who is keeping up skips ahead rather than fall more steps behind than this."""


class WatchScreen(PlaybackScreen):
    BINDINGS = [
        *(bind(n, "review", priority=True, show=False) for n in ("tip", "mark_on", "mark_back")),
        bind("take_over", priority=True, show=False),
    ]
    LEAVE = "Stop watching"

    def __init__(self, log: Path, title: str) -> None:
        """`title` is the player's name."""
        self._check_welcome(log, title)
        replay = Replay(log)
        super().__init__(Frames(replay, live=True), title, replay.last, playing=True)
        self._keeping_up = True

    async def on_mount(self) -> None:
        self._poll = self.set_interval(POLL_SECONDS, self.look)

    def caption(self) -> Words:
        if self.replay.result or self.replay.damage:
            return super().caption()
        if self._keeping_up and self.playing:
            return [("● live ", "bad bold"), (self.heading, "title")]
        return super().caption() if self.frame != self.frames.end else [("Paused", "dim")]

    def go_to(self, frame: Frame, follows: bool = False) -> None:
        """Playing stops once the game has ended and all of it has been seen."""
        super().go_to(frame, follows)
        self.playing = self.playing and not (self.replay.result and frame == self.frames.end)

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
        self.refresh_controls()

    def _check_welcome(self, log: Path, player: str) -> None:
        if self.app.lobby and not self.app.lobby.may_watch(log):
            raise ArcoError(f"{player} no longer wants to be watched.")
