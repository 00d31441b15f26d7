"""The ways into a log, and out of these pages into a game."""

from typing import TYPE_CHECKING

from arco_tui.ui.legacy.menu import MainMenu

if TYPE_CHECKING:
    from arco_tui.journal.session import Session
    from arco_tui.ui.legacy.shell import Shell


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
