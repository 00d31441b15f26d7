"""The arena behind the fighters: the sky, the stands, the wall and the sand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.pixels import Pixels
from arco_tui.ui.art.spectators import Seat

CrowdMood = Literal["watching", "roaring", "jeering", "tired"]
Pose = Literal["away", "slumped", "seated", "standing", "waving"]

SHIRTS = ("hp", "accent", "wave", "gold", "hype", "good", "guard")
_GLOWS = ("burn", "wave", "accent")
_TIER = 4
_HAZE = {"waving": 0.5, "standing": 0.6}
_FIGURES: dict[Pose, tuple[str, ...]] = {
    "away": (),
    "slumped": ("h..", "sss"),
    "seated": (".h.", "sss"),
    "standing": (".h.", "sss", ".s."),
    "waving": ("h.h", "shs", ".s.", ".s."),
}
_BENCH: dict[Pose, str] = {
    "away": " · ",
    "slumped": "/o\\",
    "seated": " o ",
    "standing": " o/",
    "waving": "\\o/",
}


class Crowd(NamedTuple):
    hype: int = 0
    most: int = 1
    mood: CrowdMood = "watching"
    beat: int = 0
    """Counts on through a roar, and makes them jump."""

    def pose(self, seat: float, salt: int) -> Pose:
        """Seats run from 0 to 1. The low ones fill first, and are first on their feet."""
        eagerness = (self.hype / self.most) ** 0.5
        if self.mood == "roaring":
            return "waving" if (salt + self.beat) % 3 else "standing"
        if seat > 0.4 + 1.2 * eagerness or (self.mood == "tired" and salt % 2):
            return "away"
        if self.mood != "watching":
            return "slumped"
        return (
            "seated" if seat >= eagerness else "waving" if seat < eagerness - 0.25 else "standing"
        )


class Backdrop(NamedTuple):
    width: int
    height: int
    sand: int
    """How many rows are sand."""
    act: int
    crowd: Crowd
    seats: tuple[Seat, ...] = ()
    """Of those who are really watching."""


def paint_backdrop(canvas: Canvas, backdrop: Backdrop, left: int) -> None:
    """The part of it that begins at this column, for a widget that stands there."""
    if canvas.solid:
        canvas.copy_from(_drawn(backdrop), left)
    else:
        ring = canvas.part(-left, 0, backdrop.width)
        _paint_bench(ring, backdrop.crowd)
        for n, seat in enumerate(backdrop.seats):
            figure = _BENCH["waving" if seat.shout else "standing"]
            ring.put(seat.middle - 3, 0, f"  {figure}  ", f"{SHIRTS[n % len(SHIRTS)]} bold")
        _paint_banners(ring, backdrop.seats, 1)


def paint_tiers(canvas: Canvas, crowd: Crowd) -> None:
    """The stands alone, as many tiers as fit."""
    pixels = Pixels(canvas)
    pixels.box(0, 0, pixels.width, pixels.height, "base")
    for behind, floor in enumerate(range(pixels.height, _TIER - 1, -_TIER)):
        _draw_tier(pixels, crowd, floor, behind)
    pixels.show()


def scatter(x: int, y: int) -> int:
    """Looks random, from 0 to 1008, and never changes: the game's luck is not for scenery."""
    return (x * 7919 + y * 104729 + 13) ** 2 // 97 % 1009


def _paint_bench(row: Canvas, crowd: Crowd) -> None:
    """The crowd in line art: one row, which fills and rises from the left."""
    seats = row.width // 4
    for seat in range(seats):
        pose = crowd.pose(seat / seats, scatter(seat, 0))
        figure = " z " if pose == "slumped" and crowd.mood == "tired" else _BENCH[pose]
        up = pose in ("standing", "waving")
        row.put(4 * seat, 0, figure, SHIRTS[seat % len(SHIRTS)] if up else "faint")


@lru_cache(maxsize=8)
def _drawn(backdrop: Backdrop) -> Canvas:
    """Low in contrast, so that the fighters in front stay clear."""
    canvas = Canvas(backdrop.width, backdrop.height)
    pixels, glow = Pixels(canvas), _GLOWS[(backdrop.act - 1) % len(_GLOWS)]
    ground = 2 * (backdrop.height - backdrop.sand) - 2
    tiers = max(1, min(4, ground // 10))
    sky = max(0, ground - 12) // 8 * 2
    rail = sky + tiers * _TIER
    for y in range(rail):
        pixels.box(0, y, pixels.width, 1, mix("sky", glow, 0.25 * (1 - abs(y - sky) / (sky + 3))))
    pixels.box(0, sky + 2, pixels.width, rail - sky - 2, "sky")
    for tier in range(tiers):
        _draw_tier(pixels, backdrop.crowd, sky + (tier + 1) * _TIER, tiers - 1 - tier)
    _draw_wall(pixels, rail, ground, glow)
    pixels.box(0, ground, pixels.width, pixels.height, "sand")
    pixels.box(0, ground, pixels.width, 2, mix("sand", "land", 0.15))
    if backdrop.crowd.mood == "roaring":
        for n in range(pixels.width // 4):
            y = (scatter(n, 1) + backdrop.crowd.beat) % max(1, ground)
            pixels.box(scatter(n, 2) * pixels.width // 1009, y, 1, 1, SHIRTS[n % len(SHIRTS)])
    for n, seat in enumerate(backdrop.seats):
        figure = _FIGURES["waving" if seat.shout else "standing"]
        roles = {"h": "crowd", "s": SHIRTS[n % len(SHIRTS)]}
        pixels.box(seat.middle - 3, rail - 2, 7, 2, "sky")
        pixels.sprite(seat.middle - 1, rail - len(figure), figure, roles)
    pixels.show()
    _paint_banners(canvas, backdrop.seats, rail // 2)
    return canvas


def _paint_banners(ring: Canvas, seats: Sequence[Seat], rail: int) -> None:
    """Each watcher's name hangs on the rail, and a shout goes overhead if there is any sky."""
    for n, seat in enumerate(seats):
        shirt = SHIRTS[n % len(SHIRTS)]
        banner = f"title on {mix('base', shirt, 0.35)}" if ring.solid else shirt
        ring.put(seat.left, rail, seat.name, banner)
        ring.put(
            seat.shout_left, rail - 3 if rail >= 3 else rail + 1, seat.shout, "base bold on hype"
        )


def _draw_tier(pixels: Pixels, crowd: Crowd, floor: int, behind: int) -> None:
    for x in range(-2 * (behind % 2), pixels.width, 4):
        luck = scatter(x, behind)
        pose = crowd.pose(luck / 1009, luck)
        haze = 0.35 if crowd.mood == "roaring" else _HAZE.get(pose, 0.7) + 0.05 * behind
        roles = {"h": mix("crowd", "sky", haze), "s": mix(SHIRTS[luck % 7], "sky", haze + 0.1)}
        pixels.sprite(x, floor - len(_FIGURES[pose]), _FIGURES[pose], roles)
    if behind:
        pixels.box(0, floor, pixels.width, 1, mix("sky", "stone", 0.2))


def _draw_wall(pixels: Pixels, top: int, ground: int, glow: str) -> None:
    pixels.box(0, top, pixels.width, ground - top, mix("base", "stone", 0.2))
    pixels.box(0, top, pixels.width, 1, mix("base", "stone", 0.45))
    height = min(12, ground - top - 3)
    if height < 4:
        return
    span = height // 2 * 2
    for x in range(pixels.width % (2 * span) // 2 - span // 2, pixels.width, 2 * span):
        for down in range(height):
            inset = {0: 2, 1: 1}.get(down, 0) * span // 6
            light = mix("base", glow, 0.15 * down / height)
            pixels.box(x + inset, ground - height + down, span - 2 * inset, 1, light)
