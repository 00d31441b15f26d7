"""Deleting a log, and copying one to share."""

import gzip
from pathlib import Path

from arco_tui.content.catalog import Catalog
from arco_tui.journal.errors import LogError, NotSaved, OpenElsewhere, reason
from arco_tui.journal.format import SUFFIX
from arco_tui.journal.reader import GZIP, read_bytes, unpack
from arco_tui.journal.writer import Writer


def delete(file: Path, catalog: Catalog | None = None) -> None:
    """Delete a log, unless it is being played or the career cannot first take in its run."""
    from arco_tui.journal.career.counting import count  # which imports the whole game

    try:
        Writer(file).close()
    except OpenElsewhere:
        raise
    except LogError:
        pass  # what cannot be written has no writer
    try:
        count(file, catalog)
    except LogError as error:
        raise LogError(file, f"is kept, as its run is not in your career yet: {error}") from None
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise LogError(file, f"cannot be deleted: {reason(error)}") from None


def export(file: Path, to: Path) -> Path:
    """Copy a log to a folder or a new file, packed if the name ends in .gz."""
    data = read_bytes(file)
    if data.startswith(GZIP):
        data = unpack(file, data)
    try:
        if to.is_dir():
            to = to / (file.name.removesuffix(".gz").removesuffix(SUFFIX) + SUFFIX)
        stream = to.open("xb")
    except FileExistsError:
        raise LogError(to, "already exists") from None
    except OSError as error:
        raise NotSaved(to, reason(error)) from None
    try:
        with stream:
            stream.write(gzip.compress(data, mtime=0) if to.suffix.lower() == ".gz" else data)
    except OSError as error:
        to.unlink(missing_ok=True)
        raise NotSaved(to, reason(error)) from None
    return to
