"""What the shell paints itself: the key line, a message, the notice of too small a window."""

from collections.abc import Callable, Sequence
from functools import partial

from arco_tui.ui.canvas import Canvas
from arco_tui.ui.keys import Keymap
from arco_tui.ui.page import Hint
from arco_tui.ui.words import Span, width_of, wrapped

LEAST_WIDTH, LEAST_HEIGHT = 80, 24


def paint_key_line(
    canvas: Canvas, hints: Sequence[Hint], keymap: Keymap, run: Callable[[str], object]
) -> None:
    def words(actions: Sequence[str], label: str) -> list[Span]:
        return [(keymap.label(*actions), "key"), (f" {label}", "dim")]

    canvas.fill("on panel")
    help_ = words(["help"], "help")
    line, corner = canvas.inset(1).columns(None, width_of(help_), gap=2)
    corner.text(0, 0, help_)
    corner.hot(partial(run, "help"))
    x = 0
    for named, label in hints:
        actions = [named] if isinstance(named, str) else named
        width = width_of(words(actions, label))
        if actions and named != "help" and x + width <= line.width:
            line.text(x, 0, words(actions, label))
            line.part(x, 0, width).hot(partial(run, actions[-1]))
            if len(actions) == 2:
                line.part(x, 0, 1).hot(partial(run, actions[0]))
            x += width + 2


def paint_message(canvas: Canvas, text: str, style: str) -> None:
    if text:
        height = min(len(wrapped(text, canvas.width - 4)), 8)
        strip = canvas.part(0, canvas.height - height).fill("on raised")
        strip.part(0, 0, 1).fill(style, "┃")
        strip.inset(2).wrap(text, f"{style} bold", cut=True)


def paint_too_small(canvas: Canvas) -> None:
    need = f"{LEAST_WIDTH}×{LEAST_HEIGHT}"
    for notice in (
        f"Please make the window larger.\nArco needs {need}, and this is "
        f"{canvas.width}×{canvas.height}.",
        f"Too small: needs {need}",
        need,
    ):
        height = len(wrapped(notice, canvas.width))
        if height <= canvas.height:
            break
    canvas.centred(canvas.width, height).wrap(notice, "title", align="centre", cut=True)
