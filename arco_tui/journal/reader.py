"""Reading a log's lines: as far as they are sound, and further as the file grows."""

import codecs
import gzip
import os
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, Union

import msgspec
from msgspec.json import Decoder

from arco_tui.engine.game import Event
from arco_tui.engine.text import quoted
from arco_tui.journal.errors import BadLine, Damaged, LogError, reason
from arco_tui.journal.format import FORMAT, Header, Step, overruns, stated_sum, unseal
from arco_tui.journal.games import GAMES, RUN, SIDE_GAMES, event_types, game_type
from arco_tui.journal.limits import LARGEST_LOG, MEGABYTE, MOST_STEPS, tamed
from arco_tui.journal.skimming import Skimmer

T = TypeVar("T")

NO_STEPS = "is cut short before its first step"

_ANY_HEADER = Decoder(Header[Any])
GZIP = b"\x1f\x8b"
_OPENING = re.compile(rb'\{"arco":(\d{1,9}),')
_LINE_ENDS = re.compile(rb"(?:\r?\n)++")
_LONE_CR = re.compile(rb'"\}\r[^\n]')
_CR_ENDS = "CR-only line ends; save it with LF or CRLF"
_TOO_LARGE = f"is larger than {LARGEST_LOG // MEGABYTE} MB"


class Log:
    """A file's header and sound steps. Raises `LogError` if it has not even an opening.

    With `skim`, they are good only for the position at the end, and only if there is no damage.
    """

    def __init__(self, file: Path, *, skim: bool = False) -> None:
        self.file = file
        self.steps: list[Step[Event]] = []
        self.damage: Damaged | None = None
        self.torn = False
        """Whether the file ends in part of a line."""
        self.checksum = 0
        self.end = 0
        """Where the last sound line ends, before its line end."""
        self._line = 1
        self._lines: list[int] = []
        self._guests: frozenset[str] = frozenset()
        """The side games that a run's steps have named so far."""

        data = read_bytes(file)
        self.packed = data.startswith(GZIP)
        if self.packed:
            data = unpack(file, data)
        self.header = self._read_header(data)
        self._read_steps(data, 0, Skimmer(data) if skim else None)
        if not self.steps:
            raise self.damage or LogError(file, NO_STEPS)

    def read_on(self) -> None:
        """Take in the steps that have been added to the file since."""
        if not self.damage and not self.packed:
            self._read_steps(read_bytes(self.file, self.end), self.end)

    def line_of(self, step: int) -> int:
        return self._lines[step]

    def condemn(self, step: int, why: str) -> None:
        """Drop a step that turned out to make no sense, and all after it."""
        self.damage = Damaged(self.file, self.line_of(step), why, step - 1)
        del self.steps[step:]
        if not self.steps:
            raise self.damage

    def _read_header(self, data: bytes) -> Header[Any]:
        header, line = read_header(self.file, data, _ANY_HEADER)
        self.end = data.index(line) + len(line)
        self.checksum = stated_sum(line)
        self._crlf = data.startswith(b"\r", self.end)
        return read_header(self.file, data, _header_decoder(header.game))[0]

    def _read_steps(self, data: bytes, offset: int, skimmer: Skimmer | None = None) -> None:
        """Read on from the last sound line. `data` is the file from `offset` on."""
        self.torn = False
        while (gap := _LINE_ENDS.match(data, self.end - offset)) and gap.end() < len(data):
            start = gap.end()
            stop = data.find(b"\n", start)
            ended = stop >= 0
            line = data[start:stop] if ended else data[start:]
            if ended or self._crlf:
                line = line.removesuffix(b"\r")
            number = self._line + gap[0].count(b"\n")
            try:
                checksum = unseal(line, self.checksum)
            except BadLine as error:
                if ended or overruns(line):
                    why = f"it has {_CR_ENDS}" if _LONE_CR.search(line) else str(error)
                    self.damage = Damaged(self.file, number, why, len(self.steps) - 1)
                self.torn = not self.damage
                return
            try:
                if skimmer and start < skimmer.end:
                    step = skimmer.step(line, self._decode)
                else:
                    step = self._decode(line)
                self.steps.append(self._in_order(step))
            except BadLine as error:
                self.damage = Damaged(self.file, number, str(error), len(self.steps) - 1)
                return
            self._lines.append(number)
            self._line, self.checksum = number, checksum
            self.end = offset + start + len(line)

    def _decode(self, line: bytes) -> Step[Event]:
        """A side game's events are imported at the first line that needs them."""
        try:
            return decode(_step_decoder(self.header.game, self._guests), line)
        except BadLine:
            if self.header.game != RUN:
                raise
        self._guests |= _side_games_in(tamed(line))
        return decode(_step_decoder(RUN, self._guests), line)

    def _in_order(self, step: Step[Event]) -> Step[Event]:
        if step.step != len(self.steps):
            raise BadLine(f"step {step.step} stands where step {len(self.steps)} should")
        if step.step >= MOST_STEPS:
            raise BadLine(f"a log holds {MOST_STEPS:,} steps at most")
        return step


def read_header(file: Path, data: bytes, decoder: Decoder[Header[T]]) -> tuple[Header[T], bytes]:
    """The header at the start of a file's data, and its line."""
    start = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    opening = _OPENING.match(data, start)
    if not opening:
        raise LogError(file, _why_foreign(data))
    if (version := int(opening[1])) > FORMAT:
        newer = f"is in a newer format ({version}) than this Arco reads ({FORMAT}); update Arco"
        raise LogError(file, newer)
    stop = data.find(b"\n")
    if _LONE_CR.search(data, start, stop + 1 or len(data)):
        raise LogError(file, f"has {_CR_ENDS}")
    if stop < 0:
        raise LogError(file, NO_STEPS)
    line = data[start:stop].removesuffix(b"\r")
    try:
        unseal(line, 0)
        header = decode(decoder, line)
    except BadLine as error:
        raise Damaged(file, 1, str(error), -1) from None
    if header.game not in GAMES:
        raise LogError(file, f"holds a game that this Arco lacks: {quoted(header.game)}")
    return header, line


def _why_foreign(data: bytes) -> str:
    for encoding in ("utf-16-le", "utf-16-be"):
        if data.removeprefix("\ufeff".encode(encoding)).startswith('{"arco":'.encode(encoding)):
            return "is saved as UTF-16; save it as UTF-8"
    return "is not an Arco log" if data else "is empty"


def prepare(game: str) -> None:
    """Build now the decoders that this game's first log would have to wait for."""
    _header_decoder(game)
    _step_decoder(game, frozenset())


@cache
def _header_decoder(game: str) -> Decoder[Header[Any]]:
    header: Any = Header
    return Decoder(header[game_type(game).setup_type])


@cache
def _step_decoder(game: str, guests: frozenset[str]) -> Decoder[Step[Event]]:
    # msgspec tells events apart by their tags only when it is given their union.
    step: Any = Step
    return Decoder(step[Union[event_types(game, guests)]])  # noqa: UP007


def _side_games_in(line: bytes) -> set[str]:
    """A side game's tags start with its name and a dot."""
    return {name for name in SIDE_GAMES if f'"{name}.'.encode() in line}


def decode(decoder: Decoder[T], line: bytes) -> T:
    try:
        return decoder.decode(tamed(line))
    except (ValueError, msgspec.DecodeError) as error:
        raise BadLine(str(error)[:200]) from None
    except RecursionError:
        raise BadLine("it nests too deeply") from None


def check_file(file: Path) -> os.stat_result:
    """Refuse what is not an ordinary file before opening it: a pipe would block for ever."""
    try:
        status = file.stat()
    except FileNotFoundError:
        raise LogError(file, "does not exist") from None
    except OSError as error:
        raise LogError(file, f"cannot be read: {reason(error)}") from None
    if not stat.S_ISREG(status.st_mode):
        raise LogError(file, "is not a file")
    if status.st_size > LARGEST_LOG:
        raise LogError(file, _TOO_LARGE)
    return status


@contextmanager
def opened(file: Path) -> Iterator[BinaryIO]:
    """For reading, once `check_file` has passed it."""
    try:
        with file.open("rb") as stream:
            yield stream
    except OSError as error:
        raise LogError(file, f"cannot be read: {reason(error)}") from None


def read_bytes(file: Path, offset: int = 0, size: int = -1) -> bytes:
    check_file(file)
    with opened(file) as stream:
        stream.seek(offset)
        return stream.read(size)


def unpack(file: Path, packed: bytes) -> bytes:
    data = bytearray()
    try:
        with gzip.GzipFile(fileobj=BytesIO(packed)) as stream:
            while chunk := stream.read1(MEGABYTE):
                data += chunk
                if len(data) > LARGEST_LOG:
                    raise LogError(file, f"{_TOO_LARGE} once unpacked")
    except (OSError, EOFError, zlib.error):
        raise LogError(file, "is a damaged gzip file") from None
    return bytes(data)
