"""What the lobby, the stands and the leaderboards share: a table of people, under a crowd."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup
from textual.widget import Widget
from textual.widgets import Static

from arco_tui.journal.lobby import LONGEST_NAME, Entry
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.stands import Crowd, paint_tiers
from arco_tui.ui.art.words import Span, Words, width_of
from arco_tui.ui.screens.online.server import lobby_of
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Column, Table
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock

T = TypeVar("T")

REFRESH_SECONDS = 2.0
# At 80 columns the table has no room for padding, so each width includes a gap.
PLAYER = Column("Player", LONGEST_NAME + 1)
HERO = Column("Hero", len("Necromancer protector/assassin") + 1)
FLOOR, SCORE = Column("Floor", -7), Column("Score", -9)
_CROWD = (" o  \\o/  o   o/  o  \\o   o  \\o/ ", "/|\\  |  /|\\ /|  /|\\  |\\ /|\\  |  ")


class Heading(HorizontalGroup):
    DEFAULT_CSS = """
    Heading { dock: top; padding: 0 1; background: $panel; }
    Heading > #title { width: auto; color: $accent; text-style: bold; }
    Heading > TextBlock { width: 1fr; height: 1; text-align: right; color: $dim; }
    """

    def __init__(self, title: str, *controls: Widget) -> None:
        self.corner = TextBlock()
        super().__init__(Static(content(title), id="title"), *controls, self.corner)


class Onlookers(Picture[Crowd]):
    def draw(self, canvas: Canvas, crowd: Crowd) -> None:
        if canvas.solid:
            paint_tiers(canvas, crowd)
            return
        for y, row in enumerate(_CROWD, canvas.height - len(_CROWD)):
            canvas.put(0, y, row * (canvas.width // len(row) + 1), "crowd")


class ListingScreen(ArcoScreen[None], Generic[T]):
    DEFAULT_CSS = """
    ListingScreen { align-horizontal: center; }
    ListingScreen Onlookers { height: 3; max-width: 104; }
    ListingScreen #frame { max-width: 104; border: double $stone; }
    ListingScreen Table { height: 1fr; }
    ListingScreen #empty { dock: top; height: 100%; content-align: center middle; color: $dim; }
    """
    AUTO_FOCUS = "Table"

    def __init__(self, title: str, *controls: Widget) -> None:
        super().__init__()
        self.lobby = lobby_of(self.app)
        self.table: Table[T] = Table()
        self._heading, self._empty = Heading(title, *controls), Static(id="empty")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Onlookers(Crowd(1, 2))
        yield from self.compose_body(Container(self.table, self._empty, id="frame"))
        yield KeyLine()

    def compose_body(self, frame: Widget) -> ComposeResult:
        yield frame

    def open(self, thing: T) -> None:
        raise NotImplementedError

    def identity(self, thing: T) -> Hashable:
        """What stays the same about a row as it changes."""
        raise NotImplementedError

    def show(
        self,
        columns: Sequence[Column],
        things: Sequence[T],
        cells: Callable[[Any], Sequence[Words]],
    ) -> None:
        """The cursor stays on its row, wherever that has gone."""
        was = self.identity(self.table.chosen) if self.table.chosen else None
        self.table.show(columns, things, cells)
        rows = [self.identity(each) for each in things]
        self.table.move_cursor(row=rows.index(was) if was in rows else 0)

    def caption(self, corner: str, if_empty: str = "") -> None:
        self._heading.corner.show([corner])
        self._empty.update(content(if_empty), layout=False)
        self._empty.display = not self.table.things
        self.query_one(KeyLine).read_keys()

    def on_resize(self) -> None:
        self.table.cell_padding = min(2, max(0, self.size.width - 80) // 12)

    def on_data_table_row_selected(self) -> None:
        if thing := self.table.chosen:
            self.open(thing)


class LiveScreen(ListingScreen[T]):
    """It reads its rows again every so often, while it is in front."""

    def read(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._timer = self.set_interval(REFRESH_SECONDS, self.read_again)

    def on_screen_resume(self) -> None:
        self._timer.resume()
        self.read_again()

    def on_screen_suspend(self) -> None:
        self._timer.pause()

    def read_again(self) -> None:
        if self.is_active:
            with self.app.reporting_errors():
                self.read()


def named(name: str, yours: bool) -> list[Span]:
    return [(f"{name} (you)", "accent bold") if yours else (name, "title")]


def locked(entry: Entry, playing: str) -> Words:
    """What they play or played, marked if it may not be watched."""
    if not entry.why_no_watching:
        return playing
    mark = "locked: "
    if width_of(mark + playing) >= HERO.width:
        playing = playing.rpartition(" ")[0] or playing  # a hero, without its callings
    return [(mark, "warn"), (playing, "dim")]
