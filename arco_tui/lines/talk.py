"""Reading input, for both line modes."""

from collections.abc import Iterator
from typing import BinaryIO

LONGEST_INPUT = 1000


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as text, whatever its bytes. The rest of an overlong one is dropped."""
    while line := stream.readline(LONGEST_INPUT):
        rest = line
        while len(rest) == LONGEST_INPUT and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_INPUT)
        # The mark keeps a line that was cut from passing for a move.
        yield line.decode("utf-8-sig", "replace").strip() + ("" if rest is line else " …")
