"""A Gem, a piece of gear, a wine, a combo or a rare die, drawn like a card."""

from typing import NamedTuple
from zlib import crc32

from arco_tui.content.lore import Lore
from arco_tui.games.arena.view import ComboView, DieView
from arco_tui.run.view import ItemView
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, mix
from arco_tui.ui.art.drawings import line_art_of, pixels_of
from arco_tui.ui.art.glyphs import Line
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.scenery import paint_standing
from arco_tui.ui.art.words import GLUE, Span, Words, joined, wrapped
from arco_tui.ui.text.glossary import highlighted, roar_of, stunt_name
from arco_tui.ui.text.goods import kind_of
from arco_tui.ui.widgets.card import key_style
from arco_tui.ui.widgets.dice import DieFace, paint_die
from arco_tui.ui.widgets.own_dice import paint_faces
from arco_tui.ui.widgets.picture import Picture
from arco_tui.wording.glossary import RARITIES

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
    combo: ComboView | None = None
    """Of an item that is one, to be laid out step by step."""


class ItemWidget(Picture[ItemFace]):
    def draw(self, canvas: Canvas, value: ItemFace) -> None:
        paint_item(canvas, value, self.app.catalog, self.app.look)


def paint_item(canvas: Canvas, face: ItemFace, catalog: Lore, look: Look) -> None:
    """Text that has no room ends in an ellipsis: show it whole elsewhere."""
    item, key, note, focused, greyed, combo = face
    sign, role, kind = kind_of(item)
    edge = "focus" if focused else "faint" if greyed else RARITIES[item.rarity]
    line: Line = "heavy" if focused else "double" if item.boss else "square"
    inside = canvas.frame(style=edge, line=line, paper="base")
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
    body = body.inset(body.width >= 18 and not item.boss)
    if combo:
        _paint_combo(body, combo)
        body.tint("dim" * greyed)
    elif item.die:
        _paint_die(body, item.die, catalog)
    else:
        _paint_body(body, face, catalog, look)
    foot.text(0, 0, [note], align="centre", cut=True)


def _paint_combo(body: Canvas, combo: ComboView) -> None:
    steps = joined([[stunt_name(name)] for name in combo.recipe], [(f"{GLUE}›\n", "faint")])
    parts: list[Words] = [steps, highlighted(combo.text), ["Roar: ", roar_of(combo)]]
    spare = body.height - sum(len(wrapped(part, body.width)) for part in parts)
    y = max(0, spare - 2) // 2
    for n, part in enumerate(parts):
        y = body.wrap(part, y=y, align="centre", cut=True) + (spare > n)


def _paint_die(body: Canvas, die: DieView, catalog: Lore) -> None:
    """Its six faces and its rule, under the die itself if that fits."""
    spare = body.height - len(wrapped(die.text, body.width)) - 2
    if spare >= 4:
        shown = DieFace(max(die.faces)).as_own(die, catalog)._replace(label="")
        paint_die(body.part((body.width - 7) // 2, (spare - 4) // 3, 7, 4), shown)
        body = body.part(0, 4 + (spare - 4) // 3 + (spare > 5))
    paint_faces(body.part(0, 0, None, 2), die.faces)
    body.wrap(highlighted(die.text), y=2 + (spare > 0 and spare != 4), align="centre", cut=True)


def _paint_body(body: Canvas, face: ItemFace, catalog: Lore, look: Look) -> None:
    """Its picture, if that fits, over its text."""
    item = face.item
    art = item.art or line_art_of(catalog, "item", _frame_of(item))
    spare = body.height - len(wrapped(item.text, body.width)) - len(art)
    if spare >= 0:
        place = body.part(0, spare // 3, None, len(art))
        if item.art or not body.solid:  # Gear's own line art comes before its kind's picture.
            paint_standing(place, art, "dim" if face.greyed else kind_of(item).role)
        else:
            pixels = sprites.in_look(_dyed(item, catalog), look)
            pixels = sprites.fallen(pixels) if face.greyed else pixels
            paint_sprite(place, (place.width - len(pixels[0])) // 2, len(art), pixels)
        body = body.part(0, len(art) + spare // 3 + (spare > 0))
    body.wrap(highlighted(item.text), align="centre", cut=True)
    if face.greyed:
        body.tint("dim")


def _frame_of(item: ItemView) -> str:
    if item.kind == "gem":
        return "boss_gem" if item.boss else f"gem_{item.rarity}"
    return item.kind


def _dyed(item: ItemView, catalog: Lore) -> sprites.Pixels:
    """In the colour that its name has, or else one that its id settles."""
    named = [_SHADES[word] for word in item.name.lower().split() if word in _SHADES]
    crown = "yellow" * item.boss  # which it would be lost against
    among = named or [shades for name, shades in _SHADES.items() if name != crown]
    shades = among[crc32(item.id.encode()) % len(among)]
    return pixels_of(catalog, "item", _frame_of(item), dict(zip("12", shades, strict=True)))


def paint_vacancy(canvas: Canvas, label: str, focused: bool = False) -> None:
    """The outline of a card or an item that is not there."""
    inside = canvas.frame(style="focus" if focused else "faint", line="dashed")
    inside.text(0, inside.height // 2, label, "title" if focused else "dim", align="centre")
