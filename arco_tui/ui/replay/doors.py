"""The ways into a log, and out of these pages into a game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.errors import LogError
from arco_tui.ui.menu import MainMenu

if TYPE_CHECKING:
    from arco_tui.journal.session import Session
    from arco_tui.ui.shell import Shell


@contextmanager
def discreetly(ui: "Shell") -> Iterator[None]:
    """A log's errors name its path, which a server's players are not to see."""
    try:
        yield
    except LogError as error:
        if ui.options.host_files:
            raise
        raise ArcoError(f"The log {error.cause}.") from None


def to_menu(ui: "Shell") -> None:
    """Leave only the main menu open. Under `arco replay` there was none."""
    if not isinstance(ui.pages[0], MainMenu):
        ui.swap(ui.pages[0], "menu")
    elif ui.pages[1:]:
        ui.close(ui.pages[1])


def play(ui: "Shell", session: "Session", notice: str = "") -> None:
    to_menu(ui)
    ui.open("play", session)
    ui.guard()
    if notice:
        ui.say(notice, "accent")
