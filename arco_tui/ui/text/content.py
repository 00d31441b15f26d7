"""Styled words for Textual's own widgets. No markup is ever read, so players' text stays text."""

from functools import lru_cache

from rich.text import Text
from textual.content import Content

from arco_tui.engine.text import plain
from arco_tui.ui.art.colours import Look, css_style, style_of
from arco_tui.ui.art.words import Span, Words, spans


def content(words: Words, style: str = "") -> Content:
    """Its colours are the theme's variables, so it follows a change of theme by itself."""
    return _content(spans(words), style)


def paragraphs(*parts: Words) -> Content:
    """Each on a line of its own."""
    return Content("\n").join(map(content, parts))


def rich_text(words: Words, look: Look) -> Text:
    """For a `DataTable`, whose cells are Rich's."""
    parts = ((plain(text), style_of(look, style, "")) for text, style in spans(words))
    return Text.assemble(*parts, no_wrap=True, overflow="ellipsis", end="")


@lru_cache(maxsize=1024)
def _content(line: tuple[Span, ...], style: str) -> Content:
    return Content("").join(
        Content.styled("\n".join(map(plain, text.split("\n"))), css_style(own or style))
        for text, own in line
    )
