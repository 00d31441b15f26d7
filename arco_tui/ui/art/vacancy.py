"""The outline of a card or an item that is not there."""

from arco_tui.ui.art.canvas import Canvas


def paint_vacancy(canvas: Canvas, label: str, focused: bool = False) -> None:
    inside = canvas.frame(style="focus" if focused else "faint", line="dashed")
    inside.text(0, inside.height // 2, label, "title" if focused else "dim", align="centre")
