"""A log's errors name its path, which a server's players are not to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.errors import LogError

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


@contextmanager
def discreetly(ui: "Shell", called: str = "log") -> Iterator[None]:
    try:
        yield
    except LogError as error:
        if ui.options.host_files:
            raise
        raise ArcoError(f"The {called} {error.cause}.") from None
