"""The leaderboards: each day's run, and each season. An entry opens as a replay."""

from collections.abc import Sequence

from arco_tui.journal.lobby import Board, Entry, Lobby
from arco_tui.ui.legacy import captions
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.online.listing import FLOOR, HERO, PLAYER, SCORE, Listing
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.shell import Shell
from arco_tui.ui.legacy.widgets.table import Column
from arco_tui.ui.legacy.words import Span

COLUMNS = (Column("", -3), PLAYER, HERO, Column("Tier", -4), FLOOR, SCORE)


class BoardsPage(Page):
    def __init__(self, ui: Shell, lobby: Lobby) -> None:
        super().__init__(ui)
        self.boards: list[Board] = []
        self.index = 0
        self.focus = self.listing = Listing(self._open)
        self.lobby = lobby
        ui.work(lobby.board_list, self._arrived)

    def paint(self, canvas: Canvas) -> None:
        if not self.boards:
            self.listing.paint_page(canvas, "Leaderboards", "", "Reading the logs…")
            return
        day, season = self.boards[self.index].day, self.boards[self.index].season
        title = f"The daily run of {day}" if day else f"Season {season}"
        corner = "first tries only" if day else "each player's best run"
        empty = "Nobody has finished this day's run." if day else "Nobody has finished a run yet."
        self.listing.paint_page(canvas, f"Leaderboards · {title}", corner, empty)

    def hints(self) -> Sequence[Hint]:
        return [
            (("left", "right"), "a season, or a day"),
            (("up", "down"), "choose"),
            ("confirm", "replay"),
            ("back", "back"),
        ]

    def do_left(self) -> None:
        self._turn_to(self.index - 1)

    def do_right(self) -> None:
        self._turn_to(self.index + 1)

    do_previous, do_next = do_left, do_right

    def _arrived(self, boards: list[Board]) -> None:
        self.boards = boards
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        if self.boards:
            self.index = index % len(self.boards)
            entries = self.lobby.filled(self.boards[self.index]).entries
            self.listing.show(COLUMNS, entries, lambda each: _cells(entries.index(each) + 1, each))

    def _open(self, entry: Entry) -> None:
        self.ui.open("replay", entry.game.file, title=entry.player, playing=True)


def _cells(place: int, entry: Entry) -> list[Span]:
    game = entry.game
    return [
        (str(place), "gold bold" if place <= 3 else "dim"),
        (f"{entry.player} (you)", "accent bold") if entry.yours else (entry.player, "title"),
        (captions.picks(game), "ink"),
        (str(game.tier), "ink"),
        captions.fate(game) if game.result == "won" else captions.reached(game),
        (f"{game.score:,}", "gold"),
    ]
