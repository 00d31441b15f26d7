"""What each person at the keyboard has been told since the scene began."""

from collections.abc import Sequence

from arco_tui.engine.game import Event
from arco_tui.games.arena.events import Entered
from arco_tui.games.table import AnyTable, Seeded
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript, game_in_play


class Transcripts:
    def __init__(self, session: Session) -> None:
        self._steps: dict[int, list[Snapshot]] = {seat: [] for seat in people(session.game)}
        if game_in_play(session.game).name == "run":
            self.add(session.game, session.events)
        else:
            self._steps = {seat: _this_game(session, seat) for seat in self._steps}

    def of(self, seat: int) -> Transcript:
        return Transcript(self._steps[seat])

    def add(self, game: AnyTable, step: Sequence[Event]) -> None:
        for seat, steps in self._steps.items():
            steps.append(Snapshot(game, step, seat))

    def take_back(self, count: int) -> None:
        for steps in self._steps.values():
            del steps[max(0, len(steps) - count) :]

    def begin_scene(self) -> None:
        """Only the step that led to it is kept."""
        for steps in self._steps.values():
            del steps[:-1]


def _this_game(session: Session, seat: int) -> list[Snapshot]:
    """The steps so far, so that a resumed fight or side game still has its blow by blow."""
    snapshots: list[Snapshot] = []
    since: list[Event] = []
    for step in reversed(session.position.trail):
        snapshots.insert(0, Snapshot(session.game, step.events, seat, since))
        if any(isinstance(event, Seeded) for event in step.events):
            break
        since = [event for event in step.events if isinstance(event, Entered)] + since
    return snapshots
