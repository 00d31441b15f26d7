"""A game laid out from left to right, for the viewer's timeline and the summary's charts."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from arco_tui.journal.moments import Moment
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart.emblems import emblem_of
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import Span, joined
from arco_tui.ui.text.captions import act_label

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Column(NamedTuple):
    first: Moment
    last: Moment
    low: Moment
    """The one with least HP, so that no narrow escape is lost between columns."""
    opens: bool
    """Whether a room begins here."""


class Scale:
    """Each room gets the same width, which its steps share. A side game is one room."""

    def __init__(self, moments: Sequence[Moment], width: int) -> None:
        rooms = [list(room) for _, room in groupby(moments, lambda now: max(1, now.room))]
        self.moments, self.width = moments, width
        self.most_hp = max(1, *(max(now.max_hp, now.hp, now.rival_hp) for now in moments))
        self.columns: list[Column] = []
        edges = [number * width // len(rooms) for number in range(len(rooms) + 1)]
        for room, left, right in zip(rooms, edges, edges[1:], strict=False):
            for x in range(right - left):
                start, end = (len(room) * at // (right - left) for at in (x, x + 1))
                held = room[start : max(end, start + 1)]
                low = min(held, key=lambda now: now.hp)
                self.columns.append(Column(held[0], held[-1], low, not x))
        self._steps = [column.first.step for column in self.columns]

    def x_of(self, step: int) -> int:
        """The first column that holds a step, or the last for the very end."""
        if step >= self.moments[-1].step:
            return self.width - 1
        return self._steps.index(self._steps[max(0, bisect_right(self._steps, step) - 1)])

    def step_at(self, x: int) -> int:
        if x >= self.width - 1:
            return self.moments[-1].step
        return self._steps[x] if x > 0 else self.moments[0].step


def paint_bars(canvas: Canvas, shares: Sequence[float], styles: Sequence[str]) -> None:
    """An area chart, a column for each share of the full height. Only nothing shows as nothing."""
    most = canvas.height * 8
    heights = [max(share > 0, min(most, round(share * most))) for share in shares]
    for y in range(canvas.height):
        floor, x = (canvas.height - 1 - y) * 8, 0
        for style, run in groupby(zip(heights, styles, strict=True), lambda bar: bar[1]):
            bars = "".join(_EIGHTHS[max(0, min(8, height - floor))] for height, _ in run)
            x = canvas.put(x, y, bars, style)


def shade(role: str, column: Column) -> str:
    """Rooms alternate in shade."""
    return mix(role, "base", 0.3 + 0.15 * (column.last.room % 2))


def paint_health(canvas: Canvas, scale: Scale, reached: int | None = None) -> None:
    """What lies past the column `reached` is faint."""
    styles = []
    for x, column in enumerate(scale.columns):
        share = column.low.hp / max(1, column.low.max_hp)
        role = "good" if share > 0.5 else "warn" if share > 0.25 else "hp"
        role = "faint" if reached is not None and x > reached else role
        styles.append(shade(role, column))
    paint_bars(canvas, [column.low.hp / scale.most_hp for column in scale.columns], styles)


def paint_route(row: Canvas, scale: Scale) -> None:
    """Each room's sign from the sea chart, where it begins."""
    row.put(0, 0, "─" * scale.width, "frame")
    for x, column in enumerate(scale.columns):
        if column.opens and (kind := _room_at(scale, x).label):
            sign, role = emblem_of(kind)
            row.put(x, 0, sign, f"{role} bold")


def paint_acts(row: Canvas, scale: Scale) -> None:
    """A long Encore has room only for the acts' numbers, or for some of them. None is ever cut."""
    acts = [(act, len([*own])) for act, own in groupby(scale.columns, lambda each: each.first.act)]
    crowded = any(width <= len(act_label(act)) for act, width in acts[:-1] if act)
    x = free = 0
    for act, width in acts:
        label = act_label(act).removeprefix("Act " if crowded and x else "")
        if act and free <= x <= row.width - len(label):
            free = row.put(x, 0, label, "dim") + 1
        x += width


def room_words(kind: str, name: str) -> list[Span]:
    sign, role = emblem_of(kind)
    return [(f"{sign} ", role), (name, "")]


def place_words(now: Moment) -> list[Span]:
    """Such as "Act II · floor 4 · ★ elite · 43/70 HP"."""
    room = room_words(now.label, now.label) * bool(now.label and now.floor)
    if not now.act:
        return [(f"health {now.hp} to {now.rival_hp}", "")]
    floor = f"floor {now.floor}" * bool(now.floor)
    return joined([[(act_label(now.act), "accent")], floor, room, f"{now.hp}/{now.max_hp} HP"])


def _room_at(scale: Scale, x: int) -> Moment:
    """The opening, before any room, is counted with the first."""
    now = scale.columns[x].first
    return now if now.room else next((each for each in scale.moments if each.room), now)
