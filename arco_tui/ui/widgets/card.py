"""A card of the arena, as the hand, drafts, shops, the deck and the compendium show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.content.schemas.career import Style
from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.borders import paint_border
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import Span, joined, shortened, width_of
from arco_tui.ui.text.cards import (
    abridged,
    fits,
    longest_word,
    name_within,
    rows,
    stunt_within,
    typeset,
    wording,
)
from arco_tui.ui.text.glossary import HEIGHTS, highlighted
from arco_tui.ui.widgets.dressed import Dressed
from arco_tui.wording.glossary import RARITIES

LEAST_WIDTH = 16
"""At this width and eight rows, every built-in card's text shows whole."""
_GLIMPSE = 12
"""A narrower card cuts its text short to give its stunt and its marks a row each."""
_CURSE: Span = ("curse", "bad bold")


class Mark(NamedTuple):
    """Something to know about playing a card, such as that it lands a combo."""

    wordings: tuple[str, ...]
    """The fullest first."""
    style: str

    def worded(self, brevity: int) -> Span:
        return self.wordings[min(brevity, len(self.wordings) - 1)], self.style


class CardFace(NamedTuple):
    card: CardView
    key: str = ""
    """On its lower edge: the key that picks it, or a count such as "×2"."""
    note: Span = ("", "")
    """A line under its text, such as a price."""
    focused: bool = False
    greyed: bool = False
    dice: tuple[int, ...] = ()
    """The faces lying in its slots."""
    marks: tuple[Mark, ...] = ()
    ranked: bool = True
    """False leaves out its rank, for one who has yet to meet the ladder."""
    aside: Mark | None = None
    """A mark that is shown only if there is a row to spare for it."""
    own: bool = True
    """False for one that an enemy plays, which wears no style."""


class CardWidget(Dressed[CardFace]):
    WEARS = "cards"

    @dataclass
    class Picked(Message):
        """It has been clicked."""

        widget: "CardWidget"
        card: CardView

        @property
        def control(self) -> "CardWidget":
            return self.widget

    def on_click(self, event: events.Click) -> None:
        if self.value:
            self.post_message(self.Picked(self, self.value.card))

    def draw(self, canvas: Canvas, value: CardFace) -> None:
        paint_card(canvas, value, self.worn if value.own and value.card.pool != "enemy" else None)


def paint_card(canvas: Canvas, face: CardFace, style: Style | None = None) -> None:
    """Text that a small card has no room for ends in an ellipsis: show it whole elsewhere."""
    card, inside = face.card, canvas.inset(1, 1)
    marks = [*face.marks, *[Mark((face.note[0],), face.note[1])] * bool(face.note[0])]
    glimpse = canvas.width < _GLIMPSE and not face.focused
    stunt_row: Sequence[Span] = ()
    if glimpse and card.stunt:
        stunt_row = stunt_label(card, inside.width) or shortened(
            [(card.stunt, "stunt")], inside.width
        )
    text = wording(card, inside.width, inside.height - 1 - bool(marks))
    spare = inside.height - 1 - bool(stunt_row) - rows(text, inside.width)
    mark_rows = max(glimpse and bool(marks), min(len(marks), spare))
    long_name = longest_word(card.name.replace(" ", "… ", 1)) > inside.width
    if spare <= mark_rows and not face.focused:  # one row, which its edges may make enough
        long_name |= inside.width < width_of(card.name) <= canvas.width
    narrow = canvas.width < LEAST_WIDTH  # so its name keeps a column from its neighbour's
    name_width = canvas.width - narrow if long_name else inside.width
    name_rows = max(1, min(rows(card.name, name_width), 1 + spare - mark_rows))
    if face.aside and spare - mark_rows >= name_rows:
        marks, mark_rows = [face.aside, *marks], mark_rows + 1
    _, body, foot, last = inside.rows(name_rows, None, mark_rows, bool(stunt_row))

    on_band = _paint_frame(canvas, face, name_rows, style)
    banner = canvas.part((canvas.width - name_width) // 2, 1, name_width, name_rows)
    if on_band and name_width > inside.width:
        banner.fill(f"on {band_of(face)}")
    ink = on_band or ("dim" if face.greyed else f"{colour_of(card)} bold")
    banner.wrap(name_within(card.name, name_width, name_rows), ink, align="centre", cut=True)
    roomy = canvas.height >= 11 and inside.width >= 12 and spare - mark_rows - name_rows >= 2
    if roomy:
        sockets, body = body.rows(3, None)
        _paint_sockets(sockets, face)
    _paint_text(body, text, face.greyed)
    if mark_rows == len(marks):
        for y, mark in enumerate(marks):
            foot.text(0, y, marks_line([mark], foot.width), align="centre", cut=True)
    elif mark_rows:
        foot.text(0, mark_rows - 1, marks_line(marks, foot.width), align="centre", cut=True)
    last.text(0, 0, stunt_row, align="centre")
    _paint_top(canvas.inset(1), face, "" if face.focused else on_band, slots=not roomy)
    edge = canvas.part(1, canvas.height - 1, inside.width)
    _paint_bottom(edge, face, [] if mark_rows else marks, stunt=not stunt_row)


def width_for(face: CardFace, height: int, least: int, most: int) -> int:
    """The narrowest that a card of this height can be and still show its name and text whole."""
    card = face.card
    for width in range(least, most):
        if rows(card.name, width - 2) + rows(wording(card, width - 2, 0), width - 2) < height - 1:
            return width
    return most


def says_all(card: CardView, width: int, height: int) -> bool:
    """Whether its text shows whole at this size."""
    return width >= LEAST_WIDTH and fits(wording(card, width - 2, 0), width - 2, height - 3)


def slot_words(card: CardView, dice: tuple[int, ...] = ()) -> list[Span]:
    """Such as [4+], with the face in place of the label where a die lies."""
    return [
        (f"[{dice[n]}]", "pip bold on focus") if n < len(dice) else (f"[{slot}]", "title")
        for n, slot in enumerate(card.slots)
    ]


def bare_slots(slots: Sequence[Span]) -> list[Span]:
    """Such as 5|6, where there is no room for [5][6]."""
    return [("|".join(text.strip("[]") for text, _ in slots), slots[0][1])]


def key_style(focused: bool) -> str:
    """A lit key tells the focus from a rare card's frame, which is gold too."""
    return "pip bold on focus" if focused else "key"


def marks_line(marks: Sequence[Mark], width: int) -> list[Span]:
    """All of them, as fully as fits."""
    for brevity in range(max(len(mark.wordings) for mark in marks)):
        line = joined([[mark.worded(brevity)] for mark in marks], " ")
        if width_of(line) <= width:
            return line
    while line[1:] and width_of(line) > width:
        line = line[:-2]
    return line if line[1:] else [(abridged(line[0][0], width), line[0][1])]


def colour_of(card: CardView) -> str:
    """Its school's, but a curse is ashen."""
    return "dim" if card.pool == "curse" else card.school


def band_of(face: CardFace) -> str:
    return mix("panel", colour_of(face.card), 0.25) if face.greyed else colour_of(face.card)


def _paint_frame(canvas: Canvas, face: CardFace, name_rows: int, style: Style | None) -> str:
    """Returns the style for what is written on its band, if it has one."""
    school = colour_of(face.card)
    if not canvas.solid:
        edge = "focus" if face.focused else "faint" if face.greyed else school
        if style and style.border and not face.focused:
            paint_border(canvas, style.border, edge)
        else:
            canvas.frame(style=edge, line="heavy" if face.focused else "round")
        return ""
    wash = (style.paper, 0.15) if style and style.paper else (school, 0.1)
    body = "panel" if face.greyed else mix("raised" if face.focused else "panel", *wash)
    foot = mix("panel", school, 0.1 if face.greyed else 0.25)
    papers = [*[band_of(face)] * (1 + name_rows), *[body] * (canvas.height - name_rows - 2), foot]
    for y, paper in enumerate(papers):
        canvas.put(0, y, "▐", paper)
        canvas.put(1, y, " " * (canvas.width - 2), f"on {paper}")
        canvas.put(canvas.width - 1, y, "▌", paper)
    if face.focused:
        canvas.frame(style="focus on base", line="heavy")
    elif style and (border := style.solid_border or style.border):
        trim = mix("ink", style.ink, 0.8) if style.ink else school
        paint_border(canvas, border, mix("panel", "faint", 0.6) if face.greyed else trim, top=False)
    return "dim" if face.greyed else "base bold"


def _paint_text(body: Canvas, text: str, greyed: bool) -> None:
    text = typeset(text, body.width, body.height)
    height = rows(text, body.width)
    margins = body.inset(fits(text, body.width - 2, height))
    y = min(1, max(0, body.height - height) // 2)
    margins.wrap(highlighted(text), y=y, align="centre", cut=True)
    if greyed:
        body.tint("dim")


def _paint_top(edge: Canvas, face: CardFace, style: str, slots: bool) -> None:
    """Its rank and school, the height that it hits at, its SP, and the dice that it takes."""
    card = face.card
    corner = f"{card.rank if face.ranked else ''}{SUITS[card.school]}"
    words = slot_words(card, face.dice) if slots else []
    if words and width_of(words) > edge.width - 2:
        words = bare_slots(words)
    room = edge.width - width_of(words)
    x = edge.put(0, 0, corner, style or f"{colour_of(card)} bold")
    if card.height and x + 1 <= room:
        x = edge.put(x + (x + 2 < room), 0, HEIGHTS[card.height], style or "title")
    sp = next((each for each in (f"{card.sp} SP", f"{card.sp}SP") if x + len(each) < room), "")
    if card.sp and sp:
        edge.put(
            x + (room - x - len(sp) + 1) // 2 if words else room - len(sp), 0, sp, style or "hype"
        )
    if room >= len(corner):
        edge.text(0, 0, [(text, style or own) for text, own in words], align="right")


def _paint_bottom(edge: Canvas, face: CardFace, marks: Sequence[Mark], stunt: bool) -> None:
    """Its key, and its stunt with its rarity or with the marks that found no room above."""
    card, x = face.card, 0
    if face.key:
        key = f" {face.key} " if edge.width > 8 else face.key
        x = edge.text(0, 0, key, key_style(face.focused), cut=True)
    rest = edge.part(x + (edge.width <= 8), 0)
    if marks:
        rest.text(0, 0, _marks_and_stunt(marks, card, rest.width), align="right", cut=True)
        return
    label = stunt_label(card, rest.width) if stunt else []
    if card.pool == "curse" and rest.width >= len(_CURSE[0]):
        label = label or [_CURSE]
    gems = [("◆" * (card.rarity - 1), RARITIES[card.rarity])] * (card.rarity > 1)
    line = joined([label, gems], " ")
    rest.text(0, 0, line if width_of(line) <= rest.width else label, align="right", cut=True)
    if face.greyed:
        rest.tint("faint")


def _marks_and_stunt(marks: Sequence[Mark], card: CardView, width: int) -> list[Span]:
    """The marks shrink to their signs to leave room for the stunt."""
    least = sum(len(mark.wordings[-1]) + 1 for mark in marks)
    if stunt := stunt_label(card, width - least):
        return joined([marks_line(marks, width - width_of(stunt) - 1), stunt], " ")
    return marks_line(marks, width)


def stunt_label(card: CardView, width: int) -> list[Span]:
    name = stunt_within(card.stunt, card.wider_stunt, width)
    return [(name, "stunt")] * bool(name)


def _paint_sockets(canvas: Canvas, face: CardFace) -> None:
    slots = face.card.slots
    if not slots:
        canvas.text(0, 1, "no die", "dim", align="centre")
    width = 6 if len(slots) == 2 and canvas.width < 16 else 7
    row = canvas.centred(width * len(slots), 3)
    for n, (slot, place) in enumerate(zip(slots, row.columns(*[width] * len(slots)), strict=True)):
        if n < len(face.dice):
            socket = place.frame(style="focus").fill("on focus")
            socket.text(0, 0, str(face.dice[n]), "pip bold", align="centre")
        else:
            socket = place.frame(style="faint" if face.greyed else "dim", line="dashed")
            socket.text(0, 0, slot, "title", align="centre")
