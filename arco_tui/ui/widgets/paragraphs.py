"""Paragraphs in a panel that does not scroll."""

from collections.abc import Sequence

from arco_tui.ui.canvas import Canvas
from arco_tui.ui.words import Words, wrapped


def paint_paragraphs(canvas: Canvas, paragraphs: Sequence[Words]) -> None:
    """The most needed first. Those with no room to be whole are left out."""
    y = 0
    for words in paragraphs:
        if words and y and y + len(wrapped(words, canvas.width)) > canvas.height:
            canvas.put(canvas.width - 1, canvas.height - 1, "…" * (y < canvas.height), "dim")
            return
        y = canvas.wrap(words, "ink", y=y, cut=True)
