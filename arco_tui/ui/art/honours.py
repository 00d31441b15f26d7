"""What a career is drawn with: the wall's arches and banners, and the laurel wreath."""

from bisect import bisect_right

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.pixels import Pixels

WON, TRIED, UNTRIED = "▼", "×", "∩"

# No role will do for cloth, which must bear the same figures in every theme.
_DYED_FROM = (0, 3, 6, 10)
_DYES = (
    ("#b8302f", "#fff6e0"),
    ("#2468b0", "#fff6e0"),
    ("#7a3bb5", "#fff6e0"),
    ("#f2c94c", "#221c18"),
)
_GILT = "#e9b44c"
_ARCHES = {2: ("▗▄▖", "███"), 3: (" ▄▄▄ ", "▟███▙", "█████")}
_HEMS = {2: "▝▀▘", 3: "▝▀█▀▘"}

_WREATH = (
    "...a.......a...",
    ".a.ab.....ba.a.",
    ".aab.......baa.",
    "a.b.........b.a",
    "aab.........baa",
    "..ba.......ab..",
    "aaab.......baaa",
    "...bba...abb...",
    "..aaabb.bbaaa..",
    "......brb......",
    ".....r...r.....",
)
_WREATH_IN_LINES = (r" \|     |/ ", r"\\       //", r"\\       //", r" \\_   _// ", "    >x<    ")
WREATH_WIDTH, WREATH_HEIGHT = len(_WREATH[0]), 6


def masonry(storey: int) -> str:
    """The paper of a storey. They alternate in shade."""
    return mix("base", "stone", 0.5 + 0.1 * (storey % 2))


def paint_niche(canvas: Canvas, tier: int | None, tried: bool) -> None:
    """A banner with the tier that was won, or else an empty arch. It is 3 by 2, or 5 by 3."""
    middle = canvas.width // 2
    if not canvas.solid:
        _paint_in_lines(canvas, tier, tried)
    elif tier is None:
        canvas.art(0, 0, _ARCHES[canvas.height], "base")
        if tried:
            canvas.put(middle, canvas.height - 1, TRIED, "warn bold on base")
    else:
        cloth, thread = _DYES[bisect_right(_DYED_FROM, tier) - 1]
        canvas.put(0, 0, "▀" * canvas.width, f"{_GILT} on {cloth}")
        canvas.put(0, canvas.height - 2, f"{tier:^{canvas.width}}", f"{thread} bold on {cloth}")
        canvas.put(0, canvas.height - 1, _HEMS[canvas.height], cloth)


def _paint_in_lines(canvas: Canvas, tier: int | None, tried: bool) -> None:
    inside, y = canvas.width - 2, canvas.height - 2
    if tier is None:
        canvas.put(canvas.width // 2, y, *((TRIED, "warn bold") if tried else (UNTRIED, "faint")))
    else:
        figure = f"{tier:^{inside}}"
        rows = ["_" * canvas.width, f"[{figure}]" if len(figure) == inside else f"★{figure}"]
        canvas.art(0, y - 1, [*rows, f"╲{'_' * inside}╱"], "gold bold")


def paint_battlements(canvas: Canvas, pitch: int) -> None:
    """One row, with a merlon over each column of the wall."""
    low, high, role = ("▄", "█", masonry(1)) if canvas.solid else ("_", "∩", "stone")
    canvas.put(0, 0, (2 * low + (pitch - 3) * high + low) * canvas.width, role)


def paint_wreath(canvas: Canvas, earned: bool) -> None:
    """In the middle of the canvas: golden, or else its bare shadow."""
    leaf = "gold" if earned else "faint"
    if canvas.solid:
        pixels = Pixels(canvas.centred(WREATH_WIDTH, WREATH_HEIGHT))
        roles = {"a": leaf, "b": mix(leaf, "base", 0.35), "r": "hp" if earned else leaf}
        pixels.sprite(0, 1, _WREATH, roles)
        pixels.show()
    else:
        canvas.centred(len(_WREATH_IN_LINES[0]), WREATH_HEIGHT).art(0, 1, _WREATH_IN_LINES, leaf)
    if earned:
        canvas.centred(WREATH_WIDTH, WREATH_HEIGHT).put(WREATH_WIDTH // 2, 2, "★", "gold bold")
