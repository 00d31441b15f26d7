"""What all definitions share, and the field types that tell the loader how to read them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta, Struct

from arco_tui.engine.game import tagged

if TYPE_CHECKING:
    from arco_tui.content.lore import Lore


def names(kind: str) -> Meta:
    """Marks a field as the id of another definition, which must exist and is logged with it."""
    return Meta(max_length=60, extra={"names": kind})


def refers(kind: str) -> Meta:
    """Like `names`, but the other definition is logged only if it comes into play."""
    return Meta(max_length=60, extra={"refers": kind})


# A plain `str` is a word of the game's: it is trimmed and lower-cased. Prose is kept as written.
Name = Annotated[str, Meta(max_length=60, extra={"prose": True})]
Prose = Annotated[str, Meta(max_length=2000, extra={"prose": True})]
Art = Annotated[
    tuple[Annotated[str, Meta(max_length=80)], ...], Meta(max_length=24, extra={"art": True})
]
"""Rows of a drawing; in TOML, a list of rows or one multi-line string."""
DiceText = Annotated[str, Meta(max_length=20, extra={"dice": True})]
"""A number or dice, such as 2 or "1d6+1", for `Amount.parse`."""
FightEffect = Annotated[str, Meta(max_length=500, extra={"effect": "fight"})]
RunEffect = Annotated[str, Meta(max_length=500, extra={"effect": "run"})]
Passive = Annotated[str, Meta(max_length=500, extra={"effect": "passive"})]
Count = Annotated[int, Meta(ge=0, le=9999)]
Positive = Annotated[int, Meta(ge=1, le=9999)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Strength = Annotated[int, Meta(ge=1, le=3)]
"""How well the computer plays a side game."""
StrengthByAct = Annotated[tuple[Strength, ...], Meta(min_length=1, max_length=9)]


class Definition(Struct, frozen=True, kw_only=True, tag_field="table", tag=tagged()):
    """One entry of a TOML table, such as `[card.sunder]`. Logs carry these whole."""

    id: Annotated[str, Meta(max_length=60)]
    name: Name = ""
    text: Prose = ""
    """The printed text. Where a definition has an effect, the loader writes this from it."""

    @classmethod
    def table(cls) -> str:
        """The name of its TOML table: `DuelCard` entries are `[duel_card.jab]`."""
        return str(cls.__struct_config__.tag).replace("-", "_")

    def finished(self, lore: "Lore") -> Self:
        """With all filled in that follows from the rest. The fields are sound by now."""
        return self

    def faults(self, lore: "Lore") -> Iterator[str]:
        """Mistakes that no single field shows."""
        return iter(())


class Cosmetic(Definition, frozen=True, kw_only=True):
    """A definition that changes nothing in play, and so is no part of the rules' fingerprint."""


class Stats(Struct, frozen=True):
    strength: Count = 0
    speed: Count = 0
    reflex: Count = 0
    magic: Count = 0
    technique: Count = 0


STATS: tuple[str, ...] = Stats.__struct_fields__
