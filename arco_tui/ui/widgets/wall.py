"""The Colosseum wall: a storey for each archetype, and an arch for each pair of callings."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.journal.career.figures import name_of
from arco_tui.journal.career.wall import Cell, Wall
from arco_tui.ui.art import honours
from arco_tui.ui.art.avatar import CALLING_ROLES
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words, joined, shortened
from arco_tui.ui.keys import bind
from arco_tui.ui.widgets.picture import Picture

_NAMES = 14
"""Columns for the archetypes."""
_PAIRS = 15
"""As many as the built-in callings make. Those of mods scroll."""
_SHORT = {"assassin": "Asn"}
"""Where the first letters will not do."""
_LEGEND: list[Words] = [
    [(honours.WON, "bad"), (" best tier won", "dim")],
    [(honours.TRIED, "warn bold"), (" tried", "dim")],
    [(honours.UNTRIED, "faint"), (" untried", "dim")],
]


class Spot(NamedTuple):
    row: int = 0
    column: int = 0


class WallFace(NamedTuple):
    wall: Wall
    name: str
    cursor: Spot

    @property
    def cell(self) -> Cell:
        return self.wall.rows[self.cursor.row][self.cursor.column]


class WallWidget(Picture[WallFace], can_focus=True):
    """Whole in 75 by 19, and larger from 105 by 28. A second click on a cell picks it."""

    BINDINGS = [
        bind("up", "move(-1, 0)"),
        bind("down", "move(1, 0)"),
        bind("left", "move(0, -1)"),
        bind("right", "move(0, 1)"),
        bind("page_up", "move(-8, 0)"),
        bind("page_down", "move(8, 0)"),
        bind("first", "move(0, -9999)"),
        bind("last", "move(0, 9999)"),
        bind("confirm", "pick"),
    ]

    class Moved(Message):
        """The cursor is on another cell."""

    @dataclass
    class Picked(Message):
        cell: Cell

    _corner = Spot()
    """The first cell in sight."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """From the last column, right is left to what holds it."""
        face = self.value
        return not (
            face and parameters == (0, 1) and face.cursor.column == len(face.wall.pairs) - 1
        )

    def action_move(self, down: int, across: int) -> None:
        if face := self.value:
            row = max(0, min(len(face.wall.rows) - 1, face.cursor.row + down))
            column = max(0, min(len(face.wall.pairs) - 1, face.cursor.column + across))
            self.value = face._replace(cursor=Spot(row, column))
            self.post_message(self.Moved())

    def action_pick(self) -> None:
        if self.value:
            self.post_message(self.Picked(self.value.cell))

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        assert self.value
        if event.tag == (cursor := self.value.cursor):
            self.action_pick()
        else:
            self.action_move(event.tag.row - cursor.row, event.tag.column - cursor.column)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(1, 0)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-1, 0)

    def draw(self, canvas: Canvas, face: WallFace) -> None:
        wall, cursor = face.wall, face.cursor
        large = canvas.width > _NAMES + 6 * _PAIRS and canvas.height >= 28
        pitch, storey = (6, 3) if large else (4, 2)
        above = 3 + (canvas.height >= 20)
        rows = _in_sight(
            cursor.row, self._corner.row, (canvas.height - above) // storey, len(wall.rows)
        )
        columns = _in_sight(
            cursor.column,
            self._corner.column,
            (canvas.width - _NAMES - 1) // pitch,
            len(wall.pairs),
        )
        self._corner = Spot(rows.start, columns.start)
        width, height = _NAMES + pitch * len(columns) + 1, above + storey * len(rows)
        canvas = canvas.part((canvas.width - width) // 2, canvas.height - height, width)
        heading, top, attic, body = canvas.rows(1, above - 3, 2, None)

        won = (f"  {wall.won} of {len(wall.cells)}", "gold bold")
        heading.text(1, 0, [(face.name, "title"), won], cut=True)
        heading.inset(1).text(0, 0, joined(_LEGEND, "  "), align="right", cut=True)
        honours.paint_battlements(top.part(_NAMES, 0), pitch)
        attic.text(1, 0, _more("▲", rows.start, "▼", len(wall.rows) - rows.stop), cut=True)
        attic.text(1, 1, _more("◀", columns.start, "▶", len(wall.pairs) - columns.stop), cut=True)
        for x, column in enumerate(columns):
            place = attic.part(_NAMES + 1 + pitch * x, 0, pitch - 1)
            self._paint_pair(place, wall.pairs[column], column == cursor.column)
        for y, row in enumerate(rows):
            self._paint_storey(body.part(0, storey * y, None, storey), face, row, columns, pitch)

    def _paint_pair(self, canvas: Canvas, pair: tuple[str, str], chosen: bool) -> None:
        if chosen:
            canvas.fill("on select")
        for y, calling in enumerate(pair):
            word = _SHORT.get(calling) or name_of(self.app.catalog, "calling", calling)
            word = word.split(" ")[0][: max(3, canvas.width - 1)]
            role = CALLING_ROLES.get(calling, "accent")
            canvas.text(0, y, word, role + " bold" * chosen, align="centre", cut=True)

    def _paint_storey(
        self, canvas: Canvas, face: WallFace, row: int, columns: range, pitch: int
    ) -> None:
        label, stones = canvas.columns(_NAMES, None)
        name = name_of(self.app.catalog, "archetype", face.wall.archetypes[row])
        style, y = "focus" if row == face.cursor.row else "ink", canvas.height - 2
        label.inset(1).wrap(shortened(name, 2 * _NAMES), style, y=y, align="right", cut=True)
        if canvas.solid:
            stones.fill(f"on {honours.masonry(row)}")
        for x, column in enumerate(columns):
            bay, cell = stones.part(pitch * x, 0, pitch + 1), face.wall.rows[row][column]
            bay.tag(Spot(row, column))
            if Spot(row, column) == face.cursor:
                if canvas.solid:
                    bay.fill("on focus")
                for at, sign in ((0, "▸"), (pitch, "◂")):
                    bay.put(at, y, sign, "base bold" if canvas.solid else "focus")
            honours.paint_niche(bay.inset(1), cell.tier, bool(cell.tries))


def _in_sight(cursor: int, first: int, room: int, count: int) -> range:
    """As many as there is room for, moved no further from `first` than the cursor needs."""
    room = max(1, min(room, count))
    first = min(cursor, count - room, max(first, cursor - room + 1))
    return range(first, first + room)


def _more(back: str, before: int, on: str, after: int) -> Words:
    parts = [f"{sign}{count}" for sign, count in ((back, before), (on, after)) if count]
    return [(" ".join([*parts, "more"]), "dim")] if parts else ""
