"""The arena's own moves. Places count from 1."""

from arco_tui.engine.game import Move


class Play(Move, frozen=True):
    card: int
    dice: tuple[int, ...]
    target: int

    def __str__(self) -> str:
        return f"play {self.card} {','.join(map(str, self.dice)) or 0} {self.target}"


class WindUp(Move, frozen=True):
    pass


class Drink(Move, frozen=True):
    wine: int
    target: int


class Reroll(Move, frozen=True):
    die: int
