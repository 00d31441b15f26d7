"""A card of the arena, as the hand, drafts, shops, the deck and the compendium show it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.message import Message

from arco_tui.content.stunts import signed
from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import RARITIES, mix
from arco_tui.ui.art.words import GLUE, Span, width_of, wrapped
from arco_tui.ui.text.glossary import HEIGHTS, highlighted, with_arrows
from arco_tui.ui.widgets.picture import Picture


class CardFace(NamedTuple):
    card: CardView
    key: str = ""
    """On its lower edge: the key that picks it, or a count such as "×2"."""
    note: Span = ("", "")
    """A line under its text: a price, "lands combo", why it cannot be played."""
    focused: bool = False
    greyed: bool = False
    dice: tuple[int, ...] = ()
    """The faces lying in its slots."""


class CardWidget(Picture[CardFace]):
    @dataclass
    class Picked(Message):
        """It has been clicked."""

        widget: "CardWidget"
        card: CardView

        @property
        def control(self) -> "CardWidget":
            return self.widget

    def on_click(self) -> None:
        if self.value:
            self.post_message(self.Picked(self, self.value.card))

    def draw(self, canvas: Canvas, value: CardFace) -> None:
        paint_card(canvas, value)


def paint_card(canvas: Canvas, face: CardFace) -> None:
    """Text that a small card has no room for ends in an ellipsis: show it whole elsewhere."""
    card = face.card
    edge = "focus" if face.focused else "faint" if face.greyed else RARITIES[card.rarity]
    canvas.fill("on base")
    inside = canvas.frame(style=edge, line="heavy" if face.focused else "round")
    inside.fill("on raised" if face.focused else "on base" if face.greyed else "on panel")
    roomy, name_rows, foot = _plan(face, canvas.width, canvas.height)
    _paint_edges(canvas, face, edge, slots=not roomy)
    banner = inside.part(0, 0, None, name_rows)
    if not face.greyed:
        banner.fill(f"on {mix('panel', card.school, 0.3 if face.focused else 0.2)}")
    name = card.name if inside.width >= 10 else _glimpse(card.name, inside.width)
    banner.wrap(name, "dim" if face.greyed else "title", align="centre", cut=True)

    body = inside.part(0, name_rows, None, foot - name_rows)
    if roomy:
        _paint_sockets(body.part(0, 0, None, 3), face)
        body = body.part(0, 3)
    words = highlighted(_typeset(card.text, body.width, body.height))
    if len(wrapped(words, body.width - 2)) == len(wrapped(words, body.width)):
        body = body.inset(1)
    spare = max(0, body.height - len(wrapped(words, body.width)))
    body.wrap(words, y=min(1, spare // 2), align="centre", cut=True)
    if face.greyed:
        body.tint("dim")
    if face.note[0]:
        inside.text(0, foot, [face.note], align="centre", cut=True)
    if inside.height > 4:
        _paint_style(inside.part(0, inside.height - 1), face)


def width_for(face: CardFace, height: int, least: int, most: int) -> int:
    """The narrowest that a card of this height can be and still say all that it has to."""
    for width in range(least, most):
        _, name_rows, foot = _plan(face, width, height)
        printed = face.card.name, with_arrows(face.card.text)
        name, text = (len(wrapped(each, width - 2)) for each in printed)
        if name <= name_rows and text <= foot - name_rows:
            return width
    return most


@lru_cache(maxsize=1024)
def _typeset(text: str, width: int, height: int) -> str:
    """A sentence a line, and each number beside its word, as far as there is room."""
    text = with_arrows(text)
    if width < 10:  # a glimpse: the whole is shown when it has the focus
        text = _glimpse(text.replace("damage", "dmg").replace(GLUE, " "), width)
    lines = text.removesuffix(".").replace(". ", "\n")
    glued = re.sub(r"(?<=[A-Za-z]) (?=[×+−]?[\dXY]+(?:$|\n|,))|(?<=[\dXY]) (?=damage)", GLUE, lines)
    tries = [glued] * (width >= 12) + [lines]
    return next((each for each in tries if len(wrapped(each, width)) <= height), text)


def _glimpse(text: str, width: int) -> str:
    """With each word that is too long cut short, which reads better than broken in two."""
    return re.sub(rf"([^ .]{{{max(1, width - 1)}}})[^ .]{{2,}}", r"\1…", text)


def _plan(face: CardFace, width: int, height: int) -> tuple[bool, int, int]:
    """Whether its slots are drawn as sockets, the rows of its name, and where its text ends."""
    foot = height - 2 - (height > 6) - bool(face.note[0])
    name = face.card.name if width >= 12 else _glimpse(face.card.name, width - 2)
    name_rows = min(len(wrapped(name, width - 2)), 2 if foot > 3 else 1)
    spare = foot - name_rows - len(wrapped(with_arrows(face.card.text), width - 2))
    return height >= 11 and width >= 14 and spare >= 3, name_rows, foot


def slot_words(card: CardView, dice: tuple[int, ...] = ()) -> list[Span]:
    """Such as [4+], with the face in place of the label where a die lies."""
    return [
        (f"[{dice[n]}]", "pip bold on focus") if n < len(dice) else (f"[{slot}]", "title")
        for n, slot in enumerate(card.slots)
    ]


def key_style(focused: bool) -> str:
    """A lit key tells the focus from a rare card's frame, which is gold too."""
    return "pip bold on focus" if focused else "key"


def _paint_edges(canvas: Canvas, face: CardFace, edge: str, slots: bool) -> None:
    card, top, low = face.card, canvas.inset(1), canvas.height - 1
    top.put(0, 0, f"{card.rank}{SUITS[card.school]}", f"{card.school} bold")
    words = slot_words(card, face.dice) if slots else []
    if words and width_of(words) > top.width - 2:
        words = [("|".join(text.strip("[]") for text, _ in words), words[0][1])]
    if width_of(words) <= top.width - 2:
        top.text(2, 0, words, align="right")
    if face.key:
        key = f" {face.key} " if top.width > 2 else face.key
        top.text(0, low, key, key_style(face.focused), align="centre", cut=True)
    if top.width >= 12 and card.rarity > 1:
        top.put(top.width - card.rarity, low, "◆" * (card.rarity - 1), edge)


def _paint_sockets(canvas: Canvas, face: CardFace) -> None:
    slots = face.card.slots
    if not slots:
        canvas.text(0, 1, "no die", "faint", align="centre")
    width = 6 if len(slots) == 2 and canvas.width < 16 else 7
    row = canvas.centred(width * len(slots), 3)
    for n, (slot, place) in enumerate(zip(slots, row.columns(*[width] * len(slots)), strict=True)):
        if n < len(face.dice):
            socket = place.frame(style="focus").fill("on focus")
            socket.text(0, 0, str(face.dice[n]), "pip bold", align="centre")
        else:
            socket = place.frame(style="faint" if face.greyed else "dim", line="dashed")
            socket.text(0, 0, slot, "title", align="centre")


def _paint_style(row: Canvas, face: CardFace) -> None:
    """What the crowd and the guards see in it: its stunt, its SP and its height."""
    card = face.card
    height = HEIGHTS[card.height] if card.height else ""
    sp = f"{card.sp} SP" if card.sp else ""
    left = " ".join(filter(None, [height, signed(card.stunt) or card.height]))
    if len(left) + len(sp) >= row.width:
        sp = ""
    row.text(0, 0, left, "faint" if face.greyed else "dim", cut=True)
    row.text(0, 0, sp, "faint" if face.greyed else "hype", align="right")
