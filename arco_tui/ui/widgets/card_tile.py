"""A card at half its height, for a hand that lies in two rows."""

from arco_tui.content.stunts import signed
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import Span, shortened, width_of
from arco_tui.ui.text.cards import abridged, fits, rows, typeset, wording
from arco_tui.ui.text.glossary import HEIGHTS, highlighted
from arco_tui.ui.widgets.card import (
    CardFace,
    band_of,
    bare_slots,
    colour_of,
    key_style,
    marks_line,
    slot_words,
    stunt_label,
)

_SIGN_WIDTH = 4


def paint_tile(canvas: Canvas, face: CardFace) -> None:
    """Its key and name; its rank, dice and stunt; its text and marks: as far as its rows go."""
    _paint_heading(canvas, face)
    inside = canvas.part(1, 1, canvas.width - 2)
    if not inside.height:
        return
    _paint_facts(inside.part(0, 0, None, 1), face)
    body = inside.part(0, 1)
    text = wording(face.card, body.width, body.height - bool(face.marks))
    marks = face.marks
    if face.aside and not marks and rows(text, body.width) < body.height:
        marks = (face.aside,)
    if marks and body.height:
        body.text(0, body.height - 1, marks_line(marks, body.width), cut=True)
        body = body.part(0, 0, None, body.height - 1)
    if body.height:
        room = body.width, body.height
        text = typeset(text, *room) if fits(text, *room) else abridged(text.rstrip("."), *room)
        body.wrap(highlighted(text), cut=True)
    if face.greyed:
        body.tint("dim")


def _paint_heading(canvas: Canvas, face: CardFace) -> None:
    """With the edges, which are open at the foot."""
    school = colour_of(face.card)
    ink = "dim" if face.greyed else "base bold" if canvas.solid else f"{school} bold"
    if canvas.solid:
        body = "panel" if face.greyed else mix("raised" if face.focused else "panel", school, 0.1)
        for y, paper in enumerate([band_of(face), *[body] * (canvas.height - 1)]):
            canvas.put(0, y, "▐", "focus" if face.focused else paper)
            canvas.put(1, y, " " * (canvas.width - 2), f"on {paper}")
            canvas.put(canvas.width - 1, y, "▌", "focus" if face.focused else paper)
    else:
        edge = "focus" if face.focused else "faint" if face.greyed else school
        outline = canvas.part(0, 0, None, canvas.height + 1)
        outline.frame(style=edge, line="heavy" if face.focused else "round")
    heading = canvas.part(0, 0, canvas.width - 1, 1)
    x = heading.text(0, 0, face.key, key_style(face.focused), cut=True)
    if face.marks and canvas.height < 3:  # it has no row for them
        sign = marks_line(face.marks, _SIGN_WIDTH)
        heading, corner = heading.columns(None, width_of(sign))
        corner.fill("on base").text(0, 0, sign, cut=True)
    heading.text(x, 0, f" {face.card.name}", ink, cut=True)


def _paint_facts(row: Canvas, face: CardFace) -> None:
    card = face.card
    corner = f"{card.rank if face.ranked else ''}{SUITS[card.school]}"
    facts: list[Span] = [(corner, f"{colour_of(card)} bold")]
    facts += [(HEIGHTS[card.height], "title")] if card.height else []
    slots = slot_words(card, face.dice)
    if (
        slots
        and width_of([*facts, *slots, f" {signed(card.stunt)}" * bool(card.stunt)]) > row.width
    ):
        slots = bare_slots(slots)
    room = row.width - row.text(0, 0, [*facts, *slots], cut=True) - 1
    stunt = stunt_label(card, room) or shortened([(card.stunt, "stunt")], room)
    row.text(0, 0, stunt, align="right")
    if face.greyed:
        row.tint("dim")
