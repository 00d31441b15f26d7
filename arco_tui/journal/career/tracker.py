"""The laurels that a run earns as it is played."""

from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from threading import Lock

from arco_tui.content.schemas.career import Laurel
from arco_tui.engine.game import Event
from arco_tui.journal.career import awarding, reading
from arco_tui.journal.career.entries import Award, is_own
from arco_tui.journal.career.judge import Judge
from arco_tui.journal.career.logs import is_kept_here
from arco_tui.journal.career.store import Store
from arco_tui.journal.errors import LogError
from arco_tui.journal.format import Step
from arco_tui.journal.games import RUN
from arco_tui.journal.reader import Log
from arco_tui.journal.session import Session
from arco_tui.run.state import RunState


class Tracker:
    """Make one for any session, which costs nothing, and ask for `earned` after each move.

    A laurel is given only once its move can no longer be undone, and only once it is in the career
    file. So one that has been announced is kept, even if the run never ends.
    """

    def __init__(self, session: Session) -> None:
        self._header, self._file, self._first = session.header, session.file, session.step
        self._catalog = session.game.catalog
        self._steps: deque[tuple[Step[Event], RunState, frozenset[str]]] = deque()
        self._busy = Lock()
        self._judge = Judge(())
        self._store: Store | None = None
        self._wanted: dict[str, Laurel] = {}
        self._saved: set[str] = set()
        self._follows = session.saved and session.header.game == RUN and is_own(session.marks)
        if self._follows:
            session.listeners.append(
                lambda step: self._steps.append((step, session.game.state, session.marks))
            )

    def catch_up(self) -> None:
        """Read the career and the run so far. A worker may; or else the first `earned` does."""
        with self._busy:
            self._catch_up()

    def earned(self) -> list[Laurel]:
        """Those that are new since it was last asked. It never fails, nor waits for a worker."""
        if not self._busy.acquire(blocking=False):
            return []
        try:
            self._catch_up()
            while self._steps:
                self._judge.follow(*self._steps.popleft())
            return self._save() if self._judge.settled.keys() - self._saved else []
        finally:
            self._busy.release()

    @property
    def pending(self) -> list[Laurel]:
        """As of the last `earned`: those that the player will have if the latest moves stand."""
        met = [self._wanted[id] for id in self._judge.met if id not in self._judge.settled]
        return [laurel for laurel in met if laurel.runs == 1]

    def _catch_up(self) -> None:
        if self._store or not self._follows:
            return
        self._store = store = Store()
        if store.problem or not is_kept_here(self._file):
            self._wanted = {}
        else:
            self._wanted = {e.id: e for e in awarding.unearned(store.entries, self._catalog)}
        judge = Judge(self._wanted.values())
        with suppress(LogError):
            log = Log(self._file)
            del log.steps[self._first + 1 :]
            if reading.judged(log, judge).step == self._first:
                self._judge = judge

    def _save(self) -> list[Laurel]:
        assert self._store
        met, now = self._judge.settled, datetime.now(UTC)
        self._saved = set(met)
        try:
            self._store.add(
                lambda entries: awarding.awards(entries, self._catalog, self._header, met, now)
            )
        except LogError:  # the run's end tries again, and tells the player
            return []
        # The session may have written them first, if this move ended the run.
        awards = [entry for entry in self._store.entries if isinstance(entry, Award)]
        ours = [award.laurel for award in awards if award.started == self._header.started]
        return [self._wanted.pop(id) for id in ours if id in self._wanted]
