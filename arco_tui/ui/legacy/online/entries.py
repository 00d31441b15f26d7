"""The server's lines in the main menu."""

from collections.abc import Callable

from arco_tui.journal.lobby import Lobby
from arco_tui.ui.legacy.online.account import AccountPage
from arco_tui.ui.legacy.online.boards import BoardsPage
from arco_tui.ui.legacy.online.stands import StandsPage
from arco_tui.ui.legacy.shell import Shell

GUEST_NOTICE = (
    "You are a guest, and nothing is kept once you leave. For an account, make a key with "
    "'ssh-keygen -t ed25519' and connect again."
)


def menu_entries(lobby: Lobby) -> list[tuple[str, Callable[[Shell], object]]]:
    return [
        ("Watch others", lambda ui: ui.open(StandsPage(ui, lobby))),
        ("Leaderboards", lambda ui: ui.open(BoardsPage(ui, lobby))),
        ("Account", lambda ui: ui.open(AccountPage(ui, lobby))),
    ]
