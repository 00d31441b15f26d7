"""What every rule of the run works on: the state, and the agenda of the room under way."""

from arco_tui.content.catalog import Catalog
from arco_tui.engine.game import Ended, Event
from arco_tui.engine.luck import Luck
from arco_tui.games.table import AnyTable, Defined, Table
from arco_tui.run import events
from arco_tui.run.guests import guest_type
from arco_tui.run.state import RunSetup, RunState, Task
from arco_tui.run.stops import Stop

ABANDONED = Ended("abandoned")
_OWN = frozenset(events.RunEvent.__subclasses__())


class Helm(Table[RunState]):
    state_type = RunState
    setup_type = RunSetup
    is_voyage = True
    """False in the training yard, which has no story and no score to tell."""
    opening_hand: tuple[int, ...] = ()
    """The uids of the cards that every fight begins with in hand, as they do in the yard."""

    def __init__(self, catalog: Catalog | None = None, state: RunState | None = None) -> None:
        super().__init__(catalog, state)
        self.agenda: list[Task] = []
        """A stack. It enters the state only when the room waits for the player."""
        self._guest: AnyTable | None = None

    @property
    def guest(self) -> AnyTable | None:
        """The game being played or, until the next room, the one just over."""
        state = self.state.guest_state
        if state is None:
            return None
        if self._guest is None or self._guest.state is not state:
            self._guest = guest_type(self.state.guest)(self.catalog, state)
        self._guest.catalog = self.catalog
        return self._guest

    @property
    def hosted(self) -> AnyTable | None:
        """The game being played now."""
        run, guest = self.state, self._guest
        if not run.hosting or run.result:
            return None
        if guest is None or guest.state is not run.guest_state or guest.catalog is not self.catalog:
            return self.guest
        return guest

    def apply(self, event: Event) -> None:
        run = self.state
        kind = type(event)
        if not run.hosting or kind in _OWN or (kind is Ended and event == ABANDONED):
            event.fold(run)
            return
        event.fold(run.guest_state)
        if kind is Defined:
            event.fold(run)

    def emit(self, event: Event) -> None:
        if self.state.hosting:
            self.apply(event)
        else:
            event.fold(self.state)
        self.events.append(event)

    def overhear(self, guest: AnyTable) -> None:
        """Take in the events that the hosted game has already folded into its own state."""
        self.events += guest.events
        self.state.lore = guest.state.lore  # it began as the run's, so it differs only by its own

    def luck(self, purpose: str) -> Luck:
        """Keyed by the room too, so that what happened elsewhere changes nothing here."""
        run = self.state
        return super().luck(f"{purpose} {run.act_id}.{run.floor}.{run.room}")

    def then(self, *tasks: Task) -> None:
        self.agenda += tasks[::-1]

    def stop_at(self, stop: Stop) -> None:
        self.emit(events.Stopped(stop, self.set_aside()))

    def set_aside(self) -> tuple[Task, ...]:
        queue = tuple(self.agenda)
        self.agenda.clear()
        return queue

    def resume(self) -> None:
        self.agenda[:] = self.state.queue
        self.emit(events.Resumed())
