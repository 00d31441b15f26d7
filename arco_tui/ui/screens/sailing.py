"""What a run's screen and the training yard share: joining a session to the scenes."""

import gc
from collections.abc import Sequence
from functools import partial

from arco_tui.bots.coach import consult
from arco_tui.engine.game import Event, Move
from arco_tui.journal.format import UNDO
from arco_tui.journal.session import Session
from arco_tui.ui.scenes.snapshot import Snapshot, at_hosted_end
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.game import Sender
from arco_tui.ui.screens.holding import HoldingScreen
from arco_tui.ui.screens.transcripts import SceneTranscript

BREATHER = 0.15
"""Seconds after a change of scene: it has been painted, and the player is still taking it in."""


def _clear_up() -> None:
    """Textual's painted lines refer to themselves, so only a slow, full collection frees them."""
    gc.collect()


class SailingScreen(HoldingScreen):
    OWN_HERO = True
    GOES_ON_TO_CHOICES = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._transcript = SceneTranscript(session)

    @property
    def sender(self) -> Sender | None:
        return None if self.hold else self._play_from_overlay

    # What the player asks for

    async def on_scene_choice_undone(self) -> None:
        await self._play(UNDO)
        while self.session.game.asking and self.session.can_undo:
            await self._play(UNDO)

    def on_scene_coach_asked(self) -> None:
        session = self.session
        consult(session)
        if self.scene:
            self.run_worker(coach(self.scene, session.game), group="coach", exclusive=True)

    # The course of play

    def _snapshot(self, step: Sequence[Event] = ()) -> Snapshot:
        return Snapshot(self.session.game, step, can_undo=self.session.can_undo)

    async def _play_from_overlay(self, move: str) -> Snapshot:
        await self._play(move)
        assert self.scene
        return self.scene.snapshot

    async def _play(self, move: Move | str) -> None:
        session = self.session
        before, undoable = session.game, len(session.position.earlier)
        step = self._take(move)
        if not step:  # an undo or a cancel
            self._transcript.take_back(undoable - len(session.position.earlier))
        elif ending := at_hosted_end(before, step):
            game, count = ending
            self._transcript.add(game, step[:count])
            await self._show(Snapshot(game, step[:count]))
            self._wait_at_last_blow(step[count:])
            return
        await self._move_on(step)

    async def _move_on(self, step: Sequence[Event]) -> None:
        assert self.scene
        game, shown = self.session.game, self.scene.snapshot
        if game.result:
            await self._finish()
            return
        if step:
            self._transcript.add(game, step)
        snapshot = self._snapshot(step)
        if new_scene := bool(shown.result) or snapshot.scene != shown.scene:
            self._transcript.begin_scene()
            self.set_timer(BREATHER, _clear_up)
        self._coming_to(snapshot, new_scene)
        await self._show(snapshot, fresh=new_scene)

    # For each screen to fill in, or add to

    def _take(self, move: Move | str) -> Sequence[Event]:
        return self.session.play(move)

    def _wait_at_last_blow(self, rest: Sequence[Event]) -> None:
        """`rest` is what the step did once the hosted game was over."""
        self.wait("continue", partial(self._move_on, rest))

    def _coming_to(self, snapshot: Snapshot, new_scene: bool) -> None:
        """After a move, and before it is shown."""

    async def _show(self, snapshot: Snapshot, fresh: bool = False) -> None:
        await self.scenes.show(snapshot, self._transcript.told(), fresh)

    async def _finish(self) -> None:
        """The game has a result."""
        raise NotImplementedError
