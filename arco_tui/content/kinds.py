"""Every kind of definition, by the name of its TOML table."""

from typing import TYPE_CHECKING, Union

from arco_tui.content.schemas import (
    cards,
    career,
    duel,
    edicts,
    fighters,
    guides,
    kit,
    lessons,
    ruins,
    sprites,
    statuses,
    stories,
    tavern,
    voyage,
)
from arco_tui.content.schemas.base import Definition

_KINDS: tuple[type[Definition], ...] = (
    *(cards.Card, cards.Stunt, cards.Combo),
    *(fighters.Archetype, fighters.Calling, fighters.Enemy, fighters.Encounter),
    *(kit.Gear, kit.Gem, kit.Wine, kit.Pack, kit.RareDie),
    *(voyage.Act, voyage.Room, voyage.Event, voyage.Tier, voyage.Tuning, voyage.Keyword),
    *(voyage.Service, lessons.Lesson),
    *(edicts.Edict, edicts.Challenge, fighters.StartingKit),
    *(duel.DuelCard, duel.DuelFighter, duel.DuelRules),
    *(ruins.Spell, ruins.Mob, ruins.Delver, ruins.Ruin, ruins.RuinsTuning),
    *(tavern.TavernGame, tavern.Patron),
    statuses.Status,
)
# No log holds these, so they are not among `AnyDefinition`.
_COSMETICS: tuple[type[Definition], ...] = (
    *(sprites.Palette, sprites.Drawing, sprites.Sprite, sprites.PatronSprite),
    *(sprites.PoseSprite, sprites.HatSprite, sprites.WeaponSprite),
    *(sprites.MobSprite, sprites.DelverSprite),
    *(career.Laurel, career.Style, stories.Story),
    *guides.GUIDES.values(),
)

KINDS = {kind.table(): kind for kind in (*_KINDS, *_COSMETICS)}

if TYPE_CHECKING:
    AnyDefinition = Definition
else:
    # msgspec tells the kinds apart by their tags only when it is given their union.
    AnyDefinition = Union[_KINDS]  # noqa: UP007
