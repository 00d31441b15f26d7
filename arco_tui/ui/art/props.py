"""What stands in the rooms: a tent, a fire, a chest and an awning."""

from typing import NamedTuple

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.drawings import coloured
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.scenery import paint_standing


class Prop(NamedTuple):
    drawing: str
    line_art: tuple[str, ...]
    role: str = "ink"


TENT = Prop(
    """
    ........brr.........
    ........b...........
    .......wwttt........
    ......wwwwtttt......
    .....wwrrwwttttt....
    ....wwwkkwwwttnttt..
    ...wwwkkkkwwwttnttt.
    ..wwwwkkkkwwwwttnttt
    .wwwwkkookkwwwwttntt
    bwwwwkkyykkwwwwwtttb
    """,
    (
        "        |▶       ",
        "       /\\\\       ",
        "      /  \\\\\\     ",
        "     /    \\\\\\\\   ",
        "    /  /\\  \\\\\\\\  ",
        "   /  /  \\  \\\\\\\\ ",
        "_./__/    \\__\\\\\\\\",
    ),
    "land",
)
CHEST = Prop(
    """
    .w................
    ...nbbbbbbbbbbn..w
    ...nbkkkkkkkkbn...
    ...nbkkkkkkpkbn...
    ...nbkyywkyppbn...
    ..nyyyoyyyyyoyyn..
    ..nnnnnnyynnnnnn..
    ..nbbbbnykbnbbbn..
    .ynbbbbbnnbbbbbn..
    yoynnnnnnnnnnnnyoy
    """,
    (
        " ✦  ___________  ·",
        "   /___/___/___\\  ",
        "   \\ ✦ · ◆ · ✦ /  ",
        "  .-o°O°o◆°oO°o-. ",
        "  |==|==[◇]==|==| ",
        "o°|__|_______|__|°",
    ),
    "gold",
)
_LOGS, _PLAIN_LOGS = " .bbnobnb. dsbbdbbsd", "o=>-<=>-<=o"
FIRE = tuple(
    Prop(drawing + _LOGS, (*line_art, _PLAIN_LOGS), "burn bold")
    for drawing, line_art in (
        (
            "...y..... ......... ....r.... ...ror... ..rooor.. ..oyyoor. .royywyo. ..oywyo..",
            ("     .     ", "    (      ", "   ) )\\    ", "  ( /( )   ", "  )\\(_)/(  "),
        ),
        (
            "......... ......o.. ...r..... ...or.r.. ..roorr.. .rooyyo.. .oyywyor. ..oywyo..",
            ("   '       ", "      )    ", "    /( (   ", "   ( )\\ )  ", "  (\\(_)/)  "),
        ),
        (
            ".....y... ..o...... .....r... ..r.ro... ..rooor.. ..ooyyor. .roywyyo. ..oywyo..",
            ("       .   ", "     (     ", "   (\\ )    ", "   ) )( (  ", "  (/(_)\\)  "),
        ),
    )
)


def paint_prop(canvas: Canvas, prop: Prop) -> None:
    """It stands in the middle of the canvas's last row, at twice its size if that fits."""
    if not canvas.solid:
        paint_standing(canvas, prop.line_art, prop.role)
        return
    pixels = coloured(prop.drawing, 2)
    if len(pixels[0]) > canvas.width or len(pixels) > 2 * canvas.height:
        pixels = coloured(prop.drawing)
    paint_sprite(canvas, (canvas.width - len(pixels[0])) // 2, canvas.height, pixels)


def paint_awning(canvas: Canvas) -> None:
    rows = ("██████", "▝▀▀▀▀▘") if canvas.solid else ("______", "\\____/")
    for n, x in enumerate(range(0, canvas.width, 6)):
        canvas.art(x, 0, rows, mix("base", "die" if n % 2 else "hp", 0.7))
