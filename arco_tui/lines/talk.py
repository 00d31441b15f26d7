"""Reading input, for both line modes."""

import select
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from arco_tui.matches.remote import HallLink

LONGEST_INPUT = 1000


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as text, whatever its bytes. The rest of an overlong one is dropped."""
    while line := stream.readline(LONGEST_INPUT):
        rest = line
        while len(rest) == LONGEST_INPUT and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_INPUT)
        # The mark keeps a line that was cut from passing for a move.
        yield line.decode("utf-8-sig", "replace").strip() + ("" if rest is line else " …")


def lines_or_news(stream: BinaryIO, link: "HallLink") -> Iterator[str | None]:
    """Each line as it is typed, and None whenever the link has taken in something new."""
    # Unbuffered, or `select` would not see a second line that came with the first.
    with open(stream.fileno(), "rb", buffering=0, closefd=False) as raw:
        lines = read_lines(raw)
        while True:
            if link.fileno() in select.select([raw.fileno(), link.fileno()], [], [])[0]:
                link.receive()
                yield None
            elif (line := next(lines, None)) is not None:
                yield line
            else:
                return
