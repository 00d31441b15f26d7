"""A side game's things to read: its rules, their first few lines, and its log."""

from collections.abc import Sequence

from arco_tui.games.rulebook import Entry, Rulebook
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.widgets.browser import Browser, Topic
from arco_tui.ui.legacy.words import Span, Words, wrapped

_WIDTH = 72


def entry(term: Entry) -> list[Span]:
    return [(f"{term[0]}: ", "accent bold"), (term[1], "ink")]


def rule_topics(book: Rulebook, guide: Sequence[Words]) -> list[Topic]:
    """`guide` tells how to read and work the game's screen."""
    chapters: dict[str, Sequence[Words]] = {"In brief": book.basics, "The screen": guide}
    chapters |= {title: [*map(entry, terms)] for title, terms in book.chapters.items()}
    return [
        Topic(title, title, [line for words in paragraphs for line in ("", words)])
        for title, paragraphs in chapters.items()
    ]


class RulebookPage(Browser):
    do_rules = Browser.do_confirm


def paint_introduction(
    canvas: Canvas, book: Rulebook, guide: Sequence[Words], keymap: Keymap
) -> None:
    groups = (("•", book.basics), ("▸", guide))
    height = sum(len(wrapped(words, _WIDTH)) for _, points in groups for words in points) + 1
    foot: Words = [(keymap.label("rules"), "key"), " all the rules"]
    canvas.veil()
    box = canvas.centred(_WIDTH + 6, height + 2)
    inside, y = box.frame(book.title, "accent", foot=foot, paper="panel").inset(1), 0
    for bullet, points in groups:
        for words in points:
            inside.put(0, y, bullet, "accent")
            y = inside.part(2, 0).wrap(words, y=y)
        y += 1
