"""What a player of the SSH server runs, in a process whose $ARCO_HOME is their account."""

import sys
from contextlib import suppress
from functools import cache
from io import FileIO
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import load_catalog
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.content.sources import word
from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.hosting.storage import find, id_of, id_of_file
from arco_tui.journal import history
from arco_tui.journal.encore import latest_win, start_encore
from arco_tui.journal.errors import Damaged
from arco_tui.journal.games import RUN, SIDE_GAMES, game_type
from arco_tui.journal.session import Session
from arco_tui.journal.starting import (
    chosen_seed,
    daily,
    late_notice,
    start_challenge,
    start_daily,
    start_run,
)
from arco_tui.lines import json_room, plain_mode, plain_room
from arco_tui.lines.career import Form, bring_up_to_date, report
from arco_tui.lines.company import Hall
from arco_tui.lines.console import Console
from arco_tui.lines.listening import HostedInput, Input
from arco_tui.lines.menu import main as menu
from arco_tui.lines.speech import spoken
from arco_tui.matches.remote import LinkLost

if TYPE_CHECKING:
    from arco_tui.ui.screens.navigation import Open, Play


@cache
def host_catalog() -> Catalog:
    """First asked for before the fork, so it has the host's mods and every player shares it."""
    loaded = load_catalog()
    return Catalog(loaded, loaded.named, loaded.fingerprint, loaded.mods)


def screen(lobby: ServerLobby, room: str = "") -> None:
    """That room, or the main menu; or, after a dropped link, straight back into the game."""
    from arco_tui.ui import launch  # the server's own process does without Textual
    from arco_tui.ui.app import ArcoApp

    def make_app() -> ArcoApp:
        first = first_place(lobby, room)
        return ArcoApp(first, host_catalog(), lobby, lobby.largest_window, lobby.hall)

    launch.run(make_app)


def first_place(lobby: ServerLobby, room: str) -> "Open | Play | None":
    """A match comes before a game alone, as somebody may be waiting at it."""
    from arco_tui.ui.screens.navigation import Open, Play  # as above

    file = None if lobby.account.guest else lobby.account.playing
    lobby.account.note_playing(None)
    if room and (race := lobby.race_in(room)):
        file = race
    elif room := room or lobby.hall.status.dropped_from:
        return Open("room", {"name": room})
    with suppress(ArcoError):  # Continue says what is wrong, and offers to recover it
        if file and history.summary(file).unfinished:
            return Play(Session.resume(file, host_catalog()))
    return None


def room(mode: str, name: str, game: str, lobby: ServerLobby) -> None:
    if mode == "screen":
        screen(lobby, name)
        return
    lobby.account.note_playing(None)  # a game that was cut off earlier is no longer the one in hand
    if mode == "json":
        json_room.play(lobby.hall, name, game, sys.stdin.buffer, sys.stdout.buffer, lobby.aside)
    else:
        plain_room.enter(_hall(lobby), host_catalog(), name)


def career(form: Form, lobby: ServerLobby) -> None:
    """A log goes by the name that `runs` gives it, so that no folder of the host's shows."""
    tell = print if form != "json" else lambda progress: None
    bring_up_to_date(host_catalog(), tell)
    print(*report(host_catalog(), form, id_of_file), sep="\n")


def plain(wish: str, lobby: ServerLobby) -> None:
    if wish == "challenge":
        _list_challenges(lobby)
        return
    try:
        hall = _hall(lobby)
    except LinkLost:  # a game alone has no need of it
        console = Console(Input(sys.stdin.buffer), sys.stdout)
    else:
        console = hall.console
        if not wish and (room := hall.link.status.dropped_from):
            plain_room.enter(hall, host_catalog(), room)
            return
    if wish == "menu":
        menu.run(console, host_catalog())
        return
    session, _ = plain_mode.sit(_session(lobby, wish), console)
    if not session.game.result:
        print("Saved.")
    if session.header.game == RUN and session.game.result == "won" and not lobby.account.guest:
        command = f"ssh {lobby.ssh_host} plain encore {id_of_file(session.file)}"
        print(f"Or sail on, in an Encore, with: {command}")


def _hall(lobby: ServerLobby) -> Hall:
    if lobby.account.guest:
        print("You are a guest, and nothing is kept once you leave.")
    link, raw = lobby.hall, FileIO(sys.stdin.fileno(), closefd=False)
    console = Console(HostedInput(raw, link), sys.stdout)
    console.company = hall = Hall(console, lobby, link)
    console.say(*lobby.take_missed())
    return hall


def _list_challenges(lobby: ServerLobby) -> None:
    for each in host_catalog().all(Challenge).values():
        print(spoken(f"{each.name}. {each.text}"), f"Its ID is {each.id}.")
    print(f"Play one with: ssh {lobby.ssh_host} plain challenge ID")


def _session(lobby: ServerLobby, wish: str) -> Session:
    """The unfinished game that was asked for, or else a new one of that kind."""
    catalog, (kind, _, which) = host_catalog(), wish.partition(" ")
    if kind == "encore":
        session, notice = start_encore(catalog, find(lobby, which).file if which else latest_win())
    elif unfinished := _unfinished(lobby, kind, word(which)):
        session = _resumed(unfinished)
        notice = late_notice(session)
    elif kind == "challenge":
        session, notice = start_challenge(catalog, word(which))
    elif wish in SIDE_GAMES:
        rules = game_type(wish)
        return Session.create(catalog, rules, rules.setup_type(seed=chosen_seed(None)))
    elif wish == "daily":
        for old in history.summaries():
            if old.is_try and old.unfinished:
                print(f"Your run of {old.daily} is kept. To go on with it: plain {id_of(old)}")
        session, notice = start_daily(catalog)
        print(f"This is the daily run of {session.header.setup.daily}.")
    else:
        session, notice = start_run(catalog)
    if notice:
        print(notice)
    return session


def _resumed(file: Path) -> Session:
    try:
        return Session.resume(file, host_catalog())
    except Damaged as damage:
        print(f"Your save {damage.cause}. Going on from its last sound step.")
        return Session.recover(file, host_catalog())


def _unfinished(lobby: ServerLobby, wish: str, challenge: str) -> Path | None:
    if wish == "new":
        return None
    if wish == "challenge":
        tries = (run for run in history.summaries() if run.challenge == challenge)
        return next((run.file for run in tries if run.unfinished and not run.problem), None)
    if wish == "daily":
        return daily(host_catalog()).unfinished
    if wish and wish not in SIDE_GAMES:
        if not (named := find(lobby, wish)).unfinished:
            raise ArcoError("only an unfinished game can be continued")
        return named.file
    if not wish and (dropped := lobby.account.playing) and history.summary(dropped).unfinished:
        return dropped
    latest = history.latest_unfinished(game=wish or RUN)
    return latest.file if latest else None
