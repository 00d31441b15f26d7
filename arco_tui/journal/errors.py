"""What can be wrong with a log."""

from collections.abc import Callable
from pathlib import Path

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain

name_of: Callable[[Path], str] = str
"""How a message names a log. A server's keeps the host's folders to itself."""


class LogError(ArcoError):
    """A log cannot be read or written. The message starts with its name."""

    def __init__(self, file: Path, cause: str) -> None:
        self.file, self.cause = file, plain(cause)
        super().__init__(f"{plain(name_of(file))} {self.cause}")

    def __reduce__(self) -> tuple[object, ...]:
        return ArcoError, self.args  # so that it can cross to another process


class OpenElsewhere(LogError):
    def __init__(self, file: Path) -> None:
        super().__init__(file, "is open elsewhere; close the other game first")


class NotSaved(LogError):
    """The move was refused because it could not be saved. Nothing changed."""

    def __init__(self, file: Path, reason: str) -> None:
        super().__init__(file, f"cannot be written ({reason}), so nothing has changed")


class Damaged(LogError):
    """The log is sound up to `last_step`, which `Session.recover` goes on from."""

    def __init__(self, file: Path, line: int, reason: str, last_step: int) -> None:
        self.line, self.last_step = line, last_step
        super().__init__(file, f"is damaged at line {line}: {reason}")


class BadLine(Exception):
    """Why one line cannot be used, raised where the file and line are not known."""


def reason(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]
