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
    """A bonus for a card or a Gem by its id, school or stunt, a word of its effect, or `stance`."""
    repeats: float = 0
    """A bonus for each landing of the same combo running."""
    crowd: float = 1
    """How much it makes of combos and Hype. At 0 it plays as if there were no combos at all."""
    thin: float = 0
    """A bonus for each card that its deck is without."""
