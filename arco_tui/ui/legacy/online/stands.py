"""The stands: who is playing now, and watching one of them."""

from collections.abc import Sequence

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.games import RUN
from arco_tui.journal.lobby import Entry, Lobby
from arco_tui.ui.legacy import captions
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.online.listing import FLOOR, HERO, PLAYER, SCORE, Listing
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.shell import Shell
from arco_tui.ui.legacy.words import Span

REFRESH_SECONDS = 2.0
COLUMNS = (PLAYER, HERO._replace(name="Playing"), FLOOR, SCORE)


class StandsPage(Page):
    def __init__(self, ui: Shell, lobby: Lobby) -> None:
        super().__init__(ui)
        self.lobby = lobby
        self.focus = self.listing = Listing(self._watch)
        self._alarm = Motion()
        self.resumed()

    def paint(self, canvas: Canvas) -> None:
        playing = f"{counted(len(self.listing.items), 'game')} to watch"
        empty = "Nobody else is playing just now. Games appear here as they start."
        self.listing.paint_page(canvas, "The stands", playing, empty)

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "watch"), ("back", "back")]

    def resumed(self) -> None:
        self.listing.show(COLUMNS, self.lobby.live(), _cells)
        self._alarm.cancel()
        self._alarm = self.ui.clock.after(REFRESH_SECONDS, self.resumed)

    def closed(self) -> None:
        self._alarm.cancel()

    def _watch(self, entry: Entry) -> None:
        def check_welcome() -> None:
            if not self.lobby.may_watch(entry.game.file):
                raise ArcoError(f"{entry.player} no longer wants to be watched.")

        check_welcome()
        self.ui.open("watch", entry.game.file, entry.player, check_welcome)
        self._alarm.cancel()


def _cells(entry: Entry) -> list[Span]:
    game = entry.game
    if game.game != RUN:
        return [(entry.player, "title"), (captions.who(game), "ink"), *[("", "")] * 2]
    playing = "The daily run" if game.daily else captions.picks(game)
    playing += " (locked)" * bool(entry.why_no_watching)
    return [
        (entry.player, "title"),
        (playing, "ink"),
        captions.reached(game),
        (f"{game.score:,}", "gold"),
    ]
