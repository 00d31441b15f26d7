"""The sign of each kind of room."""

from typing import NamedTuple


class Emblem(NamedTuple):
    sign: str
    role: str
    art: tuple[str, ...] = ()
    """Five columns by two rows, for a large chart."""


EMBLEMS = {
    "bout": Emblem("†", "land", (".-†-.", "|∩∩∩|")),
    "elite": Emblem("★", "bad", ("\\_★_/", "(>_<)")),
    "shop": Emblem("$", "gold", ("/^^^\\", "|_$_|")),
    "camp": Emblem("▲", "poison", (" /\\ )", "/__\\▲")),
    "treasure": Emblem("◇", "freeze", (".---.", "[_◇_]")),
    "event": Emblem("!", "magic", (",---.", "'-!-'")),
    "tavern": Emblem("♣", "bones", (".~~. ", "|♣_|D")),
    "duel": Emblem("×", "hype", ("o\\ /o", "/ × \\")),
    "ruins": Emblem("∩", "guard", ("T=T ,", "|∩|_|")),
    "?": Emblem("?", "dim", ("~ ? ~", " ~ ~ ")),
    "boss": Emblem("Ω", "hp"),
}


def emblem_of(kind: str, name: str = "") -> Emblem:
    """A mod's own kind of room goes by its initial."""
    return EMBLEMS.get(kind) or Emblem(name[:1] or kind[:1].upper(), "land")
