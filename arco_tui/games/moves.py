"""Moves that mean the same in every game."""

from arco_tui.engine.game import Move


class Pass(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    """Add one card to a choice of several."""

    card: int


class Done(Move, frozen=True):
    pass


class Cancel(Move, frozen=True):
    pass
