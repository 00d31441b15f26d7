"""Headings and paragraphs, in a panel that does not scroll."""

from collections.abc import Sequence

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.words import Words


def paint_paragraphs(canvas: Canvas, paragraphs: Sequence[Words]) -> None:
    """The most needed first. The first with no room to be whole ends in an ellipsis."""
    y = 0
    for words in paragraphs:
        if y < canvas.height:
            y = canvas.wrap(words, "ink", y=y, cut=True)


def paint_rule(canvas: Canvas, title: str) -> None:
    end = canvas.text(0, 0, title, "accent", cut=True)
    canvas.put(end + 1, 0, "─" * canvas.width, "frame")
