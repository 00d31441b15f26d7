"""One line of typed text."""

from arco_tui.ui.canvas import Canvas
from arco_tui.ui.page import Control
from arco_tui.ui.words import width_of


class Field(Control):
    """While it has the focus it takes letters and editing keys, and leaves the rest as actions."""

    def __init__(self, text: str = "", limit: int = 40, placeholder: str = "") -> None:
        self.text = text
        self.limit = limit
        self.placeholder = placeholder
        self._from_end = 0

    def typed(self, key: str) -> bool:
        cursor = max(0, len(self.text) - self._from_end)
        before, after = self.text[:cursor], self.text[cursor:]
        key = " " if key == "space" else key
        match key:
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "ctrl+u":
                before = ""
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home":
                before, after = "", self.text
            case "end":
                before, after = self.text, ""
            case _ if len(key) == 1 and key.isprintable():
                before += key if len(self.text) < self.limit else ""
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
            canvas.put(start + at, 0, self.text[cursor : cursor + 1] or "_", "focus reverse")
