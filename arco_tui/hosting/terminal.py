"""The client's terminal: what we believe of it, a pty that stands in for it, and tidying it."""

import fcntl
import os
import re
import struct
import termios
from collections.abc import Mapping

TIDY = (
    "\x1b[?2026l"  # synchronised output
    "\x1b[?1000l\x1b[?1003l\x1b[?1006l\x1b[?1015l\x1b[?1016l"  # the mouse
    "\x1b[?1004l\x1b[?2004l\x1b[?2048l\x1b[<u"  # focus, paste, resize and key reports
    "\x1b[0m\x1b[?7h\x1b[?1049l\x1b[?25h"  # colours, wrapping, the other screen, the cursor
)
"""Undoes all that the full screen switches on, for when it cannot do that itself."""

VARIABLES = ("COLORTERM", "COLORFGBG", "NO_COLOR", "TERM_PROGRAM", "LANG", "LC_ALL", "LC_CTYPE")
_WORD = re.compile(r"\w[\w.+;@-]{0,39}", re.ASCII)
# OpenSSH does not send COLORTERM unless it is told to, but these say as much by their names.
_TRUE_COLOUR = re.compile("alacritty|contour|direct|foot|ghostty|kitty|truecolor|wezterm")
_IUTF8 = getattr(termios, "IUTF8", 0x4000)


def environment(term: str | None, sent: Mapping[bytes, bytes]) -> dict[str, str]:
    """Of all that a client sent, only plain words that describe its terminal."""
    offered = {name: sent.get(name.encode(), b"").decode("latin-1") for name in VARIABLES}
    offered["TERM"] = term or ""
    kept = {name: value for name, value in offered.items() if _WORD.fullmatch(value)}
    if _TRUE_COLOUR.search(kept.setdefault("TERM", "xterm")):
        kept.setdefault("COLORTERM", "truecolor")
    return kept


def open_pty(erase: int | None) -> tuple[int, int]:
    """The server's end and the player's, which edits lines as the client's terminal does."""
    ours, theirs = os.openpty()
    modes = termios.tcgetattr(theirs)
    modes[0] |= _IUTF8
    keys = modes[6]
    if erase in (0x08, 0x7F):
        keys[termios.VERASE] = erase
    # There is no shell to be suspended to, and nobody to read a core dump.
    keys[termios.VSUSP] = keys[termios.VQUIT] = os.fpathconf(theirs, "PC_VDISABLE")
    termios.tcsetattr(theirs, termios.TCSANOW, modes)
    return ours, theirs


def resize(pty: int, columns: int, rows: int) -> None:
    fcntl.ioctl(pty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
