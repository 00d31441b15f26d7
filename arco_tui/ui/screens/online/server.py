"""The server as these screens reach it, and the ways from a list into a room or the stands."""

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.lobby import Entry, Lobby
from arco_tui.matches import messages as m
from arco_tui.matches.remote import HallLink, RemoteClient
from arco_tui.ui.screens.navigation import Open, Resume
from arco_tui.ui.widgets.base_app import BaseApp


def lobby_of(app: BaseApp) -> Lobby:
    if not app.lobby:
        raise ArcoError("Only a server has other players, and accounts.")
    return app.lobby


def hall_of(app: BaseApp) -> HallLink:
    if not app.hall:
        raise ArcoError("Only a server has rooms to meet in.")
    return app.hall


def go(
    app: BaseApp, request: m.Enter | m.OpenTable | m.Challenge | m.Watch, title: str = ""
) -> None:
    """Into the room that this leads to, or straight to its match if that has begun."""
    _open(app, _ask(app, request), title)


def enter_by_name(app: BaseApp, written: str) -> None:
    name = m.room_name(written)
    if race := lobby_of(app).race_in(name):
        app.post_message(Resume(race))
    else:
        go(app, m.Enter(name))


def join(app: BaseApp, table: m.Table) -> None:
    """If it has closed since it was listed, entering it makes a new room, which nobody wants."""
    room = _ask(app, m.Enter(table.room))
    _open(app, room if room and room.offer else None, f"{table.names[0]}'s table")


def watch_run(app: BaseApp, entry: Entry) -> None:
    if entry.why_no_watching:
        raise ArcoError(entry.why_no_watching)
    game = {"log": entry.game.file, "title": entry.player, "account": entry.account}
    app.post_message(Open("watch", game))


def _ask(app: BaseApp, request: m.Request) -> m.RoomStatus | None:
    hall = hall_of(app)
    hall.leave()  # so that no news of an earlier place is taken for this one's
    hall.ask(request)
    return hall.status.room


def _open(app: BaseApp, room: m.RoomStatus | None, title: str) -> None:
    hall = hall_of(app)
    if not room:
        hall.leave()
        raise ArcoError("Too late: they have left.")
    match = Open("match", {"client": RemoteClient(hall)})
    app.post_message(Open("room", {"title": title}) if room.phase == "waiting" else match)
