"""What a hero carries: gear, Gems, dice and wine; and the packs that a draft offers."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from arco_tui.content.language import check
from arco_tui.content.language.describe import Describer, sentences
from arco_tui.content.language.parse import mistakes
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import (
    Art,
    Definition,
    DiceText,
    FightEffect,
    Passive,
    Percent,
    Positive,
    Prose,
    names,
)
from arco_tui.content.schemas.cards import CardId, Rarity
from arco_tui.engine.text import listed

Face = Annotated[int, Meta(ge=1, le=6)]
Faces = tuple[Face, Face, Face, Face, Face, Face]
PLAIN_FACES: Faces = (1, 2, 3, 4, 5, 6)

RuinsAttribute = Literal[
    "max_mana",
    "mana_regain",
    "parry",
    "dodge",
    "hit",
    "melee",
    "ranged",
    "range",
    "spell_power",
    "actions",
    "speed",
]


class Kit(Definition, frozen=True, kw_only=True):
    effect: Passive
    ruins: dict[RuinsAttribute, DiceText] = {}
    """What it adds in the Ruins."""
    rarity: Rarity = 1
    found: bool = True
    """Whether rooms and shops offer it; if not, only a hero or an event that names it does."""
    flavour: Prose = ""

    def finished(self, lore: Lore) -> Self:
        return replace(self, text=Describer(lore).text(self.effect))


class Gear(Kit, frozen=True, kw_only=True):
    kind: Literal["weapon", "armour"]
    sockets: Annotated[int, Meta(ge=1, le=3)] = 1
    art: Art = ()


class Gem(Kit, frozen=True, kw_only=True):
    spell: Annotated[str, names("spell")] = ""
    boss: bool = False
    """Whether only a boss gives it. It then has a socket of its own, and never leaves that."""


class RareDie(Definition, frozen=True, kw_only=True):
    """A die with a rule. It takes the place of one of the hero's dice."""

    faces: Faces = PLAIN_FACES
    counts: Annotated[int, Meta(ge=1, le=3)] = 1
    """What it multiplies X by, in the amounts of the card that it pays for."""
    shatters: Percent = 0
    """How often it is lost for the rest of the fight when it is spent."""
    immune: tuple[Literal["freeze", "burn", "stun"], ...] = ()
    effect: FightEffect = ""
    """What happens when it is spent on a card, with its face as X."""
    rarity: Rarity = 1
    found: bool = True
    flavour: Prose = ""

    def finished(self, lore: Lore) -> Self:
        spent = Describer(lore).joined(self.effect)
        phrases = [
            f"its X counts ×{self.counts}" * (self.counts > 1),
            f"immune to {listed(self.immune)}" if self.immune else "",
            spent and f"when spent{',' if ':' in spent else ':'} {spent}",
            f"{self.shatters}% to shatter for the fight when spent" * bool(self.shatters),
        ]
        return replace(self, text=sentences(phrases) or "Its faces are its only trick.")


class Wine(Definition, frozen=True, kw_only=True):
    effect: FightEffect
    rarity: Rarity = 1
    flavour: Prose = ""

    @property
    def works_ashore(self) -> bool:
        """Whether it takes effect between fights. Any other waits for the next fight."""
        return not any(check.faults(self.effect, "run"))

    @property
    def put_off(self) -> str:
        """Its effect as a passive that waits for the next fight."""
        return f"on_fight_start:({self.effect})"

    def faults(self, lore: Lore) -> Iterator[str]:
        if not self.works_ashore and mistakes(self.put_off):
            yield "effect: is too long or too deeply nested to wait for the next fight"

    def finished(self, lore: Lore) -> Self:
        return replace(self, text=Describer(lore).text(self.effect))


class Share(Struct, frozen=True):
    card: CardId
    least: Annotated[int, Meta(ge=1, le=4)] = 1
    most: Annotated[int, Meta(ge=1, le=4)] = 1


class Pack(Definition, frozen=True, kw_only=True):
    """Offered to a hero who could be offered each of its cards."""

    cards: Annotated[tuple[Share, ...], Meta(min_length=1, max_length=3)]
    wildcard: bool = False
    weight: Positive = 10

    def faults(self, lore: Lore) -> Iterator[str]:
        for share in self.cards:
            if share.least > share.most:
                yield f"cards: '{share.card}' has a least above its most"
