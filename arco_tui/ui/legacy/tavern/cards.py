"""Playing cards: faces with their pips, small ones for the board, and backs."""

from dataclasses import dataclass

from arco_tui.games.ladder import SUITS
from arco_tui.games.tavern.cards import RANK, SCHOOLS, SUIT, Suit
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glyphs import Line
from arco_tui.ui.legacy.theme import Look, mix
from arco_tui.ui.legacy.words import Span

# Five rows of three places for the pips; each court card has a small portrait instead.
_PIPS = {
    2: (" * ", "   ", "   ", "   ", " * "),
    3: (" * ", "   ", " * ", "   ", " * "),
    4: ("* *", "   ", "   ", "   ", "* *"),
    5: ("* *", "   ", " * ", "   ", "* *"),
    6: ("* *", "   ", "* *", "   ", "* *"),
    7: ("* *", " * ", "* *", "   ", "* *"),
    8: ("* *", " * ", "* *", " * ", "* *"),
    9: ("* *", "* *", " * ", "* *", "* *"),
    10: ("* *", "***", "   ", "***", "* *"),
}
_PORTRAITS = {
    1: ("     ", " ╱ ╲ ", "( * )", " ╲ ╱ ", "     "),
    11: (" __/ ", "(o.o)", " )-( ", "/ * \\", "^^^^^"),
    12: (" .^. ", "(o.o)", "(\\-/)", "/ * \\", "~~~~~"),
    13: ("|^^^|", "(o.o)", " \\#/ ", "/ * \\", "====="),
}


def glyph(suit: Suit) -> str:
    return SUITS[SCHOOLS[suit]]


def index(card: str) -> str:
    return card[:-1] + glyph(SUIT[card])


def role(suit: Suit) -> str:
    """A suit's colour away from a card's paper."""
    return "bad" if suit in "HD" else "title"


def badge(suit: Suit) -> Span:
    return glyph(suit), role(suit)


@dataclass(frozen=True)
class Stock:
    """The paper and inks that cards are printed with. Few colours have no paper."""

    look: Look

    def paper(self, greyed: bool) -> str:
        if not self.look.rich:
            return "base"
        white = "raised" if self.look.theme == "light" else "die"
        return mix(white, "stone", 0.6) if greyed else white

    def ink(self, suit: Suit, greyed: bool) -> str:
        if not self.look.rich:
            return "faint" if greyed else role(suit)
        return mix("hp", self._black, 0.5 if greyed else 0.25) if suit in "HD" else self._black

    def edge(self, focused: bool) -> str:
        if not self.look.rich:
            return "focus" if focused else "frame"
        return self._black if focused else "stone"

    @property
    def _black(self) -> str:
        return "title" if self.look.theme == "light" else "pip"


def paint_face(
    canvas: Canvas, stock: Stock, card: str, *, greyed: bool = False, focused: bool = False
) -> None:
    """At least 9 by 7 with its pips; smaller, it shows only its rank and suit."""
    suit, rank = SUIT[card], RANK[card]
    ink = stock.ink(suit, greyed)
    line: Line = "heavy" if focused else "dashed" if greyed else "round"
    inside = canvas.frame(style=stock.edge(focused), line=line, paper=stock.paper(greyed))
    if inside.height < 3:
        inside.text(0, 0, index(card), f"{ink} bold", align="centre")
    elif inside.height < 5:
        inside.text(0, 0, card[:-1], f"{ink} bold")
        inside.text(0, 1, glyph(suit), ink, align="centre")
        inside.text(0, 2, card[:-1], f"{ink} bold", align="right")
    else:
        corners = inside if inside.height >= 7 else canvas.inset(1)
        corners.text(0, 0, index(card), f"{ink} bold")
        corners.text(0, corners.height - 1, index(card), f"{ink} bold", align="right")
        picture = _PORTRAITS.get(rank) or [" ".join(row) for row in _PIPS[rank]]
        inside.centred(5, 5).art(0, 0, [row.replace("*", glyph(suit)) for row in picture], ink)


def paint_back(canvas: Canvas) -> None:
    inside = canvas.frame(style="wave", paper="sea")
    for y in range(inside.height):
        inside.put(0, y, ("╲╱" if y % 2 else "╱╲") * inside.width, "wave")


def fanned(count: int, width: int, room: int, gap: int = 1) -> list[int]:
    """Where each card of a hand starts: side by side if they fit, else overlapping."""
    step = min(width + gap, (room - width) / max(1, count - 1))
    start = (room - width - int(step * (count - 1))) // 2
    return [start + int(step * place) for place in range(count)]
