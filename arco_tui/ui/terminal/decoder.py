"""A terminal's bytes as text, with the reports that Textual would misread put in ways it knows."""

import codecs
import re
import sys

LONGEST_REPORT = 32
"""Textual takes a longer one for so many key presses."""

_UNFINISHED = re.compile(rb"\x1b\[(?:M.{0,2}|[\d:;]{0,4096})\Z", re.DOTALL)
_X10_MOUSE = re.compile(rb"\x1b\[M(...)", re.DOTALL)
_URXVT_MOUSE = re.compile(rb"\x1b\[(\d{1,3});(\d{1,4});(\d{1,4})M")
_REPORT = re.compile(r"\x1b\[[\d:;]+[ut]")
_PHRASE = re.compile(r"\x1b\[[\d:]*;[\d:]*;(\d{1,7}(?::\d{1,7})+)u")
_SIZE = re.compile(r"\x1b\[48;(\d+);(\d+);(\d+);(\d+)t")
_LARGEST_SIZE = 65_535
"""All that a pty can hold. Four of these fit within the longest report."""
_X10_OFFSET, _RELEASED, _MOVED_OR_WHEEL = 32, 3, 0b1100000


class TerminalDecoder(codecs.IncrementalDecoder):
    """A byte that is not UTF-8, as an old terminal sends for "é", is dropped."""

    def __init__(self) -> None:
        super().__init__()
        self._text = codecs.getincrementaldecoder("utf-8")("ignore")
        self._held = b""

    def decode(self, input: bytes, final: bool = False) -> str:  # type: ignore[override]
        data, self._held = self._held + input, b""
        data = _X10_MOUSE.sub(lambda m: _mouse(*(byte - _X10_OFFSET for byte in m[1])), data)
        if unfinished := _UNFINISHED.search(data):
            data, self._held = data[: unfinished.start()], unfinished[0]
        data = _URXVT_MOUSE.sub(
            lambda m: _mouse(int(m[1]) - _X10_OFFSET, int(m[2]), int(m[3])), data
        )
        return _REPORT.sub(lambda m: _report(m[0]), self._text.decode(data, final))


def _mouse(buttons: int, column: int, row: int) -> bytes:
    """In the SGR form. The older ones do not say which button was let go."""
    if buttons < 0 or column < 1 or row < 1:  # past the last column that one byte can count
        return b""
    if buttons & _RELEASED == _RELEASED and not buttons & _MOVED_OR_WHEEL:
        return b"\x1b[<%d;%d;%dm" % (buttons & ~_RELEASED, column, row)
    return b"\x1b[<%d;%d;%dM" % (buttons, column, row)


def _report(report: str) -> str:
    if phrase := _PHRASE.fullmatch(report):  # an input method's, under the kitty protocol
        codes = map(int, phrase[1].split(":"))
        return "".join(chr(code) for code in codes if _is_character(code) and code >= ord(" "))
    if len(report) > LONGEST_REPORT:
        return ""
    if size := _SIZE.fullmatch(report):  # Textual divides by each of these
        rows, columns, height, width = (min(int(n), _LARGEST_SIZE) for n in size.groups())
        pixels = f"{height};{width}" if height and width else f"{rows};{columns}"
        return f"\x1b[48;{rows};{columns};{pixels}t" if rows and columns else ""
    return report if all(_is_character(int(n)) for n in re.findall(r"\d+", report)) else ""


def _is_character(code: int) -> bool:
    return code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF
