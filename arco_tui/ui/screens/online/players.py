"""The matches and games that are being played now, and watching one of them."""

from collections.abc import Hashable, Sequence

from arco_tui.engine.text import counted
from arco_tui.journal.games import RUN
from arco_tui.journal.lobby import Entry
from arco_tui.matches import messages as m
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.online.listing import FLOOR, HERO, PLAYER, SCORE, LiveScreen, locked
from arco_tui.ui.screens.online.server import go, watch_run
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.lists import Column

COLUMNS = (Column("", 1), PLAYER, HERO._replace(name="Playing"), FLOOR, SCORE)


class PlayersScreen(LiveScreen[Entry | m.Table]):
    def __init__(self) -> None:
        super().__init__("The stands")

    def hints(self) -> Sequence[Hint]:
        keys: list[Hint] = [(("up", "down"), "choose"), ("confirm", "watch")]
        return [*keys * bool(self.table.things), ("back", "back")]

    def open(self, game: Entry | m.Table) -> None:
        if isinstance(game, Entry):
            watch_run(self.app, game)
        else:
            go(self.app, m.Watch(game.player))

    def identity(self, game: Entry | m.Table) -> Hashable:
        return game.game.file if isinstance(game, Entry) else game.names

    def read(self) -> None:
        listing = self.app.hall.ask(m.ListLobby()).listing if self.app.hall else None
        matches, entries = listing.matches if listing else (), self.lobby.live()
        games: list[Entry | m.Table] = [*matches, *entries]
        if games != self.table.things:
            self.show(COLUMNS, games, _cells)
        empty = "Nobody else is playing just now. Games appear here as they start."
        watchable = len(matches) + sum(not each.why_no_watching for each in entries)
        self.caption(f"{counted(watchable, 'game')} to watch", empty)


def _cells(entry: Entry | m.Table) -> list[Words]:
    if isinstance(entry, m.Table):
        one, other = entry.names
        playing: Words = [f"{entry.offer.game.title()} with ", (other, "title")]
        return ["", [(one, "title")], playing, "", ""]
    game, player = entry.game, [(entry.player, "title")]
    if game.game != RUN:
        return ["", player, locked(entry, captions.who(game)), "", ""]
    playing = locked(entry, "The daily run" if game.daily else captions.picks(game))
    return ["", player, playing, [captions.reached(game)], [(f"{game.score:,}", "gold")]]
