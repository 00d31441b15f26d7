"""A shared log is a stranger's file: it is held to limits, and its text stays text."""

import re
from typing import Any

import msgspec

from arco_tui.engine.text import plain
from arco_tui.journal.errors import BadLine

MEGABYTE = 1 << 20
LARGEST_LOG = 64 * MEGABYTE
LONGEST_LINE = 4 * MEGABYTE
LARGEST_STATE = MEGABYTE
LONGEST_TEXT = 100_000
MOST_STEPS = 100_000
MOST_DEFINITIONS = 10_000
MOST_PURPOSES = 10_000
MOST_DIGITS = 9
DEEPEST = 32
MOST_UNDOS = 256
MOST_MARKS = 16

# A line's outline is its quotes, commas, brackets (all square) and digits (all zeros).
_OUTLINE = bytes.maketrans(b"{}123456789", b"[]000000000")
_NOT_IN_OUTLINE = bytes(set(range(256)) - set(b'",[]{}0123456789'))
_LONG_NUMBER = b"0" * (MOST_DIGITS + 1)
_BACKSLASH, _DELETE = b"\\\x7f"
_ASCII = bytes(range(128))
_ODD_TEXT = re.compile(rb"\xc2[\x80-\x9f]|\xe2\x80[\x8e\x8f\xa8-\xae]|\xe2\x81[\xa6-\xa9]")


def tamed(line: bytes) -> bytes:
    """The line with its text made plain. Raises `BadLine` if it breaks a limit."""
    if len(line) > LONGEST_LINE:
        raise BadLine(f"it is longer than {LONGEST_LINE // MEGABYTE} MB")
    if not _suspect(line):
        return line
    try:
        return msgspec.json.encode(_tame(msgspec.json.decode(line), 1))
    except RecursionError:
        raise BadLine(f"it nests deeper than {DEEPEST}") from None
    except ValueError as error:
        raise BadLine(str(error)) from None


def _suspect(line: bytes) -> bool:
    """A quick look at the bytes, which spares nearly every line the walk through its values."""
    if _BACKSLASH in line:
        line = line.replace(b"\\\\", b"/").replace(b'\\"', b"/")
    if _BACKSLASH in line or _DELETE in line:
        return True
    if not line.isascii() and _ODD_TEXT.search(line.translate(None, _ASCII)):
        return True
    if len(line) > LONGEST_TEXT and max(map(len, line.split(b'"'))) > LONGEST_TEXT:
        return True
    outline = line.translate(_OUTLINE, _NOT_IN_OUTLINE)
    if _LONG_NUMBER in outline and _LONG_NUMBER in _outside_texts(outline):
        return True
    return outline.count(b"[") >= DEEPEST and _nests_deeply(outline)


def _outside_texts(outline: bytes) -> bytes:
    return b"".join(outline.replace(b'""', b"").split(b'"')[::2])


def _nests_deeply(outline: bytes) -> bool:
    brackets = _outside_texts(outline.translate(None, b",0"))
    for _ in range(DEEPEST):
        brackets = brackets.replace(b"[]", b"")
        if not brackets:
            return False
    return True


def _tame(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise BadLine(f"it holds a text of more than {LONGEST_TEXT:,} characters")
        return plain(value)
    if isinstance(value, int | float) and abs(value) >= 10**MOST_DIGITS:
        raise BadLine(f"it holds a number of more than {MOST_DIGITS} digits")
    if isinstance(value, list | dict) and depth > DEEPEST:
        raise BadLine(f"it nests deeper than {DEEPEST}")
    if isinstance(value, list):
        return [_tame(each, depth + 1) for each in value]
    if isinstance(value, dict):
        return {plain(name): _tame(each, depth + 1) for name, each in value.items()}
    return value
