"""What only a browser's process runs: the stands, a shared replay, and the game of `arco web`."""

from contextlib import suppress
from pathlib import Path

from arco_tui.cli.hosted import host_catalog
from arco_tui.content.loader import load_catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.places import user_folder
from arco_tui.hosting.accounts import Account
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.journal import history, session


def stands(lobby: ServerLobby) -> None:
    from arco_tui.ui import launch  # the server's own process does without Textual
    from arco_tui.ui.app import ArcoApp
    from arco_tui.ui.screens.navigation import Open

    lobby.account.note_playing(None)
    catalog, largest = host_catalog(), lobby.largest_window
    launch.run(lambda: ArcoApp(Open("players"), catalog, lobby, largest, lobby.hall))


def replay(log: Path, player: str, step: int, lobby: ServerLobby) -> None:
    """From a step, paused; or else from the start."""
    from arco_tui.ui import launch  # as above
    from arco_tui.ui.screens.navigation import Open
    from arco_tui.ui.viewer import ViewerApp

    lobby.venue.why_no_taking_over = "A shared replay can only be watched."
    arguments = {"log": log, "title": player, "step": step, "playing": not step}
    catalog, largest = host_catalog(), lobby.largest_window
    launch.run(lambda: ViewerApp(Open("replay", arguments), catalog, lobby, largest))


def own_game() -> None:
    """The main menu; or, after a reload, straight back into the game."""
    from arco_tui.ui import launch  # as above
    from arco_tui.ui.app import ArcoApp
    from arco_tui.ui.screens.navigation import Play

    home, first = Account(user_folder("data")), None

    def note(log: Path, playing: bool) -> None:
        if playing or home.playing in (log, None):  # the next game may be open already
            home.note_playing(log if playing else None)

    session.announce, file = note, home.playing
    home.note_playing(None)
    catalog = load_catalog()
    with suppress(ArcoError):  # Continue says what is wrong, and asks about mods
        safe = file and not (catalog.mods and history.mods_would_unrank(file))
        if file and safe and history.summary(file).unfinished:
            first = Play(session.Session.resume(file, catalog))
    launch.run(lambda: ArcoApp(first, catalog))
