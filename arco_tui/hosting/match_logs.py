"""The server's own logs of matches, in a folder for each.

matches/live/ID/     a match that is on, which no player can reach
matches/rated/ID/    a finished one that the ratings count
"""

import logging
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.games.duel.fighter import Fighter
from arco_tui.games.side import PERSON
from arco_tui.hosting.accounts import Accounts
from arco_tui.hosting.sharing import Sharing
from arco_tui.hosting.venue import SEED_BYTES
from arco_tui.journal.errors import Damaged
from arco_tui.journal.folders import logs_in
from arco_tui.journal.format import Terms
from arco_tui.journal.games import game_type
from arco_tui.journal.history import Summary, summary
from arco_tui.journal.position import Position
from arco_tui.journal.reader import Log
from arco_tui.journal.session import Session
from arco_tui.journal.writer import write_log
from arco_tui.matches.update import public

log = logging.getLogger("arco")


class MatchLogs:
    def __init__(self, accounts: Accounts, catalog: Catalog) -> None:
        self._accounts, self._catalog = accounts, catalog
        self._live, self._rated = accounts.live_matches, accounts.live_matches.with_name("rated")
        self._sharing = Sharing(accounts)

    def start(self, game: str, terms: Terms, fighters: tuple[Fighter | None, ...]) -> Session:
        rules = game_type(game)
        choices: dict[str, Any] = {"levels": (PERSON, PERSON)}
        if game == "duel":
            choices["fighters"] = fighters
        if game == "tavern":
            choices["names"] = terms.players
        setup = rules.setup_type(seed=secrets.token_hex(SEED_BYTES), **choices)
        folder = self._live / secrets.token_hex(8)
        return Session.create(self._catalog, rules, setup, folder=folder, terms=terms)

    def resume_all(self) -> Iterator[Session]:
        """The latest game of each match that was on. One that cannot be opened is left as it is."""
        for game in _last_games(self._live):
            try:
                yield self._resumed(game.file)
            except (ArcoError, OSError) as error:
                log.warning("a match cannot be resumed: %s", error)

    def finish(self, last_game: Path) -> Summary:
        """Give each player the match. Done again after a crash, it comes to the same."""
        folder, ending = last_game.parent, summary(last_game)
        for game in map(Log, logs_in(folder)):
            ids = game.header.terms.accounts or ()
            for seat, id, opponent in zip((0, 1), ids, reversed(ids), strict=True):
                header = replace(game.header, terms=replace(public(game.header.terms), seat=seat))
                if (account := self._accounts.at(id)).home.is_dir():
                    self._sharing.note_opponent(account, account.runs / game.file.name, opponent)
                    write_log(account.runs, header, game.steps, game.file.name)
        if ending.terms.rated and ending.result != "abandoned":
            self._rated.mkdir(exist_ok=True)
            folder.rename(self._rated / folder.name)
        else:
            shutil.rmtree(folder)
        return ending

    def rated(self) -> list[Summary]:
        """The last game of each, in the order in which they ended."""
        return _last_games(self._rated)

    def _resumed(self, file: Path) -> Session:
        try:
            return Session.resume(file, self._catalog)
        except Damaged as damage:
            log.warning("%s; the match goes on from step %d", damage, damage.last_step)
        game = Log(file)
        Position.at_end(game)  # which drops the steps that make no sense
        shutil.copyfile(file, file.with_suffix(".damaged"))
        write_log(file.parent, game.header, game.steps, file.name)
        return Session.resume(file, self._catalog)


def _last_games(parent: Path) -> list[Summary]:
    """Of each match in this folder, the one that was played last coming last."""
    games = filter(None, map(_latest, sorted(parent.glob("[!.]*/"))))
    return sorted(games, key=lambda game: game.played)


def _latest(folder: Path) -> Summary | None:
    return max(map(summary, logs_in(folder)), key=lambda g: len(g.terms.earlier), default=None)
