"""What both line modes share: reading lines, and whose eyes to look through."""

from collections.abc import Iterator
from typing import BinaryIO

from arco_tui.games.side import PERSON, SideGame
from arco_tui.games.table import AnyTable

LONGEST_INPUT = 1000


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as text, whatever its bytes. The rest of an overlong one is dropped."""
    while line := stream.readline(LONGEST_INPUT):
        rest = line
        while len(rest) == LONGEST_INPUT and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_INPUT)
        # The mark keeps a line that was cut from passing for a move.
        yield line.decode("utf-8-sig", "replace").strip() + ("" if rest is line else " …")


def people(game: AnyTable) -> list[int]:
    """The seats that people have."""
    if isinstance(game, SideGame):
        return [seat for seat, level in enumerate(game.state.levels) if level == PERSON] or [0]
    return [0]


def viewer(game: AnyTable) -> int:
    """The seat to move, unless the game ended on the computer's turn."""
    seats = people(game)
    return game.seat if game.seat in seats else seats[0]
