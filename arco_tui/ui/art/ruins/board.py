"""The map, and all that stands on it or is pointed out there."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, Self

from msgspec.structs import replace

from arco_tui.content.grid import Cell
from arco_tui.content.lore import Lore
from arco_tui.games.ruins.view import FighterView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ruins.camera import Camera, Focus
from arco_tui.ui.art.ruins.fighters import (
    SIDE_ROLES,
    Figure,
    line_up,
    paint_figure,
    paint_gauge,
    paint_letters,
    token,
)
from arco_tui.ui.art.ruins.terrain import Terrain, ink, paint_terrain
from arco_tui.ui.art.ruins.tiles import NIGHT
from arco_tui.ui.art.words import width_of


class Mark(NamedTuple):
    at: Cell
    text: str
    role: str
    rise: int = 0
    """For a label: how many rows it has floated up."""


class Missile(NamedTuple):
    source: Cell
    head: Mark
    progress: float


class Board(NamedTuple):
    terrain: Terrain
    focus: Focus
    whole: bool = True
    """Whether the squares shrink to show the whole map."""
    fighters: Sequence[FighterView] = ()
    figures: Mapping[int, Figure] = {}
    """By number, for those who have one."""
    actor: int = 0
    cursor: Cell | None = None
    marks: Sequence[Mark] = ()
    """On the ground."""
    labels: Sequence[Mark] = ()
    """Above a square."""
    missile: Missile | None = None
    swapped: bool = False
    """Whether the sides have changed colours. They still stand and face as they did."""

    def seen_from(self, seat: int) -> Self:
        """A player's own fighters always have the first side's colour and sign."""
        if not seat:
            return self
        fighters = [replace(each, side=1 - each.side) for each in self.fighters]
        return self._replace(fighters=fighters, swapped=True)


class Pan(NamedTuple):
    """The tag of an arrow at the edge. A square's tag is its cell."""

    across: int
    down: int


def paint_board(canvas: Canvas, camera: Camera, board: Board, catalog: Lore) -> None:
    window = camera.window(canvas)
    taken = {each.at for each in board.fighters if not each.fallen}
    paint_terrain(window, camera, board.terrain, taken, catalog)
    for cell in camera.cells():
        camera.tile(window, cell).tag(cell)
    fallen = [Mark(each.at, "†", SIDE_ROLES[each.side]) for each in board.fighters if each.fallen]
    for mark in (*fallen, *board.marks):
        window.put(*camera.middle(mark.at), mark.text, f"{ink(window, mark.role)} bold")
    crowds: dict[Cell, list[FighterView]] = defaultdict(list)
    for each in sorted(board.fighters, key=lambda each: (each.number != board.actor, -each.side)):
        if not each.fallen:
            crowds[each.at].append(each)
    _paint_crowds(window, camera, board, crowds)
    if board.cursor:
        _paint_cursor(window, camera, board.cursor, crowds)
    _paint_arrows(window, camera, board)
    if board.missile:
        _paint_missile(window, camera, board.missile)
    for label in board.labels:
        _paint_label(window, camera, label)


def _paint_crowds(
    window: Canvas, camera: Camera, board: Board, crowds: Mapping[Cell, list[FighterView]]
) -> None:
    """The larger first, so that they hide no neighbour, and the gauges over all."""
    gauges = []
    for cell, crowd in sorted(crowds.items(), key=lambda item: -len(item[1])):
        tile = camera.tile(window, cell)
        if not camera.shows(cell):
            _paint_afar(window, camera, crowd)
        elif window.solid and tile.height > 1 and all(f.number in board.figures for f in crowd):
            for fighter, spot, column in line_up(window, tile, crowd, board.swapped):
                paint_figure(spot, fighter, board.figures[fighter.number], board.swapped)
                spot.tag(cell)
                gauges.append((column, fighter))
        else:
            paint_letters(tile, crowd, board.actor)
    for column, fighter in gauges:
        paint_gauge(column, fighter, board.actor)


def _paint_afar(window: Canvas, camera: Camera, crowd: Sequence[FighterView]) -> None:
    """Those who are out of the picture have their letters on the nearest edge, by an arrow."""
    x, y = camera.middle(crowd[0].at)
    arrow = "←" if x < 0 else "→" if x >= window.width else "↑" if y < 0 else "↓"
    words = [token(each, window.solid) for each in crowd[:3]]
    words.insert(len(words) * (arrow == "→"), (arrow, _on_dark(window, "dim")))
    x, y = max(0, min(x, window.width - width_of(words))), max(0, min(y, window.height - 1))
    window.text(x, y, words, cut=True)


def _paint_cursor(
    window: Canvas, camera: Camera, cell: Cell, crowds: Mapping[Cell, list[FighterView]]
) -> None:
    """Brackets, which give way to a fighter in the next square. With both gone, a highlight."""
    (x, y), (width, height) = camera.place(cell), camera.square
    west, east = ((cell[0] + step, cell[1]) in crowds for step in (-1, 1))
    if window.solid and height > 1:
        # Beside a fighter there may be a gauge, so its corners go above and below.
        rows = (y - 1, y + height) if cell in crowds else (y, y + height - 1)
        for corner, (row, column) in zip("┏┓┗┛", product(rows, (x, x + width - 1)), strict=True):
            window.put(column, row, corner, f"{ink(window, 'title')} bold")
    elif west and east:
        camera.tile(window, cell).tint("base bold on title")
    else:
        sides = ("[", "]") if height == 1 else ("┏┃"[: height - 1] + "┗", "┓┃"[: height - 1] + "┛")
        for at, side, taken in zip((x - 1, x + width), sides, (west, east), strict=True):
            window.art(at, y, () if taken else side, f"{ink(window, 'focus')} bold")


def _paint_arrows(window: Canvas, camera: Camera, board: Board) -> None:
    """Where the map goes on."""
    (x, y), (across, down), grid = camera.corner, camera.span, board.terrain.ruin.grid
    right, bottom = window.width - 1, window.height - 1
    for more, arrow, at, pan in (
        (x > 1, "◀", (0, bottom // 2), Pan(-across // 2, 0)),
        (x + across <= grid.width, "▶", (right, bottom // 2), Pan(across // 2, 0)),
        (y > 1, "▲", (right // 2, 0), Pan(0, -down // 2)),
        (y + down <= grid.height, "▼", (right // 2, bottom), Pan(0, down // 2)),
    ):
        if more:
            window.put(*at, arrow, _on_dark(window, "key"))
            window.part(*at, 1, 1).tag(pan)


def _paint_missile(window: Canvas, camera: Camera, missile: Missile) -> None:
    (x, y), (to_x, to_y) = camera.middle(missile.source), camera.middle(missile.head.at)
    for lag, glyph in ((0.15, "·"), (0.0, missile.head.text)):
        share = max(0.0, missile.progress - lag)
        across, down = round(x + (to_x - x) * share), round(y + (to_y - y) * share)
        window.put(across, down, glyph, f"{ink(window, missile.head.role)} bold")


def _paint_label(window: Canvas, camera: Camera, label: Mark) -> None:
    """At the top of the window it goes below its square."""
    if camera.shows(label.at):
        (x, y), (width, height) = camera.place(label.at), camera.square
        length = width_of(label.text)
        x = max(0, min(x + (width - length + 1) // 2, window.width - length))
        y = max(0, y - 1 - label.rise) if y else height
        window.put(x, y, label.text, _on_dark(window, label.role))


def _on_dark(window: Canvas, role: str) -> str:
    return f"{ink(window, role)} bold on {NIGHT if window.solid else 'base'}"
