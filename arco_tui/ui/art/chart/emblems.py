"""The sign of each kind of room."""

from typing import NamedTuple


class Emblem(NamedTuple):
    sign: str
    role: str


EMBLEMS = {
    "bout": Emblem("†", "land"),
    "elite": Emblem("★", "bad"),
    "shop": Emblem("$", "gold"),
    "camp": Emblem("▲", "poison"),
    "treasure": Emblem("◇", "freeze"),
    "event": Emblem("!", "magic"),
    "tavern": Emblem("♣", "bones"),
    "duel": Emblem("×", "hype"),
    "ruins": Emblem("∩", "guard"),
    "?": Emblem("?", "dim"),
    "boss": Emblem("Ω", "hp"),
}


def emblem_of(kind: str, name: str = "") -> Emblem:
    """A mod's own kind of room goes by its initial."""
    return EMBLEMS.get(kind) or Emblem(name[:1] or kind[:1].upper(), "land")
