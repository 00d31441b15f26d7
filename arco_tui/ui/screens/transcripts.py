"""What the hero of a run has been told since the scene began."""

from collections.abc import Sequence

from arco_tui.engine.game import Event
from arco_tui.games.arena.events import Entered
from arco_tui.games.table import AnyTable, Seeded
from arco_tui.journal.session import Session
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript, game_in_play


class SceneTranscript:
    def __init__(self, session: Session) -> None:
        if game_in_play(session.game) is session.game:
            self._steps = [Snapshot(session.game, session.events)]
        else:
            self._steps = _this_game(session)

    def told(self) -> Transcript:
        return Transcript(self._steps)

    def add(self, game: AnyTable, step: Sequence[Event]) -> None:
        self._steps.append(Snapshot(game, step))

    def take_back(self, count: int) -> None:
        del self._steps[max(0, len(self._steps) - count) :]

    def begin_scene(self) -> None:
        """Only the step that led to it is kept."""
        del self._steps[:-1]


def _this_game(session: Session) -> list[Snapshot]:
    """The steps so far, so that a resumed fight or side game still has its blow by blow."""
    snapshots: list[Snapshot] = []
    since: list[Event] = []
    for step in reversed(session.position.trail):
        snapshots.insert(0, Snapshot(session.game, step.events, since=since))
        if any(isinstance(event, Seeded) for event in step.events):
            break
        since = [event for event in step.events if isinstance(event, Entered)] + since
    return snapshots
