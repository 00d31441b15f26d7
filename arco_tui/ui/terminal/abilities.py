"""Whether there is a terminal to draw on, and what it can show."""

import os
import sys

from arco_tui.engine.errors import ArcoError


def need_terminal() -> None:
    """Ask before making a save that could then not be played."""
    if not (os.isatty(0) and os.isatty(1)) or os.environ.get("TERM") == "dumb":
        raise ArcoError(
            "the full screen needs a terminal; without one, add --plain or --json to "
            "'arco play', 'arco continue' or 'arco exhibition'"
        )


def shows_unicode() -> bool:
    """By the locale's name too, as over SSH that is all that is known of the player's."""
    every, kind, language = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    # Python itself sets LC_CTYPE to C.UTF-8 where it lacks the locale that was asked for.
    locale = every or kind.removeprefix("C.UTF-8") or language
    encodings = [locale.partition(".")[2] or "utf8", getattr(sys.__stderr__, "encoding", "utf8")]
    utf8 = all(each.lower().replace("-", "").startswith("utf8") for each in encodings)
    return utf8 and every not in ("C", "POSIX")
