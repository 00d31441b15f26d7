"""A Duel card on screen: its face, and the paragraphs that explain it."""

from typing import NamedTuple

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel.rulebook import GISTS, keywords_of
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.side.reading import entry
from arco_tui.ui.legacy.words import Words, amounts_glued, joined

KIND_STYLES = {
    "strike": "bad",
    "throw": "warn",
    "block": "guard",
    "dodge": "good",
    "modifier": "uncommon",
    "skill": "hype",
    "resource": "magic",
}


class Face(NamedTuple):
    card: DuelCard
    price: str
    key: str = ""
    refusal: str = ""
    picked: bool = False
    joins: bool = False
    """Whether it could be played together with what is picked."""


def paint_face(canvas: Canvas, face: Face) -> None:
    card, colour = face.card, KIND_STYLES[face.card.kind]
    inside = canvas.frame(
        [(card.kind, f"{colour} bold")] if canvas.width > 11 else "",
        "focus" if face.picked else "magic" if card.special else "frame",
        line="heavy" if face.picked else "double" if card.special else "round",
        foot=face.key
        and [
            (
                "joins " if face.joins and canvas.width > 11 else "+ " if face.joins else "",
                "good bold",
            ),
            (face.key, "key"),
        ],
        paper="raised" if face.picked else "panel",
    )
    roomy = inside.width >= 20 and inside.height >= 7
    inside = inside.inset(roomy)
    inside.text(0, 0, card.name, "title", cut=True)
    if roomy:
        y = _paint_numbers(inside, card)
    else:
        y = 2
        damage = f"{card.damage} dmg" if inside.width > 12 else f"{card.damage}"
        inside.text(0, 1, damage if card.damage else "", f"{colour} bold", align="right")
        inside.text(
            0,
            1,
            [(f"{card.startup}", "good bold"), (card.frames[len(f"{card.startup}") :], "dim")],
            cut=True,
        )
    note = face.refusal if face.refusal.startswith("needs") else face.price
    text, foot = inside.part(0, y).rows(None, bool(note))
    properties = amounts_glued(", ".join(card.properties()))
    y = text.wrap(properties, cut=True) if properties else 0
    if y < text.height and len(gist := GISTS.get(card.kind, "")) <= text.width:
        text.text(0, text.height - 1, gist, "dim italic")
    if face.refusal:
        inside.tint("faint")
        note = f"× {note.removeprefix('needs ')}"
    foot.text(0, 0, note, "bad" if face.refusal else "magic bold", cut=True)


def _paint_numbers(canvas: Canvas, card: DuelCard) -> int:
    numbers = [
        ("startup", card.startup, "good bold"),
        ("damage", card.damage, "bad bold"),
        ("hitstun", card.hitstun, "ink"),
        ("recovery", card.recovery, "ink"),
    ]
    for place, (name, number, style) in enumerate(numbers):
        if number or name in ("startup", "recovery"):
            line = [(f"{name} ", "dim"), (f"{number}", style)]
            canvas.text(0, 1 + place // 2, line, align="right" if place % 2 else "left", cut=True)
    return 3 + (canvas.height > 7)


def explained(card: DuelCard) -> list[Words]:
    if card.kind == "resource":
        return [card.text]
    numbers = [("startup", card.startup), ("hitstun", card.hitstun), ("recovery", card.recovery)]
    frames = joined(
        [[(f"{name} ", "dim"), (f"{n}", "title")] for name, n in numbers if n or name != "hitstun"]
    )
    return [card.text, frames, *map(entry, keywords_of(card))]
