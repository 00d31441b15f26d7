"""A player's career as it stands, for the other modules here to work their figures from."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.journal.career.entries import Award, Entry, Mode, Voyage
from arco_tui.journal.career.logs import Shelf
from arco_tui.journal.career.store import Store
from arco_tui.journal.history import Summary
from arco_tui.journal.records import highest_tier


class Place(Struct, frozen=True):
    """Where a replay shows something."""

    log: Path | None
    """None if the log is gone."""
    step: int


class Career:
    def __init__(self, entries: Sequence[Entry] = (), problem: str = "") -> None:
        self.entries = entries
        self.problem = problem
        """What is wrong with the file, to tell the player. The entries are its sound lines."""

    @classmethod
    def load(cls) -> "Career":
        """The player's own. It never fails, writes nothing, and counts no missing log in."""
        store = Store()
        return cls(store.entries, str(store.problem or ""))

    @cached_property
    def runs(self) -> list[Voyage]:
        """In the order in which they began. Only a daily's first try is ranked."""
        found = {e.started: e for e in reversed(self.entries) if isinstance(e, Voyage)}
        runs, tried = sorted(found.values(), key=lambda run: run.started), set()
        for place, run in enumerate(runs):
            if run.daily and run.mode == "ranked":
                runs[place] = replace(run, mode="practice") if run.daily in tried else run
                tried.add(run.daily)
        return runs

    @cached_property
    def awards(self) -> dict[str, Award]:
        """In the order in which they were written."""
        found: dict[str, Award] = {}
        for entry in self.entries:
            if isinstance(entry, Award):
                found.setdefault(entry.laurel, entry)
        return found

    def of(self, mode: Mode, *, modded: bool = False) -> list[Voyage]:
        return [run for run in self.runs if run.mode == mode and run.modded == modded]

    @property
    def has_sailed(self) -> bool:
        """Whether the player has ever begun a run, finished or not."""
        return bool(self.runs or self.awards or self.problem or self._shelf.files)

    @property
    def has_modded(self) -> bool:
        return any(run.modded for run in self.runs)

    @property
    def only_modded(self) -> bool:
        """Whether the modded wall and figures are the ones to show first."""
        return bool(self.of("ranked", modded=True)) and not self.of("ranked")

    @property
    def uncounted(self) -> int:
        """How many finished logs are waiting for `counting.count_in`."""
        return len(self._shelf.uncounted)

    def highest_tier(self, top: int = 10, logs: Iterable[Summary] = ()) -> int:
        """The highest that is open: by its wins, whose logs may be gone, or by logs not yet in."""
        won = max((run.tier + 1 for run in self.of("ranked") if run.won), default=0)
        return min(top, max(won, highest_tier(logs, top)))

    def place(self, started: datetime, step: int) -> Place:
        return Place(self._shelf.files.get(started), step)

    def end_of(self, run: Voyage) -> Place:
        return self.place(run.started, run.steps)

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self.entries)
