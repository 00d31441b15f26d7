"""The ring: two fighters acting out the last exchange."""

from arco_tui.content.lore import Lore
from arco_tui.games.duel import narrate
from arco_tui.games.duel.exchange import BOTH_HIT, NOBODY_HIT
from arco_tui.games.duel.state import Clash
from arco_tui.games.duel.view import DuelView
from arco_tui.games.side import SEATS
from arco_tui.ui.art.canvas import Align, Canvas
from arco_tui.ui.art.duel.figure import COSTUMES, Figure, paint_figure, scale_of
from arco_tui.ui.art.duel.poses import BEHIND, HAND, TALL, pose_of
from arco_tui.ui.art.stands import Backdrop, Crowd, paint_backdrop

IMPACT = 0.55
"""How far through an exchange's animation the blow lands."""
CLOSE = 5.5
"""From the middle to each of two fighters who trade blows, in a skeleton's units."""

SIDES: tuple[Align, Align] = ("left", "right")
_CALLS = {
    "block": "BLOCKED",
    "dodge": "DODGED",
    "both-dodge": "BOTH MISS",
    "trade": "TRADE",
    "armor": "ARMOR",
    "counter": "COUNTER",
    "breaker": "BREAKER",
    "broken-block": "BLOCK BROKEN",
    "caught": "CAUGHT",
}


def colour_of(view: DuelView, seat: int) -> str:
    """Two fighters in one costume must still be told apart."""
    twins = seat and view.corners[0].avatar == view.corners[1].avatar
    return "ink" if twins else COSTUMES[view.corners[seat].avatar].colour


def paint_ring(canvas: Canvas, view: DuelView, progress: float, catalog: Lore, act: int) -> None:
    canvas = _paint_arena(canvas, act, roaring=IMPACT <= progress < 1)
    # In a tall, narrow ring the fighters grow only as far as both still fit side by side.
    tallest = int(canvas.width * TALL / (4 * (CLOSE + BEHIND))) if canvas.solid else canvas.height
    ground = canvas.part(0, max(0, canvas.height - tallest))
    scale, landed = scale_of(ground), progress >= IMPACT
    gap = round(min(scale * _distance(view), canvas.width // 2 - scale * BEHIND))
    spots = (canvas.width // 2 - gap - 1, canvas.width // 2 + gap)
    # Whoever has the better of it is drawn in front.
    for seat in sorted(SEATS, key=lambda seat: bool(view.last and view.last.winner == seat)):
        figure = _figure(view, seat, progress)
        paint_figure(ground, spots[seat], figure, catalog)
        if view.last and landed and not view.result and _shoots(view, seat):
            hand = figure.skeleton[HAND] * scale
            trail = "·∙≈≈◉"[:: figure.facing]
            x = spots[1 - seat] - figure.facing * round(scale) - (0 if seat else len(trail))
            canvas.put(x, canvas.height - 1 - int(hand.imag / 2), trail, "stun bold")
    for seat in SEATS:
        taken, below = _paint_conditions(canvas.inset(1), view, seat)
        if view.last and landed and (damage := view.last.sides[1 - seat].damage):
            x = spots[seat] + (1 if seat else -1) * round(8 * scale + 3) - 2
            x = max(1, min(x, canvas.width - 6))
            y = 1 if taken + 1 < x < canvas.width - taken - 6 else max(1, below)
            canvas.put(x, y + (progress <= 0.8), f" -{damage} ", "base bold on bad")
    if landed and (call := _call(view)):
        canvas.text(0, 0, f" {call} ", "base bold on accent", align="centre", cut=True)


def _paint_arena(canvas: Canvas, act: int, roaring: bool) -> Canvas:
    """Returns the room for the fighters."""
    sand = 1 + canvas.height // 6
    if canvas.solid and canvas.height >= 12:
        crowd = Crowd(1, 4, "roaring" if roaring else "watching")
        paint_backdrop(canvas, Backdrop(canvas.width, canvas.height, sand, act, crowd), 0)
        return canvas.part(0, 2)
    canvas.fill("on sky").part(0, canvas.height - sand).fill("on sand")
    if not canvas.solid and canvas.height > 7:
        canvas.put(0, canvas.height - 1, "─" * canvas.width, "stone")
        canvas = canvas.part(0, 0, None, canvas.height - 1)
    if canvas.height < 12:
        return canvas
    heads = ("\\o/ o \\o o/ ", "o/ \\o/ \\o o ") if roaring else ("o o  oo o o  ", " oo o  o oo o")
    for y, row in enumerate((*heads, "▔")):
        canvas.put(0, y, row * canvas.width, "stone")
    return canvas.part(0, 2)


def _shoots(view: DuelView, seat: int) -> bool:
    assert view.last
    side = view.last.sides[seat]
    return side.works and any(view.cards[id].ranged for id in side.cards[-1:])


def _distance(view: DuelView) -> float:
    """From the middle to each fighter, in a skeleton's units."""
    if not view.last or view.last.reason == "quiet":
        return 10 if view.apart else 7
    return 10 if any(_shoots(view, seat) for seat in SEATS) else CLOSE


def _struck(clash: Clash, seat: int) -> bool:
    hit = clash.winner == 1 - seat and clash.reason not in NOBODY_HIT
    return hit and clash.reason not in BOTH_HIT


def _figure(view: DuelView, seat: int, progress: float) -> Figure:
    clash, corner = view.last, view.corners[seat]
    move = outcome = pose_of(clash.sides[seat], view.cards) if clash else "stance"
    reach = 1.0
    if clash and _struck(clash, seat):
        reach, outcome = 0.5, "thrown" if clash.sides[1 - seat].kind == "throw" else "hurt"
    if corner.out or (clash and clash.sides[1 - seat].ending == "knockdown"):
        outcome = "down"
    elif view.result == ("won", "lost")[seat] and progress == 1:
        outcome = "victory"

    flashing = clash and clash.sides[1 - seat].damage and IMPACT <= progress < IMPACT + 0.15
    colour = "title" if flashing else colour_of(view, seat)
    figure = Figure(corner.avatar, move, -1 if seat else 1, colour)
    if progress < IMPACT:
        return figure._replace(share=reach * progress / IMPACT)
    return figure._replace(leaving=move, pose=outcome, share=min(1, 0.5 + 3 * (progress - IMPACT)))


def _call(view: DuelView) -> str:
    """What the announcer shouts."""
    if view.conceded:
        return {"resign": "RESIGNED", "timeout": "OUT OF TIME", "forfeit": "FORFEIT"}[view.conceded]
    if view.result in ("won", "lost"):
        return "K.O." if any(corner.out for corner in view.corners) else "TIME"
    if view.result:
        return view.result.upper()
    if not view.last:
        return "FIGHT!"
    sides = view.last.sides
    string = max(side.string for side in sides)
    ending = (sides[0].ending or sides[1].ending).upper()
    return ending or _CALLS.get(view.last.reason) or (f"{string} HITS" if string > 1 else "")


def _paint_conditions(canvas: Canvas, view: DuelView, seat: int) -> tuple[int, int]:
    """Returns the width that they take, and the row after them."""
    corner = view.corners[seat]
    lines = [(phrase, "dim") for phrase in narrate.conditions(corner, view)]
    if corner.advantage:
        style = "good bold" if corner.advantage > 0 else "bad bold"
        lines.insert(0, (f"advantage {corner.advantage:+}", style))
    if corner.committed:
        lines.insert(0, ("has chosen", "focus"))
    lines, top = [] if view.result else lines[: canvas.height - 1], int(canvas.height > 9)
    for y, (text, style) in enumerate(lines, top):
        canvas.text(0, y, text, f"{style} on sky", align=SIDES[seat], cut=True)
    return max((len(text) for text, _ in lines), default=0), top + len(lines)
