"""Walls and ground, lit by what can be seen, with reach and range laid over them."""

from functools import lru_cache
from typing import NamedTuple

from arco_tui.content.grid import Cell, within
from arco_tui.content.schemas.ruins import Ruin
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.widgets.piece import Piece

HUES = {
    "sand": "bones",
    "moss": "stones",
    "frost": "freeze",
    "ember": "burn",
    "crypt": "magic",
    "machine": "uncommon",
}

# The role of each kind of scenery, and the strip of glyphs that its cells are cut from.
_SCENERY = {
    "~": ("guard", "~  ≈   ~ ~    ≈ ~  "),
    '"': ("poison", '" ,  \' "  ,"   \' '),
    ",": ("", "`. ,: .  ,. ` :. "),
    "=": ("", "▁▁▁ "),
}
_AROUND = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
_BARE = " " * 22 + "." + " " * 13 + "˙"


class Lens(NamedTuple):
    """Which part of the map is shown, and how large. A cell is 2 × 1 times the scale."""

    corner: Cell
    scale: int

    def place(self, cell: Cell) -> tuple[int, int]:
        return (cell[0] - self.corner[0]) * 2 * self.scale, (cell[1] - self.corner[1]) * self.scale

    def tile(self, canvas: Canvas, cell: Cell) -> Canvas:
        return canvas.part(*self.place(cell), 2 * self.scale, self.scale)

    def cell(self, x: int, y: int) -> Cell:
        return self.corner[0] + x // (2 * self.scale), self.corner[1] + y // self.scale


class Scene(NamedTuple):
    ruin: Ruin
    lens: Lens
    eye: Cell | None = None
    """Where the light comes from. With none, all is lit."""
    reach: frozenset[Cell] = frozenset()
    waking: frozenset[Cell] = frozenset()
    range: int | None = None
    """If given, what the eye sees within it is marked, in `role`."""
    role: str = "bad"
    flood: int = 0
    """How much of the ground is under water, in percent."""


def _grain(x: int, y: int) -> int:
    """A number that is always the same for a cell, and unlike its neighbours'."""
    return ((x * 73_856_093) ^ (y * 19_349_663)) % 1_000_003 % 100


@lru_cache(maxsize=2048)
def _cut(strip: str, start: int, width: int) -> str:
    return (strip * (2 + width // len(strip)))[start % len(strip) :][:width]


class Terrain(Piece[Scene]):
    def draw(self, canvas: Canvas, value: Scene) -> None:
        grid, (left, top) = value.ruin.grid, value.lens.corner
        right, bottom = value.lens.cell(canvas.width - 1, canvas.height - 1)
        for y in range(max(1, top), min(bottom, grid.height) + 1):
            for x in range(max(1, left), min(right, grid.width) + 1):
                lit = value.eye is None or grid.faces(value.eye, (x, y))
                paint = _paint_ground if grid.is_ground((x, y)) else _paint_wall
                paint(canvas, value, (x, y), lit)


def _paint_wall(canvas: Canvas, scene: Scene, cell: Cell, lit: bool) -> None:
    """Seen from the south: a flat top, and a face of bricks where there is ground before it."""
    (x, y), scale, hue = cell, scene.lens.scale, HUES[scene.ruin.theme]
    left, top = scene.lens.place(cell)
    width, fronted = 2 * scale, scene.ruin.grid.is_ground((x, y + 1))
    cap, face = mix("base", hue, 0.55 if lit else 0.4), mix("base", hue, 0.35 if lit else 0.25)
    if not any(scene.ruin.grid.is_ground((x + i, y + j)) for i, j in _AROUND):
        cap = mix("base", hue, 0.3)  # deep in the rock
    for row in range(scale):
        if not canvas.solid:
            canvas.put(left, top + row, "▓" * width, "dim" if lit else "faint")
        elif not fronted or row < scale - 1:
            cracks = _cut(_BARE, _grain(x, y + 99 * row), width)
            canvas.put(left, top + row, cracks, f"{face} on {cap}")
        elif scale == 1:
            canvas.put(left, top, "▀▀", f"{cap} on {face}")
        else:
            bricks = _cut("┴─┬─", x * width, width)
            canvas.put(left, top + row, bricks, f"{mix('base', hue, 0.1)} on {face}")


def _paint_ground(canvas: Canvas, scene: Scene, cell: Cell, lit: bool) -> None:
    (x, y), scale = cell, scene.lens.scale
    left, top = scene.lens.place(cell)
    kind = "~" if _grain(x, y) < scene.flood else scene.ruin.rows[y - 1][x - 1]
    role, strip = _SCENERY.get(kind, ("", _BARE))
    hue = role if kind == "~" else HUES[scene.ruin.theme]
    paper = mix("base", hue, (0.15 if lit else 0.0) + 0.15 * (kind == "~"))
    ink = mix("base", role or hue, (0.6 if lit else 0.35) / (1.8 if kind == "=" else 1))
    mark, style = _overlay(scene, cell, lit)
    if mark:
        paper = mix("base", style, (0.2 if lit else 0.1) + 0.05 * ((x + y) % 2))
    elif not canvas.solid:
        # Without papers to show the light, a dot does.
        mark, style = ("~", "guard") if kind == "~" and lit else ("." * lit, "faint")
    for row in range(scale):
        start = x * 2 * scale + 2 * (y * scale + row) if kind == "=" else _grain(x, y + 99 * row)
        bare = not canvas.solid or mark or (kind == "=" and scale == 1)
        glyphs = " " * 2 * scale if bare else _cut(strip, start, 2 * scale)
        canvas.put(left, top + row, glyphs, f"{ink if canvas.solid else 'faint'} on {paper}")
    if mark:
        mark = mark if canvas.solid else mark.replace("·", "+")
        canvas.put(left + scale - 1, top + (scale - 1) // 2, mark, style)


def _overlay(scene: Scene, cell: Cell, lit: bool) -> tuple[str, str]:
    if cell in scene.waking:
        return "!", "bad"
    if cell in scene.reach:
        return "·", "focus"
    if scene.range is not None and scene.eye and lit and within(scene.eye, cell, scene.range):
        return "×" if scene.role == "bad" else "°", scene.role
    return "", ""
