"""A roar: the crowd's shout, the wave that it sends, what it throws, and the damage writ large."""

from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.drawings import line_art_of, pixels_of
from arco_tui.ui.art.lettering import numbered
from arco_tui.ui.art.portraits import paint_sprite

MISSILES = {
    "cabbage": 0,
    "sandal": 10,
    "fish": 20,
    "amphora": 35,
    "bench": 55,
    "goat": 80,
    "senator": 130,
}
"""What the crowd throws, from a roar of this size on."""
IMPACT = 0.4
"""How far into a roar its wave arrives."""
LEAST_ROWS = 6
"""For the shout, with the damage beneath it."""


class Roar(NamedTuple):
    size: int
    progress: float = 0
    at: int = 0
    """The column of the ring at which it is aimed."""
    cramped: bool = False
    """Whether there are words on both sides of its target."""

    @property
    def force(self) -> int:
        """From 1, for a cabbage, up."""
        return sum(least <= self.size for least in MISSILES.values())

    @property
    def seconds(self) -> float:
        return 1 + 0.25 * self.force

    @property
    def since_impact(self) -> float:
        """It reaches 1 at the end, and is negative while the wave is on its way."""
        return (self.progress - IMPACT) / (1 - IMPACT)

    @property
    def reeling(self) -> tuple[int, int]:
        """How many columns back and rows up it has thrown its target."""
        force, after = self.force, self.since_impact
        arc = max(0.0, 1 - (after / 0.4 - 1) ** 2)
        return round(arc * (1 + force)) + (arc > 0) * (int(after * 20) % 2), int(arc * force / 2)


def paint_roar(ring: Canvas, roar: Roar, catalog: Lore) -> None:
    """All but its number, which goes over the fighters' words."""
    _paint_wave(ring, roar)
    if roar.since_impact < 0.5:
        _paint_missile(ring, roar, catalog)
    shout = f" R{'A' * (2 + roar.size // 3)}"[: ring.width - 12] + f"H{'!' * roar.force} "
    shown = shout[: 3 + round(len(shout) * roar.progress / IMPACT)]
    ring.put((ring.width - len(shout)) // 2, 0, shown, "base bold on hype")


def paint_damage(ring: Canvas, roar: Roar) -> None:
    """Beside its target, so as not to hide the reeling; but rather over it than over words."""
    rows = numbered(roar.size)
    if not ring.solid:
        wide = 1 if roar.cramped else 2
        art = [f" {row} ".replace("#", "█" * wide).replace(".", " " * wide) for row in rows]
        for y, row in enumerate(art, ring.height - len(art)):
            ring.put(
                max(0, roar.at - 4 - len(row) * (not roar.cramped)), y, row, "hype bold on base"
            )
        return
    scale = max(
        1, min(1 if roar.cramped else 1 + roar.force // 3, (2 * ring.height - 2) // len(rows))
    )
    ink = "title" if roar.since_impact < 0.12 else "gold" if roar.size >= 100 else "hype"
    pixels = _outlined(sprites.enlarged(sprites.coloured(rows, {"#": ink}), scale))
    x, height = max(0, roar.at - 5 - len(pixels[0]) * (not roar.cramped)), len(pixels) // 2
    paint_sprite(ring, x, min(ring.height, (ring.height + height) // 2 + 1), pixels)


def _paint_wave(ring: Canvas, roar: Roar) -> None:
    """Crests that carry the missile before them, and break on the target."""
    front = round(roar.at * roar.progress / IMPACT) - 4 - (1 + (ring.height >= 12)) * 2 * roar.force
    for y in range(ring.height):
        bend = round(16 * ((y + 0.5) / ring.height - 0.5) ** 2)
        for n in range(1 + roar.force):
            if (x := front - bend - 4 * n) > roar.at:
                continue
            if ring.solid:
                ring.put(x - 1, y, "  ", f"on {mix('hype', 'sky', n / 10)}")
            else:
                ring.put(x, y, ")", "hype bold")


def _paint_missile(ring: Canvas, roar: Roar, catalog: Lore) -> None:
    """It sails at the target, and bounces off over its head."""
    kind, after = list(MISSILES)[roar.force - 1], max(0.0, roar.since_impact)
    flown = min(1, roar.progress / IMPACT)
    x = round(roar.at * flown + 60 * after)
    floor = ring.height - round(ring.height * (flown * (1.2 - flown) * 0.7 + 2 * after))
    if ring.solid:
        pixels = pixels_of(catalog, "missiles", kind)
        pixels = sprites.enlarged(pixels, 1 + (ring.height >= 12))
        paint_sprite(ring, x - len(pixels[0]), floor, pixels)
    else:
        art = line_art_of(catalog, "missiles", kind)
        ring.art(x - len(art[0]), floor - len(art), art, "title")


def _outlined(pixels: sprites.Pixels) -> sprites.Pixels:
    width, height = len(pixels[0]), len(pixels)
    lit = {(x, y): ink for y, row in enumerate(pixels) for x, ink in enumerate(row) if ink}
    edge = {(x + a, y + b): "base" for x, y in lit for a in (-1, 0, 1) for b in (-1, 0, 1)} | lit
    return tuple(
        tuple(edge.get((x, y)) for x in range(-1, width + 1)) for y in range(-1, height + 1)
    )
