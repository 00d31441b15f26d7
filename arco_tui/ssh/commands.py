"""What may follow `ssh host`. These are words that we match; no shell ever sees them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from arco_tui.engine.text import quoted
from arco_tui.hosting import storage
from arco_tui.hosting.child import Program
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.hosting.visit import Refusal
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.lobby import LINK_MINUTES
from arco_tui.matches.messages import room_name

Mode = Literal["screen", "plain", "json"]

PLAIN_GAMES = ("new", "daily", *SIDE_GAMES)
_NAME = re.compile("([0-9a-z]+-)*[0-9a-f]{6}")
_STEP = re.compile("[0-9]{1,9}")
_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")

HELP = f"""\
    ssh HOST                     play
    ssh HOST plain               play in short sentences and numbered choices
    ssh HOST plain menu          the same, from a menu of all that there is
    ssh HOST plain GAME          the same, for one of: {", ".join(PLAIN_GAMES)}
    ssh -t HOST room NAME        meet a friend who gives the same NAME
    ssh HOST plain room NAME     the same, in sentences
    ssh HOST json room NAME GAME the same for a program; GAME is one of: {", ".join(SIDE_GAMES)}
    ssh HOST plain challenge ID  play a challenge; with no ID, list them
    ssh HOST plain encore [NAME] sail on from that won run, or from your latest
    ssh HOST career [--json]     print your wall, figures and laurels
    ssh HOST plain career        the same, in sentences
    ssh HOST runs                list your games, each with a name
    ssh HOST plain NAME          go on with one of them
    ssh HOST delete NAME...      delete some of them, to make room
    ssh HOST export [NAME]       write it, or your latest finished log, to standard output
    ssh HOST export daily DATE   the same for a daily run, such as that of 2027-01-31
    ssh HOST link                get a code for adding another key to your account
    ssh HOST link CODE           add this key to the account that gave the code
    ssh HOST private             let nobody watch you play
    ssh HOST public              let others watch again"""
LINKS_HELP = """\
    ssh HOST share [NAME [STEP]] print a link to that replay, or to your latest finished game's
    ssh HOST withdraw NAME       make its link open nothing"""


class BadCommand(Refusal):
    status = 2

    def __init__(self, command: str) -> None:
        super().__init__(f"{quoted(command)} is not a command here. These are:\n{HELP}")


@dataclass(frozen=True)
class Programs:
    """The game, which lives in layers that the server may not import."""

    screen: Program
    plain: Callable[[str, ServerLobby], None]
    """First told the words after `plain`, once they are known to be one of `HELP`'s forms."""
    preload: tuple[str, ...] = ()
    """Modules to import before forking, so that all players share them."""
    career: Callable[[Literal["tables", "plain", "json"], ServerLobby], None] | None = None
    room: Callable[[Mode, str, str, ServerLobby], None] | None = None
    """First told the mode, the room's name, and the game that a program asks for."""

    def named(self, command: str) -> Program:
        """What a command runs. `link CODE` is the server's own business, and runs nothing."""
        match command.lower().split():
            case []:
                return self.screen
            case ["room", name] if self.room:
                return partial(self.room, "screen", room_name(name), "")
            case ["plain", "room", name] if self.room:
                return partial(self.room, "plain", room_name(name), "")
            case ["json", "room", name] if self.room:
                return partial(self.room, "json", room_name(name), "duel")
            case ["json", "room", name, side_game] if self.room and side_game in SIDE_GAMES:
                return partial(self.room, "json", room_name(name), side_game)
            case ["career"] if self.career:
                return partial(self.career, "tables")
            case ["career", "--json"] if self.career:
                return partial(self.career, "json")
            case ["plain", "career"] | ["career", "--plain"] if self.career:
                return partial(self.career, "plain")
            case ["plain", *game] if not game or " ".join(game) in ("menu", *PLAIN_GAMES):
                return partial(self.plain, " ".join(game))
            case ["plain", name] if _NAME.fullmatch(name):
                return partial(self.plain, name)
            case ["plain", "challenge", *id]:
                return partial(self.plain, " ".join(["challenge", *id]))
            case ["plain", "encore", *name] if not name or _NAME.fullmatch(" ".join(name)):
                return partial(self.plain, " ".join(["encore", *name]))
            case ["export", "daily", day] if _DATE.fullmatch(day):
                return partial(storage.export_daily, day)
            case ["export", name] if _NAME.fullmatch(name):
                return partial(storage.export_named, name)
            case ["share", name] if _NAME.fullmatch(name):
                return partial(storage.share, name, 0)
            case ["share", name, step] if _NAME.fullmatch(name) and _STEP.fullmatch(step):
                return partial(storage.share, name, int(step))
            case ["withdraw", name] if _NAME.fullmatch(name):
                return partial(storage.withdraw, name)
            case ["delete", *names] if names:
                return partial(storage.delete, names)
            case [word] if word in _ONE_WORD:
                return _ONE_WORD[word]
        raise BadCommand(command)


def is_play(words: list[str]) -> bool:
    """Whether a command opens a game, and so closes the account's other connection."""
    only_prints = words in (["plain", "career"], ["plain", "challenge"])
    return words[:1] in ([], ["room"], ["plain"], ["json"]) and not only_prints


def is_full_screen(words: list[str]) -> bool:
    return words[:1] in ([], ["room"])


def offer_link(lobby: ServerLobby) -> None:
    code = lobby.offer_link()
    print(f"Within {LINK_MINUTES} minutes, connect with the new key and the command: link {code}")
    if lobby.site:
        lobby.aside(f"To add a browser instead, enter the code at {lobby.site}/link")


def go_private(lobby: ServerLobby) -> None:
    lobby.let_watch(False)
    print("Nobody can watch you play.")


def go_public(lobby: ServerLobby) -> None:
    lobby.let_watch(True)
    print("Others can watch you play.")


def show_help(lobby: ServerLobby) -> None:
    print(HELP)
    if lobby.site:
        print(LINKS_HELP)
        print(f"In a browser, the game is at {lobby.site}/ and the boards at {lobby.site}/boards")


_ONE_WORD: dict[str, Program] = {
    "runs": storage.list_runs,
    "export": storage.export_latest,
    "share": partial(storage.share, "", 0),
    "link": offer_link,
    "private": go_private,
    "public": go_public,
    "help": show_help,
}
