"""The training yard in the two line modes, where words stand for its keys."""

from collections.abc import Callable
from functools import partial
from typing import BinaryIO

from arco_tui.engine.errors import ArcoError
from arco_tui.lines.console import Console, command
from arco_tui.lines.conversation import Conversation
from arco_tui.lines.json_compact import Compactor
from arco_tui.lines.json_mode import answer, line_of, send, send_error
from arco_tui.lines.speech import sentence
from arco_tui.lines.talk import read_lines
from arco_tui.matches.client import LocalClient
from arco_tui.teaching.yard.visit import Yard
from arco_tui.wording.yard import mistakes_found, on_trial, verdict

LEAVE = "leave yard"
"""A bare `leave` is a move, and in a game `back` reads the choices again."""


def play_json(yard: Yard, source: BinaryIO, sink: BinaryIO, *, compact: bool = False) -> None:
    """Until the game has a result or the input ends."""
    client, lines = LocalClient(yard.session), read_lines(source)
    compactor = Compactor() if compact else None
    while True:
        if client.updates:
            line = line_of(seen := client.updates.popleft(), compactor)
            send(sink, line | {"seed": yard.seed, "mistakes": yard.mistakes})
        if seen.game.result or (text := next(lines, None)) is None:
            return
        try:
            if _restarted(yard, text):
                client = LocalClient(yard.session)
            else:
                answer(client, seen, text, sink)
        except ArcoError as error:
            send_error(sink, error)


def play_plain(yard: Yard, console: Console) -> None:
    """Until the player leaves. Quitting is an `EOFError`."""
    console.say("This is the training yard, where nothing counts.", _ways(yard, console))
    _tell_mistakes(yard, console)
    while True:
        console.say(f"Trying {on_trial(yard)}, on seed {yard.seed}.")
        try:
            with LocalClient(yard.session) as client:
                _Training(client, console, yard).hold()
            console.say(verdict(yard.session.game.state))
            console.say("Press Enter to start again, or type seed for other luck.")
            while command(text := console.hear()) not in ("back", LEAVE):
                _restart_if_asked(yard, console, text or "again")
                console.say(_ways(yard, console))
        except _Restarted:
            continue
        except _Left:
            pass
        console.forget_list()
        return


class _Restarted(Exception):
    """The game under way has been replaced."""


class _Left(Exception):
    """The player has left in the middle of a game."""


class _Training(Conversation):
    def __init__(self, client: LocalClient, console: Console, yard: Yard) -> None:
        super().__init__(client, console)
        self._yard = yard

    def obey(self, text: str) -> None:
        if command(text) == LEAVE:
            raise _Left
        _restart_if_asked(self._yard, self.console, text)
        super().obey(text)
        if command(text) in ("help", "h", "?"):
            self.say(_ways(self._yard, self.console))


def _restarted(yard: Yard, text: str) -> bool:
    """Act on one of the yard's own words, and say whether it was one."""
    word, _, rest = text.strip().partition(" ")
    ways: dict[str, Callable[[], None]] = {"again": yard.again, "reload": yard.reload}
    way = partial(yard.reseed, rest or None) if command(word) == "seed" else ways.get(command(text))
    if way:
        way()
    return bool(way)


def _restart_if_asked(yard: Yard, console: Console, text: str) -> None:
    try:
        restarted = _restarted(yard, text)
    except ArcoError as error:
        console.say(sentence(str(error)))
        return
    if restarted:
        console.say("")
        if command(text) == "reload" and yard.reads_files:
            console.say(*["Reloaded."] * (not yard.mistakes))
            _tell_mistakes(yard, console)
        raise _Restarted


def _tell_mistakes(yard: Yard, console: Console) -> None:
    if yard.mistakes:
        console.say(f"The files have {mistakes_found(yard)}.")
        console.spell(*yard.mistakes)
        console.say("The last good content is in play. Mend the files, and type reload.")


def _ways(yard: Yard, console: Console) -> str:
    reload = " Type reload to read the files afresh." * yard.reads_files
    leave = f" Type {LEAVE} to go back." * console.has_menu
    return f"Type again to start over, or seed for other luck.{reload}{leave}"
