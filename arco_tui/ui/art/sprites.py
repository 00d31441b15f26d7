"""Fighters as rows of coloured pixels. A cell of the screen holds two, one above the other."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.content.schemas.sprites import (
    HatSprite,
    Mood,
    Offset,
    PatronSprite,
    Picture,
    PoseSprite,
    Shift,
    Sprite,
    WeaponSprite,
)
from arco_tui.ui.art.colours import Look, hex_of

Pixel = str | None
"""`#rrggbb`, a role in some drawings, or None where the background shows."""
Pixels = tuple[tuple[Pixel, ...], ...]

# What a faint edge is mixed with, and how far its brightness must stand from the background's.
_ON_LIGHT = "#281010", -0.27
_ON_DARK = "#ffffff", 0.1
_GREY = "#808080"


def enemy_sprite(
    catalog: Lore, enemy: str, width: int, height: int, mood: Mood = "calm"
) -> Pixels | None:
    """The best picture that fits this many cells, facing left; None calls for line art.

    A rival with no picture of its own is its avatar, and only that has moods.
    """
    if sprite := catalog.all(Sprite).get(enemy):
        return _fitting(catalog, ("enemy", enemy), lambda: _sizes(catalog, sprite), width, height)
    rival = catalog.all(Enemy).get(enemy)
    if not rival or not rival.callings or rival.art or rival.large_art:
        return None
    hat, weapon = rival.callings
    avatar = avatar_sprite(catalog, hat, weapon, width, height, mood)
    return mirrored(avatar) if avatar else None


def patron_sprite(catalog: Lore, patron: str, width: int, height: int) -> Pixels | None:
    """Like `enemy_sprite`, for a regular of the Tavern."""
    sprite = catalog.all(PatronSprite).get(patron)
    if not sprite:
        return None
    return _fitting(catalog, ("patron", patron), lambda: _sizes(catalog, sprite), width, height)


def avatar_sprite(
    catalog: Lore, hat: str, weapon: str, width: int, height: int, mood: Mood = "calm"
) -> Pixels | None:
    """Like `enemy_sprite`, for two callings, facing right. Its size is the same in every mood."""
    pose = catalog.all(PoseSprite).get(mood)
    worn, held = catalog.all(HatSprite).get(hat), catalog.all(WeaponSprite).get(weapon)
    if not (pose and worn and held):
        return None
    key = ("avatar", hat, weapon, mood)
    return _fitting(catalog, key, lambda: _avatar_sizes(catalog, pose, worn, held), width, height)


@lru_cache(maxsize=128)
def mirrored(pixels: Pixels) -> Pixels:
    return tuple(row[::-1] for row in pixels)


@lru_cache(maxsize=128)
def enlarged(pixels: Pixels, scale: int) -> Pixels:
    rows = (tuple(pixel for pixel in row for _ in range(scale)) for row in pixels)
    return tuple(row for row in rows for _ in range(scale))


@lru_cache(maxsize=128)
def in_look(pixels: Pixels, look: Look) -> Pixels:
    """With each role as its `#rrggbb`, which `tinted`, `fallen` and `against` need."""
    return _recoloured(pixels, lambda pixel: hex_of(look, pixel))


@lru_cache(maxsize=128)
def tinted(pixels: Pixels, colour: str, share: float) -> Pixels:
    """Every pixel moved this share (0 to 1) of the way to a colour, as in the flash of a hit."""
    return _recoloured(pixels, lambda pixel: mixed(pixel, colour, share))


@lru_cache(maxsize=128)
def fallen(pixels: Pixels) -> Pixels:
    """Drained of colour, and dull enough to recede on a dark or a light background."""
    return _recoloured(pixels, lambda pixel: mixed(_grey(_brightness(pixel)), _GREY, 0.4))


@lru_cache(maxsize=128)
def against(pixels: Pixels, background: str) -> Pixels:
    """With any edge that would melt into this background made darker or lighter, to show."""
    ground = _brightness(background)
    away, reach = _ON_LIGHT if ground > 0.5 else _ON_DARK

    def shown(x: int, y: int) -> Pixel:
        pixel = pixels[y][x]
        if not pixel or all(_neighbours(pixels, x, y)):
            return pixel
        own = _brightness(pixel)
        if (lacking := ground + reach - own) * reach <= 0:
            return pixel
        return mixed(pixel, away, lacking / (_brightness(away) - own))

    return tuple(tuple(shown(x, y) for x in range(len(row))) for y, row in enumerate(pixels))


def _fitting(
    catalog: Lore,
    key: tuple[str, ...],
    draw: Callable[[], Sequence[Pixels]],
    width: int,
    height: int,
) -> Pixels | None:
    drawn = catalog.derived(_drawn)
    if key not in drawn:
        drawn[key] = draw()
    fits = (each for each in drawn[key] if len(each[0]) <= width and len(each) <= 2 * height)
    return next(fits, None)


def _drawn(catalog: Lore) -> dict[tuple[str, ...], Sequence[Pixels]]:
    """Each fighter's pictures, best first, kept for as long as the catalog is."""
    return {}


def _sizes(catalog: Lore, picture: Picture, dye: Mapping[str, str] = {}) -> tuple[Pixels, Pixels]:
    colours = {**picture.all_colours(catalog), **dye}
    small = coloured(picture.small, colours)
    return coloured(picture.large, colours) if any(picture.large) else _doubled(small), small


def _avatar_sizes(
    catalog: Lore, pose: PoseSprite, hat: HatSprite, weapon: WeaponSprite
) -> list[Pixels]:
    large_shift = pose.large_shift if any(pose.large) else _twice(pose.small_shift)
    return [
        _layered(_layered(body, worn, shift.hat), held, shift.weapon)
        for body, worn, held, shift in zip(
            _sizes(catalog, pose, hat.dye | weapon.dye),
            _sizes(catalog, hat),
            _sizes(catalog, weapon),
            (large_shift, pose.small_shift),
            strict=True,
        )
    ]


def _twice(shift: Shift) -> Shift:
    return Shift(*((2 * right, 2 * down) for right, down in (shift.hat, shift.weapon)))


def coloured(rows: Iterable[str], colours: Mapping[str, str]) -> Pixels:
    return tuple(tuple(map(colours.get, row)) for row in rows)


def _layered(under: Pixels, over: Pixels, offset: Offset) -> Pixels:
    right, down = offset
    return tuple(
        tuple(_at(over, x - right, y - down) or pixel for x, pixel in enumerate(row))
        for y, row in enumerate(under)
    )


def _doubled(pixels: Pixels) -> Pixels:
    """Scale2x: a pixel's corner takes the colour of the two neighbours there, if they agree."""

    def quarter(x: int, y: int) -> Pixel:
        above, below, left, right = _neighbours(pixels, x // 2, y // 2)
        upright, sideways = below if y % 2 else above, right if x % 2 else left
        on_a_slope = upright == sideways and above != below and left != right
        return upright if on_a_slope else pixels[y // 2][x // 2]

    return tuple(
        tuple(quarter(x, y) for x in range(2 * len(pixels[0]))) for y in range(2 * len(pixels))
    )


def _at(pixels: Pixels, x: int, y: int) -> Pixel:
    return pixels[y][x] if 0 <= y < len(pixels) and 0 <= x < len(pixels[y]) else None


def _neighbours(pixels: Pixels, x: int, y: int) -> list[Pixel]:
    """Above, below, left and right."""
    return [_at(pixels, *place) for place in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y))]


def _recoloured(pixels: Pixels, change: Callable[[str], str]) -> Pixels:
    changed: dict[Pixel, str] = {pixel: change(pixel) for pixel in set().union(*pixels) if pixel}
    return tuple(tuple(map(changed.get, row)) for row in pixels)


@lru_cache(maxsize=2048)
def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _brightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _grey(brightness: float) -> str:
    return mixed("#000000", "#ffffff", brightness)
