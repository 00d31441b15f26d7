"""The leaderboards: each day's run, each season, and the ratings. A run opens as a replay."""

import asyncio
from collections.abc import Hashable, Sequence

from textual import events, work
from textual.widgets import Select

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.lobby import Board, Entry
from arco_tui.matches.messages import RATED_GAMES, GameName, ListRatings, Rated
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.screens.online.listing import (
    FLOOR,
    HERO,
    PLAYER,
    SCORE,
    ListingScreen,
    locked,
    named,
)
from arco_tui.ui.screens.online.server import hall_of
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.forms import Picker
from arco_tui.ui.widgets.lists import Column

COLUMNS = (Column("", 5), PLAYER, HERO, Column("Tier", -4), FLOOR, SCORE)
_FIGURES = [Column(name, -9) for name in ("Rating", "Won", "Drawn", "Lost")]
RATING_COLUMNS = (Column("", 5), PLAYER._replace(width=PLAYER.width + 15), *_FIGURES)


class BoardsScreen(ListingScreen[Entry | Rated]):
    DEFAULT_CSS = "BoardsScreen Picker { max-width: 33; margin-left: 1; }"
    BINDINGS = [
        *(bind(name, "turn(-1)") for name in ("left", "previous")),
        *(bind(name, "turn(1)") for name in ("right", "next")),
    ]

    def __init__(self) -> None:
        self._picker = Picker([("…", 0)])
        self._boards: list[Board | GameName] = []
        super().__init__("Leaderboards", self._picker)

    def hints(self) -> Sequence[Hint]:
        keys: list[Hint] = [(("up", "down"), "choose")] * bool(self.table.things)
        if self._picker.expanded:
            keys = [(("up", "down"), "choose"), ("confirm", "take")]
        elif isinstance(self.table.chosen, Entry):
            keys.append(("confirm", "replay"))
        others = "a season, a day or ratings" if self.app.hall else "a season, or a day"
        return [(("left", "right"), others), *keys, ("back", "back")]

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

    def open(self, entry: Entry | Rated) -> None:
        if isinstance(entry, Rated):
            return
        if entry.why_no_watching:
            raise ArcoError(entry.why_no_watching)
        arguments = {"log": entry.game.file, "title": entry.player, "playing": True}
        self.post_message(Open("replay", arguments))

    def identity(self, entry: Entry | Rated) -> Hashable:
        return entry.game.file if isinstance(entry, Entry) else entry.name

    @work
    async def _read(self) -> None:
        """In a thread, as it takes seconds when the server's index must be rebuilt."""
        with self.app.reporting_errors():
            boards = await asyncio.to_thread(self.lobby.board_list)
            current, past = boards[:2], boards[2:]
            self._boards = [*current, *(RATED_GAMES if self.app.hall else ()), *past]
            self._picker.show(0, ((_title(each), n) for n, each in enumerate(self._boards)))
            self._show(self._boards[0])

    def _show(self, board: Board | GameName) -> None:
        if not isinstance(board, Board):
            self.show(
                RATING_COLUMNS, hall_of(self.app).ask(ListRatings(board)).ratings, _rated_cells
            )
            self.caption("matches between accounts", "Nobody has played a rated match of it yet.")
            return
        entries = self.lobby.filled(board).entries
        self.show(COLUMNS, entries, lambda each: _cells(entries.index(each) + 1, each))
        if board.day:
            self.caption("first tries only", "Nobody has finished this day's run.")
        else:
            self.caption("each player's best run", "Nobody has finished a run yet.")


def _title(board: Board | GameName) -> str:
    if not isinstance(board, Board):
        return f"{board.title()} ratings"
    return f"The daily run of {board.day}" if board.day else f"Season {board.season}"


def _place(place: int) -> Words:
    return [(f"{place:>3}.", "gold bold" if place <= 3 else "dim")]


def _cells(place: int, entry: Entry) -> list[Words]:
    game = entry.game
    return [
        _place(place),
        named(entry.player, entry.yours),
        locked(entry, captions.picks(game)),
        str(game.tier),
        [captions.fate(game) if game.result == "won" else captions.reached(game)],
        [(f"{game.score:,}", "gold")],
    ]


def _rated_cells(line: Rated) -> list[Words]:
    rating, results = [(str(line.rating), "gold")], map(str, (line.won, line.drawn, line.lost))
    return [_place(line.place), named(line.name, line.yours), rating, *results]
