"""The moves between games. Places count from 1."""

from arco_tui.engine.game import Move


class Go(Move, frozen=True):
    room: int


class Take(Move, frozen=True):
    offer: int


class Buy(Move, frozen=True):
    ware: int


class Remove(Move, frozen=True):
    card: int


class Upgrade(Move, frozen=True):
    card: int


class Rest(Move, frozen=True):
    pass


class Choose(Move, frozen=True):
    option: int


class Leave(Move, frozen=True):
    pass


class Drink(Move, frozen=True):
    wine: int


class Socket(Move, frozen=True):
    """A Gem from the pouch, into the gear worn in that slot."""

    gem: int
    slot: int


class Unsocket(Move, frozen=True):
    slot: int
    gem: int


class Wear(Move, frozen=True):
    gear: int
    slot: int
