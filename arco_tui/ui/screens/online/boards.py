"""The leaderboards: each day's run, and each season. An entry opens as a replay."""

import asyncio
from collections.abc import Sequence

from textual import events, work
from textual.widgets import Select

from arco_tui.journal.lobby import Board, Entry
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.screens.online.listing import FLOOR, HERO, PLAYER, SCORE, ListingScreen, locked
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.forms import Picker
from arco_tui.ui.widgets.lists import Column

COLUMNS = (Column("", 5), PLAYER, HERO, Column("Tier", -4), FLOOR, SCORE)


class BoardsScreen(ListingScreen):
    DEFAULT_CSS = "BoardsScreen Picker { max-width: 33; margin-left: 1; }"
    BINDINGS = [
        *(bind(name, "turn(-1)") for name in ("left", "previous")),
        *(bind(name, "turn(1)") for name in ("right", "next")),
    ]

    def __init__(self) -> None:
        self._picker = Picker([("…", 0)])
        self._boards: list[Board] = []
        super().__init__("Leaderboards", self._picker)

    def hints(self) -> Sequence[Hint]:
        keys: list[Hint] = [
            (("up", "down"), "choose"),
            ("confirm", "take" if self._picker.expanded else "replay"),
        ]
        choosing = bool(self.table.things or self._picker.expanded)
        return [(("left", "right"), "a season, or a day"), *keys * choosing, ("back", "back")]

    def on_mount(self) -> None:
        self.caption("", "Reading the logs…")
        self._read()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """The keys stay with the table, except while the list of boards is open."""
        if event.widget is self._picker and not self._picker.expanded:
            self.set_focus(self.table)

    def on_select_changed(self, event: Select.Changed) -> None:
        if self._boards and isinstance(event.value, int):
            self._show(self._boards[event.value])

    def action_turn(self, by: int) -> None:
        self._picker.action_step(by)

    def open(self, entry: Entry) -> None:
        arguments = {"log": entry.game.file, "title": entry.player, "playing": True}
        self.post_message(Open("replay", arguments))

    @work
    async def _read(self) -> None:
        """In a thread, as it takes seconds when the server's index must be rebuilt."""
        with self.app.reporting_errors():
            self._boards = await asyncio.to_thread(self.lobby.board_list)
            self._picker.show(0, ((_title(each), n) for n, each in enumerate(self._boards)))
            self._show(self._boards[0])

    def _show(self, board: Board) -> None:
        entries = self.lobby.filled(board).entries
        self.show(COLUMNS, entries, lambda each: _cells(entries.index(each) + 1, each))
        if board.day:
            self.caption("first tries only", "Nobody has finished this day's run.")
        else:
            self.caption("each player's best run", "Nobody has finished a run yet.")


def _title(board: Board) -> str:
    return f"The daily run of {board.day}" if board.day else f"Season {board.season}"


def _cells(place: int, entry: Entry) -> list[Words]:
    game = entry.game
    return [
        [(f"{place:>3}.", "gold bold" if place <= 3 else "dim")],
        [(f"{entry.player} (you)", "accent bold") if entry.yours else (entry.player, "title")],
        locked(entry, captions.picks(game)),
        str(game.tier),
        [captions.fate(game) if game.result == "won" else captions.reached(game)],
        [(f"{game.score:,}", "gold")],
    ]
