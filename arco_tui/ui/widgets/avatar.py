"""A gladiator: a hat, a body and a weapon."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arco_tui.ui.canvas import Canvas

if TYPE_CHECKING:
    from arco_tui.content.schemas.fighters import Calling

AVATAR_WIDTH, AVATAR_HEIGHT = 8, 4
"""A hat is 5 columns by 1 row, and may have a plume above. A weapon is 3 by 4 at most."""

CALLING_ROLES = {
    "warrior": "stun",
    "fire": "burn",
    "protector": "guard",
    "healer": "good",
    "ice": "freeze",
    "assassin": "poison",
}
FACES = {"calm": "(o.o)", "fierce": "(>.<)", "hurt": "(>o<)", "glad": "(^o^)", "down": "(x.x)"}
_MIRROR = str.maketrans("/\\()<>[]{}╱╲◀▶▌▐", "\\/)(><][}{╲╱▶◀▐▌")


def paint_avatar(
    canvas: Canvas,
    hat: "Calling",
    weapon: "Calling",
    mood: str = "calm",
    facing_left: bool = False,
) -> None:
    """Stands on the canvas's last row. Given six rows or more, it grows a longer body."""
    body = [FACES[mood], "/[#]\\", " / \\ "]
    if canvas.height >= 6:
        body = [FACES[mood], "/[#]\\", " |=| ", "_/ \\_"]
    if mood == "glad":
        body[1] = "\\[#]/"
    top = canvas.height - len(body)
    body_x, weapon_x = (3, 0) if facing_left else (0, 5)
    for x, y, rows, width, role in (
        (body_x, top, body, 5, "ink"),
        (body_x, top - len(hat.hat), hat.hat, 5, CALLING_ROLES.get(hat.id, "accent")),
        (weapon_x, top - 1, weapon.weapon, 3, CALLING_ROLES.get(weapon.id, "accent")),
    ):
        canvas.art(x, y, mirrored(rows, width) if facing_left else rows, role)


def mirrored(rows: Sequence[str], width: int) -> list[str]:
    return [row.ljust(width)[::-1].translate(_MIRROR) for row in rows]
