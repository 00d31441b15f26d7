"""Watching a game as somebody else plays it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.replay.viewer import ReplayPage
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

POLL_SECONDS = 0.25
MOST_BEHIND = 3
"""A watcher who is keeping up skips ahead rather than fall more steps behind than this."""


class WatchPage(ReplayPage):
    """`check_welcome` is called before each look at the log, and raises to end the watching."""

    discreet = True

    def __init__(
        self, ui: "Shell", file: Path, player: str, check_welcome: Callable[[], object] = bool
    ) -> None:
        super().__init__(ui, file, title=player, playing=True)
        self.shot, self._check_welcome = self.reel.end, check_welcome
        self._keeping_up = True
        self._poll = Motion()

    @property
    def words(self) -> Words:
        if self.replay.result or self.replay.damage:
            return super().words
        if self._keeping_up and self.playing:
            return [("● live ", "bad bold"), (self.title, "title")]
        return super().words if self.shot != self.reel.end else [("Paused", "dim")]

    def opened(self) -> None:
        super().opened()
        self._poll = self.ui.clock.after(POLL_SECONDS, self._look)

    def closed(self) -> None:
        super().closed()
        self._poll.cancel()

    def do_last(self) -> None:
        super().do_last()
        self.do_play_pause()

    def _look(self) -> None:
        replay = self.replay
        self._keeping_up = self.playing and (self._keeping_up or self.shot == self.reel.end)
        waiting = self.shot == self.reel.end
        try:
            self._check_welcome()
            with discreetly(self.ui):
                grown = replay.follow()
        except ArcoError:
            self.close()
            raise
        if self.shot.step not in replay.path:
            self.show(self.reel.standing(self.shot.step))
        if self._keeping_up and self.shot.step not in replay.path[-1 - MOST_BEHIND :]:
            self.show(self.reel.standing(replay.path[-2]))
            waiting = True
        if grown and waiting:
            self._wind(0)
        if not (replay.result or replay.damage):
            self._poll = self.ui.clock.after(POLL_SECONDS, self._look)
