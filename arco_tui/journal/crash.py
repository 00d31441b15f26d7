"""What is left behind when the game breaks: the cause in a file, and a plain word to the player."""

import sys
import time
import traceback

from arco_tui import __version__
from arco_tui.engine.places import user_folder
from arco_tui.journal.errors import reason


def report_crash(error: BaseException, *, name_file: bool = True) -> str:
    """Write a crash log, and return the message that says where it is."""
    sorry = "something went wrong, and the game had to stop. Every move you saw is saved."
    file = user_folder("log") / time.strftime("crash-%Y%m%d-%H%M%S.log")
    heading = f"Arco {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8", errors="replace") as stream:
            stream.write(heading + "".join(traceback.format_exception(error)))
    except OSError as failure:
        return f"{sorry} No crash log could be written: {reason(failure)}"
    return f"{sorry} The crash log is {file if name_file else 'with the host'}"
