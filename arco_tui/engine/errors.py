"""Errors whose message is written for the player."""


class ArcoError(Exception):
    """One plain sentence that names the cause. Shown as it is, never as a traceback."""


class IllegalMove(ArcoError):
    """The move was refused, and nothing changed."""


class BadSetup(ArcoError):
    """A game cannot start as asked: an unknown hero, an illegal deck."""


class HallError(ArcoError):
    """From a server's rooms, worded to follow "arco: ". A screen makes a sentence of it."""
