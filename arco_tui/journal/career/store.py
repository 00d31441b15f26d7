"""The career file. Lines are only ever appended, each with a checksum of its own."""

import codecs
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from msgspec.json import Decoder

from arco_tui.engine.places import user_folder
from arco_tui.journal.career.entries import Entry, Outfit
from arco_tui.journal.errors import BadLine, LogError, NotSaved, reason
from arco_tui.journal.format import overruns, seal, unseal
from arco_tui.journal.reader import read_bytes
from arco_tui.journal.writer import lock

FORMAT = 1
"""Raised when the file may hold a line that older readers would get wrong."""
PATIENCE = 2.0
"""Seconds to wait for another process's write."""

_HEADER = b'{"arco_career":%d}\n' % FORMAT
_ANY_HEADER = re.compile(rb'\{"arco_career":([1-9]\d{0,8})(,[^\r]*)?\}\s*')
_OPENING = b'{"entry":"'
_ENTRY: Decoder[Entry] = Decoder(Entry)
_KEPT = "It is kept as it is, and nothing is added to it until you"


def career_file(home: Path | None = None) -> Path:
    return (home or user_folder("data")) / "career.jsonl"


def merge(source: Path, into: Path) -> None:
    """Add one career's runs and laurels to another's. Raises `LogError` if either is not sound."""
    if (theirs := Store(source)).problem:
        raise theirs.problem

    def additions(entries: Sequence[Entry]) -> list[Entry]:
        return [e for e in theirs.entries if not isinstance(e, Outfit) and e not in entries]

    if theirs.entries:
        Store(into).add(additions)


class Store:
    """All the sound lines of the player's file. Trouble with reading it is in `problem`."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file or career_file()
        self.entries: list[Entry] = []
        self.problem: LogError | None = None
        self._end = self._lines = 0
        """Where the last whole line ends, in bytes and in lines."""
        self._line_end = b""
        try:
            if os.path.lexists(self.file):
                self._take_in(read_bytes(self.file))
        except LogError as error:
            self.problem = error

    def add(self, choose: Callable[[Sequence[Entry]], Iterable[Entry]]) -> list[Entry]:
        """Append what `choose` makes of the entries so far, with every other writer kept out.

        A server's quota is not asked: a full account must be able to end a run and delete its log.
        """
        if self.problem:
            raise self.problem
        try:
            with self._locked() as stream:
                self._read_on(stream)
                if self.problem:
                    raise self.problem
                if added := list(choose(self.entries)):
                    self._append(stream, b"".join(seal(each, 0)[0] + b"\n" for each in added))
                return added
        except OSError as error:
            raise NotSaved(self.file, reason(error)) from None

    @contextmanager
    def _locked(self) -> Iterator[FileIO]:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        with FileIO(self.file, "a+") as stream:
            deadline = time.monotonic() + PATIENCE
            while not _try_lock(stream):
                if time.monotonic() >= deadline:
                    raise NotSaved(self.file, "another program is holding it")
                time.sleep(0.005)
            yield stream

    def _read_on(self, stream: FileIO) -> None:
        """From the start, if the file no longer has a line's end where we stopped."""
        stream.seek(max(0, self._end - 1))
        if self._end and stream.read(1) != b"\n":
            self.entries, self._end, self._lines = [], 0, 0
            stream.seek(0)
        self._take_in(stream.readall())

    def _append(self, stream: FileIO, lines: bytes) -> None:
        rest = data = (self._line_end if self._end else _HEADER) + lines
        try:
            stream.truncate(self._end)  # a line that a kill cut short
            while rest:
                rest = rest[stream.write(rest) :]
            os.fsync(stream.fileno())
        except OSError:
            with suppress(OSError):
                stream.truncate(self._end)
            raise
        self._take_in(data)

    def _take_in(self, data: bytes) -> None:
        *lines, last = data.split(b"\n")
        self._line_end = b""
        if not self._is_torn(last, first=not (self._lines or lines)):
            lines.append(last)
            self._line_end = b"\n"
        for line in lines:
            self._lines += 1
            if self._lines == 1:
                self._check_header(line.removeprefix(codecs.BOM_UTF8))
            elif line := line.strip():
                self._take_line(line)
        self._end += len(data) - (0 if self._line_end else len(last))

    def _check_header(self, line: bytes) -> None:
        if not (header := _ANY_HEADER.fullmatch(line)):
            self._note_damage("it is not the start of a career")
        elif (version := int(header[1])) > FORMAT:
            newer = f"is in a newer format ({version}) than this Arco reads ({FORMAT})"
            raise LogError(self.file, f"{newer}. {_KEPT} update Arco")

    def _take_line(self, line: bytes) -> None:
        try:
            unseal(line, 0)
            self.entries.append(_ENTRY.decode(line))
        except BadLine as error:
            self._note_damage(str(error))
        except (ValueError, RecursionError):
            self._note_damage("it is no entry that this Arco knows")

    def _note_damage(self, why: str) -> None:
        remedy = "restore it or move it aside" if self._lines == 1 else "delete that line"
        cause = f"is damaged at line {self._lines}: {why}. {_KEPT} {remedy}"
        again = "the runs in your history are then counted in again"
        self.problem = self.problem or LogError(self.file, f"{cause}; {again}")

    @staticmethod
    def _is_torn(tail: bytes, *, first: bool) -> bool:
        """Whether what follows the last line end is no more than the start of a line of ours."""
        tail = tail.rstrip(b"\0")  # which a power cut can leave
        if first:
            return _HEADER.startswith(tail)
        with suppress(BadLine):
            unseal(tail.strip(), 0)
            return False
        return _OPENING.startswith(tail[: len(_OPENING)]) and not overruns(tail)


def _try_lock(stream: FileIO) -> bool:
    try:
        lock(stream)
    except (BlockingIOError, PermissionError):
        return False
    return True
