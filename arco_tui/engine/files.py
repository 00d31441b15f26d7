"""Reading files as people really save them, and writing them whole or not at all."""

import codecs
import os
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from arco_tui.engine.errors import ArcoError

ReadText = Callable[[Path, int], str]
"""`read_text`, or its like for the files in a zip."""


def read_text(file: Path, largest: int) -> str:
    """An `ArcoError` says what is wrong with the file, and leaves naming it to the caller."""
    try:
        if file.exists() and not file.is_file():
            raise ArcoError("is not a file")
        with file.open("rb") as stream:
            data = stream.read(largest + 1)
    except OSError as error:
        raise ArcoError(f"cannot be read: {error.strerror}") from None
    return as_text(data, largest)


def as_text(data: bytes, largest: int) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark; else Windows' own encoding."""
    if len(data) > largest:
        raise ArcoError(f"is larger than {largest:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise ArcoError("is not text; save it as UTF-8")


def read_toml_text(file: Path, largest: int, read: ReadText = read_text) -> str:
    return read(file, largest).replace("\xa0", " ")  # as pasted from a web page


def read_toml(file: Path, largest: int, read: ReadText = read_text) -> dict[str, Any]:
    text = read_toml_text(file, largest, read)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise ArcoError(f"is not valid TOML: {error}") from None
    except RecursionError:
        raise ArcoError("nests too deeply") from None


def _no_limit(size: int) -> None:
    pass


guard: Callable[[int], None] = _no_limit
"""Told how many bytes are about to be stored. A server's raises OSError for a full account."""


def write_whole(file: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new."""
    guard(len(data))
    if file.is_symlink():  # as into a folder of dotfiles, which the player wants kept
        file = Path(os.path.realpath(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
