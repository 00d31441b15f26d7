"""The commands for a player's own logs: `runs`, `export`, `share`, `withdraw` and `delete`."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, listed, plain, quoted
from arco_tui.hosting.limits import MEGABYTE
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.hosting.venue import opening_time
from arco_tui.journal import housekeeping
from arco_tui.journal.format import TAKEN_OVER
from arco_tui.journal.history import Summary, summaries


def id_of(log: Summary) -> str:
    """The random end of its file's name. Unlike a place in a list, no deletion changes it."""
    return id_of_file(log.file)


def id_of_file(file: Path) -> str:
    return _long_id(file).rpartition("-")[2]


def find(lobby: ServerLobby, id: str) -> Summary:
    found = [log for log in summaries(lobby.account.runs) if id in (id_of(log), _long_id(log.file))]
    if not found:
        command = f"ssh {lobby.ssh_host} runs"
        raise ArcoError(f"you have no game called {quoted(id)}; '{command}' lists them")
    if len(found) > 1:
        choices = listed([_long_id(log.file) for log in found], "or")
        raise ArcoError(f"several games are called {id}; say {choices}")
    return found[0]


def list_runs(lobby: ServerLobby) -> None:
    logs = summaries(lobby.account.runs)
    for log in logs:
        print(_described(log))
    print(f"{counted(len(logs), 'game')}. {_room_left(lobby)}")
    if logs:
        command = f"ssh {lobby.ssh_host} delete {id_of(logs[-1])}"
        print(f"To delete one for good, give its name, as in: {command}")


def delete(ids: Sequence[str], lobby: ServerLobby) -> None:
    for log in [find(lobby, id) for id in dict.fromkeys(ids)]:  # a slip in one deletes none
        told = _described(log)
        housekeeping.delete(log.file)
        print(f"Deleted {told}")
    print(_room_left(lobby))


def export_latest(lobby: ServerLobby) -> None:
    finished = [log for log in summaries(lobby.account.runs) if log.result]
    if not finished:
        raise ArcoError("you have no finished game to export yet")
    _export(finished[0])


def export_daily(day: str, lobby: ServerLobby) -> None:
    """The first try, or else the earliest practice that is kept."""
    tries = [log for log in summaries(lobby.account.runs) if log.daily == day and log.result]
    if not tries:
        raise ArcoError(f"you have no finished daily run of {day}")
    _export(min(tries, key=lambda log: (TAKEN_OVER in log.marks, log.started)))


def export_named(id: str, lobby: ServerLobby) -> None:
    if not (log := find(lobby, id)).result:
        raise ArcoError("only a finished game can be exported")
    _export(log)


def share(id: str, step: int, lobby: ServerLobby) -> None:
    """With no name, the latest finished game."""
    finished = (log for log in summaries(lobby.account.runs) if log.result)
    if not (log := find(lobby, id) if id else next(finished, None)):
        raise ArcoError("you have no finished game to share yet")
    if step > log.step:
        raise ArcoError(f"that game's last step is {log.step}")
    print(lobby.share(log.file, step))


def withdraw(id: str, lobby: ServerLobby) -> None:
    log = find(lobby, id)
    if not lobby.has_link(log.file):
        raise ArcoError("that game has no link")
    lobby.withdraw(log.file)
    print(f"Withdrew the link to {_described(log)}")


def _long_id(file: Path) -> str:
    return file.name.partition(".")[0].lower()


def _export(log: Summary) -> None:
    if log.seed_hidden and not log.daily:
        raise ArcoError("a race cannot be exported until its last racer has ended")
    if log.seed_hidden:
        raise ArcoError(
            f"today's daily run is a secret until {opening_time(log.daily)}; "
            f"from then on, 'export daily {log.daily}' fetches it"
        )
    with log.file.open("rb") as stream:
        shutil.copyfileobj(stream, sys.stdout.buffer)


def _described(log: Summary) -> str:
    kind = f"daily run of {log.daily}" if log.daily else log.game or "unreadable file"
    facts = [kind, *log.terms.in_words(), log.own_result or "unfinished" * log.unfinished]
    if log.hero:
        facts += [log.hero.partition(":")[0], f"tier {log.tier}", f"{log.score} SP"]
    facts += [f"played {log.played:%Y-%m-%d}", f"{log.file.stat().st_size / MEGABYTE:.2f} MB"]
    return plain(f"{id_of(log)}: {', '.join(filter(None, facts))}.")


def _room_left(lobby: ServerLobby) -> str:
    member = lobby.membership()
    stored, most = member.stored_bytes / MEGABYTE, member.most_bytes / MEGABYTE
    return f"You are using {stored:.2f} of your {most:g} MB."
