"""What a seat has been told: the end of it in a panel, or all of it in a box."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.widgets.popup import Popup
from arco_tui.ui.legacy.words import Words, wrapped

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

LOG_TITLE = "Blow by blow"


def open_log(ui: "Shell", sentences: Sequence[Words], width: int = 64) -> None:
    popup = Popup(ui, LOG_TITLE, list(sentences) or ["Nothing yet."], width)
    popup.scroll.do_last()
    ui.open(popup)


def paint_log(
    canvas: Canvas,
    log: Sequence[str],
    fresh: int,
    styled: Callable[[str], Words] = str,
    faded: Callable[[str], Words] | None = None,
) -> None:
    """The last `fresh` sentences are bright. `faded` words the others, if not as `styled` does."""
    lines = []
    for number in range(max(0, len(log) - canvas.height), len(log)):
        words, style = (styled, "ink") if number >= len(log) - fresh else (faded or styled, "dim")
        lines += [(line, style) for line in wrapped(words(log[number]), canvas.width)]
    for y, (line, style) in enumerate(lines[-canvas.height :]):
        canvas.text(0, y, line, style)
