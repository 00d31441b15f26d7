"""What the players' list and the leaderboards share: a table of people's games, under a crowd."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup
from textual.widget import Widget
from textual.widgets import DataTable, Static

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.lobby import LONGEST_NAME, Entry, Lobby
from arco_tui.matches.remote import HallLink
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Column, Table
from arco_tui.ui.widgets.picture import Picture

# At 80 columns the table has no room for padding, so each width includes a gap.
PLAYER = Column("Player", LONGEST_NAME + 1)
HERO = Column("Hero", len("Necromancer protector/assassin") + 1)
FLOOR, SCORE = Column("Floor", -7), Column("Score", -9)
_CROWD = (" o  \\o/  o   o/  o  \\o   o  \\o/ ", "/|\\  |  /|\\ /|  /|\\  |\\ /|\\  |  ")


def lobby_of(app: BaseApp) -> Lobby:
    if not app.lobby:
        raise ArcoError("Only a server has other players, and accounts.")
    return app.lobby


def hall_of(app: BaseApp) -> HallLink:
    if not app.hall:
        raise ArcoError("Only a server has rooms to meet in.")
    return app.hall


class Onlookers(Picture[Sequence[str]]):
    def draw(self, canvas: Canvas, rows: Sequence[str]) -> None:
        for y, row in enumerate(rows):
            canvas.put(0, y, row * (canvas.width // len(row) + 1), "crowd")


class ListingScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    ListingScreen { align-horizontal: center; }
    ListingScreen #heading { dock: top; padding: 0 1; background: $panel; }
    ListingScreen #title { width: auto; color: $accent; text-style: bold; }
    ListingScreen #corner { width: 1fr; text-align: right; color: $dim; }
    ListingScreen Onlookers { height: 3; max-width: 104; padding-top: 1; }
    ListingScreen #frame { max-width: 104; border: double $stone; }
    ListingScreen Table { height: 1fr; }
    ListingScreen #empty { dock: top; height: 100%; content-align: center middle; color: $dim; }
    """
    AUTO_FOCUS = "Table"

    def __init__(self, title: str, *controls: Widget) -> None:
        super().__init__()
        self.lobby = lobby_of(self.app)
        self.table: Table[Entry] = Table()
        self._corner, self._empty = Static(id="corner"), Static(id="empty")
        self._heading = [Static(content(title), id="title"), *controls, self._corner]

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*self._heading, id="heading")
        yield Onlookers(_CROWD)
        yield Container(self.table, self._empty, id="frame")
        yield KeyLine()

    def open(self, entry: Entry) -> None:
        raise NotImplementedError

    def show(
        self,
        columns: Sequence[Column],
        entries: Sequence[Entry],
        cells: Callable[[Entry], Sequence[Words]],
    ) -> None:
        """The cursor stays on its game."""
        was = self.table.chosen.game.file if self.table.chosen else None
        self.table.show(columns, entries, cells)
        files = [each.game.file for each in entries]
        self.table.move_cursor(row=files.index(was) if was in files else 0)

    def caption(self, corner: str, if_empty: str) -> None:
        self._corner.update(content(corner), layout=False)
        self._empty.update(content(if_empty), layout=False)
        self._empty.display = not self.table.things
        self.query_one(KeyLine).read_keys()

    def on_resize(self) -> None:
        self.table.cell_padding = min(2, max(0, self.size.width - 80) // 12)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if entry := self.table.chosen:
            if entry.why_no_watching:
                raise ArcoError(entry.why_no_watching)
            self.open(entry)


def locked(entry: Entry, playing: str) -> Words:
    """What they play or played, marked if it may not be watched."""
    return [("locked: ", "warn"), (playing, "dim")] if entry.why_no_watching else playing
