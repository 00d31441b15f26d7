"""What may follow `ssh host`. These are words that we match; no shell ever sees them."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.history import summaries
from arco_tui.journal.lobby import LINK_MINUTES
from arco_tui.ssh.child import Program
from arco_tui.ssh.lobby import ServerLobby

PLAIN_GAMES = ("new", "daily", *SIDE_GAMES)

HELP = f"""\
    ssh HOST              play
    ssh HOST plain        play in short sentences and numbered choices
    ssh HOST plain GAME   the same, for one of: {", ".join(PLAIN_GAMES)}
    ssh HOST export       write your latest finished log to standard output
    ssh HOST link         get a code for adding another key to your account
    ssh HOST link CODE    add this key to the account that gave the code
    ssh HOST private      let nobody watch you play
    ssh HOST public       let others watch again"""


class BadCommand(ArcoError):
    def __init__(self, command: str) -> None:
        super().__init__(f"{quoted(command)} is not a command here. These are:\n{HELP}")


@dataclass(frozen=True)
class Programs:
    """The game, which lives in layers that the server may not import."""

    screen: Program
    plain: Callable[[str, ServerLobby], None]
    """First told which of `PLAIN_GAMES` was asked for, if any."""
    preload: tuple[str, ...] = ()
    """Modules to import before forking, so that all players share them."""

    def named(self, command: str) -> Program:
        """What a command runs. `link CODE` is the server's own business, and runs nothing."""
        match command.lower().split():
            case []:
                return self.screen
            case ["plain", *game] if not game or " ".join(game) in PLAIN_GAMES:
                return partial(self.plain, " ".join(game))
            case [word] if word in _ONE_WORD:
                return _ONE_WORD[word]
        raise BadCommand(command)


def export(lobby: ServerLobby) -> None:
    finished = [summary.file for summary in summaries(lobby.account.runs) if summary.result]
    if not finished:
        raise ArcoError("you have no finished game to export yet")
    with finished[0].open("rb") as log:
        shutil.copyfileobj(log, sys.stdout.buffer)


def offer_link(lobby: ServerLobby) -> None:
    code = lobby.offer_link()
    print(f"Within {LINK_MINUTES} minutes, connect with the new key and the command: link {code}")


def go_private(lobby: ServerLobby) -> None:
    lobby.let_watch(False)
    print("Nobody can watch you play.")


def go_public(lobby: ServerLobby) -> None:
    lobby.let_watch(True)
    print("Others can watch you play.")


def show_help(lobby: ServerLobby) -> None:
    print(HELP)


_ONE_WORD: dict[str, Program] = {
    "export": export,
    "link": offer_link,
    "private": go_private,
    "public": go_public,
    "help": show_help,
}
