"""What a bot cares for. The balance trials bend these to try to break the game."""

from collections.abc import Mapping

from msgspec import Struct


class Taste(Struct, frozen=True):
    """Weights are in HP of the hero's."""

    damage: float = 0.55
    """One HP off an enemy."""
    gold: float = 0.15
    stalls: bool = False
    """Whether it puts off the last blow until the crowd tires."""
    likes: Mapping[str, float] = {}
    """A bonus in drafts for a card, or for those of a school or stunt, or with a verb."""
    repeats: float = 0
    """A bonus for each landing of the same combo running."""
