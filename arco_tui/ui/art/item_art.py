"""The picture on a Gem, a wine or a piece of gear."""

from zlib import crc32

from arco_tui.run.view import ItemView
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import coloured
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.props import Prop
from arco_tui.ui.art.scenery import paint_standing

# In a drawing, 1 and 2 are the item's own colour and its shade.
_SHADES = ("rm", "cu", "pv", "ge", "yo")
_SHARD = Prop(
    "....w1.. ...w112. ..w1122. ..11122. .w1122.. .11222.. .1222... ..22....",
    ("   /\\  ", "  /  | ", " |  /  ", "  \\/   "),
)
_CUT = Prop(
    "......... ..w1112.. .w1w1122. w11111222 .1211222. ..12122.. ...122... ....2....",
    (" .---. ", "/_\\ /_\\", "\\ \\ / /", " '.V.' "),
)
_STAR = Prop(
    "y...w...y ...w12... .ww11122. w11www122 111www222 .1112222. ...122... y...2...y",
    ("\\ .^. /", "-<|*|>-", " <|*|> ", "/ 'v' \\"),
)
_GEMS = {1: _SHARD, 2: _CUT, 3: _STAR}
_KINDS = {
    "weapon": Prop(
        "......ws .....wsd ....wsd. .y.wsd.. ..ysd... ..by.... .b..y... y.......",
        ("   ^   ", "  | |  ", "o=====o", "   I   "),
    ),
    "armour": Prop(
        "sssssssss s111y222s s111y222s syyyyyyys s222y111s .s22y11s. ..s2y1s.. ...sss...",
        (".-._.-.", "|  |  |", "\\--+--/", " '.|.' "),
    ),
    "wine": Prop(
        "...bbb... ...sds... ...sds... ..sddds.. .sw1112s. .s11122s. .s11222s. ..sssss..",
        ("  )=(  ", "c/   \\o", " \\~~~/ ", "  )_(  "),
    ),
}


def height_of(item: ItemView) -> int:
    prop = _prop_of(item)
    return len(item.art or (prop.line_art if prop else ()))


def paint(canvas: Canvas, item: ItemView, role: str, greyed: bool) -> None:
    """Gear's own line art comes before the picture of its kind."""
    prop = _prop_of(item)
    if item.art or not prop or not canvas.solid:
        paint_standing(
            canvas, item.art or (prop.line_art if prop else ()), "dim" if greyed else role
        )
        return
    shades = _SHADES[crc32(item.id.encode()) % len(_SHADES)]
    pixels = coloured(prop.drawing.translate(str.maketrans("12", shades)))
    pixels = sprites.fallen(pixels) if greyed else pixels
    paint_sprite(canvas, (canvas.width - len(pixels[0])) // 2, canvas.height, pixels)


def _prop_of(item: ItemView) -> Prop | None:
    return _GEMS.get(item.rarity, _CUT) if item.kind == "gem" else _KINDS.get(item.kind)
