"""What a host, such as the SSH server, may change about the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.ui.legacy.shell import Shell


@dataclass(frozen=True)
class Options:
    entries: Sequence[tuple[str, Callable[["Shell"], object]]] = ()
    """More lines for the main menu: a label, and what choosing it does."""
    host_files: bool = True
    """Whether the player may name, or be shown, a path on this machine."""
    catalog: "Catalog | None" = None
    """The content to play with, in place of the built-in and the player's mods."""
    player: str = ""
    """Who is signed in, for the menu to greet."""
    largest_window: tuple[int, int] | None = None
    """The most columns and rows to draw on."""
