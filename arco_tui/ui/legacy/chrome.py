"""What the shell paints itself: the key line, a message, the notice of too small a window."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.words import Span, width_of, wrapped

LEAST_WIDTH, LEAST_HEIGHT = 80, 24


def paint_key_line(
    canvas: Canvas, hints: Sequence[Hint], keymap: Keymap, run: Callable[[str], object]
) -> None:
    named = tuple(
        ((each,) if isinstance(each, str) else tuple(each), label) for each, label in hints
    )
    picture, buttons = _key_line(named, keymap, canvas.width)
    canvas.paste(picture)
    for x, width, action in buttons:
        canvas.part(x, 0, width).hot(partial(run, action))


@lru_cache(maxsize=64)
def _key_line(
    hints: tuple[tuple[tuple[str, ...], str], ...], keymap: Keymap, width: int
) -> tuple[Canvas, list[tuple[int, int, str]]]:
    """Its picture, and where each action can be clicked."""

    def words(actions: Sequence[str], label: str) -> list[Span]:
        return [(keymap.label(*actions), "key"), (f" {label}", "dim")]

    line, help_ = Canvas(width, 1).fill("on panel"), words(["help"], "help")
    x, corner = 1, width - 1 - width_of(help_)
    line.text(corner, 0, help_)
    buttons = [(corner, width_of(help_), "help")]
    for actions, label in hints:
        size = width_of(words(actions, label))
        if actions and actions != ("help",) and x + size + 2 <= corner:
            line.text(x, 0, words(actions, label))
            buttons += [(x, size, actions[-1])] + [(x, 1, actions[0])] * (len(actions) == 2)
            x += size + 2
    return line, buttons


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
