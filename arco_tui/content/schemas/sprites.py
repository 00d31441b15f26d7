"""Pictures of fighters and scenery. They are only looks: no rule reads them, nor any log."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Art, Cosmetic, refers
from arco_tui.engine.text import quoted

CLEAR = "."
_ROLE = re.compile("[a-z]+(/[a-z]+/(1?[0-9]|20))?")
"""One role, or so many twentieths of the way from one to another."""

Mood = Literal["calm", "fierce", "hurt", "glad", "down"]
Colours = Annotated[dict[str, str], Meta(extra={"letters": True})]
"""From a letter, whose case counts, to `#rrggbb`."""
Rows = Annotated[tuple[str, ...], Meta(extra={"art": True, "pixels": True})]
"""A letter to each pixel; in TOML, a list of rows or one multi-line string."""
Offset = tuple[Annotated[int, Meta(ge=-24, le=24)], Annotated[int, Meta(ge=-20, le=20)]]
"""Pixels to the right, and down."""


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"


class Coloured(Cosmetic, frozen=True, kw_only=True):
    TAKES_ROLES: ClassVar[bool] = False

    colours: Colours = {}

    def faults(self, lore: Lore) -> Iterator[str]:
        return _colour_faults("colours", self.colours, self.TAKES_ROLES)


class Palette(Coloured, frozen=True, kw_only=True):
    """Colours for many pictures to share."""


class Painted(Coloured, frozen=True, kw_only=True):
    """Rows of letters, each of which is a pixel of some colour."""

    palette: Annotated[str, refers("palette")] = ""

    def all_colours(self, lore: Lore) -> dict[str, str]:
        """Its palette's, under its own."""
        shared = lore.get(Palette, self.palette).colours if self.palette else {}
        return shared | self.colours

    def _pictures(self) -> Mapping[str, tuple[Rows, Size]]:
        """Each with its limit, by the name of its field."""
        raise NotImplementedError

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from super().faults(lore)
        if self.palette and self.palette not in lore.all(Palette):
            return  # The palette has a mistake of its own, and every letter would seem wrong.
        letters = {CLEAR, *self.all_colours(lore)}
        for field, (rows, limit) in self._pictures().items():
            yield from (f"{field}: {each}" for each in self._row_faults(rows, limit, letters))

    def _row_faults(self, rows: Rows, limit: Size, letters: set[str]) -> Iterator[str]:
        if not "".join(rows).strip(CLEAR):
            yield "has no coloured pixel"
            return
        size = Size(len(rows[0]), len(rows))
        if ragged := [(n, len(row)) for n, row in enumerate(rows, 1) if len(row) != size.width]:
            number, width = ragged[0]
            yield f"row {number} is {width} wide, but row 1 is {size.width}; fill rows with '.'"
        else:
            yield from self._size_faults(size, limit)
        if strange := sorted(set().union(*rows) - letters):
            yield f"the palette has no colour for {', '.join(map(quoted, strange[:10]))}"

    def _size_faults(self, size: Size, limit: Size) -> Iterator[str]:
        if size.width > limit.width or size.height > limit.height:
            yield f"is {size} pixels, and may be at most {limit}"


class Drawing(Painted, frozen=True, kw_only=True):
    """Scenery, in frames that the screens ask for by name. Its colours may be a theme's roles."""

    LIMIT: ClassVar[Size] = Size(80, 48)
    TAKES_ROLES = True

    frames: dict[str, Rows] = {}
    line_art: dict[str, Art] = {}
    """For where pixels cannot show."""

    def _pictures(self) -> Mapping[str, tuple[Rows, Size]]:
        return {f"frames.{name}": (rows, self.LIMIT) for name, rows in self.frames.items()}

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from super().faults(lore)
        yield from (
            f"line_art.{name}: is blank" for name, art in self.line_art.items() if not any(art)
        )


class Picture(Painted, frozen=True, kw_only=True):
    SMALL: ClassVar[Size]
    LARGE: ClassVar[Size]

    small: Rows
    large: Rows = ()

    def _pictures(self) -> Mapping[str, tuple[Rows, Size]]:
        large = {"large": (self.large, self.LARGE)} if any(self.large) else {}
        return {"small": (self.small, self.SMALL), **large}


class Sprite(Picture, frozen=True, kw_only=True):
    """An enemy, facing left."""

    SMALL = Size(26, 12)
    LARGE = Size(48, 22)

    id: Annotated[str, refers("enemy")]


class PatronSprite(Picture, frozen=True, kw_only=True):
    """A regular of the Tavern, seen across the table."""

    SMALL = Size(14, 8)
    LARGE = Size(28, 16)

    id: Annotated[str, refers("patron")]


class AvatarLayer(Picture, frozen=True, kw_only=True):
    """Part of an avatar, facing right. Layers line up by their top left corners."""

    SMALL = Size(12, 10)
    LARGE = Size(24, 20)


class Shift(Struct, frozen=True):
    """How far a pose moves the hat and the weapon from where they are drawn."""

    hat: Offset = (0, 0)
    weapon: Offset = (0, 0)


class PoseSprite(AvatarLayer, frozen=True, kw_only=True):
    id: Mood
    small_shift: Shift = Shift()
    large_shift: Shift = Shift()

    def _size_faults(self, size: Size, limit: Size) -> Iterator[str]:
        if size != limit:
            yield f"is {size} pixels, and must be {limit}"


class Attire(AvatarLayer, frozen=True, kw_only=True):
    id: Annotated[str, refers("calling")]
    dye: Colours = {}
    """New colours for some of the pose's letters."""

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from super().faults(lore)
        yield from _colour_faults("dye", self.dye)


class HatSprite(Attire, frozen=True, kw_only=True):
    pass


class WeaponSprite(Attire, frozen=True, kw_only=True):
    pass


class RuinsSprite(Picture, frozen=True, kw_only=True):
    """A fighter on a square of the Ruins, facing right."""

    SMALL = Size(4, 4)
    LARGE = Size(6, 6)
    PORTRAIT: ClassVar[Size] = Size(12, 12)

    portrait: Rows = ()
    """For its card, beside the board."""

    def _pictures(self) -> Mapping[str, tuple[Rows, Size]]:
        portrait = {"portrait": (self.portrait, self.PORTRAIT)} if any(self.portrait) else {}
        return {**super()._pictures(), **portrait}


class MobSprite(RuinsSprite, frozen=True, kw_only=True):
    id: Annotated[str, refers("mob")]


class DelverSprite(RuinsSprite, frozen=True, kw_only=True):
    id: Annotated[str, refers("delver")]


def _colour_faults(field: str, colours: Colours, roles: bool = False) -> Iterator[str]:
    for letter, colour in colours.items():
        if not re.fullmatch("[A-Za-z0-9]", letter):
            yield f"{field}: {quoted(letter)} must be one of A-Z, a-z and 0-9"
        if not (re.fullmatch("#[0-9a-f]{6}", colour) or (roles and _ROLE.fullmatch(colour))):
            wanted = 'a colour like "#ff8800"' + ', or a role like "gold"' * roles
            yield f"{field}.{letter}: {quoted(colour)} must be {wanted}"
