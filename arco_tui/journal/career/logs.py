"""Matching the player's logs to the career's runs, whatever they are now called."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from arco_tui.journal import history
from arco_tui.journal.career.entries import Entry, Voyage, is_own
from arco_tui.journal.folders import logs_in, runs_folder
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary


def is_kept_here(file: Path) -> bool:
    """As for the records, only the logs in the player's own folder count."""
    with suppress(OSError):
        return file.absolute().parent.samefile(runs_folder())
    return False


def is_players(log: Summary) -> bool:
    return log.game == RUN and is_own(log.marks) and is_kept_here(log.file)


class Shelf:
    """The player's folder, read once. A log is opened only if the career does not know its name."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        runs = {entry.started: entry for entry in entries if isinstance(entry, Voyage)}
        named = {(run.log, run.size): run for run in runs.values()}
        self.files: dict[datetime, Path] = {}
        """The log of each run, by when it started."""
        others = []
        for file in logs_in(runs_folder()):
            if run := named.get((file.name, _size(file))):
                self.files[run.started] = file
            elif (log := history.summary(file)).game == RUN and is_own(log.marks):
                others.append(log)
        self.uncounted: list[Path] = []
        """The finished logs whose runs the career lacks, the oldest first."""
        for log in sorted(others, key=lambda log: (log.started, not log.result, -log.step)):
            run = runs.get(log.started)
            if not run or (log.step, log.result) == (run.steps, run.result):
                self.files.setdefault(log.started, log.file)
            if not run and log.result:
                self.uncounted.append(log.file)


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return -1
