"""An exchange as two bars on one time line.

The startup that ends first wins, and the bar that ends first leaves its owner with advantage.
"""

from typing import NamedTuple

from arco_tui.games.duel.exchange import NOBODY_HIT
from arco_tui.games.duel.state import Clash
from arco_tui.games.duel.view import DuelView
from arco_tui.games.side import SEATS
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.duel.ring import colour_of
from arco_tui.ui.art.words import Span

WIDEST_FRAME = 8
OUTCOME = 12
"""The columns kept after the bars, for damage and advantage."""

# A stretch's colour, its hatching where there are few colours, and its name where it is narrow.
_LOOKS = {
    "startup": ("good", ">", "start"),
    "recovery": ("guard", "─", "rec"),
    "hitstun": ("bad", "▒", "stun"),
    "blockstun": ("warn", "▒", "stun"),
}


class Stretch(NamedTuple):
    name: str
    start: int
    end: int
    number: int


def stretches(clash: Clash, seat: int) -> list[Stretch]:
    """One side's bar, in frames since the reveal. Advantage and range start it early."""
    own, other = clash.sides[seat], clash.sides[1 - seat]
    found, at = [], other.startup
    if own.kind != "pass":
        start = min(own.startup, own.startup - own.printed)
        found.append(Stretch("startup", start, own.startup, own.startup))
        at = own.startup
    if other.hitstun:
        name = "blockstun" if clash.reason == "block" else "hitstun"
        found.append(Stretch(name, at, other.startup + other.hitstun, other.hitstun))
    elif own.kind != "pass":
        # A dodger recovers from the moment that the attack goes by.
        since = other.startup if clash.reason == "dodge" and clash.winner == seat else at
        found.append(Stretch("recovery", since, since + own.recovery, own.recovery))
    return found


def _sign(clash: Clash, seat: int) -> Span:
    """What became of a move at the end of its startup."""
    side = clash.sides[seat]
    if side.kind in ("strike", "throw"):
        return ("*", "base bold on focus") if side.works else ("×", "bad bold")
    return ("■", "focus") if side.works else ("×", "bad bold")


def _outcome(clash: Clash, seat: int) -> list[Span]:
    side = clash.sides[seat]
    lead = clash.winner == seat and clash.reason not in NOBODY_HIT
    advantage = f" {side.advantage:+}" if side.advantage or (lead and side.string) else ""
    return [
        (f"{side.damage} dmg" if side.damage else "", "title"),
        (advantage, "bad bold" if side.advantage < 0 else "good bold"),
    ]


def paint_frames(canvas: Canvas, view: DuelView, progress: float) -> None:
    """A row for each seat; with a third, a ruler between them."""
    assert view.last
    clash, rows = view.last, (0, canvas.height - 1)
    names, track = canvas.inset(1).columns(canvas.width // 4, None, gap=1)
    bars = [stretches(clash, seat) for seat in SEATS]
    first = min([0, *(part.start for bar in bars for part in bar)])
    last = max([first + 8, *(max(part.start, part.end) for bar in bars for part in bar)])
    step = min(WIDEST_FRAME, (track.width - OUTCOME) / (last - first))
    step = step if step < 1 else int(step)

    def column(frame: int) -> int:
        return round((frame - first) * step)

    if canvas.height > 2:
        names.text(0, 1, "frame", "faint", align="right")
        for frame in range(first, last + 1, 1 if step > 2 else 5):
            track.put(column(frame), 1, f"{frame}", "faint" if frame else "dim")
    shown = track.part(0, 0, track.width if progress == 1 else round(column(last) * progress))
    for seat, y in enumerate(rows):
        side = clash.sides[seat]
        names.text(0, y, side.name, f"{colour_of(view, seat)} bold", align="right", cut=True)
        shown.put(0, y, "·" * column(last) * canvas.solid, "faint")
        for part in bars[seat]:
            if (width := column(part.end) - column(part.start)) > 0:
                _paint_stretch(shown.part(column(part.start), y), part, width)
        if side.kind != "pass":
            shown.put(column(side.startup), y, *_sign(clash, seat))
        if progress == 1:
            track.text(column(last) + 2, y, _outcome(clash, seat), cut=True)


def _paint_stretch(canvas: Canvas, part: Stretch, width: int) -> None:
    role, hatching, short = _LOOKS[part.name]
    labels = (f"{part.name} {part.number}", f"{short} {part.number}", f"{part.number}", "")
    label = next((label for label in labels if len(label) < width), "")
    if canvas.solid:
        canvas.put(0, 0, f" {label}".center(width), f"title on {mix(role, 'base', 0.55)}")
    else:
        canvas.put(0, 0, f"{hatching}{label}".center(width, hatching), role)
