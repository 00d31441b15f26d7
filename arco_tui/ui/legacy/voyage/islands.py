"""The drawings of the sea chart."""

from math import atan2, hypot, sin
from typing import NamedTuple

from arco_tui.run.view import SpotView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix


class Emblem(NamedTuple):
    sign: str
    role: str
    art: tuple[str, ...] = ()
    """Five columns by two rows, for a large chart."""


EMBLEMS = {
    "bout": Emblem("†", "land", (".-†-.", "|∩∩∩|")),
    "elite": Emblem("★", "bad", ("\\_★_/", "(>_<)")),
    "shop": Emblem("$", "gold", ("/^^^\\", "|_$_|")),
    "camp": Emblem("▲", "poison", (" /\\ )", "/__\\▲")),
    "treasure": Emblem("◇", "freeze", (".---.", "[_◇_]")),
    "event": Emblem("!", "magic", (",---.", "'-!-'")),
    "tavern": Emblem("♣", "bones", (".~~. ", "|♣_|D")),
    "duel": Emblem("×", "hype", ("o\\ /o", "/ × \\")),
    "ruins": Emblem("∩", "guard", ("T=T ,", "|∩|_|")),
    "?": Emblem("?", "dim", ("~ ? ~", " ~ ~ ")),
    "boss": Emblem("Ω", "hp"),
}

SMALL_SHIP = (" |▶ ", "\\__/")
LARGE_SHIP = ("   |▶  ", "  /|\\  ", " /_|_\\ ", "\\_____/")
SMALL_KEEP = ("n_n_n", "| Ω |", "|_∩_|")
LARGE_KEEP = (" |▶   |▶ ", "n_n_n_n_n", "|∩ ∩Ω∩ ∩|", "|∩_∩_∩_∩|")

_HILLS = (" ▂▄▂ ", " ▃▅▂ ", " ▂▃▁ ", " ▂▅▃ ", " ▁▄▃ ")
_SLOPES = ("▟   ▖", "▗   ▙", "▗   ▖")
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def emblem(spot: SpotView) -> Emblem:
    return emblem_of(spot.kind, spot.name)


def emblem_of(kind: str, name: str = "") -> Emblem:
    """A mod's own kind of room goes by its initial."""
    return EMBLEMS.get(kind) or Emblem(name[:1] or kind[:1].upper(), "land")


def paint_islet(canvas: Canvas, x: int, y: int, role: str, shape: int) -> None:
    """An island with room for one sign, at this cell."""
    rows = (_HILLS[shape % len(_HILLS)], _SLOPES[shape // 2 % len(_SLOPES)])
    canvas.art(x - 2, y - 1, rows, role)
    canvas.put(x - 1, y, "   ", f"on {role}")


def paint_surf(canvas: Canvas, x: int, y: int) -> None:
    """At the foot of an islet. It is painted first, so that routes show over it."""
    canvas.put(x - 1, y + 1, "▔▔▔", mix("sea", "wave", 0.6))


def paint_land(
    canvas: Canvas, x: float, y: float, across: float, down: float, role: str, shape: int
) -> None:
    """An island about a point, with these radii in cells. Each `shape` has its own coast."""

    def is_land(at_x: float, at_y: float) -> bool:
        dx, dy = (at_x - x) / across, (at_y - y) / down
        angle = atan2(dy, dx)
        return hypot(dx, dy) <= 1 + 0.07 * sin(3 * angle + shape) + 0.04 * sin(5 * angle - shape)

    for row in range(int(y - down) - 1, int(y + down) + 2):
        for column in range(int(x - across) - 1, int(x + across) + 2):
            quarters = sum(
                is_land(column + 0.25 + n % 2 / 2, row + 0.25 + n // 2 / 2) << n for n in range(4)
            )
            if quarters == 15:
                canvas.put(column, row, " ", f"on {role}")
            elif quarters:
                canvas.put(column, row, _QUARTERS[quarters], role)
