"""The strip of a race or of a server's daily run, and the whole table behind it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from textual import events, work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message
from textual.widgets import Static

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.format import RACE
from arco_tui.journal.history import summary
from arco_tui.journal.lobby import LONGEST_NAME, Lobby, Rival
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind
from arco_tui.ui.text import captions
from arco_tui.ui.text.content import content
from arco_tui.ui.text.rivals import daily_line, health, name_of, race_pages, reach
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Column, Table
from arco_tui.ui.widgets.picture import Picture
from arco_tui.wording.company import ordinal, race_result

_BADGE = len(" 8th of 8 ")
_COLUMNS = (
    Column("", -3),
    Column("Player", LONGEST_NAME),
    Column("Floor", -5),
    Column("HP", -11),
    Column("SP", -8),
)


class Field(NamedTuple):
    rivals: Sequence[Rival]
    """The player too, and the best first."""
    page: int = 0


class RivalStrip(Picture[Field]):
    """It shows only while there are rivals. Racers for whom it has no room take turns.

    A race is read by the clock until it is over, and a daily only when it is told to `look`.
    """

    DEFAULT_CSS = "RivalStrip { display: none; width: 1fr; height: 1; }"
    POLL_SECONDS = 1.0
    POLLS_A_PAGE = 4

    class Changed(Message):
        """The rivals have, or how far they have got."""

    def __init__(self, lobby: Lobby, log: Path) -> None:
        super().__init__()
        self._lobby, self._log = lobby, log
        own = summary(log)
        self.racing, self._daily = RACE in own.marks, bool(own.daily)
        self.rivals: Sequence[Rival] = ()
        self._polls = 0

    def open_table(self) -> None:
        self.app.push_screen(StandingsDialog(self))

    def look(self) -> None:
        if self.racing:
            self._show(self._lobby.rivals(self._log))
        elif self._daily:
            self._read_board()

    def on_mount(self) -> None:
        self.look()
        if self.racing:
            self._timer = self.set_interval(self.POLL_SECONDS, self._poll)

    def on_click(self, event: events.Click) -> None:
        self.open_table()

    def draw(self, canvas: Canvas, field: Field) -> None:
        row = canvas.part(_BADGE + 1, 0, canvas.width - _BADGE - 2)
        if self.racing:
            place = next(each.place for each in field.rivals if each.yours)
            badge = f"{ordinal(place)} of {len(field.rivals)}"
            line = race_pages(field.rivals, row.width)[field.page :][:1] or [""]
            if result := race_result(field.rivals):
                line = [[(f"★ {result}", "gold bold")]]
        else:
            badge, line = "DAILY", [daily_line(field.rivals, row.width)]
        canvas.part(0, 0, _BADGE).fill("on accent").text(0, 0, badge, "base bold", align="centre")
        row.text(0, 0, line[0], cut=True)

    @property
    def _pages(self) -> int:
        if not (self.racing and self.rivals) or race_result(self.rivals):
            return 1
        return len(race_pages(self.rivals, self.outer_size.width - _BADGE - 2))

    def _poll(self) -> None:
        self._polls += 1
        self.look()
        if not any(each.run.unfinished for each in self.rivals):
            self._timer.stop()

    @work(exclusive=True)
    async def _read_board(self) -> None:
        """In a thread, as the boards' index may be busy."""
        with suppress(ArcoError):  # the boards' own screen says what is wrong
            if others := await asyncio.to_thread(self._lobby.rivals, self._log):
                everybody = [*others, Rival("", True, summary(self._log))]
                self._show(sorted(everybody, key=lambda each: reach(each.run), reverse=True))

    def _show(self, rivals: Sequence[Rival]) -> None:
        before, self.rivals = self.rivals, rivals
        self.value = (
            Field(rivals, self._polls // self.POLLS_A_PAGE % self._pages) if rivals else None
        )
        if rivals != before:
            self.display = bool(rivals)
            self.post_message(self.Changed())


class StandingsDialog(Dialog[None]):
    """It follows its strip, which goes on reading beneath it."""

    DEFAULT_CSS = """
    StandingsDialog .box { width: 62; }
    StandingsDialog Table { height: auto; max-height: 16; }
    StandingsDialog #foot { margin-top: 1; padding: 0 1; color: $dim; }
    """
    BINDINGS = [bind("standings", "back"), bind("confirm", "back", priority=True)]

    def __init__(self, strip: RivalStrip) -> None:
        super().__init__()
        self._strip, self._table, self._foot = strip, Table[Rival](), Static(id="foot")

    def compose(self) -> ComposeResult:
        title = "The race" if self._strip.racing else "Where the day's players fell"
        yield titled(VerticalGroup(self._table, self._foot), title)
        yield KeyLine()

    def on_mount(self) -> None:
        self.watch(self._strip, "value", self._fill)

    def _fill(self) -> None:
        if (rivals := self._strip.rivals) == self._table.things:
            return
        racing = self._strip.racing
        columns = (
            _COLUMNS if racing else [c._replace(name="") if c.name == "HP" else c for c in _COLUMNS]
        )
        self._table.show(columns, rivals, _cells)
        self._table.move_cursor(row=next(n for n, each in enumerate(rivals) if each.yours))
        self._foot.display = racing
        self._foot.update(content(race_news(rivals)))


def race_news(racers: Sequence[Rival]) -> str:
    if sailing := sum(each.run.unfinished for each in racers):
        return f"The race goes on, with {counted(sailing, 'racer')} still at sea."
    return race_result(racers)


def _cells(rival: Rival) -> list[Words]:
    run = rival.run
    place = (ordinal(rival.place), "gold bold" if rival.place == 1 else "dim")
    return [
        [place] * bool(rival.place),
        [name_of(rival)],
        [captions.reached(run)],
        [health(run)],
        [captions.score(run)],
    ]
