"""The rows that frame a turn: the header, the ladder and the chain."""

from arco_tui.content.stunts import signed
from arco_tui.games.arena.view import ArenaView, CardView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.words import Span, Words, joined, width_of

LABEL = 8


def standing_words(view: ArenaView, place: str) -> list[Span]:
    late = "bad bold" if view.tired else "warn" if view.turn == view.patience else "dim"
    return joined(
        [
            [(place, "accent bold")] * bool(place),
            [(f"turn {view.turn}/{view.patience}", late)],
            [(f"{view.gold} gold", "gold")] * bool(view.gold),
            [(f"wine {len(view.wines)}", "magic")] * bool(view.wines),
        ]
    )


def score_words(view: ArenaView, gain: str) -> list[Span]:
    score = (f" {gain} ", "base bold on hype") if gain else (f"{view.sp} SP", "title")
    return [(f"Hype ×{view.hype}" if view.hype else "Hype 0", "hype bold"), ("  ", ""), score]


def paint_ladder(canvas: Canvas, view: ArenaView, landing: int, coming: CardView | None) -> None:
    """`landing` is the rung that the previewed move would end on, and `coming` its card."""
    boxed = canvas.height >= 3
    canvas.text(1, int(boxed), "Ladder", "dim")
    used = [bool(card) or rank <= view.highest_rank for rank, card in enumerate(view.ladder, 1)]
    share = min(16, (canvas.width - LABEL - 7 * used.count(False)) // sum(used))
    widths = [share if each and not boxed else None for each in used]  # names need the room
    for rank, rung in enumerate(canvas.part(LABEL, 0).columns(*widths), 1):
        card = coming if coming and rank == landing else view.ladder[rank - 1]
        here, reachable = rank == view.counter, rank <= view.highest_rank
        label: Words = [("open" if reachable else "·", "dim" if reachable else "faint")]
        if card:
            suit = f"{SUITS[card.school]} " * (rung.width > 13)
            label = [(suit, card.school), (card.name, "title" if here else "ink")]
        number = (
            "good bold"
            if rank == landing and not here
            else "focus"
            if here
            else "ink"
            if reachable
            else "faint"
        )
        if boxed:
            edge = "good" if rank == landing else "focus" if here else "dim"
            inside = rung.frame(
                [(f"{'→' * (rank == landing)}{rank}", number)],
                edge if reachable or rank == landing else "frame",
                line="heavy" if here else "round" if reachable else "dashed",
            )
            inside.text(0, 0, label, align="centre", cut=True)
            continue
        rung = rung.part(0, 0, rung.width - 1)
        landing_paper = mix("panel", "good", 0.3) if rank == landing else "panel"
        rung.fill(f"on {'select' if here else landing_paper if reachable else 'base'}")
        mark = ("→", "good bold") if rank == landing else ("▸" if here else " ", "focus")
        rung.text(0, 0, [mark, (f"{rank} ", number), *label], cut=True)


def paint_chain(row: Canvas, view: ArenaView) -> None:
    row.text(1, 0, "Chain", "dim")
    links: list[Words] = [[(signed(stunt), "faint")] for stunt in view.stem]
    links += [[(signed(stunt), "title")] for stunt in view.chain]
    line = joined([*links[-4:], [("?", "hype bold")]], [(" › ", "faint")]) if links else []
    room = row.width - LABEL - 1
    if not links:
        line = [("empty", "faint")]
        for opening in view.openings:
            recipe = " › ".join(map(signed, opening.needs))
            lead = "   " if line[1:] else "; try "
            more = [(lead, "faint"), (recipe, "dim"), (f" lands {opening.combo}", "faint")]
            if width_of([*line, *more]) <= room:
                line += more
    for n, prospect in enumerate(each for each in view.prospects if each.makeable or not line):
        needs = " › ".join(map(signed, prospect.needs))
        more = [("   ", ""), (needs, "hype"), (" lands ", "dim"), (prospect.combo, "ink")]
        if n and width_of([*line, *more]) > room:
            break
        line += more
    row.text(LABEL + 1, 0, line, cut=True)
