"""A Gem, a piece of gear or a wine, drawn like a card."""

from typing import NamedTuple

from arco_tui.run.view import ItemView
from arco_tui.ui.art import item_art
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import RARITIES, mix
from arco_tui.ui.art.words import Span, wrapped
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.text.goods import kind_of
from arco_tui.ui.widgets.card import key_style
from arco_tui.ui.widgets.picture import Picture


class ItemFace(NamedTuple):
    item: ItemView
    key: str = ""
    note: Span = ("", "")
    focused: bool = False
    greyed: bool = False


class ItemWidget(Picture[ItemFace]):
    def draw(self, canvas: Canvas, value: ItemFace) -> None:
        paint_item(canvas, value)


def paint_item(canvas: Canvas, face: ItemFace) -> None:
    """Text that has no room ends in an ellipsis: show it whole elsewhere."""
    item, key, note, focused, greyed = face
    sign, role, kind = kind_of(item)
    edge = "focus" if focused else "faint" if greyed else RARITIES[item.rarity]
    inside = canvas.frame(style=edge, line="heavy" if focused else "square", paper="base")
    inside.fill("on raised" if focused else "on base" if greyed else "on panel")
    rim = canvas.inset(1)
    rim.put(0, 0, f"{sign} {kind} ", role)
    rim.text(0, 0, "○" * item.sockets, "magic", align="right")
    if key:
        rim.text(0, rim.height - 1, f" {key} ", key_style(focused), align="centre", cut=True)
    name_rows = min(2, len(wrapped(item.name, inside.width)))
    banner, body, foot = inside.rows(name_rows, None, int(bool(note[0])))
    if not greyed:
        banner.fill(f"on {mix('panel', role, 0.3 if focused else 0.2)}")
    banner.wrap(item.name, "dim" if greyed else "title", align="centre", cut=True)
    body, rows = body.inset(body.width >= 18), item_art.height_of(item)
    spare = body.height - len(wrapped(item.text, body.width)) - rows
    if rows and spare >= 0:
        item_art.paint(body.part(0, spare // 3, None, rows), item, role, greyed)
        body = body.part(0, rows + spare // 3 + (spare > 0))
    body.wrap(highlighted(item.text), align="centre", cut=True)
    if greyed:
        body.tint("dim")
    foot.text(0, 0, [note], align="centre", cut=True)


def paint_vacancy(canvas: Canvas, label: str, focused: bool = False) -> None:
    """The outline of a card or an item that is not there."""
    inside = canvas.frame(style="focus" if focused else "faint", line="dashed")
    inside.text(0, inside.height // 2, label, "title" if focused else "dim", align="centre")
