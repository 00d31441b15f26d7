"""A Gem, a piece of gear or a wine, drawn like a card."""

from typing import NamedTuple
from zlib import crc32

from arco_tui.content.lore import Lore
from arco_tui.run.view import ItemView
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import RARITIES, Look, mix
from arco_tui.ui.art.drawings import line_art_of, pixels_of
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.scenery import paint_standing
from arco_tui.ui.art.words import Span, wrapped
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.text.goods import kind_of
from arco_tui.ui.widgets.card import key_style
from arco_tui.ui.widgets.picture import Picture

_SHADES = {
    "red": ("#d8453f", "#92283a"),
    "blue": ("#7fd0ee", "#3f7fc4"),
    "purple": ("#b58cff", "#7550c0"),
    "green": ("#62b356", "#357a44"),
    "yellow": ("#ffd24a", "#ff8a3d"),
}


class ItemFace(NamedTuple):
    item: ItemView
    key: str = ""
    note: Span = ("", "")
    focused: bool = False
    greyed: bool = False


class ItemWidget(Picture[ItemFace]):
    def draw(self, canvas: Canvas, value: ItemFace) -> None:
        paint_item(canvas, value, self.app.catalog, self.app.look)


def paint_item(canvas: Canvas, face: ItemFace, catalog: Lore, look: Look) -> None:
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
    art = item.art or line_art_of(catalog, "item", _frame_of(item))
    body, rows = body.inset(body.width >= 18), len(art)
    spare = body.height - len(wrapped(item.text, body.width)) - rows
    if spare >= 0:
        place = body.part(0, spare // 3, None, rows)
        if item.art or not canvas.solid:  # Gear's own line art comes before its kind's picture.
            paint_standing(place, art, "dim" if greyed else role)
        else:
            pixels = sprites.in_look(_dyed(item, catalog), look)
            pixels = sprites.fallen(pixels) if greyed else pixels
            paint_sprite(place, (place.width - len(pixels[0])) // 2, rows, pixels)
        body = body.part(0, rows + spare // 3 + (spare > 0))
    body.wrap(highlighted(item.text), align="centre", cut=True)
    if greyed:
        body.tint("dim")
    foot.text(0, 0, [note], align="centre", cut=True)


def _frame_of(item: ItemView) -> str:
    return f"gem_{item.rarity}" if item.kind == "gem" else item.kind


def _dyed(item: ItemView, catalog: Lore) -> sprites.Pixels:
    """In the colour that its name has, or else one that its id settles."""
    named = [_SHADES[word] for word in item.name.lower().split() if word in _SHADES]
    among = named or list(_SHADES.values())
    shades = among[crc32(item.id.encode()) % len(among)]
    return pixels_of(catalog, "item", _frame_of(item), dict(zip("12", shades, strict=True)))


def paint_vacancy(canvas: Canvas, label: str, focused: bool = False) -> None:
    """The outline of a card or an item that is not there."""
    inside = canvas.frame(style="focus" if focused else "faint", line="dashed")
    inside.text(0, inside.height // 2, label, "title" if focused else "dim", align="centre")
