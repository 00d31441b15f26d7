"""The face of a Duel card."""

from typing import NamedTuple

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel.rulebook import GISTS
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import amounts_glued

KIND_STYLES = {
    "strike": "bad",
    "throw": "warn",
    "block": "guard",
    "dodge": "good",
    "modifier": "uncommon",
    "skill": "hype",
    "resource": "magic",
}


class DuelFace(NamedTuple):
    card: DuelCard
    price: str
    refusal: str = ""
    key: str = ""
    picked: bool = False
    joins: bool = False
    """Whether it could be played together with what is picked."""


def paint_face(canvas: Canvas, face: DuelFace) -> None:
    card, colour = face.card, KIND_STYLES[face.card.kind]
    inside = _paint_edges(canvas, face)
    if not face.refusal:
        inside.part(0, 0, None, 1).fill(f"on {mix('panel', colour, 0.3 if face.picked else 0.2)}")
    inside.text(0, 0, card.name, "title", align="centre", cut=True)
    if card.kind == "resource":
        inside.inset(1).wrap(card.text, y=2, align="centre", cut=True)
        return
    if inside.width >= 20 and inside.height >= 7:
        inside = inside.inset(1)
        y = _paint_numbers(inside, card)
    else:
        y, startup = 2, f"{card.startup}"
        damage = f"{card.damage} dmg" if inside.width > 12 else f"{card.damage}"
        inside.text(0, 1, damage if card.damage else "", f"{colour} bold", align="right")
        inside.text(0, 1, [(startup, "good bold"), (card.frames[len(startup) :], "dim")], cut=True)
    note = face.refusal if face.refusal.startswith("needs") else face.price
    text, foot = inside.part(0, y).rows(None, bool(note))
    properties = amounts_glued(", ".join(card.properties()))
    y = text.wrap(properties, cut=True) if properties else 0
    if y < text.height and len(gist := GISTS.get(card.kind, "")) <= text.width:
        text.text(0, text.height - 1, gist, "dim italic")
    if face.refusal:
        inside.tint("dim" if face.picked else "faint")
        note = f"× {note.removeprefix('needs ')}"
    foot.text(0, 0, note, "bad" if face.refusal else "magic bold", cut=True)


def _paint_edges(canvas: Canvas, face: DuelFace) -> Canvas:
    card, roomy = face.card, canvas.width > 11
    joins = ("joins " if roomy else "+ ") * face.joins
    inside = canvas.frame(
        [(card.kind, f"{KIND_STYLES[card.kind]} bold")] if roomy else "",
        "focus" if face.picked else "magic" if card.special else "frame",
        line="heavy" if face.picked else "double" if card.special else "round",
        foot=face.key and [(joins, "good bold"), (face.key, "key")],
    )
    return inside.fill("on raised" if face.picked else "on base" if face.refusal else "on panel")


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
