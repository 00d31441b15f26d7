"""The health bars over the ring, with each fighter's name and resources."""

from arco_tui.games.duel.view import DuelView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.duel.ring import SIDES, colour_of
from arco_tui.ui.art.words import Span, joined, width_of


def paint_health(canvas: Canvas, view: DuelView, lost: tuple[int, int]) -> None:
    """Two rows. `lost` is what each has just lost, which stays hatched."""
    left, middle, right = canvas.inset(1).columns(None, 9, None, gap=1)
    number = view.exchange + (not view.result)
    middle.text(0, 0, [(f"{number}", "title"), (f"/{view.exchanges}", "dim")], align="centre")
    middle.text(0, 1, "apart" if view.apart else "close", "dim", align="centre")
    for seat, half in enumerate((left, right)):
        corner, width = view.corners[seat], half.width - 3
        full = max(1, corner.full_health)
        kept, was = (
            min(width, -(-health * width // full))
            for health in (corner.health, corner.health + lost[seat])
        )
        style = "bad" if corner.health <= view.knockdown else "good"
        bar = [("░" * (width - was), "faint"), ("▒" * (was - kept), "hp"), ("█" * kept, style)]
        line = [*bar, (" ", ""), (f"{corner.health:2}", "title")]
        half.text(0, 0, line[::-1] if seat else line, cut=True)

        pool = joined([_amount(view.cards[id].name, n) for id, n in corner.pool.items()], " ")
        pool_width = min(width_of(pool), half.width - 6)
        widths = (pool_width, None) if seat else (None, pool_width)
        name, purse = half.columns(*widths, gap=1)[:: -1 if seat else 1]
        name.text(0, 1, corner.name, f"{colour_of(view, seat)} bold", align=SIDES[seat], cut=True)
        purse.text(0, 1, pool, cut=True)


def _amount(name: str, count: int) -> list[Span]:
    return [(f"{name} ", "dim"), (f"{count}", "magic bold" if count else "dim")]
