"""The moves of the Ruins. Each names the fighter who makes it, as in `move 1 5 6`."""

from arco_tui.engine.game import Move


class Action(Move, frozen=True):
    fighter: int


class Walk(Action, frozen=True, tag="move"):
    x: int
    y: int


class Melee(Action, frozen=True):
    target: int


class Shoot(Action, frozen=True):
    target: int


class Cast(Action, frozen=True):
    spell: str
    target: int


class Search(Action, frozen=True):
    cache: int


class Use(Action, frozen=True):
    item: int
    target: int


class Leave(Action, frozen=True):
    """Walk to the exit, which must be within one move, and go."""


class Wait(Action, frozen=True):
    """Give up the fighter's remaining actions."""


Aimed = Melee | Shoot | Cast | Use

BY_WORD: dict[str, type[Action]] = {
    str(kind.__struct_config__.tag): kind
    for kind in (Walk, Melee, Shoot, Cast, Search, Use, Leave, Wait)
}
