"""Playing cards: faces with their pips, small ones for the ladders, and backs."""

from arco_tui.content.lore import Lore
from arco_tui.games.ladder import SUITS
from arco_tui.games.tavern.cards import SCHOOLS, SUIT, Suit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, hex_of, mix
from arco_tui.ui.art.drawings import drawing_of, line_art_of, pixels_of
from arco_tui.ui.art.glyphs import Line
from arco_tui.ui.art.portraits import paint_sprite
from arco_tui.ui.art.sprites import Pixels
from arco_tui.ui.art.words import Span


def glyph(suit: Suit) -> str:
    return SUITS[SCHOOLS[suit]]


def badge(suit: Suit) -> Span:
    """A suit, away from a card's paper."""
    return glyph(suit), "bad" if suit in "HD" else "title"


def index(card: str) -> Span:
    """A card as its corner has it, such as "10♥"."""
    sign, role = badge(SUIT[card])
    return card[:-1] + sign, role


def paint_face(
    canvas: Canvas,
    card: str,
    catalog: Lore,
    look: Look,
    *,
    greyed: bool = False,
    focused: bool = False,
) -> None:
    """At least 9 by 7 with its pips; smaller, it shows only its rank and suit."""
    suit, (corner, _) = SUIT[card], index(card)
    paper, ink, edge = _colours(look, suit, greyed, focused)
    line: Line = "heavy" if focused else "dashed" if greyed else "round"
    inside = canvas.frame(style=edge, line=line, paper=paper)
    if inside.height < 3:
        inside.text(0, 0, corner, f"{ink} bold", align="centre")
    elif inside.height < 5:
        inside.text(0, 0, card[:-1], f"{ink} bold")
        inside.text(0, 1, glyph(suit), ink, align="centre")
        inside.text(0, 2, card[:-1], f"{ink} bold", align="right")
    else:
        corners = inside if inside.height >= 7 else canvas.inset(1)
        corners.text(0, 0, corner, f"{ink} bold")
        corners.text(0, corners.height - 1, corner, f"{ink} bold", align="right")
        _paint_middle(inside.centred(7, 5), card, catalog, ink, look if greyed else None)


def paint_back(canvas: Canvas) -> None:
    inside = canvas.frame(style="wave", paper="sea")
    for y in range(inside.height):
        inside.put(0, y, ("╲╱" if y % 2 else "╱╲") * inside.width, "wave")


def _paint_middle(
    canvas: Canvas, card: str, catalog: Lore, ink: str, greyed_in: Look | None
) -> None:
    """Pips are line art in every look."""
    face, suit = card[:-1].lower(), SUIT[card]
    frame = f"a_{suit.lower()}" if face == "a" else face
    if canvas.solid and frame in drawing_of(catalog, "tavern_card").frames:
        pixels = pixels_of(catalog, "tavern_card", frame, {"X": ink})
        paint_sprite(canvas, 0, canvas.height, _greyed(pixels, greyed_in) if greyed_in else pixels)
    else:
        rows = line_art_of(catalog, "tavern_card", face)
        canvas.art(1, 0, [row.replace("*", glyph(suit)) for row in rows], ink)


def _greyed(pixels: Pixels, look: Look) -> Pixels:
    """In shades of a greyed card's own ink and paper."""
    paper, ink, _ = (hex_of(look, each) for each in _colours(look, "S", True, False))

    def shade(colour: str) -> str:
        lightness = sum(bytes.fromhex(hex_of(look, colour)[1:])) / (3 * 255)
        return mix(ink, paper, 0.2 + 0.8 * lightness)

    return tuple(tuple(colour and shade(colour) for colour in row) for row in pixels)


def _colours(look: Look, suit: Suit, greyed: bool, focused: bool) -> tuple[str, str, str]:
    """The paper, the ink and the edge. Few colours have no paper."""
    if not look.rich:
        return "base", "faint" if greyed else badge(suit)[1], "focus" if focused else "frame"
    white, black = ("raised", "title") if look.theme == "light" else ("die", "pip")
    red = mix("hp", black, 0.4 if greyed else 0.15)
    paper = mix(white, "stone", 0.5) if greyed else white
    return paper, red if suit in "HD" else black, black if focused else "stone"
