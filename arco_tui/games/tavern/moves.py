"""The Tavern's own moves. It also takes `pass`, `pick N`, `done` and `cancel`."""

from arco_tui.engine.game import Move


class Play(Move, frozen=True):
    card: str


class Discard(Move, frozen=True):
    """Begin to pick the cards of a discard."""
