"""Putting finished runs into the career, once each."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.content.lore import Lore
from arco_tui.journal import history
from arco_tui.journal.career import awarding, reading
from arco_tui.journal.career.entries import Entry, Things, Voyage
from arco_tui.journal.career.judge import Judge
from arco_tui.journal.career.logs import Shelf, is_players
from arco_tui.journal.career.store import Store
from arco_tui.journal.errors import LogError
from arco_tui.journal.reader import Log, check_file


def count(file: Path, catalog: Lore | None = None) -> None:
    """Make sure that a log is counted, if it is one that counts. Raises `LogError` if it cannot.

    Without a catalog, it is judged by the built-in laurels alone.
    """
    run = history.summary(file)
    if run.result and is_players(run):
        store = Store()
        if not _holds(store.entries, run.started):
            _count(store, file, catalog or builtin())


def count_in(catalog: Lore) -> Iterator[tuple[int, int]]:
    """Count the finished logs that the career lacks, the oldest first.

    It yields how many are done and of how many, before each and at the end; or nothing, if none is
    missing. Each is saved as it is done, so the caller may stop at any time.
    """
    store = Store()
    if store.problem:
        raise store.problem
    files = Shelf(store.entries).uncounted
    for done, file in enumerate(files):
        yield done, len(files)
        _count(store, file, catalog)
    if files:
        yield len(files), len(files)


def _count(store: Store, file: Path, catalog: Lore) -> None:
    judge = Judge(awarding.unearned(store.entries, catalog))
    if not (read := _read(file, judge)):
        return
    log, voyage = read

    def additions(entries: Sequence[Entry]) -> Iterator[Entry]:
        if _holds(entries, voyage.started):
            return
        # The run comes last, so that a write which is cut short is made again.
        yield from awarding.awards(entries, catalog, log.header, judge.settled, voyage.ended)
        earlier = [entry for entry in entries if isinstance(entry, Voyage)]
        met = _beyond(voyage.met, (each.met for each in earlier))
        yield replace(voyage, met=met, taken=_beyond(voyage.taken, (e.taken for e in earlier)))

    store.add(additions)


def _read(file: Path, judge: Judge) -> tuple[Log, Voyage] | None:
    """A damaged log has no end to count, until it is recovered and played to one."""
    with suppress(LogError):
        status, log = check_file(file), Log(file)
        if (end := reading.judged(log, judge)).game.result:
            ended = datetime.fromtimestamp(max(0, status.st_mtime), UTC)
            return log, reading.voyage(log, end, ended, status.st_size)
    return None


def _holds(entries: Iterable[Entry], started: datetime) -> bool:
    return any(isinstance(entry, Voyage) and entry.started == started for entry in entries)


def _beyond(things: Things, earlier: Iterable[Things]) -> Things:
    known = {(table, id) for each in earlier for table, ids in each.items() for id in ids}
    return reading.by_table({(table, id) for table, ids in things.items() for id in ids} - known)
