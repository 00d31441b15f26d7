"""The ladder: the cards played this turn, the rung that the hero is on, and what is in reach."""

from typing import NamedTuple

from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.glyphs import Line
from arco_tui.ui.art.words import Span
from arco_tui.ui.text.cards import name_within
from arco_tui.ui.widgets.picture import Picture

LABEL = 8


class Rungs(NamedTuple):
    cards: tuple[CardView | None, ...]
    counter: int
    highest_rank: int
    landing: int = 0
    """The rung that the move being previewed would end on."""
    coming: CardView | None = None
    """The card that it would put there."""
    held: tuple[int, ...] = ()
    """The rungs that a stance holds."""
    pushes_off: bool = False
    """Whether the coming card would end the stance on its rung."""


class Ladder(Picture[Rungs]):
    """One row high, or three."""

    def draw(self, canvas: Canvas, rungs: Rungs) -> None:
        boxed = canvas.height >= 3
        canvas.text(1, int(boxed), "Ladder", "dim")
        used = [bool(card) or n < rungs.highest_rank for n, card in enumerate(rungs.cards)]
        share = min(16, (canvas.width - LABEL - 7 * used.count(False)) // sum(used))
        widths = [share if each and not boxed else None for each in used]  # names need the room
        for rank, place in enumerate(canvas.part(LABEL, 0).columns(*widths), 1):
            _paint_rung(place, rungs, rank)


def _paint_rung(canvas: Canvas, rungs: Rungs, rank: int) -> None:
    here, landing = rank == rungs.counter, rank == rungs.landing
    reachable = rank <= rungs.highest_rank or landing
    card = (landing and rungs.coming) or rungs.cards[rank - 1]
    label: list[Span] = [("open", "dim") if reachable else ("·", "faint")]
    if card:
        suit = f"{SUITS[card.school]} " * (canvas.width > 13)
        name = name_within(card.name, canvas.width - len(suit) - (2 if canvas.height >= 3 else 4))
        label = [(suit, card.school), (name, "title" if here else "ink")]
    held = rank in rungs.held
    sign, role = " ", "dim" if reachable else "faint"
    if landing:
        sign, role = ("✗", "warn") if held and rungs.pushes_off else ("→", "good")
    elif here:
        sign, role = "▸", "focus"
    elif held:
        sign, role = "↑", "magic"
    number = f"{sign}{rank}"
    if canvas.height >= 3:
        line: Line = "heavy" if here else "double" if held else "round" if reachable else "dashed"
        foot = [("held", role)] * (held and canvas.width >= 8)
        inside = canvas.frame([(number.strip(), f"{role} bold")], role, line=line, foot=foot)
        inside.text(0, 0, label, align="centre", cut=True)
        return
    paper = mix("panel", role, 0.3) if landing or held else "panel" if reachable else "base"
    canvas = canvas.part(0, 0, canvas.width - 1).fill(f"on {'select' if here else paper}")
    canvas.text(0, 0, [(f"{number} ", f"{role} bold"), *label], cut=True)
