"""One line of typed text."""

from collections.abc import Callable

from arco_tui.engine.letters import JOINERS, clusters
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Control
from arco_tui.ui.legacy.words import width_of

MOST_CHARACTERS = 400
"""Whatever the measure, as marks have no width."""


class Field(Control):
    """While it has the focus it takes letters and editing keys, and leaves the rest as actions."""

    def __init__(
        self,
        text: str = "",
        limit: int = 40,
        placeholder: str = "",
        measure: Callable[[str], int] = len,
    ) -> None:
        self.text = text
        self.limit = limit
        self.placeholder = placeholder
        self._measure = measure
        self._from_end = 0

    def typed(self, key: str) -> bool:
        cursor = max(0, len(self.text) - self._from_end)
        before, after = self.text[:cursor], self.text[cursor:]
        key = " " if key == "space" else key
        match key:
            case "backspace":
                before = before[:-1]
            case "delete":
                after = "".join(clusters(after)[1:])
            case "ctrl+u":
                before = ""
            case "left":
                step = "".join(clusters(before)[-1:])
                before, after = before.removesuffix(step), step + after
            case "right":
                step = "".join(clusters(after)[:1])
                before, after = before + step, after.removeprefix(step)
            case "home":
                before, after = "", self.text
            case "end":
                before, after = self.text, ""
            case _ if len(key) == 1 and (key.isprintable() or (before and key in JOINERS)):
                longer = before + key + after
                if self._measure(longer) <= self.limit and len(longer) <= MOST_CHARACTERS:
                    before += key
            case _:
                return False
        self.text, self._from_end = before + after, len(after)
        return True

    def paint(self, canvas: Canvas, focused: bool = True) -> None:
        canvas.fill("on raised")
        if not self.text:
            canvas.text(int(focused), 0, self.placeholder, "dim", cut=True)
        cursor = max(0, len(self.text) - self._from_end)
        at = width_of(self.text[:cursor])
        start = min(0, canvas.width - 2 - at) if focused else 0
        canvas.put(start, 0, self.text, "title")
        if focused:
            canvas.put(start + at, 0, clusters(self.text[cursor:] or "_")[0], "focus reverse")
