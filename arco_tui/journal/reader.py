"""Reading a log's lines: as far as they are sound, and further as the file grows."""

import codecs
import gzip
import re
import zlib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar, Union

import msgspec
from msgspec.json import Decoder

from arco_tui.engine.game import Event
from arco_tui.engine.text import quoted
from arco_tui.journal.errors import BadLine, Damaged, LogError, reason
from arco_tui.journal.format import FORMAT, Header, Step, overruns, unseal
from arco_tui.journal.games import GAMES, event_types, game_type
from arco_tui.journal.limits import LARGEST_LOG, MEGABYTE, MOST_STEPS, tamed

T = TypeVar("T")

_GZIP = b"\x1f\x8b"
_OPENING = re.compile(rb'\{"arco":(\d{1,9}),')
_NEXT_LINE = re.compile(rb"((?:\r?\n)++)([^\n]+)(\n?)")
_TOO_LARGE = f"is larger than {LARGEST_LOG // MEGABYTE} MB"


class Log:
    """A file's header and sound steps. Raises `LogError` if it has not even an opening."""

    def __init__(self, file: Path) -> None:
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

        data = _read(file, 0)
        self.packed = data.startswith(_GZIP)
        if self.packed:
            data = _unpack(file, data)
        self.header = self._read_header(data)
        self.game_type = game_type(self.header.game)
        self._read_steps(data, 0)
        if not self.steps:
            raise self.damage or LogError(file, "is cut short before its first step")

    def read_on(self) -> None:
        """Take in the steps that have been added to the file since."""
        if not self.damage and not self.packed:
            self._read_steps(_read(self.file, self.end), self.end)

    def condemn(self, step: int, why: str) -> None:
        """Drop a step that turned out to make no sense, and all after it."""
        self.damage = Damaged(self.file, self._lines[step], why, step - 1)
        del self.steps[step:]
        if not self.steps:
            raise self.damage

    def _read_header(self, data: bytes) -> Header[Any]:
        start = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
        opening = _OPENING.match(data, start)
        if not opening:
            raise LogError(self.file, "is not an Arco log" if data else "is empty")
        if (version := int(opening[1])) > FORMAT:
            newer = f"is in a newer format ({version}) than this Arco reads ({FORMAT}); update Arco"
            raise LogError(self.file, newer)
        stop = data.find(b"\n")
        if stop < 0:
            raise LogError(self.file, "is cut short before its first step")
        line = data[start:stop].removesuffix(b"\r")
        self.end = start + len(line)
        self._crlf = self.end < stop
        try:
            self.checksum = unseal(line, 0)
            line = tamed(line)
            game = _decode(Decoder(Header[Any]), line).game
            if game not in GAMES:
                raise LogError(self.file, f"holds a game that this Arco lacks: {quoted(game)}")
            header: Header[Any] = _decode(_decoders(game)[0], line)
        except BadLine as error:
            raise Damaged(self.file, 1, str(error), -1) from None
        return header

    def _read_steps(self, data: bytes, offset: int) -> None:
        """Read on from the last sound line. `data` is the file from `offset` on."""
        decoder = _decoders(self.header.game)[1]
        self.torn = False
        while found := _NEXT_LINE.match(data, self.end - offset):
            line, ended = found[2], bool(found[3])
            if ended or self._crlf:
                line = line.removesuffix(b"\r")
            number = self._line + found[1].count(b"\n")
            try:
                checksum = unseal(line, self.checksum)
            except BadLine as error:
                if ended or overruns(line):
                    self.damage = Damaged(self.file, number, str(error), len(self.steps) - 1)
                self.torn = not self.damage
                return
            try:
                self.steps.append(self._in_order(_decode(decoder, tamed(line))))
            except BadLine as error:
                self.damage = Damaged(self.file, number, str(error), len(self.steps) - 1)
                return
            self._lines.append(number)
            self._line, self.checksum = number, checksum
            self.end = offset + found.start(2) + len(line)

    def _in_order(self, step: Step[Event]) -> Step[Event]:
        if step.step != len(self.steps):
            raise BadLine(f"step {step.step} stands where step {len(self.steps)} should")
        if step.step >= MOST_STEPS:
            raise BadLine(f"a log holds {MOST_STEPS:,} steps at most")
        return step


@cache
def _decoders(game: str) -> tuple[Decoder[Any], Decoder[Any]]:
    # msgspec tells events apart by their tags only when it is given their union.
    header: Any = Header
    step: Any = Step
    setup = game_type(game).setup_type
    return Decoder(header[setup]), Decoder(step[Union[event_types(game)]])  # noqa: UP007


def _decode(decoder: Decoder[T], line: bytes) -> T:
    try:
        return decoder.decode(line)
    except (ValueError, msgspec.DecodeError) as error:
        raise BadLine(str(error)[:200]) from None
    except RecursionError:
        raise BadLine("it nests too deeply") from None


def check_file(file: Path) -> None:
    """Refuse what is not an ordinary file before opening it: a pipe would block for ever."""
    try:
        if not file.exists():
            raise LogError(file, "does not exist")
        if not file.is_file():
            raise LogError(file, "is not a file")
        if file.stat().st_size > LARGEST_LOG:
            raise LogError(file, _TOO_LARGE)
    except OSError as error:
        raise LogError(file, f"cannot be read: {reason(error)}") from None


def _read(file: Path, offset: int) -> bytes:
    check_file(file)
    try:
        with file.open("rb") as stream:
            stream.seek(offset)
            return stream.read()
    except OSError as error:
        raise LogError(file, f"cannot be read: {reason(error)}") from None


def _unpack(file: Path, packed: bytes) -> bytes:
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
