"""The map as a place: the camera, and all that stands on the terrain."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from arco_tui.content.grid import Cell
from arco_tui.content.schemas.ruins import Ruin
from arco_tui.games.ruins.view import FighterView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.ruins.terrain import Lens, Scene, Terrain
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.words import Span, cells

SIDE_ROLES = ("good", "bad")
_LARGEST_SCALE = 3
_MARGIN = 3

# Each at scale 1, and at the larger scales.
CACHE = (("◆◆",), ("╔══╗", "╚◆◆╝"))
EMPTIED = (("◇◇",), ("┌  ┐", "└──┘"))
EXIT = ((">>",), ("EXIT", "▂▄▆█"))


class Board:
    """Scrolls to keep a cell in view, when the map is larger than its window."""

    def __init__(self) -> None:
        self.terrain = Terrain()
        self.lens = Lens((1, 1), 1)
        self._followed: object = None

    def pan(self, across: int, down: int) -> None:
        x, y = self.lens.corner
        self.lens = self.lens._replace(corner=(x + across, y + down))

    def frame(self, canvas: Canvas, ruin: Ruin, follow: Cell) -> Canvas:
        """Settle the lens, and return the part of the canvas that the map covers."""
        grid = ruin.grid
        fits = min(canvas.width // (2 * grid.width), canvas.height // grid.height)
        scale = max(1, min(fits, _LARGEST_SCALE))
        wide = min(grid.width, (canvas.width - 2 * (not fits)) // (2 * scale))
        high = min(grid.height, (canvas.height - 2 * (not fits)) // scale)
        x, y = self.lens.corner
        if (follow, wide, high) != self._followed:
            self._followed = follow, wide, high
            x, y = _kept_in_view(x, wide, follow[0]), _kept_in_view(y, high, follow[1])
        x, y = max(1, min(x, grid.width - wide + 1)), max(1, min(y, grid.height - high + 1))
        self.lens = Lens((x, y), scale)
        window = canvas.centred(wide * 2 * scale, high * scale)
        left, top = window.left - canvas.left, window.top - canvas.top
        middle, centre = top + window.height // 2, left + window.width // 2
        for more, arrow, at, step in (
            (x > 1, "◀", (left - 1, middle), (-wide // 2, 0)),
            (x + wide <= grid.width, "▶", (left + window.width, middle), (wide // 2, 0)),
            (y > 1, "▲", (centre, top - 1), (0, -high // 2)),
            (y + high <= grid.height, "▼", (centre, top + window.height), (0, high // 2)),
        ):
            if more:
                canvas.put(*at, arrow, "key")
                canvas.part(*at, 1, 1).hot(partial(self.pan, *step))
        return window

    def paint(self, window: Canvas, scene: Scene, opened: Sequence[int], exit: bool) -> None:
        self.terrain.paint(window, scene)
        if exit:
            self._thing(window, scene.ruin.exit, EXIT, "good")
        for number, cell in enumerate(scene.ruin.caches, 1):
            empty = number in opened
            self._thing(window, cell, EMPTIED if empty else CACHE, "dim" if empty else "gold")

    def paint_fighters(self, window: Canvas, fighters: Sequence[FighterView], actor: int) -> None:
        crowds: dict[Cell, list[FighterView]] = defaultdict(list)
        for each in fighters:
            if each.fallen:
                self.mark(window, each.at, "†", mix("base", SIDE_ROLES[each.side], 0.7))
            else:
                crowds[each.at].append(each)
        for cell, crowd in crowds.items():
            crowd.sort(key=lambda each: (each.number != actor, -each.side))
            _paint_crowd(self.lens.tile(window, cell), crowd, actor)

    def mark(self, window: Canvas, cell: Cell, glyph: str, style: str) -> None:
        scale = self.lens.scale
        self.lens.tile(window, cell).put(scale - 1, (scale - 1) // 2, glyph, style)

    def paint_cursor(self, window: Canvas, cell: Cell, fighters: Sequence[FighterView]) -> None:
        """Brackets, which give way to a fighter in the next cell. With both gone, a highlight."""
        taken = {each.at for each in fighters if not each.fallen}
        west, east = ((cell[0] + step, cell[1]) in taken for step in (-1, 1))
        if west and east:
            self.lens.tile(window, cell).tint("base bold on title")
        (x, y), scale = self.lens.place(cell), self.lens.scale
        left, right = (
            ("[", "]") if scale == 1 else ("┏┃"[: scale - 1] + "┗", "┓┃"[: scale - 1] + "┛")
        )
        for row in range(scale):
            window.put(x - 1, y + row, "" if west else left[row], "focus")
            window.put(x + 2 * scale, y + row, "" if east else right[row], "focus")

    def paint_tag(self, window: Canvas, cell: Cell, text: str, style: str, rise: int = 0) -> None:
        """A few words above a cell; below it, at the top of the window."""
        (x, y), scale = self.lens.place(cell), self.lens.scale
        if 0 <= x < window.width and 0 <= y < window.height:
            x = max(0, min(x + scale - len(text) // 2, window.width - len(text)))
            window.put(x, max(0, y - 1 - rise) if y else scale, text, style)

    def listen(self, window: Canvas, at: Callable[[], tuple[int, int]]) -> Callable[[], Cell]:
        """Lets the wheel scroll. Returns what tells the cell under the mouse."""
        window.hot(scroll=lambda rows: self.pan(0, 2 * rows))
        return lambda: self.lens.cell(at()[0] - window.left, at()[1] - window.top)

    def _thing(self, window: Canvas, cell: Cell, art: Sequence[Sequence[str]], role: str) -> None:
        rows = art[self.lens.scale > 1]
        tile = self.lens.tile(window, cell).centred(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            tile.put(0, y, row, f"{role} bold on {mix('base', role, 0.25)}")


def token(fighter: FighterView, solid: bool, actor: int = 0) -> Span:
    """Two cells for a fighter. The second side's are underlined, and in few colours unfilled."""
    first, second, *_ = *cells(fighter.glyph), " ", " "
    role = "focus" if fighter.number == actor else SIDE_ROLES[fighter.side]
    line = " underline" * fighter.side
    text = first + ("z" if second and fighter.asleep else second)
    if fighter.side and not solid:
        return text, f"{role} bold{line} on base"
    if fighter.asleep:
        return text, f"{role} bold{line} on {mix('base', role, 0.25)}"
    return text, f"base bold{line} on {role}"


def _paint_crowd(tile: Canvas, crowd: list[FighterView], actor: int) -> None:
    """Those who share a cell stand side by side, as many as there is room for."""
    if len(crowd) == 1 and tile.height > 1:
        _paint_alone(tile, crowd[0], actor)
        return
    width = 2 if len(crowd) == 1 or tile.height > 1 else 1
    room = tile.width // width
    for place, each in enumerate(crowd[: room * tile.height]):
        text, style = token(each, tile.solid, actor)
        tile.part(place % room * width, place // room, width, 1).put(0, 0, text, style)
    if len(crowd) <= room and tile.height > 1:
        for place, each in enumerate(crowd):
            _paint_health(tile.part(place * width, 1, width, 1), each)


def _paint_alone(tile: Canvas, fighter: FighterView, actor: int) -> None:
    text, style = token(fighter, tile.solid, actor)
    body = tile.centred(4, 2)
    left, right = "<>" if fighter.side else "()"
    body.put(0, 0, left + text + right, style.replace(" underline", ""))
    _paint_health(body.part(0, 1), fighter)


def _paint_health(canvas: Canvas, fighter: FighterView) -> None:
    paint_pips(canvas, fighter.hp, fighter.max_hp, SIDE_ROLES[fighter.side])


def paint_pips(canvas: Canvas, value: int, most: int, role: str, losing: int = 0) -> None:
    """A meter that stays apart from those above and below it."""
    full, kept = (-(-canvas.width * each // max(1, most)) for each in (value, value - losing))
    canvas.fill("faint", "·")
    canvas.part(0, 0, min(full, canvas.width)).fill("warn", "□")
    canvas.part(0, 0, min(kept, canvas.width)).fill(role, "■")


def _kept_in_view(start: int, size: int, wanted: int) -> int:
    if not start <= wanted < start + size:
        return wanted - size // 2
    margin = min(_MARGIN, (size - 1) // 2)
    return max(min(start, wanted - margin), wanted + margin - size + 1)
