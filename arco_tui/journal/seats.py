"""Whose eyes to look through."""

from arco_tui.games.side import PERSON, SideGame
from arco_tui.games.table import AnyTable


def people(game: AnyTable) -> list[int]:
    """The seats that people have."""
    if isinstance(game, SideGame):
        return [seat for seat, level in enumerate(game.state.levels) if level == PERSON] or [0]
    return [0]


def viewer(game: AnyTable) -> int:
    """The seat to move, unless the game ended on the computer's turn."""
    seats = people(game)
    return game.seat if game.seat in seats else seats[0]
