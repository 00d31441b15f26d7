"""Who is playing now, and watching one of them."""

from collections.abc import Sequence

from arco_tui.engine.text import counted
from arco_tui.journal.games import RUN
from arco_tui.journal.lobby import Entry
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.screens.online.listing import FLOOR, HERO, PLAYER, SCORE, ListingScreen, locked
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.lists import Column

REFRESH_SECONDS = 2.0
COLUMNS = (Column("", 1), PLAYER, HERO._replace(name="Playing"), FLOOR, SCORE)


class PlayersScreen(ListingScreen):
    def __init__(self) -> None:
        super().__init__("The stands")

    def hints(self) -> Sequence[Hint]:
        keys: list[Hint] = [(("up", "down"), "choose"), ("confirm", "watch")]
        return [*keys * bool(self.table.things), ("back", "back")]

    def on_mount(self) -> None:
        self._timer = self.set_interval(REFRESH_SECONDS, self._read)

    def on_screen_resume(self) -> None:
        self._timer.resume()
        self._read()

    def on_screen_suspend(self) -> None:
        self._timer.pause()

    def open(self, entry: Entry) -> None:
        self.post_message(Open("watch", {"log": entry.game.file, "title": entry.player}))

    def _read(self) -> None:
        with self.app.reporting_errors():
            if (entries := self.lobby.live()) != self.table.things:
                self.show(COLUMNS, entries, _cells)
            empty = "Nobody else is playing just now. Games appear here as they start."
            watchable = sum(not each.why_no_watching for each in entries)
            self.caption(f"{counted(watchable, 'game')} to watch", empty)


def _cells(entry: Entry) -> list[Words]:
    game, player = entry.game, [(entry.player, "title")]
    if game.game != RUN:
        return ["", player, locked(entry, captions.who(game)), "", ""]
    playing = locked(entry, "The daily run" if game.daily else captions.picks(game))
    return ["", player, playing, [captions.reached(game)], [(f"{game.score:,}", "gold")]]
