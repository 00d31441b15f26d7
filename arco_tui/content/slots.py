"""What a card's slots take: `any`, `odd`, `-4`, `+4`, `6`, `5|6`, `pair`."""

from functools import lru_cache

from msgspec import Struct

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import unknown

_FACES = range(1, 7)


class Slot(Struct, frozen=True):
    label: str
    faces: frozenset[int]


class Slots(Struct, frozen=True):
    parts: tuple[Slot, ...]
    pair: bool = False

    def take(self, x: int, y: int) -> bool:
        """Whether a two-slot card takes these faces in this order."""
        return x in self.parts[0].faces and y in self.parts[1].faces and (x == y or not self.pair)


_SLOTS = {
    "any": Slot("any", frozenset(_FACES)),
    "odd": Slot("odd", frozenset({1, 3, 5})),
    "even": Slot("even", frozenset({2, 4, 6})),
    **{f"{face}": Slot(f"{face}", frozenset({face})) for face in _FACES},
    **{f"-{face}": Slot(f"≤{face}", frozenset(range(1, face + 1))) for face in _FACES},
    **{f"+{face}": Slot(f"{face}+", frozenset(range(face, 7))) for face in _FACES},
}
_PRINTED = {
    form.format(face): f"{sign}{face}"
    for sign, forms in (("-", ("≤{}", "<={}", "{}-")), ("+", ("≥{}", ">={}", "{}+")))
    for form in forms
    for face in _FACES
}


def tidy_slots(written: str) -> str:
    """In the game's own spelling. A modder may copy a slot as a card prints it."""
    parts = "".join(written.lower().split()).split("|")
    return "|".join(_PRINTED.get(part, part) for part in parts)


@lru_cache(maxsize=1024)
def parse_slots(written: str) -> Slots:
    text = tidy_slots(written)
    if text == "pair":
        return Slots((Slot("pair", frozenset(_FACES)),) * 2, pair=True)
    parts = text.split("|") if text else []
    if len(parts) > 2:
        raise ArcoError("a card has two slots at most")
    for part in parts:
        if part not in _SLOTS:
            hint = " (slots are like any, odd, even, -4, +4, 6, 5|6 and pair)"
            raise ArcoError(unknown("slot", part, [*_SLOTS, "pair"]) + hint)
    return Slots(tuple(_SLOTS[part] for part in parts))
