"""A gladiator in line art: a hat, a body and a weapon."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.ui.art.canvas import Canvas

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
MIRROR = str.maketrans("/\\()<>[]{}╱╲◀▶▌▐", "\\/)(><][}{╲╱▶◀▐▌")
_SMALL = ("{face}", "/[#]\\", " / \\ ")
_TALL = ("{face}", "/[#]\\", " |=| ", "_/ \\_")
_LARGE = (
    "  {face}  ",
    " .-)_(-. ",
    "/ |\\#/| \\",
    "o |/#\\| o",
    "  /|||\\  ",
    "  |] [|  ",
    " _/   \\_ ",
)


class Outfit(NamedTuple):
    hat: Sequence[str]
    weapon: Sequence[str]
    hat_calling: str = ""
    weapon_calling: str = ""


def avatar_size(width: int, height: int) -> tuple[int, int]:
    """The largest avatar that fits this room."""
    if width >= 12 and height >= 9:
        return 12, 9
    return AVATAR_WIDTH, 6 if height >= 6 else AVATAR_HEIGHT


def paint_outfit(
    canvas: Canvas, outfit: Outfit, mood: str = "calm", facing_left: bool = False, tint: str = ""
) -> None:
    """It stands on the canvas's last row, as large as `avatar_size` says."""
    width, height = avatar_size(canvas.width, canvas.height)
    body = [row.format(face=FACES[mood]) for row in {9: _LARGE, 6: _TALL}.get(height, _SMALL)]
    top, across = canvas.height - len(body), len(body[0])
    hand = top + (3 if height == 9 else 1)
    for x, y, rows, span, role in (
        (0, top, body, across, "ink"),
        ((across - 5) // 2, top - len(outfit.hat), outfit.hat, 5, _role(outfit.hat_calling)),
        (across, hand - 2, outfit.weapon, 3, _role(outfit.weapon_calling)),
    ):
        if facing_left:
            x, rows = width - x - span, [row.ljust(span)[::-1].translate(MIRROR) for row in rows]
        canvas.art(x, y, rows, tint or role)


def _role(calling: str) -> str:
    return CALLING_ROLES.get(calling, "accent")
