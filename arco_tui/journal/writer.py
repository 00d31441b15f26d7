"""The one writer of a log. A line is on the disk, or the file is as it was."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any

from arco_tui.engine import files
from arco_tui.engine.game import Event
from arco_tui.journal.errors import BadLine, NotSaved, OpenElsewhere, reason
from arco_tui.journal.format import SUFFIX, Header, Step, seal
from arco_tui.journal.limits import LARGEST_LOG, MOST_STEPS, tamed
from arco_tui.journal.reader import check_file


def write_log(
    folder: Path, header: Header[Any], steps: Iterable[Step[Event]], name: str = ""
) -> Path:
    """A new file, which appears whole or not at all."""
    name = name or f"{header.started:%Y%m%d-%H%M%S}-{header.game}-{os.urandom(3).hex()}{SUFFIX}"
    file = folder.absolute() / name
    lines, checksum = [], 0
    try:
        for record in (header, *steps):
            line, checksum = seal(record, checksum)
            tamed(line)
            lines.append(line + b"\n")
        files.write_whole(file, b"".join(lines))
    except OSError as error:
        raise NotSaved(folder, reason(error)) from None
    except BadLine as error:
        raise NotSaved(folder, str(error)) from None
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        entry = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(entry)
        finally:
            os.close(entry)
    return file


class Writer:
    """Holds the log's lock from the start, so that what is then read cannot go stale."""

    def __init__(self, file: Path, *, sync: bool = True) -> None:
        check_file(file)
        self.file, self._sync = file, sync
        self._end = self._checksum = 0
        self._line_end = b""
        try:
            self._stream = FileIO(file, "r+")
        except OSError as error:
            raise NotSaved(file, reason(error)) from None
        try:
            lock(self._stream)
        except OSError as error:
            self._stream.close()
            if isinstance(error, BlockingIOError | PermissionError):
                raise OpenElsewhere(file) from None
            raise NotSaved(file, reason(error)) from None

    @property
    def closed(self) -> bool:
        return self._stream.closed

    def go_on_from(self, end: int, checksum: int) -> None:
        """Write after the line that ends here. Whatever follows it goes at the first write."""
        self._stream.seek(end)
        following = self._stream.read(2)
        line_end = next((each for each in (b"\n", b"\r\n") if following.startswith(each)), b"")
        self._end, self._checksum = end + len(line_end), checksum
        self._line_end = b"" if line_end else b"\n"

    def append(self, step: Step[Event]) -> None:
        line, checksum = seal(step, self._checksum)
        data = self._line_end + line + b"\n"
        if self.closed:
            raise NotSaved(self.file, "it has been closed")
        if self._end + len(data) > LARGEST_LOG or step.step >= MOST_STEPS:
            raise NotSaved(self.file, "it is as long as a log may be")
        try:
            tamed(line)  # never write what could not be read back
            files.guard(len(data))
            self._write(data)
        except BadLine as error:
            raise NotSaved(self.file, str(error)) from None
        except OSError as error:
            with suppress(OSError):
                self._stream.truncate(self._end)
            raise NotSaved(self.file, reason(error)) from None
        self._end, self._checksum, self._line_end = self._end + len(data), checksum, b""

    def close(self) -> None:
        self._stream.close()

    def _write(self, data: bytes) -> None:
        status = os.fstat(self._stream.fileno())
        if not status.st_nlink or status.st_size < self._end:
            raise BadLine("another program has deleted or changed it")
        if status.st_size > self._end:
            self._stream.truncate(self._end)
        self._stream.seek(self._end)
        while data:
            data = data[self._stream.write(data) :]
        if self._sync:
            os.fsync(self._stream.fileno())


def lock(stream: FileIO) -> None:
    """Lock the log itself: no lock file is left behind, and a killed process lets go."""
    if sys.platform == "win32":
        import msvcrt

        # Windows keeps readers out of locked bytes, so lock one that no log reaches.
        stream.seek(LARGEST_LOG + 1)
        msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
