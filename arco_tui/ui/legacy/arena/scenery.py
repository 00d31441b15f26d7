"""The arena itself: the wall, the sand, and a crowd that is as lively as its Hype."""

from typing import Literal, NamedTuple

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.widgets.piece import Piece

Mood = Literal["watching", "cheering", "jeering", "tired"]

_WEATHER = (("accent", "~"), ("wave", "/"), ("accent", "·"))
"""What each act shows through the arches: the glow on the horizon, and gulls, rain or stars."""
_BAY, _PILLAR = 17, 5
_SHIRTS = ("crowd", "accent", "hp", "stone", "wave", "land", "hype")


class Crowd(NamedTuple):
    hype: int
    most: int
    mood: Mood = "watching"
    beat: int = 0


class CrowdWidget(Piece[Crowd]):
    """One row is the front bench, which rises from the left like a meter; more are the stands."""

    def draw(self, canvas: Canvas, value: Crowd) -> None:
        if canvas.height == 1:
            seats = canvas.width // 3
            for seat in range(seats):
                eager = seat * value.most // seats < value.hype
                pose, up = _pose(value, eager, _scatter(seat, 0) + value.beat)
                canvas.put(3 * seat, 0, pose, "hype bold" if up else "faint")
            return
        canvas.fill("on sky")
        rail = canvas.height - (canvas.height > 2)
        canvas.put(0, rail, ("▀" if canvas.solid else "═") * canvas.width, "stone")
        for y in range(rail - 1):
            behind = rail - 2 - y
            for x in range(2 * (behind % 2), canvas.width - 2, 4):
                luck = _scatter(x, y)
                pose, up = _pose(value, luck % value.most < value.hype, luck + value.beat)
                shade = 0.1 if up else 0.6 + 0.12 * behind
                shirt = mix(_SHIRTS[luck % len(_SHIRTS)], "sky", shade)
                canvas.art(x, y, [pose], mix("crowd", "sky", shade) + " bold" * up)
                if pose.strip():
                    canvas.put(x, y + 1, "▟█▙" if canvas.solid else "/ \\", shirt)


class Backdrop(Piece[tuple[int, int]]):
    """Its value is the act, and how many rows are sand."""

    def draw(self, canvas: Canvas, value: tuple[int, int]) -> None:
        act, depth = value
        wall, sand = canvas.rows(None, depth)
        wall.fill("on sky")
        sand.fill("on sand")
        if not canvas.solid:
            return
        glow, speck = _WEATHER[(act - 1) % len(_WEATHER)]
        if wall.height >= 7:
            _paint_arcade(wall, glow, speck)
        else:
            for y in range(wall.height):
                wall.part(0, y, None, 1).tint(f"on {mix('sky', glow, 0.1 * y / wall.height)}")
        for y in range(depth):
            for x in range(sand.width):
                if _scatter(x, y) % 13 == 0:
                    sand.put(x, y, ".", mix("sand", "land", 0.2))


def _paint_arcade(wall: Canvas, glow: str, speck: str) -> None:
    """In papers alone and low in contrast, so that the fighters in front stay clear."""
    stone = mix("base", "stone", 0.15)
    wall.fill(f"on {stone}")
    for left in range((wall.width % _BAY + _PILLAR) // 2 - _BAY, wall.width, _BAY):
        for y in range(1, wall.height):
            sky = mix("sky", glow, 0.2 * (y / wall.height) ** 1.5)
            if y >= wall.height - 2:
                sky = mix("sea", "sky", 0.35)
            inset = {1: 4, 2: 1}.get(y, 0)
            opening = wall.part(left + inset, y, _BAY - _PILLAR - 2 * inset, 1).fill(f"on {sky}")
            if inset:
                curve = "▄" * (3 - y)
                wall.put(left + inset - len(curve), y, curve, sky)
                wall.put(left + inset + opening.width, y, curve, sky)
            for x in range(opening.width if y < wall.height - 2 else 0):
                if _scatter(left + x, y) % 29 == 0:
                    opening.put(x, 0, speck, mix("sky", glow, 0.4))


def _pose(crowd: Crowd, eager: bool, luck: int) -> tuple[str, bool]:
    if crowd.mood == "cheering":
        return ("\\o/", "|o|", "\\o/", "~o/")[luck % 4], True
    if crowd.mood == "jeering":
        return ("/o\\", " o ", "_o_")[luck % 3], False
    if crowd.mood == "tired":
        return (" z ", " . ", "   ", " o ", "   ")[luck % 5], False
    return (("\\o/", "\\o/", " o/", "\\o ")[luck % 4], True) if eager else (" o ", False)


def _scatter(x: int, y: int) -> int:
    """Looks random and never changes; the game's luck is not for scenery."""
    return (x * 7919 + y * 104729 + 13) ** 2 // 97 % 1009
